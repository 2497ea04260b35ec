"""The map: its terrain, glow, owners and deposits."""

from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.mandate.rules.hexes import Geometry

WATER = "~"
NEUTRAL = ""


class Terrain(NamedTuple):
    """How a map symbol is called and drawn."""

    name: Name
    colour: str = ""


@dataclass
class Map:
    """Each layer is a flat list by hex. Play changes `glow`, `owners` (ids) and `deposits`."""

    geometry: Geometry
    terrain: list[str]
    glow: list[int]
    owners: list[str]
    deposits: dict[int, str] = field(default_factory=dict)
    legend: dict[str, Terrain] = field(default_factory=dict)
    starts: tuple[int, ...] = ()
    _landmasses: dict[int, list[int]] = field(default_factory=dict, compare=False, repr=False)

    def copy(self) -> "Map":
        twin = copy(self)
        twin.glow, twin.owners, twin.deposits = self.glow[:], self.owners[:], dict(self.deposits)
        return twin

    def is_water(self, hex_: int) -> bool:
        return self.terrain[hex_] == WATER

    def landmass(self, hex_: int) -> list[int]:
        """All the land that is connected to this land hex."""
        if hex_ not in self._landmasses:
            mass = self._landmasses[hex_] = [hex_]
            for here in mass:
                for other in self.geometry.neighbours[here]:
                    if other not in self._landmasses and self.terrain[other] != WATER:
                        self._landmasses[other] = mass
                        mass.append(other)
        return self._landmasses[hex_]
