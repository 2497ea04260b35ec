"""What goes into the reading of a chat, and what comes out of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.battles import Account
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.words.situations import Point, Told

_WHOLE: Told = {"roster": ""}  # a report that is in, whatever it said


class Enclosure(NamedTuple):
    """A roster that was sent as a file. `path` is where an entry finds it; none if it is unfit.

    `gangs` are those that it is certainly of, by their id on YakTribe or their name.
    """

    name: str
    path: str = ""
    gangs: tuple[str, ...] = ()


@dataclass(eq=False)
class Remark:
    """A message. One that is not `fresh` was read in an earlier run, and only gives the context.

    `doubt` names what makes anything in it a question, such as an edit.
    """

    mark: str
    author: str
    sent: datetime
    text: str
    fresh: bool = True
    timed: bool = True
    line: int = 0
    doubt: str = ""
    answers: "Remark | None" = None
    rosters: tuple[Enclosure, ...] = ()
    picks: dict[Point, str] = field(default_factory=dict)
    reworded: bool = False
    overdue: bool = False  # it was in question when its week closed


@dataclass(eq=False)
class Proposal:
    """An entry. `known` is all that is said of it, and `news` what the fresh `remarks` add.

    `heard` is when each gang's player last spoke of it. One that is `gone` is not in the week.
    """

    known: Told
    news: Told = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)
    heard: dict[str, datetime] = field(default_factory=dict)
    filed: bool = False
    gone: bool = False

    def add(self, told: Told, remark: Remark, gang: str) -> None:
        self.heard[gang] = remark.sent
        if remark.fresh:
            news = _beyond(told, self.known if self.filed else {})
            self.news = merged(self.news, news)
            self.remarks += [remark] if remark not in self.remarks else []
        if remark.fresh or self.gone:
            self.known = merged(self.known, told)

    @property
    def entry(self) -> Told:
        """What is to be filed: nothing, if all of it is."""
        keys = ("battle", "date", "game") if "battle" in self.known else ("report",)
        head = {key: self.known[key] for key in keys if key in self.known}
        return head | self.news if self.news.keys() - {*head, "time"} else {}


@dataclass(eq=False)
class Query:
    """A question for the arbitrator about the first of its `remarks`. The others go with it.

    It also `holds` back the earlier messages whose entries it may change.
    """

    point: Point
    options: tuple[str, ...]
    remarks: list[Remark]
    of_a_battle: bool = False
    holds: list[Remark] = field(default_factory=list)
    facts: Mapping[str, Any] = field(default_factory=dict)


def battles_of(week: Week, entries: Sequence[Entry]) -> list[Proposal]:
    """The games that a message may add to or chat about: the week's, and those lately closed."""
    found = {
        played: Proposal(_head(played), filed=True, gone=True) for played in week.before.played
    }
    for played, bout in found.items():
        bout.known["reports"] = dict.fromkeys(played.gangs, _WHOLE)
    for meeting in week.battles:
        reports = {gang: _WHOLE for gang in meeting.played.gangs if gang not in meeting.missing}
        reports |= {gang: reports.get(gang, {}) | _told(r) for gang, r in meeting.reports.items()}
        known = _head(meeting.played) | {"reports": reports}
        staked = meeting.saying("stake")
        known |= {"stake": staked[0].stake} if staked else {}
        known |= {"winner": meeting.winner} if meeting.winner else {}
        found[meeting.played] = Proposal(known, filed=True)
    for entry in entries:
        if isinstance(entry, Account) and week.state.week_of(entry.date) > week.number:
            played = Played(entry.date, tuple(sorted(entry.gangs)), entry.game)
            bout = found.setdefault(played, Proposal(_head(played), filed=True))
            told: Told = {
                key: getattr(entry, key) for key in ("stake", "winner") if getattr(entry, key)
            }
            told["reports"] = {gang: _told(report) for gang, report in entry.reports.items()}
            bout.known = merged(bout.known, told)
    return [found[played] for played in sorted(found)]


def _head(played: Played) -> Told:
    game = {"game": played.game} if played.game > 1 else {}
    return {"battle": list(played.gangs), "date": str(played.date)} | game


def _told(report: Report) -> Told:
    captures = {"captured": report.captured, "lost": report.lost}
    named = {key: [capture.fighter for capture in found] for key, found in captures.items()}
    fates = {fate: list(names) for fate, names in report.fates.items()}
    return {**report.figures, **report.tallies, **fates, **named}


def merged(old: Told, new: Told) -> Told:
    """A later figure stands, and lists of fighters grow."""
    whole = dict(old)
    for key, value in new.items():
        if isinstance(value, dict):
            value = merged(old.get(key, {}), value)
        elif isinstance(value, list) and key not in ("battle", "territories"):
            value = [*old.get(key, ()), *(item for item in value if item not in old.get(key, ()))]
        whole[key] = value
    return whole


def _beyond(told: Told, known: Told) -> Told:
    news: Told = {}
    for key, value in told.items():
        if isinstance(value, dict):
            value = _beyond(value, known.get(key, {}))
        elif isinstance(value, list) and key not in ("battle", "territories"):
            value = [item for item in value if item not in known.get(key, ())]
        if value != known.get(key) and value not in ({}, []):
            news[key] = value
    return news
