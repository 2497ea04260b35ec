"""The forms of a gang's page. Each line of a message is the printer's: the page only joins them."""

from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.gangs import Fighter, Gang
from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, by_priority
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.words.printer import Printer

# Stands for what the player types. It is of private use, so no name has it.
BLANK = "\ue000"
_SOME_DAY = date(2345, 12, 31)


class Option(NamedTuple):
    """Something to choose, and the text that it adds to the message."""

    label: str
    line: str


class Rival(NamedTuple):
    """A battle against one gang. Its `line` opens the report."""

    id: str
    label: str
    line: str
    stakes: list[Option]
    winners: list[Option]
    captured: list[Option]


class FormOptions:
    """What may be chosen on the pages of one week's gangs."""

    def __init__(self, week: Week, speaker: Speaker) -> None:
        self.week, self.state, self.speaker = week, week.state, speaker
        self._print = Printer(week.state, speaker.language).message

    def values(self, gang: Gang, open_stakes: list[str]) -> dict[str, Any]:
        say = self.speaker.say
        rivals = [other for other in self.state.active if not other.shares_player(gang)]
        free = fighters.free_fighters(self.week, gang)
        return {
            "blank": BLANK,
            "moves": [group for group in self._moves(gang, open_stakes) if group[1]],
            "rivals": sorted((self._rival(gang, other) for other in rivals), key=lambda r: r.label),
            "update": self._print({"report": gang.id}),
            "games": [
                Option(str(n), self._of_battle(game=n) if n > 1 else "") for n in range(1, 6)
            ],
            "figures": [self._number(key) for key in FIGURES],
            "entered": self._entered(gang),
            "tallies": [self._number(key) for key in ("out_of_action", "killed")],
            "fates": [
                (say(f"form.{fate}"), picks)
                for fate in FATES
                if (picks := self._fighters(gang, fate, [f for f in free if _may(f, fate)]))
            ],
            "lost": self._fighters(gang, "lost", free),
        }

    def _moves(self, gang: Gang, open_stakes: list[str]) -> Iterator[tuple[str, list[Option]]]:
        say, state = self.speaker.say, self.state

        def pick(verb: str, stake: str, other: str, **more: str) -> Option:
            entry = {verb: gang.id, "stake": stake, **more}
            return Option(self._stake_label(stake, other), self._print(entry))

        yield say("form.challenge"), [pick("challenge", s, state.holder_of(s)) for s in open_stakes]
        own = {c.stake: c.against for c in state.withdrawable(gang.id)}
        yield say("form.withdraw"), [pick("withdraw", *challenge) for challenge in own.items()]
        queue = [c for c in state.queue(gang.id) if not state.is_held(c)]
        yield say("form.concede"), [pick("concede", c.stake, c.by, to=c.by) for c in queue]

    def _stake_label(self, stake: str, gang: str) -> str:
        key = "form.rescue" if stake in self.state.captives else "form.land"
        label = self.speaker.say(key if gang else "form.neutral", stake=stake, gang=gang)
        return label[0].upper() + label[1:]

    def _rival(self, gang: Gang, other: Gang) -> Rival:
        say, state, pair = self.speaker.say, self.state, (gang.id, other.id)
        between = by_priority(c for c in state.challenges if {c.by, c.against} == {*pair})
        stakes = [
            *(challenge.stake for challenge in between),
            NO_STAKE,
            *[UNEXPLORED] * bool(state.unexplored),
            *(stake for holder in ("", *pair) for stake in self._land.get(holder, ())),
            *(id_ for id_, c in sorted(state.captives.items()) if {c.gang, c.holder} == {*pair}),
        ]
        opening = self._print({"battle": list(pair), "date": _SOME_DAY})
        return Rival(
            other.id,
            self.speaker.name("gang", other.id),
            BLANK.join(opening.rsplit(f"{_SOME_DAY:%d.%m.%Y}", 1)),
            [self._stakes[stake] for stake in dict.fromkeys(stakes)],
            [
                Option(say("form.we-won"), self._winners[gang.id]),
                Option(say("form.they-won"), self._winners[other.id]),
                Option(say("form.draw"), self._winners[DRAW]),
            ],
            self._captured[other.id],
        )

    # Each gang's page needs these of every other gang, so they are printed once.

    @cached_property
    def _land(self) -> dict[str, list[str]]:
        holders = ("", *self.state.gangs)
        return {id_: [land.id for land in self.state.land_of(id_) if land.type] for id_ in holders}

    @cached_property
    def _stakes(self) -> dict[str, Option]:
        lands = (id_ for ids in self._land.values() for id_ in ids)
        return {
            NO_STAKE: Option(self.speaker.say("form.no-stake"), self._of_battle(stake=NO_STAKE)),
            **{
                id_: Option(
                    self._stake_label(id_, self.state.holder_of(id_)), self._of_battle(stake=id_)
                )
                for id_ in (UNEXPLORED, *lands, *self.state.captives)
            },
        }

    @cached_property
    def _winners(self) -> dict[str, str]:
        return {id_: self._of_battle(winner=id_) for id_ in (DRAW, *self.state.gangs)}

    @cached_property
    def _captured(self) -> dict[str, list[Option]]:
        return {
            gang.id: self._fighters(gang, "captured", fighters.free_fighters(self.week, gang))
            for gang in self.state.active
        }

    def _fighters(self, gang: Gang, key: str, among: list[Fighter]) -> list[Option]:
        """With no fighters listed, the player types a name."""
        if not gang.fighters:
            return [Option("", self._of_report(**{key: [BLANK]}))]
        names = (fighters.full_name(gang.fighters, fighter) for fighter in among)
        return [Option(name, self._of_report(**{key: [name]})) for name in names]

    def _entered(self, gang: Gang) -> list[Option]:
        say, lines = self.speaker.say, gang.lines_before(self.week.number)
        if not lines:
            return []
        picks = [
            Option(say("form.entered-through", week=line.week), self._of_report(entered=line.week))
            for line in reversed(lines)
        ]
        first = lines[0].first or lines[0].week
        return [
            *picks,
            Option(say("form.not-entered", week=first), self._of_report(entered=first - 1)),
        ]

    def _number(self, key: str) -> Option:
        label = self.speaker.say(f"form.{key.replace('_', '-')}")
        return Option(label, self._of_report(**{key: BLANK}))

    def _of_battle(self, **facts: Any) -> str:
        return self._added({"battle": [self.state.active[0].id], "date": _SOME_DAY}, facts)

    def _of_report(self, **facts: Any) -> str:
        return self._added({"report": self.state.active[0].id}, facts)

    def _added(self, entry: dict[str, Any], facts: dict[str, Any]) -> str:
        """The line that these facts add to a message."""
        return self._print(entry | facts).removeprefix(self._print(entry)).strip()


def _may(fighter: Fighter, fate: str) -> bool:
    if fate in ("recovered", "recovery"):
        return (fighter.status == "recovery") == (fate == "recovered")
    return True
