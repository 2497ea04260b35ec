"""The open week: the state as its entries change it, and all that is forgotten at upkeep."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Any, TypeVar

from turnkeeper.core.dice import Dice, Opening, PendingRoll
from turnkeeper.core.journal import Journal
from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import CampaignError, Problem, Problems, Where, refusal
from turnkeeper.underhive.entries import Ruling
from turnkeeper.underhive.model import NO_STAKE, UNEXPLORED, Challenge, Gang, Mishap, State
from turnkeeper.underhive.rules import SETTLEMENT

if TYPE_CHECKING:
    from turnkeeper.underhive.meetings import Meeting

EARLY_LABELS = ("explore/", "crossing/", "prebattle/", "prayer/")
STAKE_WORDS = {
    UNEXPLORED: ("unexplored land", "неразведанная", "неразведанная территория", "неразведанные"),
    NO_STAKE: ("nothing", "friendly", "нет", "без ставки"),
}
Rolled = TypeVar("Rolled")


class HangsOnRoll(Exception):
    """The entry names land whose type is still to be rolled."""


@dataclass
class Tally:
    """One gang's week so far. Credits, reputation and mishaps go into its upkeep line."""

    slots: int = 0
    used: int = 0
    slot_holders: set[str] = field(default_factory=set)
    casualties: int = 0
    owed: int = 0
    protected: bool = False
    prayers: int = 0
    inspired_at: int = -1
    explored: int = 0
    corpses: int = 0
    unseen_dead: int = 0
    figures_from: tuple[date, int] = (date.min, 0)
    updated_at: int = -1
    left_at: int = -1
    credits: int = 0
    reputation: int = 0
    recruits: list[str] = field(default_factory=list)
    mishaps: list[Mishap] = field(default_factory=list)

    @property
    def free(self) -> int:
        return max(self.slots - self.used, 0)


class Week:
    """`state` is a copy, so that playing a week changes nothing that it was given."""

    def __init__(self, state: State, opening: Opening) -> None:
        self.state = state.copy()
        self.rules, self.number = state.rules, state.week
        self.journal = Journal(opening.events)
        self.problems = Problems()
        self.dice = Dice(opening.keys, self.journal, self.problems)
        self.position = 0
        self.spans: dict[Where, range] = {}
        self.ended: set[tuple[str, str]] = set()
        # Positions, for a battle that waited for its reports while the week went on.
        self.issued_at: dict[Challenge, int] = {}
        self.moved_at: dict[str, int] = {}
        self.meetings: list[Meeting] = []
        self.rulings: list[Ruling] = []
        self.pending: list[str] = []
        self.paused = self.closing = False
        self.next_event: str | None = None
        self.gang_names = Names("gang", ((id_, g.name) for id_, g in state.gangs.items()))
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self._early: dict[str, Any] = {}
        for gang in self.state.active:
            self.count_slots(gang)
        for gang_id, count in Counter(challenge.by for challenge in state.challenges).items():
            self.tallies[gang_id].used = count
        for played in sorted(state.played):
            for gang_id in played.gangs:
                self.tallies[gang_id].figures_from = (played.date, -1)

    def count_slots(self, gang: Gang) -> None:
        tally = self.tallies[gang.id]
        tally.slots = self.state.slots(gang)
        tally.slot_holders = {fighter.key for fighter in gang.fighters if fighter.gives_slot}

    def owed(self, gang: str) -> int:
        """How many challenges it must yet withdraw for this week's casualties."""
        tally = self.tallies[gang]
        if self.state.withdrawal == "excess" and tally.casualties:
            return max(len(self.state.issued_by(gang)) - tally.slots, 0)
        return tally.owed

    def came_after(self, challenge: Challenge, position: int) -> bool:
        return self.issued_at.get(challenge, -1) > position

    @property
    def next_opens(self) -> date:
        return self.state.first_day(self.number + 1)

    def log(self, kind: str, who: str = "", rule: str = "", /, **facts: Any) -> None:
        self.journal.log(kind, who, rule, **facts)

    def warn(self, code: str, where: Where, who: str, rule: str, /, **facts: Any) -> None:
        """A warning that the week's report repeats."""
        self.problems.warn(code, where, **facts)
        self.log("warning", who, rule, code=code, **facts)

    def find(self, names: Names, text: str, where: Where) -> str:
        problems = Problems()
        found = names.find(text, where, problems)
        if found is None:
            raise CampaignError(problems)
        return found

    def gang(self, text: str, where: Where, *, may_have_left: bool = False) -> Gang:
        gang = self.state.gangs.get(self.find(self.gang_names, text, where))
        if gang is None:
            raise refusal("gang.not-yet", where, text=text)
        if gang.left and not may_have_left:
            raise refusal("gang.left", where, gang=gang.id, week=gang.left)
        return gang

    def stake(self, text: str, where: Where, *words: str) -> str:
        """The id of a territory or a captive, or one of the `words`."""
        land = self.state.territories.get(text)
        if (land and land.type) or text in self.state.captives or text in words:
            return text
        if land:
            raise refusal("stake.pending", where)
        names = stake_names(self.state, words)
        if not names.matches(text):
            if fold(text) in map(fold, (SETTLEMENT, *self.rules.territories[SETTLEMENT].name)):
                raise refusal("stake.settlement", where)
            for gang in self.gang_names.matches(text)[:1]:
                held = [land.id for land in self.state.land_of(gang)]
                held += [id_ for id_, c in self.state.captives.items() if c.holder == gang]
                raise CampaignError(
                    [Problem("error", "stake.is-gang", where, {"gang": gang}, tuple(held))]
                )
            if self._may_be_pending(text):
                raise HangsOnRoll
        return self.find(names, text, where)

    def _may_be_pending(self, text: str) -> bool:
        if all(land.type for land in self.state.territories.values()):
            return False
        stem = fold(text).rstrip("0123456789").rstrip("-")
        types = self.rules.territories.items()
        return any(stem in map(fold, (id_, kind.short, *kind.name)) for id_, kind in types)

    def lot(self, label: str, options: Iterable[str], who: str, rule: str) -> str | None:
        """A mid-week lot. None while it is pending."""
        return self._once(
            label, lambda: self.dice.pick(label, options, who=who, rule=rule, early=True)
        )

    def throw(
        self, label: str, count: int, sides: int, who: str, rule: str
    ) -> tuple[int, ...] | None:
        """A mid-week roll. None while it is pending."""
        return self._once(
            label, lambda: self.dice.roll(label, count, sides, who=who, rule=rule, early=True)
        )

    def _once(self, label: str, roll: Callable[[], Rolled]) -> Rolled | None:
        # A lot drawn before a game is asked for again when the game is reported.
        if label not in self._early:
            try:
                self._early[label] = roll()
            except PendingRoll:
                self._early[label] = None
                self.pending.append(label)
        result: Rolled | None = self._early[label]
        return result


def stake_names(state: State, words: Iterable[str] = ()) -> Names:
    """A territory also answers to its type, as long as it is the only one of that type."""
    names = Names("stake", ((word, STAKE_WORDS[word]) for word in words))
    for id_, land in state.territories.items():
        if land.type:
            names.add(id_, *land.name, land.type, *state.rules.territories[land.type].name)
    for id_, captive in state.captives.items():
        names.add(id_, captive.name)
    return names
