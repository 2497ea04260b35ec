"""Where a city or a building may stand. Each check raises `Refused` with the reason."""

from collections.abc import Mapping

from turnkeeper.mandate.model.empires import LARGEST_CITY, City, Empire, Veteran, oldest
from turnkeeper.mandate.model.state import Site, State
from turnkeeper.mandate.play.refusals import Refused, passes
from turnkeeper.mandate.play.room import has_room, slots_from
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Building


def check_city_site(
    state: State, sites: Mapping[int, Site], empire: str, hex_: int, glow: int, spacing: int = 0
) -> None:
    """A city may replace a structure. `glow` and `spacing` are as the empire has them."""
    geometry, at = state.map.geometry, state.map.geometry.name(hex_)
    if state.map.owners[hex_] != empire:
        raise Refused("order.not-own", "at", at=at)
    if state.map.is_water(hex_):
        raise Refused("order.water", "at", at=at)
    if not state.rules.glow[glow].founding:
        raise Refused("order.too-dark", "at", at=at, glow=glow)
    spacing = spacing or state.rules.numbers.city_spacing
    for other in geometry.within(hex_, spacing - 1):
        if (site := sites.get(other)) and site.is_city:
            city, distance = f"{site.empire}/{site.city}", geometry.distance(hex_, other)
            raise Refused(
                "order.too-near", "at", at=at, city=city, distance=distance, least=spacing
            )
    if hex_ in sites and sites[hex_].is_annex:
        raise Refused("order.occupied", "at", at=at)


def check_ground(state: State, building: Building, hex_: int, afloat: bool = False) -> None:
    map_ = state.map
    if map_.is_water(hex_) and not afloat:
        raise Refused("order.water", "at", at=map_.geometry.name(hex_))
    if building.coastal and not any(map(map_.is_water, map_.geometry.neighbours[hex_])):
        raise Refused("order.inland", "at", at=map_.geometry.name(hex_), item=building.id)


def check_building_site(turn: Turn, side: Side, building: Building, hex_: int) -> City | None:
    """Returns the city that an annex would belong to, or None for a structure."""
    at = turn.name(hex_)
    if turn.map.owners[hex_] != side.id and hex_ not in side.works.ring:
        raise Refused("order.not-own", "at", at=at)
    floats = side.effects.find(EffectType.ON_WATER) if turn.map.is_water(hex_) else ()
    afloat = any(effect.covers(building.kind, building.id) for effect in floats)
    check_ground(turn.state, building, hex_, afloat)
    site = side.works.raised.get(hex_) or turn.sites.get(hex_)
    if site and site.is_city and building.kind == "annex":
        city = side.empire.cities[site.city]
        slots = slots_from(side.effects.find(EffectType.ANNEX_SLOTS, city))
        if not has_room(slots, [turn.rules.items[id_] for id_ in city.inner_annexes], building):
            raise Refused("order.no-inner-slot", "at", city=side.empire.ref(city.id))
        return city
    if site:
        raise Refused("order.occupied", "at", at=at)
    if building.kind != "annex":
        return None
    around = (side.works.raised.get(n) or turn.sites.get(n) for n in turn.geometry.neighbours[hex_])
    cities = [site for site in around if site and site.is_city]
    if not cities and (far := _in_a_wider_ring(turn, side, hex_)):
        return far
    if all(site.empire != side.id for site in cities):
        raise Refused("order.no-city-beside", "at", at=at)
    if len(cities) > 1:
        raise Refused("order.disputed", "at", at=at)
    return side.empire.cities[cities[0].city]


def _in_a_wider_ring(turn: Turn, side: Side, hex_: int) -> City | None:
    """The nearest of the empire's cities whose annexes may stand as far off as this hex."""

    def distance(city: City) -> int:
        return turn.geometry.distance(city.at, hex_)

    near = (
        c for c in side.empire.cities.values() if distance(c) <= side.effects.numbers(c).annex_ring
    )
    return min(near, key=distance, default=None)


def erect(turn: Turn, empire: Empire, building: str, hex_: int, city: City | None) -> Site | None:
    """Adds a building to the empire. Returns its site, or None if it is in its city's own hex."""
    if city and city.at == hex_:
        city.inner_annexes += (building,)
        return None
    (city.annexes if city else empire.structures)[hex_] = building
    if turn.map.is_water(hex_) or (city and turn.geometry.distance(city.at, hex_) > 1):
        empire.special_sites += (hex_,)
    return Site(empire.id, city.id if city else "", building)


def size_limit(turn: Turn, side: Side, city: City) -> int:
    """The size to which the city may grow. One that is already larger keeps its size."""
    limit = side.effects.numbers(city).size_limit + side.effects.total(EffectType.SIZE_LIMIT, city)
    return max(min(limit, LARGEST_CITY), city.size)


def cities_beside(turn: Turn, hex_: int) -> int:
    return sum(map(turn.has_city, turn.geometry.neighbours[hex_]))


def plan_move(
    state: State, sites: Mapping[int, Site], empire: str, city: City, goal: int, glow: int
) -> dict[int, str]:
    """Where a moved city's annexes land: as they lay if they can, else on a free neighbour."""
    geometry, mine = state.map.geometry, {city.at, *city.annexes}
    spread = max((geometry.distance(city.at, hex_) for hex_ in city.annexes), default=0)
    near = geometry.within(goal, max(state.rules.numbers.city_spacing, spread))
    others = {hex_: sites[hex_] for hex_ in near if hex_ in sites and hex_ not in mine}
    check_city_site(state, others, empire, goal, glow)
    for annex in city.inner_annexes:
        check_ground(state, state.rules.buildings[annex], goal)
    placed: dict[int, str] = {}

    def fits(annex: str, hex_: int | None) -> bool:
        if hex_ is None or hex_ in placed or hex_ in others or state.map.owners[hex_] != empire:
            return False
        return passes(check_ground, state, state.rules.buildings[annex], hex_)

    homeless = []
    for old, annex in city.annexes.items():
        new = geometry.shifted(old, city.at, goal)
        if new is not None and fits(annex, new):
            placed[new] = annex
        else:
            homeless.append(annex)
    for annex in sorted(homeless, key=lambda annex: not state.rules.buildings[annex].coastal):
        new = next((hex_ for hex_ in geometry.neighbours[goal] if fits(annex, hex_)), None)
        if new is None:
            raise Refused("order.no-room", "at", at=geometry.name(goal), item=annex)
        placed[new] = annex
    return placed


def demolish(empire: Empire, site: Site, hex_: int) -> None:
    """Takes an annex or a structure from its owner."""
    del (empire.cities[site.city].annexes if site.city else empire.structures)[hex_]
    empire.special_sites = tuple(other for other in empire.special_sites if other != hex_)


def clear_hex(turn: Turn, hex_: int) -> str:
    """Demolishes the annex or structure on a hex. Returns its id, or "" if there was none."""
    if site := turn.sites.pop(hex_, None):
        demolish(turn.state.empires[site.empire], site, hex_)
    return site.building if site else ""


def raze(empire: Empire, id_: str) -> None:
    """Removes a city with its annexes, doctrines and all else that was tied to it."""
    gone = empire.cities.pop(id_).annexes
    empire.special_sites = tuple(hex_ for hex_ in empire.special_sites if hex_ not in gone)
    if empire.capital == id_:
        empire.capital = oldest(empire.cities)
    empire.effects = tuple(lasting for lasting in empire.effects if lasting.city != id_)
    empire.options = tuple(held for held in empire.options if held.city != id_)
    empire.projects = tuple(project for project in empire.projects if project.city != id_)
    empire.any = {city: amount for city, amount in empire.any.items() if city != id_}
    empire.kept, empire.fallen = rehomed(empire, empire.kept), rehomed(empire, empire.fallen)


def rehomed(empire: Empire, veterans: Mapping[str, Veteran]) -> dict[str, Veteran]:
    """The squads, with those that lost their city moved to the capital. With none, they go."""
    return {
        id_: veteran if veteran.city in empire.cities else veteran._replace(city=empire.capital)
        for id_, veteran in veterans.items()
        if empire.cities
    }
