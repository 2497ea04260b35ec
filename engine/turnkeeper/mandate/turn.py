"""A turn in progress: the working figures that its phases share.

The same phases run in two ways. For real, with everyone's orders and dice, an order that is refused
is an outcome. In a rehearsal, with one empire's orders and no dice, it is that player's error.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from turnkeeper.core.dice import Dice
from turnkeeper.core.journal import Event, Journal
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Problems, Step, Where
from turnkeeper.mandate.amounts import NOTHING, Amount
from turnkeeper.mandate.combat import EVEN, Figures
from turnkeeper.mandate.effects import Effects, shared_effects
from turnkeeper.mandate.model import City, Empire, Project, Site, State
from turnkeeper.mandate.orders import Cast, Gm, Mission, Order, Orders, Purchase, Ref
from turnkeeper.mandate.reach import Reach
from turnkeeper.mandate.rules import BRIGHTEST, DARKEST, Effect, Miracle
from turnkeeper.mandate.tree import Tree

Thing = TypeVar("Thing")


class Refused(Exception):
    """Why an order cannot be carried out. `key` is the part of the order that is at fault."""

    def __init__(self, code: str, key: str = "", /, **facts: Any) -> None:
        super().__init__(code)
        self.code, self.key, self.facts = code, key, facts


class Yield(NamedTuple):
    """One hex's income. `mined` is the deposit's share; `plain` leaves doctrines out."""

    at: int
    city: str
    parts: tuple[tuple[str, Amount], ...]
    glow: int
    total: Amount
    mined: Amount
    plain: Amount


@dataclass(slots=True)
class Credit:
    """Free points for one purpose. With `into`, only for the targets that a cast named."""

    effect: Effect
    city: str
    amount: Amount
    free: int
    into: tuple[str, ...] = ()
    cast: Cast | None = None

    @property
    def left(self) -> int:
        return self.amount.total + self.free


class Move(NamedTuple):
    """One thing that a squad tries. `path` leads to it in its mission; a planned one has none."""

    action: str
    at: int
    path: tuple[Step, ...] = ()


@dataclass(eq=False)
class Squad:
    """`effects` pairs each of its own with the empire whose miracle it is, or with ""."""

    side: "Side"
    id: str
    design: str
    city: City
    order: Purchase | None
    equipment: Figures
    effects: list[tuple[Effect, str]]
    reach: Reach = field(init=False)
    budget: int = 0
    moves: list[Move] = field(default_factory=list)
    alive: bool = True
    fatigue: Figures = EVEN
    fights: int = 0
    held: frozenset[int] | None = None

    @cached_property
    def ref(self) -> Ref:
        return Ref(self.side.id, self.id)

    @cached_property
    def mission(self) -> Mission:
        return self.order.mission if self.order else Mission()

    @property
    def station(self) -> int:
        """Where it is taken to be: at its first target, or at home."""
        return self.moves[0].at if self.moves else self.city.at

    def answers_to(self, ref: Ref) -> bool:
        return ref.empire == self.side.id and (not ref.id or fold(ref.id) == fold(self.id))

    def find(self, type_: str) -> list[Effect]:
        own = [effect for effect, _ in self.effects if effect.type == type_]
        return self.side.effects.find(type_, self.city) + own

    def total(self, type_: str) -> int:
        return sum(effect.value for effect in self.find(type_))

    def can_go(self, hex_: int, beside: bool = False) -> bool:
        if self.held is not None and hex_ not in self.held:
            return False
        return self.reach.touches(hex_) if beside else self.reach.covers(hex_)


@dataclass(eq=False)
class Spell:
    """A miracle that was paid for and not cancelled."""

    caster: "Side"
    cast: Cast
    miracle: Miracle
    uses: int = 0
    ended: bool = False
    battle: int | None = None
    victims: list[Squad] = field(default_factory=list)

    def is_on(self, squad: Squad) -> bool:
        return any(map(squad.answers_to, self.cast.squads))


class Side:
    """One empire during the turn."""

    effects: Effects

    def __init__(self, empire: Empire, orders: Orders) -> None:
        self.id, self.empire, self.orders = empire.id, empire, orders
        self.doctrines = {city.id: city.doctrines for city in empire.cities.values()}
        self.lit: dict[int, int] = {}  # glow that only this empire sees
        self.free_points: dict[str, int] = {}  # "any" points, by city
        self.yields: list[Yield] = []
        self.standing = self.income = self.pool = self.granted = self.spent = NOTHING
        self.credits: list[Credit] = []
        self.grants: list[tuple[Cast, Amount]] = []  # what miracles added to the pool
        self.relied_on: list[Cast] = []  # those whose credits were used
        self.revived: set[str] = set()
        self.projects: dict[object, Project] = {p.key: p for p in empire.projects}
        self.fed: set[object] = set()
        self.researched: list[str] = []
        self.completed: list[tuple[str, str]] = []  # each thing built or adopted, and its city
        self.raised: dict[int, Site] = {}  # built now; rivals learn of it when all have spent
        self.ring: dict[int, int] = {}  # hexes that new cities claim, and how far they lie
        self.outcomes: list[Event] = []
        self.squads: dict[str, Squad] = {}
        self.missed: list[int] = []  # hexes that its squads failed to take


class Dawn:
    """The state once rulings and True Movement are applied, and what follows from it alone."""

    def __init__(self, state: State, gm: Gm) -> None:
        self.state, self.gm = state, gm
        self.tree = Tree(state)
        self.sites = state.sites()
        self.shared = shared_effects(state)

    @cached_property
    def territories(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {id_: [] for id_ in self.state.empires}
        for hex_, owner in enumerate(self.state.map.owners):
            if owner:
                found[owner].append(hex_)
        return found


class Turn:
    """`orders` come in initiative order. Without `dice` the turn is a rehearsal."""

    def __init__(
        self, dawn: Dawn, orders: Iterable[Orders], journal: Journal, dice: Dice | None = None
    ) -> None:
        self.dawn, self.journal, self.log, self._dice = dawn, journal, journal.log, dice
        self.state = dawn.state.fork()
        self.rules, self.map, self.number = self.state.rules, self.state.map, self.state.turn
        self.geometry, self.name = self.map.geometry, self.map.geometry.name
        self.problems = Problems()
        self.sites = dict(dawn.sites)
        self._own: set[str] = set()
        self.sides = {o.empire: Side(self.empire(o.empire), o) for o in orders}
        self.shift: dict[int, int] = {}  # what miracles add to glow
        self.wards: dict[int, str] = {}  # whose Edict covers a hex
        self.traps: dict[int, frozenset[int]] = {}  # the zone that cannot be left from a hex
        self.spells: dict[str, list[Spell]] = {}  # by mechanism; "" has effects on squads
        self.claimants: dict[int, list[Squad]] = {}
        self.counters: Counter[str] = Counter()  # keeps the labels of rolls apart
        self.refresh_glow()

    @property
    def rehearsing(self) -> bool:
        return self._dice is None

    @property
    def dice(self) -> Dice:
        assert self._dice is not None, "a rehearsal rolls nothing"
        return self._dice

    def empire(self, id_: str) -> Empire:
        """The empire, ready to be changed. Only those that are asked for get copied."""
        if id_ not in self._own:
            self._own.add(id_)
            self.state.empires[id_] = self.state.empires[id_].copy()
        return self.state.empires[id_]

    def squads(self) -> list[Squad]:
        """The living ones, in the order in which they act."""
        lists = [[s for s in side.squads.values() if s.alive] for side in self.sides.values()]
        return list(rotation(lists))

    def refresh_glow(self) -> None:
        """Casts of one miracle do not add up on a hex."""
        spells = self.state.glow_spells
        self.shift = {}
        for _, value, hex_ in {(s.source, s.value, hex_) for s in spells for hex_ in s.hexes}:
            self.shift[hex_] = self.shift.get(hex_, 0) + value

    def glow(self, side: Side, hex_: int) -> int:
        return seen_glow(self.map.glow[hex_], self.shift.get(hex_, 0), side.lit.get(hex_, 0))

    def is_warded(self, hex_: int, against: str) -> bool:
        return self.wards.get(hex_, against) != against

    def index_effects(self, side: Side) -> None:
        """Gather the side's effects anew, as its glow, buildings or miracles have changed."""
        rules, empire = self.rules, side.empire
        effects = side.effects = Effects(self.state, empire, side.doctrines)
        effects.add(self.dawn.shared)
        for id_ in empire.technologies:
            effects.add(rules.technologies[id_].held)
        for boon in empire.effects:
            effects.add([boon.effect], boon.city)
        built = [(hex_, id_, "") for hex_, id_ in empire.structures.items()]
        lights: list[tuple[int, Effect]] = []
        for city in empire.cities.values():
            for id_ in side.doctrines.get(city.id, ()):
                effects.add(rules.doctrines[id_].held, city.id)
            built += [(hex_, id_, city.id) for hex_, id_ in city.buildings()]
        for city in empire.cities.values():
            lights += [(city.at, effect) for effect in effects.find("glow", city)]
        items = [(hex_, rules.items[id_], city) for hex_, id_, city in built]
        worked = [hex_ for hex_, id_, city in built if city or rules.items[id_].has("extract")]
        for hex_ in dict.fromkeys([*(city.at for city in empire.cities.values()), *worked]):
            if deposit := self.map.deposits.get(hex_):
                items.append((hex_, rules.items[deposit], ""))
        items = [entry for entry in items if entry[1].reaching]
        for hex_, item, _ in items:
            lights += [(hex_, effect) for effect in item.reaching if effect.type == "glow"]
        side.lit = {}
        for centre, light in lights:
            for hex_ in self.geometry.within(centre, light.radius):
                side.lit[hex_] = side.lit.get(hex_, 0) + light.value
        for hex_, item, home in items:
            usable = item.kind != "deposit" or effects.lack(item) is None
            if usable and rules.glow[self.glow(side, hex_)].works:
                effects.add(item.reaching, home)

    def subject(self, side: Side, order: Order) -> dict[str, Any]:
        """How the journal names an order."""
        facts: dict[str, Any] = {"number": order.number, "verb": order.verb, "what": order.what}
        if isinstance(order, Purchase | Cast):
            if order.at is not None:
                facts["at"] = self.name(order.at)
            if order.city:
                facts["city"] = str(
                    order.city if isinstance(order, Cast) else Ref(side.id, order.city)
                )
        if isinstance(order, Cast):
            aims = {"squads": list(map(str, order.squads)), "empires": list(order.empires)}
            facts |= {"god": order.god} | {key: aim for key, aim in aims.items() if aim}
        return facts

    def failure(self, side: Side, order: Order, refused: Refused) -> Event:
        """The event of a refused order. In a rehearsal it is reported as an error too."""
        if self.rehearsing:
            where = order.where.at(refused.key) if refused.key else order.where
            self.problems.error(refused.code, where, **refused.facts)
        facts = {"order": self.subject(side, order), "code": refused.code, "why": refused.facts}
        return Event("failed", side.id, "orders", facts)

    def refuse_choice(self, side: Side, where: Where, code: str, /, **facts: Any) -> None:
        if self.rehearsing:
            self.problems.error(code, where, **facts)
        self.log("choice-failed", side.id, "orders", choice=where.path[0], code=code, why=facts)

    def warn(self, code: str, where: Where, /, **facts: Any) -> None:
        if self.rehearsing:
            self.problems.warn(code, where, **facts)


def seen_glow(base: int, miracles: int, own: int) -> int:
    """Base, then miracles, then the empire's own light, which lifts to 0 at most."""
    glow = max(min(base + miracles, BRIGHTEST), DARKEST) if miracles else base
    return max(min(glow + own, max(glow, 0)), DARKEST) if own else glow


def rotation(lists: Iterable[Sequence[Thing]]) -> Iterator[Thing]:
    """One from each list in turn."""
    return (thing for row in zip_longest(*lists) for thing in row if thing is not None)
