"""An empire, with its cities, god, designs and projects."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from turnkeeper.core.data import given
from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.hexes import Namer

# What an empire's file can hold. Play must never write one that cannot be read back.
MOST_DESIGNS, MOST_KEPT, LARGEST_CITY = 500, 500, 100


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
        return replace(self, annexes=dict(self.annexes))

    def buildings(self) -> list[tuple[int, str]]:
        """Each annex, with its hex."""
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
    gear: tuple[str, ...] = ()  # what effects let it carry besides

    @property
    def equipment(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.weapon, self.armour, *self.gear)))


UNARMED = Design(Name(""))


class Veteran(NamedTuple):
    """A squad that was kept from last turn, or fell in it."""

    design: str
    city: str
    wins: int = 0  # this and the next are kept only where an effect counts them
    turns_kept: int = 0


class Project(NamedTuple):
    """Something partly paid for. `what` is a thing of the rules, or a new city's or squad's id.

    `paid` counts toward the price's own Forces, whatever stood in for them.
    """

    verb: Verb
    what: str
    at: int | None = None
    city: str = ""
    design: str = ""
    replace: str = ""
    name: Name = Name("")
    paid: Amount = NOTHING

    def answers_to(self, text: str, name: Namer) -> bool:
        """Whether a cast's `into` names this project, by its thing or by its site."""
        return fold(text) in map(fold, (self.what, *([] if self.at is None else [name(self.at)])))

    def entry(self, name: Namer) -> dict[str, Any]:
        """The entry of an orders file that continues it."""
        at = None if self.at is None else name(self.at)
        return {self.verb.value: self.what, **given(city=self.city, at=at, design=self.design)}

    @property
    def key(self) -> tuple[Verb, str, int | str | None]:
        """What tells it from other projects. Orders with the same key feed the same one."""
        if self.verb == Verb.BUILD:
            return self.verb, self.what, self.at
        return self.verb, self.what, self.city if self.verb == Verb.ADOPT else None


class LastingEffect(NamedTuple):
    """An effect that an event or a miracle left behind. It works through turn `until` (0: ever)."""

    effect: Effect
    city: str = ""
    until: int = 0
    source_ru: str = ""


class Held(NamedTuple):
    """An option that was taken on the turn `since`: by a city, a squad, or else the empire."""

    option: str
    city: str = ""
    squad: str = ""
    since: int = 0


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
    effects: tuple[LastingEffect, ...] = ()
    aliases: tuple[str, ...] = ()  # other names under which its player posts
    special_sites: tuple[int, ...] = ()  # where an effect let it build on water, or far from a city
    used: Mapping[str, int] = field(default_factory=dict)  # last turn of actions with a cooldown
    options: tuple[Held, ...] = ()

    def copy(self) -> "Empire":
        """Copies the cities and structures, which change in place. Other fields are replaced."""
        twin = copy(self)
        twin.cities = {id_: city.copy() for id_, city in self.cities.items()}
        twin.structures = dict(self.structures)
        return twin

    def ref(self, id_: str) -> str:
        """How the journal and other empires name this one's city, squad or design."""
        return f"{self.id}/{id_}"

    def equipment(self, design: str) -> tuple[str, ...]:
        """What a squad of this design carries. With no design, it is unarmed."""
        return self.designs.get(design, UNARMED).equipment


def oldest(cities: Mapping[str, City]) -> str:
    """The id of the city founded first, or "". Those of one turn are listed as founded."""
    return min(cities, key=lambda id_: cities[id_].founded, default="")
