"""One bot's orders while it writes them, paid for by the engine's own rules as they are added."""

from functools import cached_property
from random import Random
from typing import Any

from turnkeeper.mandate.bots.styles import Style
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.orders.purchase import Purchase
from turnkeeper.mandate.orders.research import Research
from turnkeeper.mandate.phases.payments import pay
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import Amount


class Draft:
    """`world` is the state as all can see it. `squads` are those ordered, with their tasks."""

    def __init__(self, outlook: Outlook, style: Style, random: Random) -> None:
        self.outlook, self.style, self.random = outlook, style, random
        self.turn, self.side, self.empire = outlook.turn, outlook.side, outlook.empire
        self.world, self.rules = self.turn.start.state, self.turn.rules
        self.map, self.geometry, self.name = self.world.map, self.turn.geometry, self.turn.name
        self.cities = list(self.empire.cities.values())
        self.enemies = self.world.enemies(self.empire.id)
        self.choices: dict[str, Any] = {}
        self.casts: list[dict[str, Any]] = []
        self.orders: list[dict[str, Any]] = []
        self.squads: dict[str, str] = {}
        self.worths: dict[str, float] = {}  # of the technologies that it may research
        self.used: set[int] = set()
        self.ordered: set[object] = set()
        grown = len(self.cities) > 2
        self.reserve = round(self.pool.total * style.thrift * grown)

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
        self.orders.append(order.as_data(self.name) | (more or {}))
        self.ordered.add(deal.project.key)
        if isinstance(order, Research) and payment.counted.total >= deal.points_left:
            order.complete(self.turn, self.side, deal)
        return True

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
            (
                min(distance(own.at, city.at) for own in self.cities),
                self.random.random(),
                owner,
                city,
            )
            for place, (owner, city) in enumerate(others)
            if place < 12 or owner in self.enemies
        ]
        return [(far, owner, city) for far, _, owner, city in sorted(found, key=lambda f: f[:2])]

    @cached_property
    def target(self) -> tuple[str, City] | None:
        """The nearest enemy city."""
        return next(
            ((owner, city) for _, owner, city in self.rivals if owner in self.enemies), None
        )
