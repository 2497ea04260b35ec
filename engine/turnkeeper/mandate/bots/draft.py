"""One bot's orders while it writes them, paid for by the engine's own rules as they are added."""

from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

from turnkeeper.core.data import given
from turnkeeper.core.journal import Journal
from turnkeeper.mandate.bots.styles import Style
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.orders.adopt import Adopt
from turnkeeper.mandate.orders.build import Build
from turnkeeper.mandate.orders.cast import Cast
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.orders.levy import Levy
from turnkeeper.mandate.orders.propose import PactOrder
from turnkeeper.mandate.orders.purchase import Purchase
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.orders.research import Research
from turnkeeper.mandate.orders.use import Use
from turnkeeper.mandate.phases.payments import pay
from turnkeeper.mandate.play.prices import Ware, need_allowed
from turnkeeper.mandate.play.refusals import Refused, passes
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.play.turn_start import TurnStart
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.resolution import Mode, play
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, J, only
from turnkeeper.mandate.rules.rulebook import Item


class Draft:
    """A bot's orders so far. `turn` is its own copy, and `world` the state that all can see.

    `squads` are those that have been ordered, with their tasks.
    """

    def __init__(
        self, start: TurnStart, directory: Directory, empire: str, style: Style, random: Random
    ) -> None:
        turn = play(Turn(start, [Orders(empire)], Journal()), Mode.PREVIEW)
        outlook = self.outlook = Outlook(turn, turn.sides[empire])
        self.directory, self.style, self.random = directory, style, random
        self.turn, self.side, self.empire = outlook.turn, outlook.side, outlook.empire
        self.world, self.rules = self.turn.start.state, self.turn.rules
        self.map, self.geometry, self.name = self.world.map, self.turn.geometry, self.turn.name
        self.cities = list(self.empire.cities.values())
        self.enemies = self.world.enemies(self.empire.id)
        self.allies = self.world.allies(self.empire.id)
        self.choices: dict[str, Any] = {}
        self.casts: list[dict[str, Any]] = []
        self.orders: list[dict[str, Any]] = []
        self.squads: dict[str, str] = {}
        self.worths: dict[str, float] = {}  # of the technologies that it may research
        self.used: set[int] = set()
        self.aimed_at: set[int] = set()  # by actions, of which a second would find the hex changed
        self.ordered: set[object] = set()
        self.is_last = self.world.epoch_ends == turn.number
        saves = len(self.cities) > 2 and not self.is_last
        self.reserve = round(self.pool.total * style.thrift) if saves else 0
        self._late_j = 0  # what actions gave, which comes after miracles are paid for

    @property
    def pool(self) -> Amount:
        return self.side.purse.pool

    def data(self) -> dict[str, Any]:
        return {**self.choices, "orders": [*self.casts, *self.orders]}

    def buy(self, order: Purchase, more: dict[str, Any] | None = None) -> bool:
        """Add the order if it is legal and affordable. `more` are keys that change no price."""
        deal = self.outlook.deal(order)
        if deal is None or deal.project.key in self.ordered:
            return False
        try:
            payment = pay(self.turn, self.side, order, deal)
        except Refused:
            return False
        if deal.project.at is not None:
            self.used.add(deal.project.at)
        self.orders.append(self._purchase_entry(order) | (more or {}))
        self.ordered.add(deal.project.key)
        if isinstance(order, Research | Levy | Build) and payment.counted.total >= deal.points_left:
            order.complete(self.turn, self.side, deal)
        return True

    def invoke(self, order: Cast | Use) -> bool:
        """Add the order if it is legal and affordable, and take what it gives at once."""
        side, is_cast = self.side, isinstance(order, Cast)
        order = replace(order, number=len(side.orders.orders) + 1)
        before = self.pool.J
        barred = only(J, min(self._late_j, before)) if is_cast else NOTHING
        side.purse.pool = self.pool.minus(barred)
        try:
            order.carry_out(self.turn, side)
        except Refused:
            return False
        finally:
            side.purse.pool = self.pool.plus(barred)
        side.orders = replace(side.orders, orders=(*side.orders.orders, order))
        if is_cast:
            self.casts.append(self._aimed_entry(order))
        else:
            self.orders.append(self._aimed_entry(order))
            self._late_j += max(self.pool.J - before, 0)
        return True

    def declare(self, order: Declaration) -> None:
        if self.outlook.allows(order):
            partner = order.empire if isinstance(order, PactOrder) else ""
            self.orders.append({order.verb.value: order.what, **given(empire=partner)})

    def _purchase_entry(self, order: Purchase) -> dict[str, Any]:
        return {order.verb.value: order.what} | given(
            design=order.design if isinstance(order, Levy) else "",
            city=order.city,
            replace=order.replace if isinstance(order, Adopt) else "",
            at=None if order.at is None else self.name(order.at),
            pay=None if order.pay is None else str(order.pay),
        )

    def _aimed_entry(self, order: Cast | Use) -> dict[str, Any]:
        own = f"{self.side.id}/"
        return {order.verb.value: order.what} | given(
            god="" if order.god == self.side.id else order.god,
            city=order.city and str(order.city).removeprefix(own),
            squad=str(order.squads[0]).removeprefix(own) if order.squads else "",
            at=None if order.at is None else self.name(order.at),
            empire=list(order.empires),
            item=order.item,
            pay=str(order.forces) if order.forces else "",
            amount=str(order.amount) if order.amount else "",
            gain=str(order.gain) if order.gain else "",
            attack=order.boost.attack or None,
            defence=order.boost.defence or None,
            roll=order.roll,
        )

    def read_missions(self) -> None:
        """Let the turn know the squads' orders, so that miracles and actions can name them."""
        self.side.orders = read_orders(self.directory, self.empire.id, self.data())

    def may_buy(self, item: Item, city: City) -> bool:
        ware = Ware(item.kind, item.id, city)
        return passes(need_allowed, self.turn, self.side, ware) and self.outlook.is_open(item.id)

    def adopts_in(self, city: City) -> bool:
        """Whether it has ordered a doctrine for this city."""
        return any(entry.get("adopt") and entry["city"] == city.id for entry in self.orders)

    def is_idle_deposit(self, hex_: int) -> bool:
        return hex_ in self.map.deposits and hex_ not in self.turn.sites

    def from_the_richest(self, points: int, besides: Amount = NOTHING) -> Amount:
        """So many points of the pool, or all that it has, leaving those that are `besides`."""
        spare = self.pool.less(besides)
        left = list(spare)
        for _ in range(min(points, spare.total)):
            left[left.index(max(left))] -= 1
        return spare.minus(Amount(*left))

    def stake(self, empire: str) -> float:
        """What a point that an empire gains is worth to the bot."""
        if empire == self.empire.id:
            return 1
        if empire in self.enemies:
            return -1
        if not empire or self.style.stands_in:
            return 0
        return 0.25 if empire in self.allies else -0.5

    def can_spare(self, points: int) -> bool:
        return self.pool.total - points >= self.reserve

    def nearest_city(self, hex_: int) -> City:
        return min(self.cities, key=lambda city: self.geometry.distance(city.at, hex_))

    @cached_property
    def rivals(self) -> list[tuple[int, str, City]]:
        """Other empires' cities, nearest first, each with its distance and owner."""
        if not self.cities:
            return []
        capital, distance = self.cities[0].at, self.geometry.distance
        others = [(e.id, city) for e, city in self.world.cities() if e.id != self.empire.id]
        others.sort(key=lambda other: distance(capital, other[1].at))
        found = [
            (min(distance(own.at, city.at) for own in self.cities), owner, city)
            for place, (owner, city) in enumerate(others)
            if place < 12 or owner in self.enemies
        ]
        return sorted(found, key=lambda rival: (rival[0], self.random.random()))

    @cached_property
    def opponents(self) -> list[tuple[str, City]]:
        """The cities of others at which it may aim, with their owners. Enemies' come first."""
        open_to = self.enemies if self.style.stands_in else self.world.playing
        found = [(owner, city) for _, owner, city in self.rivals if owner in open_to]
        return sorted(found, key=lambda each: each[0] not in self.enemies)

    @cached_property
    def target(self) -> tuple[str, City] | None:
        """The nearest enemy city."""
        hostile = ((owner, city) for _, owner, city in self.rivals if owner in self.enemies)
        return next(hostile, None)
