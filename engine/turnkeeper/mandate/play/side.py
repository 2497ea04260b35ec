"""One empire during the turn, and its squads."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Step
from turnkeeper.mandate import events
from turnkeeper.mandate.model.effects import Effects, Spot, SquadFacts
from turnkeeper.mandate.model.empires import City, Empire, Project
from turnkeeper.mandate.model.land import Budget
from turnkeeper.mandate.model.orders import Invocation, Mission, Orders, Ref, SquadOrder
from turnkeeper.mandate.model.reach import Reach
from turnkeeper.mandate.model.state import Site
from turnkeeper.mandate.play.purse import Purse
from turnkeeper.mandate.rules.amounts import FORCES, NOTHING, Amount
from turnkeeper.mandate.rules.combat import EVEN, Figures
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.figures import Numbers, adjusted


class Move(NamedTuple):
    """One thing that a squad tries. `path` leads to it in its mission; a planned one has none."""

    action: str
    at: int
    path: tuple[Step, ...] = ()


@dataclass(eq=False)
class Squad:
    """A squad in the field. `place` counts from 0 in its empire's list.

    `effects` pairs each of its own with the empire whose miracle it is, or with "". `moves` are
    all that it will try, and its `course` leaves out those that would do nothing. `at` is the hex
    where it acts, or else its home. It cannot leave the hexes in which it is `held`.
    """

    side: "Side"
    id: str
    place: int
    design: str
    city: City
    order: SquadOrder | None
    equipment: Figures
    effects: list[tuple[Effect, str]]
    reach: Reach = field(init=False)
    budget: int = 0
    moves: list[Move] = field(default_factory=list)
    alive: bool = True
    fatigue: Figures = EVEN
    fights: int = 0
    held: frozenset[int] | None = None
    course: list[Move] = field(default_factory=list)
    at: int = field(init=False)
    numbers: Numbers = field(init=False)  # at home
    varied: bool = False  # whether they differ from hex to hex
    wins: int = 0
    turns_kept: int = 0
    duels: set[int] = field(default_factory=set)  # the contested hexes that it has fought for
    absorbed: Counter[str] = field(default_factory=Counter)  # hits this turn, by source

    def __post_init__(self) -> None:
        self.at = self.city.at

    @cached_property
    def ref(self) -> Ref:
        return Ref(self.side.id, self.id)

    @cached_property
    def mission(self) -> Mission:
        return self.order.mission if self.order else Mission()

    @property
    def is_idle(self) -> bool:
        return not (self.course or self.mission.hunt or self.mission.duty)

    def answers_to(self, ref: Ref) -> bool:
        return ref.empire == self.side.id and (not ref.id or fold(ref.id) == fold(self.id))

    @cached_property
    def pieces(self) -> tuple[str, ...]:
        return self.side.empire.equipment(self.design)

    @property
    def facts(self) -> SquadFacts:
        empire, duty = self.side.id, self.mission.duty
        return SquadFacts(
            empire, self.pieces, self.place, self.wins, duty, self.id, self.turns_kept
        )

    def settled(
        self,
        effects: list[Effect],
        at: int | None = None,
        foe: "Squad | None" = None,
        defended: City | None = None,
    ) -> list[Effect]:
        """Those of the effects that apply to it on a hex (by default, at home), as plain ones.

        What is counted `in_city` is of the city that is `defended`, or else of its own.
        """
        if not effects:
            return effects
        at = self.city.at if at is None else at
        spot = Spot(defended or self.city, at, squad=self.facts, foe=foe.facts if foe else None)
        return self.side.effects.settled(effects, spot)

    def listed(self, type_: EffectType) -> list[Effect]:
        """Its empire's effects of this type and its own, not yet settled."""
        own = [effect for effect, _ in self.effects if effect.type == type_]
        return self.side.effects.listed(type_, self.city) + own

    def find(self, type_: EffectType, at: int | None = None) -> list[Effect]:
        return self.settled(self.listed(type_), at)

    def numbers_at(self, hex_: int | None) -> Numbers:
        if hex_ is None or not self.varied:
            return self.numbers
        return adjusted(self.side.effects.plain_numbers, self.find(EffectType.NUMBER, hex_))

    def fresh_budget(self) -> Budget:
        """Its `budget`, and what effects add to it on certain hexes."""
        local = [e for e in self.listed(EffectType.CLAIM_BUDGET) if e.requires.is_of_a_hex]

        def extras(hex_: int) -> list[int]:
            return [sum(e.value for e in self.settled([effect], hex_)) for effect in local]

        return Budget(self.numbers_at, self.budget, extras if local else None)

    def station(self, hex_: int) -> int:
        """Where it stands to act on a hex: there, or beside one that it cannot enter."""
        beside = None if self.reach.covers(hex_) else self.reach.footing(hex_)
        return hex_ if beside is None else beside

    def can_go(self, hex_: int, beside: bool = False) -> bool:
        """Whether it can reach the hex, or with `beside`, a neighbour from which to strike it."""
        if self.held is not None and hex_ not in self.held:
            return False
        return self.reach.touches(hex_) if beside else self.reach.covers(hex_)


class Occurrence(NamedTuple):
    """Something that an effect's `when` may wait for. `other` is the empire on its other side."""

    trigger: str
    at: int | None = None
    city: str = ""
    item: str = ""
    squad: Squad | None = None
    other: str = ""
    foe: Squad | None = None


class Outlay(NamedTuple):
    """What one order did with its points. It is logged once rivals can no longer undo it."""

    event: Event
    order: events.Subject
    paid: Amount = NOTHING
    finished: Project | None = None


class Works:
    """What one empire pays toward and finishes during a turn."""

    def __init__(self, projects: Iterable[Project]) -> None:
        self.projects: dict[object, Project] = {project.key: project for project in projects}
        self.fed: set[object] = set()
        self.researched: list[str] = []
        self.completed: list[tuple[str, str, int]] = []  # built or adopted, its city and hex
        self.raised: dict[int, Site] = {}  # built now; rivals learn of it when all have spent
        self.ring: dict[int, int] = {}  # hexes that new cities claim, and how far they lie
        self.bargains: Counter[tuple[object, ...]] = Counter()  # uses of limited prices
        self.given = 0  # points, to other empires
        self.outlays: list[Outlay] = []

    def continued(self, project: Project) -> Project:
        """The project with what has been paid toward it before."""
        earlier = self.projects.get(project.key)
        return project._replace(paid=earlier.paid) if earlier else project


class Army:
    def __init__(self) -> None:
        self.squads: dict[str, Squad] = {}
        self.revived: set[str] = set()
        self.missed: list[int] = []  # hexes that its squads failed to take
        self.claims: list[tuple[Squad, int]] = []  # neutral hexes that they mean to take
        self.rerolls: Counter[str] = Counter()  # used, by source
        self.stormed: set[int] = set()


class Side:
    """One empire's turn. `effects` are at work for it now, and `doctrines` in force, by city."""

    effects: Effects

    def __init__(self, empire: Empire, orders: Orders) -> None:
        self.id, self.empire, self.orders = empire.id, empire, orders
        self.doctrines = {city.id: city.doctrines for city in empire.cities.values()}
        self.lit: dict[int, int] = {}  # glow that only this empire sees
        self.purse, self.works, self.army = Purse(), Works(empire.projects), Army()
        self.ballot = ""  # its option in the turn's event
        self.target: Invocation | None = None  # what that option is aimed at
        self.uses: Counter[str] = Counter()  # of each action
        self.offers: list[tuple[str, str]] = []  # each pact that it proposes, and to whom
        self.occurrences: list[Occurrence] = []

    def savings(self, unspent: Amount) -> Amount:
        """The part of these points that is kept for next turn. The narrowest savings fill first."""
        room: Counter[tuple[str, ...]] = Counter()
        for effect in self.effects.find(EffectType.SAVINGS):
            room[effect.of or FORCES] += effect.value
        saved = NOTHING
        for forces in sorted(room, key=len):
            left = zip(FORCES, unspent.minus(saved), strict=True)
            fitting = Amount(*(points if force in forces else 0 for force, points in left))
            saved = saved.plus(fitting.dearest(room[forces]))
        return saved
