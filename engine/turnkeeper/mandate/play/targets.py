"""Where an action falls: on cities, on buildings, or on an area of the map."""

from functools import lru_cache

from turnkeeper.mandate.model.effects import Spot, holds_for, land_of, spot_of
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.play.census import applied
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effects import CITIES, Effect
from turnkeeper.mandate.rules.hexes import Geometry

Target = tuple[Effect, Spot]


def targets_of(turn: Turn, effect: Effect, id_: str, judged: str, source: Spot) -> list[Target]:
    """Each spot of the empire `id_` where the requirements hold, with the effect as it is there.

    Counts and requirements are those of the empire `judged`.
    """
    side = turn.sides.get(judged)
    if not holds_for(turn.state, turn.state.empires[judged], effect):
        return []
    found = []
    for spot in _spots(turn, effect, turn.state.empires[id_], judged, source):
        if side is None or side.effects.suits(effect, spot.city or turn.city_of(spot.at)):
            item = source.item or spot.item
            asked = Spot(spot.city, spot.at, item, source.squad, source.foe, source.god)
            if there := applied(turn, judged, effect, asked):
                found.append((there, spot))
    return found


def is_exact(effect: Effect) -> bool:
    """Whether it names its hexes, and not merely a city to look around."""
    return bool(effect.at or effect.radius) or effect.per in ("hex", "building", "deposit")


def _spots(turn: Turn, effect: Effect, empire: Empire, judged: str, source: Spot) -> list[Spot]:
    hexes = _named_hexes(turn, effect, empire)
    if hexes is None:
        spots = _default_spots(effect, empire, source)
        if not effect.radius:
            return spots
        hexes = tuple(spot.at for spot in spots if spot.at is not None)
    if effect.radius:
        hexes = _widened(turn.geometry, hexes, effect.radius)
    if land := effect.requires.land:  # most of an area is passed over for this alone
        owners, holder = turn.map.owners, effect.holder or judged
        fitting = {o for o in (NEUTRAL, *turn.state.empires) if land_of(o, holder) == land}
        hexes = tuple(hex_ for hex_ in hexes if owners[hex_] in fitting)
    return [_spot_at(turn, hex_) for hex_ in hexes]


def _named_hexes(turn: Turn, effect: Effect, empire: Empire) -> tuple[int, ...] | range | None:
    """The hexes that its `at` or its `per` names, or None if neither names any."""
    map_ = turn.map
    if effect.at:
        return tuple(hex_ for hex_ in map(turn.geometry.find, effect.at) if hex_ is not None)
    if effect.per == "hex":
        return range(turn.geometry.size)
    if effect.per == "building":
        return *empire.structures, *(at for city in empire.cities.values() for at in city.annexes)
    if effect.per == "deposit":
        return tuple(sorted(hex_ for hex_ in map_.deposits if map_.owners[hex_] == empire.id))
    return None


def _default_spots(effect: Effect, empire: Empire, source: Spot) -> list[Spot]:
    """The cities that its `per` picks, or else its source, or if that is nowhere, the capital."""
    if effect.per in CITIES:
        cities = list(empire.cities.values())
        chosen = {
            "city": cities,
            "capital": [city for city in cities if city.id == empire.capital],
            "largest-city": sorted(cities, key=lambda city: -city.size)[:1],
            "smallest-city": sorted(cities, key=lambda city: city.size)[:1],
            "newest-city": sorted(cities, key=lambda city: city.founded)[-1:],
        }
        return [Spot(city, city.at, "city") for city in chosen[effect.per]]
    local = "radius" in effect.type.form.keys or effect.requires.land or effect.requires.glow
    return [spot_of(empire.cities.get(empire.capital)) if local and source.at is None else source]


@lru_cache(maxsize=4)  # a trigger may widen each hex of the map, again and again
def _widened(geometry: Geometry, centres: tuple[int, ...] | range, radius: int) -> tuple[int, ...]:
    return tuple(dict.fromkeys(hex_ for at in centres for hex_ in geometry.within(at, radius)))


def _spot_at(turn: Turn, hex_: int) -> Spot:
    site = turn.sites.get(hex_)
    return Spot(turn.city_of(hex_), hex_, (site.building or "city") if site else "")
