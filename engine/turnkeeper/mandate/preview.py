"""The open turn as each empire will find it under its standing choices, before any order."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems
from turnkeeper.mandate.model.empires import UNARMED, City, Project
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.model.reach import Reach
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.orders.adopt import doctrine_slots
from turnkeeper.mandate.orders.cast import may_cast
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.orders.purchase import Deal, Purchase
from turnkeeper.mandate.orders.research import Research
from turnkeeper.mandate.phases.politics import need_learnable
from turnkeeper.mandate.phases.rulings import open_turn
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.movement import reach_from
from turnkeeper.mandate.play.refusals import Refused, passes
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import check_building_site, check_city_site
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.resolution import Mode, play
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.rules.rulebook import Action, Option


class Castable(NamedTuple):
    """`price` is for a cast abroad, and `home_price` for one on the caster's own empire."""

    god: str
    miracle: str
    price: int
    home_price: int


class Outlook:
    """One empire's open turn. `empire` has its cities at their grown sizes. Change none of it.

    To see what a set of orders would do, give `turn.start` to `resolution.rehearse`.
    """

    def __init__(self, turn: Turn, side: Side) -> None:
        self.turn, self.side, self.empire = turn, side, side.empire
        self.pool, self.credits = side.purse.pool, side.purse.credits
        self.any_points = sum(side.purse.free_points.values())
        self.territory = turn.start.territories[side.id]
        self.spacing = side.effects.numbers().city_spacing
        self.city_price = prices.city_price(turn, side)

    def is_open(self, item: str) -> bool:
        return self.side.effects.lack(self.turn.rules.items[item]) is None

    def price(self, item: str, city: City | None = None) -> Amount:
        """The whole price, whatever a project has paid toward it."""
        return prices.item_price(self.turn, self.side, self.turn.rules.items[item], city)

    def price_to_order(self, action: Action) -> Amount:
        """The price of an action or option. One that replaces a rival has its own."""
        held = {held.option for held in self.empire.options if not (held.city or held.squad)}
        whole = action.price
        if isinstance(action, Option) and held.intersection(action.rivals):
            whole = action.switch_price
        return prices.ware_price(self.side, prices.Ware(action.kind, action.id), whole)

    def squad_price(self, design: str, city: City) -> Amount:
        return prices.squad_price(
            self.turn, self.side, self.empire.designs.get(design, UNARMED), city
        )

    def reach(self, city: City) -> Reach:
        return reach_from(self.turn, self.side, city)

    def glow(self, hex_: int) -> int:
        return self.turn.glow(self.side, hex_)

    def free_doctrine_slots(self, city: City) -> int:
        return max(doctrine_slots(self.side, city) - len(city.doctrines), 0)

    def deal(self, order: Purchase) -> Deal | None:
        """What the order would buy and what remains to pay, or None if it is not legal."""
        try:
            return order.deal(self.turn, self.side)
        except Refused:
            return None

    def allows(self, order: Declaration) -> bool:
        return passes(order.check, self.turn, self.side)

    def projects(self) -> list[tuple[Project, Deal | None]]:
        return [(p, self.deal(order_for(p, "price"))) for p in self.empire.projects]

    @cached_property
    def technologies(self) -> dict[str, Amount]:
        """The technologies that it may research, with what remains of each price."""
        ids = (id_ for id_ in self.turn.rules.technologies if id_ not in self.empire.technologies)
        deals = {id_: self.deal(Research(what=id_)) for id_ in ids}
        return {id_: deal.remaining for id_, deal in deals.items() if deal}

    def can_build(self, building: str, hex_: int) -> bool:
        item = self.turn.rules.buildings[building]
        return passes(check_building_site, self.turn, self.side, item, hex_) and self.is_open(
            building
        )

    def hexes_for(self, action: Action) -> Iterator[int]:
        """The hexes that the action may be aimed at."""
        for hex_ in range(self.turn.geometry.size):
            ware = prices.Ware(action.kind, action.id, self.turn.city_of(hex_), hex_)
            if passes(prices.need_allowed, self.turn, self.side, ware):
                yield hex_

    def annex_sites(self, city: City, annex: str = "camp") -> list[int]:
        geometry, ring = self.turn.geometry, self.side.effects.numbers(city).annex_ring
        around = dict.fromkeys((*geometry.neighbours[city.at], *geometry.within(city.at, ring)))
        return [hex_ for hex_ in around if self.can_build(annex, hex_)]

    def inner_annexes(self, city: City) -> list[str]:
        """The annexes that have room in the city's own hex."""
        return [id_ for id_ in self.turn.rules.buildings if self.can_build(id_, city.at)]

    def new_miracles(self) -> list[str]:
        """The miracles that its god has room to learn."""
        miracles = self.turn.rules.miracles.values()
        return [one.id for one in miracles if passes(need_learnable, self.side, one)]

    def idle_deposits(self) -> list[int]:
        """Own deposits on land with nothing built on them."""
        map_, sites = self.turn.map, self.turn.sites
        found = (hex_ for hex_ in self.territory if hex_ in map_.deposits and hex_ not in sites)
        return [hex_ for hex_ in found if not map_.is_water(hex_)]

    def can_found(self, hex_: int) -> bool:
        state, sites, glow = self.turn.state, self.turn.sites, self.glow(hex_)
        return passes(check_city_site, state, sites, self.side.id, hex_, glow, self.spacing)

    def city_sites(self) -> Iterator[int]:
        geometry, radius = self.turn.geometry, self.spacing - 1
        near = {h for city in self.empire.cities.values() for h in geometry.within(city.at, radius)}
        return filter(self.can_found, (hex_ for hex_ in self.territory if hex_ not in near))

    @cached_property
    def miracles(self) -> list[Castable]:
        turn, side, found = self.turn, self.side, []
        for god, owner in turn.state.empires.items():
            for id_ in (*owner.god.open, *owner.god.closed):
                if may_cast(turn.state, side.id, god, id_) and self.is_open(id_):
                    listed = turn.rules.miracles[id_].price
                    ware = prices.Ware("miracle", id_, god=god)
                    abroad = prices.ware_price(side, ware, listed)
                    at_home = prices.ware_price(side, ware._replace(at_home=True), listed)
                    found.append(Castable(god, id_, abroad.total, at_home.total))
        return found


def preview(state: State, inputs: Inputs | None = None) -> dict[str, Outlook]:
    """Returns each playing empire's outlook. Of `inputs`, only the GM's count."""
    start = open_turn(state, inputs or Inputs(), Journal(), Problems())
    turn = play(Turn(start, map(Orders, state.playing), Journal()), Mode.PREVIEW)
    return {id_: Outlook(turn, side) for id_, side in turn.sides.items()}
