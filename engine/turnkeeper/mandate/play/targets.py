"""Where an action falls: on cities, on buildings, or on an area of the map."""

from turnkeeper.mandate.model.effects import Spot, holds_for, spot_of
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.play.census import settle
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effects import CITIES, Effect

Target = tuple[Effect, Spot]


def targets_of(turn: Turn, effect: Effect, id_: str, judged: str, source: Spot) -> list[Target]:
    """Each spot of the empire `id_` where the requirements hold, with the effect settled for it.

    Counts and requirements are those of the empire `judged`.
    """
    side = turn.sides.get(judged)
    if not holds_for(turn.state, turn.state.empires[judged], effect):
        return []
    spots = _centres(turn, effect, turn.state.empires[id_], source)
    if effect.radius:
        centres = (spot.at for spot in spots if spot.at is not None)
        area = (hex_ for centre in centres for hex_ in turn.geometry.within(centre, effect.radius))
        spots = [_spot_at(turn, hex_) for hex_ in dict.fromkeys(area)]
    found = []
    for spot in spots:
        if side is None or side.effects.suits(effect, spot.city or turn.city_of(spot.at)):
            asked = source._replace(city=spot.city, at=spot.at, item=source.item or spot.item)
            if plain := settle(turn, judged, effect, asked):
                found.append((plain, spot))
    return found


def is_exact(effect: Effect) -> bool:
    """Whether it names its hexes, and not merely a city to look around."""
    return bool(effect.at or effect.radius) or effect.per in ("hex", "building", "deposit")


def _centres(turn: Turn, effect: Effect, empire: Empire, source: Spot) -> list[Spot]:
    map_, cities = turn.map, list(empire.cities.values())
    if effect.at:
        hexes = [hex_ for hex_ in map(turn.geometry.find, effect.at) if hex_ is not None]
    elif effect.per == "hex":
        hexes = list(range(turn.geometry.size))
    elif effect.per == "building":
        hexes = [*empire.structures, *(hex_ for city in cities for hex_ in city.annexes)]
    elif effect.per == "deposit":
        hexes = sorted(hex_ for hex_ in map_.deposits if map_.owners[hex_] == empire.id)
    elif effect.per in CITIES:
        chosen = {
            "city": cities,
            "capital": [city for city in cities if city.id == empire.capital],
            "largest-city": sorted(cities, key=lambda city: -city.size)[:1],
            "smallest-city": sorted(cities, key=lambda city: city.size)[:1],
            "newest-city": sorted(cities, key=lambda city: city.founded)[-1:],
        }
        return [Spot(city, city.at, "city") for city in chosen[effect.per]]
    elif source.at is not None:
        return [source]
    else:
        local = "radius" in effect.type.form.keys or effect.requires.land or effect.requires.glow
        return [spot_of(empire.cities.get(empire.capital)) if local else source]
    return [_spot_at(turn, hex_) for hex_ in hexes]


def _spot_at(turn: Turn, hex_: int) -> Spot:
    site = turn.sites.get(hex_)
    return Spot(turn.city_of(hex_), hex_, (site.building or "city") if site else "")
