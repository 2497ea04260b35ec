"""Each empire's colour, on the map and all over the site."""

import math
from collections import Counter

from turnkeeper.mandate.maps.terrains import SCENERY
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.map import WATER
from turnkeeper.mandate.model.state import State
from turnkeeper_cli.render.palette import COLOURS

RETIRED = "#8a8a8a"
_SEA = (SCENERY[WATER].colour, 3)  # it is everyone's near neighbour


def empire_colours(state: State) -> dict[str, str]:
    """Gives each empire its own `colour`, or else the free one least like its neighbours'.

    They choose in order of joining, so a newcomer changes nobody's colour.
    """
    empires = sorted(state.empires.values(), key=lambda empire: (empire.joined, empire.id))
    homes = {empire.id: _home(state, empire) for empire in empires}
    chosen = {empire.id: with_hash(empire.colour) for empire in empires if empire.colour}
    for empire in (empire for empire in empires if not empire.colour):
        uses = Counter(chosen.values())
        others = [
            (colour, state.map.geometry.distance(homes[empire.id], homes[id_]))
            for id_, colour in chosen.items()
        ]
        chosen[empire.id] = min(COLOURS, key=lambda one: (uses[one], _clash(one, [_SEA, *others])))
    return {empire.id: RETIRED if empire.retired else chosen[empire.id] for empire in empires}


def with_hash(colour: str) -> str:
    """The colour with its `#`, which a file may leave out."""
    return "#" + colour.removeprefix("#")


def _home(state: State, empire: Empire) -> int:
    """The starting site nearest to the empire's capital. It seldom changes if the capital does."""
    capital = empire.cities[empire.capital].at if empire.cities else 0
    return min(state.map.starts or [capital], key=lambda h: state.map.geometry.distance(capital, h))


def _clash(colour: str, others: list[tuple[str, int]]) -> float:
    """Rates how easily the colour is confused with others, each with its distance in hexes."""
    return sum(
        (1 + math.dist(_rgb(colour), _rgb(other))) ** -2 / (1 + far) ** 2 for other, far in others
    )


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
