"""The battles that a message may add to: the week's, and those that the chat has told of so far."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from turnkeeper.core.data import given
from turnkeeper.reader.readings import Entry
from turnkeeper.underhive.entries import entry as typed
from turnkeeper.underhive.model.battles import Account
from turnkeeper.underhive.model.reports import FIGURES, Report
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.play.week import Week

SAME_GAME = timedelta(days=3)  # within which a report with no date is of a game already told
SAME_EVENING = timedelta(hours=2)  # within which a message may go on from an earlier one
_WHOLE: Entry = {"roster": ""}  # a report that is in, whatever it said


@dataclass(eq=False)
class KnownBattle:
    """A battle, with all that is `told` of it. One that `is_gone` was refused, removed or closed.

    `heard` is when each gang's player last spoke of it.
    """

    played: Played
    told: Entry = field(default_factory=dict)
    heard: dict[str, datetime] = field(default_factory=dict)
    is_gone: bool = False

    @property
    def head(self) -> Entry:
        game = {"game": self.played.game} if self.played.game > 1 else {}
        return {"battle": list(self.played.gangs), "date": str(self.played.date)} | game

    def report_of(self, gang: str) -> Entry:
        return dict(self.told.get("reports", {}).get(gang, {}))

    def lacks(self, gang: str) -> bool:
        """Whether the gang took part, and has given no figures."""
        given = self.report_of(gang).keys() & {"roster", *FIGURES}
        return gang in self.played.gangs and not given


def played_of(entry: Entry) -> Played:
    day = date.fromisoformat(str(entry["date"]))
    return Played(day, tuple(sorted(entry["battle"])), entry.get("game", 1))


def sent_again(entry: Entry, known: KnownBattle) -> list[str]:
    """Returns the gangs that have reported already, and whose whole form the entry is."""
    reports = entry.get("reports", {}) if "winner" in entry else {}
    whole = (gang for gang, report in reports.items() if len(report.keys() & set(FIGURES)) > 1)
    return [gang for gang in whole if not known.lacks(gang)]


def battles_of(week: Week, entries: Sequence[typed.Entry]) -> dict[Played, KnownBattle]:
    """Returns the week's battles, those lately closed, and those filed for a later week."""
    found = {
        played: KnownBattle(played, {"reports": dict.fromkeys(played.gangs, _WHOLE)}, is_gone=True)
        for played in week.before.played
    }
    for battle in week.battles:
        reports = {gang: _WHOLE for gang in battle.played.gangs if gang not in battle.missing}
        reports |= {gang: reports.get(gang, {}) | _told(r) for gang, r in battle.reports.items()}
        told = given(stake=battle.stated("stake"), winner=battle.winner)
        found[battle.played] = KnownBattle(battle.played, told | {"reports": reports})
    for entry in entries:
        if isinstance(entry, Account) and week.state.week_of(entry.date) > week.number:
            played = Played(entry.date, tuple(sorted(entry.gangs)), entry.game)
            known = found.setdefault(played, KnownBattle(played))
            told = given(stake=entry.stake, winner=entry.winner)
            told["reports"] = {gang: _told(report) for gang, report in entry.reports.items()}
            known.told = merged(known.told, told)
    return dict(sorted(found.items()))


def _told(report: Report) -> Entry:
    captures = {"captured": report.captured, "lost": report.lost}
    named = {key: [capture.fighter for capture in found] for key, found in captures.items()}
    fates = {fate: list(names) for fate, names in report.fates.items()}
    hired = [{"name": f.name, "role": f.role, "cost": f.cost} for f in report.hired]
    more = {"fighters": hired, "story": report.story}
    return {**report.figures, **report.tallies, **fates, **named, **more}


def merged(old: Entry, new: Entry) -> Entry:
    """Adds `new` to `old`. A later figure stands, and lists of fighters grow."""
    whole = dict(old)
    for key, value in new.items():
        if isinstance(value, dict):
            value = merged(old.get(key, {}), value)
        elif isinstance(value, list) and key not in ("battle", "territories"):
            value = [*old.get(key, ()), *(item for item in value if item not in old.get(key, ()))]
        whole[key] = value
    return whole


def beyond(told: Entry, known: Entry) -> Entry:
    """What `told` adds to what is known, or changes in it."""
    news: Entry = {}
    for key, value in told.items():
        if isinstance(value, dict):
            value = beyond(value, known.get(key, {}))
        elif isinstance(value, list) and key not in ("battle", "territories"):
            value = [item for item in value if item not in known.get(key, ())]
        if value != known.get(key) and value not in ({}, []):
            news[key] = value
    return news
