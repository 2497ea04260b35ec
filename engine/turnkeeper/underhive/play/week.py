"""The open week: the state as its entries change it, and all that is forgotten at upkeep."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple, Unpack

from turnkeeper.core.dice import Dice, Opening
from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems, Where
from turnkeeper.underhive import events
from turnkeeper.underhive.model.battles import Battle
from turnkeeper.underhive.model.gangs import Gang, Mishap, Unentered
from turnkeeper.underhive.model.reports import NewRoster
from turnkeeper.underhive.model.stakes import Challenge, Played
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.lookup import Lookup
from turnkeeper.underhive.play.rolls import EarlyRolls


@dataclass
class Tally:
    """One gang's week so far. Credits, reputation and mishaps go into its upkeep line."""

    own_slots: int = 0
    event_slots: int = 0
    used: int = 0
    slot_holders: list[tuple[str, str]] = field(default_factory=list)
    casualties: int = 0
    fallen: list[tuple[str, str]] = field(default_factory=list)
    owed: int = 0
    protected: bool = False
    prayers: int = 0
    fed: set[str] = field(default_factory=set)  # those whose Slopper was rolled at the table
    land_brought: int = 0
    corpses: int = 0
    unseen_dead: int = 0
    figures_from: tuple[date, int] = (date.min, 0)
    figures_owed: Where | None = None
    assumed: tuple[int, Where] | None = None  # a guess at `entered` that stands, and its report
    stated_entered: bool = False
    credits: int = 0
    reputation: int = 0
    recruits: list[str] = field(default_factory=list)
    mishaps: list[Mishap] = field(default_factory=list)

    @property
    def slots(self) -> int:
        return max(self.own_slots + self.event_slots, 0)

    @property
    def free(self) -> int:
        return max(self.slots - self.used, 0)


class Timeline:
    """What came when. `position` counts entries by date; other numbers count them as filed."""

    def __init__(self) -> None:
        self.position = 0
        self.acting: list[int] = []  # the entry at hand, or all that make up the battle at hand
        self.spans: dict[Where, list[int]] = {}  # each entry's part of the journal
        self.announcers: dict[str, int] = {}  # the entry that records each roll
        self.explored: dict[str, tuple[int, str]] = {}  # by label: the entry, and the type drawn
        self.ended: set[tuple[str, str]] = set()  # challenges, by gang and stake
        self.issued_on: dict[Challenge, date] = {}
        self.won: set[str] = set()  # stakes that have changed hands in a battle

    def came_after(self, challenge: Challenge, day: date) -> bool:
        return self.issued_on.get(challenge, day) > day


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
    """A week in progress. Entries change `state`, which is a copy of `before`."""

    def __init__(self, state: State, opening: Opening) -> None:
        self.before, self.state = state, state.copy()
        self.rules, self.number = state.rules, state.week
        self.journal = Journal(opening.events)
        self.problems = Problems()
        self.log = self.journal.log
        self.dice = Dice(opening.keys, self.journal, self.problems)
        self.rolls = EarlyRolls(self.dice, state.announced)
        self.names = Lookup(self.state)
        self.timeline = Timeline()
        self.rulings = Rulings()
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
        """How many challenges the gang must yet withdraw for this week's casualties."""
        tally = self.tallies[gang]
        if self.state.withdrawal == "excess" and tally.casualties:
            return max(len(self.state.withdrawable(gang)) - tally.slots, 0)
        return tally.owed

    def add_reputation(self, gang: Gang, change: int) -> int:
        """Put a change in the gang's line, stopping at a reputation of 0. Returns the change."""
        tally = self.tallies[gang.id]
        change = max(change, -max(gang.own_reputation + tally.reputation, 0))
        tally.reputation += change
        return change

    def is_late(self, day: date) -> bool:
        """Whether the day is in a week that has closed."""
        return self.state.week_of(day) < self.number

    @property
    def holidays(self) -> int:
        """The weeks of a pause that are left, this one included."""
        return max(self.state.paused_until - self.number + 1, 0)

    @property
    def next_opens(self) -> date:
        return self.state.first_day(self.number + 1)

    def warn(
        self,
        code: str,
        where: Where,
        rule: str,
        who: str = "",
        **facts: Unpack[events.WarningFacts],
    ) -> None:
        """Warn now, and in the week's report too. It is listed under `who`, or else its `gang`."""
        self.problems.warn(code, where, **facts)
        self.log(events.WARNING, who or facts.get("gang", ""), rule, code=code, **facts)
