"""The open week: the state as its entries change it, and all that is forgotten at upkeep."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Unpack

from turnkeeper.core.dice import Dice, Opening
from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems, Where
from turnkeeper.underhive import events
from turnkeeper.underhive.model.battles import Battle
from turnkeeper.underhive.model.gangs import Gang, Unentered
from turnkeeper.underhive.model.reports import NewRoster
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.lookup import Lookup
from turnkeeper.underhive.play.rolls import EarlyRolls
from turnkeeper.underhive.play.tallies import Tally
from turnkeeper.underhive.play.timeline import Timeline


class Statement(NamedTuple):
    """What a gang was told at this week's upkeep, before the week was resolved again."""

    line: Unentered
    land: Sequence[str]
    boons: int


class Rulings:
    """What the arbitrator has ruled this week."""

    def __init__(self) -> None:
        self.made: list[object] = []
        self.paused = False
        self.last_week = False
        self.told: dict[str, Statement] = {}
        self.next_event: str | None = None


class Week:
    """`state` is a copy, so that playing a week changes nothing that it was given."""

    def __init__(self, state: State, opening: Opening) -> None:
        self.before, self.state = state, state.copy()
        self.rules, self.number = state.rules, state.week
        self.journal, self.problems = Journal(opening.events), Problems()
        self.log = self.journal.log
        self.dice = Dice(opening.keys, self.journal, self.problems)
        self.rolls, self.names = EarlyRolls(self.dice, state.announced), Lookup(self.state)
        self.timeline, self.rulings = Timeline(), Rulings()
        self.battles: list[Battle] = []
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.closing = False
        self.new_rosters: list[NewRoster] = []
        for gang in self.state.active:
            self.count_slots(gang)
        for gang_id, count in Counter(challenge.by for challenge in state.challenges).items():
            self.tallies[gang_id].used = count
        self._reported = state.battles_reported()
        for gang in state.gangs.values():
            days = [played.date for played in self._reported.get(gang.id, ())]
            self.tallies[gang.id].figures_from = max([gang.reported or date.min, *days]), -1

    def has_later_game(self, gang: str, played: Played) -> bool:
        """Whether a closed week had its report of a later game at the same meeting (R1)."""
        return any(
            (other.date, other.gangs) == (played.date, played.gangs) and other.game > played.game
            for other in self._reported.get(gang, ())
        )

    def count_slots(self, gang: Gang) -> None:
        tally = self.tallies[gang.id]
        tally.own_slots = self.state.slots(gang)
        tally.slot_holders = [fighter.slot_key for fighter in gang.fighters if fighter.gives_slot]

    def owed(self, gang: str) -> int:
        """How many challenges it must yet withdraw for this week's casualties."""
        tally = self.tallies[gang]
        if self.state.withdrawal == "excess" and tally.casualties:
            return max(len(self.state.withdrawable(gang)) - tally.slots, 0)
        return tally.owed

    @property
    def holidays(self) -> int:
        """The weeks of a pause that are left, this one included."""
        return max(self.state.paused_until - self.number + 1, 0)

    @property
    def next_opens(self) -> date:
        return self.state.first_day(self.number + 1)

    def warn(
        self, code: str, where: Where, who: str, rule: str, /, **facts: Unpack[events.WarningFacts]
    ) -> None:
        """A warning that the week's report repeats."""
        self.problems.warn(code, where, **facts)
        self.log(events.WARNING, who, rule, code=code, **facts)
