"""The campaign between two turns. Nothing here is derived: income, reach and rank are computed."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.mandate.amounts import NOTHING, Amount
from turnkeeper.mandate.hexes import Geometry
from turnkeeper.mandate.rules import Effect, Rules

WATER = "~"
NEUTRAL = ""
# What an empire's file can hold. Play must never write one that cannot be read back.
MOST_DESIGNS, LARGEST_CITY = 500, 100


class Settings(NamedTuple):
    """The switches of `campaign.yaml`, with their defaults."""

    tech_discount: str = "growing"
    glow_smoothing: str = "block"
    glow_miracles_reach_income: bool = True


class Terrain(NamedTuple):
    """How a map symbol is called and drawn."""

    name: Name
    colour: str = ""


@dataclass
class Map:
    """Each layer is a flat list by hex. Play changes only `glow` and `owners` (empire ids)."""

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
        twin.glow, twin.owners = self.glow[:], self.owners[:]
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


@dataclass(slots=True)
class City:
    """`size` is before the open turn's growth. `inner_annexes` stand in the city's own hex."""

    id: str
    name: Name
    at: int
    size: int = 1
    founded: int = 0
    doctrines: tuple[str, ...] = ()
    annexes: dict[int, str] = field(default_factory=dict)
    inner_annexes: tuple[str, ...] = ()
    dispersion: tuple[int, ...] = ()
    attacked: bool = False
    exhausted: bool = False
    moves_to: int | None = None

    def copy(self) -> "City":
        return City(
            self.id,
            self.name,
            self.at,
            self.size,
            self.founded,
            self.doctrines,
            dict(self.annexes),
            self.inner_annexes,
            self.dispersion,
            self.attacked,
            self.exhausted,
            self.moves_to,
        )

    def buildings(self) -> list[tuple[int, str]]:
        return [*self.annexes.items(), *[(self.at, annex) for annex in self.inner_annexes]]


class God(NamedTuple):
    name: Name
    domains: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    closed: tuple[str, ...] = ()
    access: tuple[str, ...] = ()
    faith: int = 0


class Design(NamedTuple):
    name: Name
    description: str = ""
    weapon: str = ""
    armour: str = ""

    @property
    def equipment(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.weapon, self.armour)))


UNARMED = Design(Name(""))


class Veteran(NamedTuple):
    """A squad that was kept from last turn, or fell in it."""

    design: str
    city: str


class Project(NamedTuple):
    """Something partly paid for. `what` is a thing of the rules, or a new city's or squad's id.

    `paid` counts toward the price's own Forces, whatever stood in for them.
    """

    verb: str
    what: str
    at: int | None = None
    city: str = ""
    design: str = ""
    replace: str = ""
    name: Name = Name("")
    paid: Amount = NOTHING

    @property
    def key(self) -> tuple[str, str, int | str | None]:
        """Orders with one key feed one project."""
        place = self.at if self.verb == "build" else self.city if self.verb == "adopt" else None
        return self.verb, self.what, place


class Boon(NamedTuple):
    """An effect that an event or a miracle left behind. It works through turn `until` (0: ever)."""

    effect: Effect
    city: str = ""
    until: int = 0
    source_ru: str = ""


class GlowSpell(NamedTuple):
    source: str
    value: int
    hexes: tuple[int, ...]
    until: int


@dataclass(slots=True)
class Empire:
    """`any` is the standing choice for "any" points: by city, or under "" for the whole empire."""

    id: str
    name: Name
    tag: str
    god: God
    player: str = ""
    colour: str = ""
    joined: int = 0
    retired: bool = False
    windfall: Amount = NOTHING
    victory_points: int = 0
    capital: str = ""
    cities: dict[str, City] = field(default_factory=dict)
    structures: dict[int, str] = field(default_factory=dict)
    technologies: tuple[str, ...] = ()
    projects: tuple[Project, ...] = ()
    designs: Mapping[str, Design] = field(default_factory=dict)
    any: Mapping[str, Amount] = field(default_factory=dict)
    kept: Mapping[str, Veteran] = field(default_factory=dict)
    fallen: Mapping[str, Veteran] = field(default_factory=dict)
    effects: tuple[Boon, ...] = ()

    def copy(self) -> "Empire":
        """Cities and structures change in place; every other field is only ever replaced."""
        twin = copy(self)
        twin.cities = {id_: city.copy() for id_, city in self.cities.items()}
        twin.structures = dict(self.structures)
        return twin

    def ref(self, id_: str) -> str:
        """How the journal and other empires name this one's city, squad or design."""
        return f"{self.id}/{id_}"


class Site(NamedTuple):
    """What stands on a hex: a city (no `building`), its annex, or a structure (no `city`)."""

    empire: str
    city: str = ""
    building: str = ""

    @property
    def is_city(self) -> bool:
        return not self.building

    @property
    def is_annex(self) -> bool:
        return bool(self.city and self.building)


@dataclass
class State:
    """`turn` is the open turn. Each pair in `wars` is sorted."""

    rules: Rules
    map: Map
    name: Name = field(default=Name(""))
    language: str = "en"
    turn: int = 1
    empires: dict[str, Empire] = field(default_factory=dict)
    settings: Settings = field(default=Settings())
    wars: tuple[tuple[str, str], ...] = ()
    discounted_since: Mapping[str, int] = field(default_factory=dict)
    glow_spells: tuple[GlowSpell, ...] = ()
    epoch: int = 1
    epoch_ends: int = 0
    scores: Mapping[int, Mapping[str, int]] = field(default_factory=dict)

    def fork(self) -> "State":
        """A twin with its own map layers. It shares the empires: copy one before changing it."""
        twin = copy(self)
        twin.map, twin.empires = self.map.copy(), dict(self.empires)
        return twin

    def copy(self) -> "State":
        twin = self.fork()
        twin.empires = {id_: self.empires[id_].copy() for id_ in sorted(self.empires)}
        return twin

    @property
    def playing(self) -> list[str]:
        return sorted(id_ for id_, empire in self.empires.items() if not empire.retired)

    def at_war(self, one: str, other: str) -> bool:
        return war_between(one, other) in self.wars

    def enemies(self, id_: str) -> list[str]:
        return [pair[pair[0] == id_] for pair in self.wars if id_ in pair]

    def cities(self) -> Iterator[tuple[Empire, City]]:
        for empire in self.empires.values():
            for city in empire.cities.values():
                yield empire, city

    def sites(self) -> dict[int, Site]:
        """Everything that is built, by hex."""
        found = {}
        for empire in self.empires.values():
            for hex_, structure in empire.structures.items():
                found[hex_] = Site(empire.id, "", structure)
            for city in empire.cities.values():
                for hex_, annex in city.annexes.items():
                    found[hex_] = Site(empire.id, city.id, annex)
                found[city.at] = Site(empire.id, city.id)
        return found


def oldest(cities: Mapping[str, City]) -> str:
    """Cities of one turn are listed as they were founded."""
    return min(cities, key=lambda id_: cities[id_].founded, default="")


def war_between(one: str, other: str) -> tuple[str, str]:
    return (one, other) if one < other else (other, one)
