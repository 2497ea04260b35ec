"""The campaign between two turns. Nothing here is derived: income, reach and rank are computed."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.mandate.model.empires import City, Empire
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.rules.rulebook import Rules

LAST_TURN = 99_999  # the greatest that a file may name


class Settings(NamedTuple):
    """The switches of `campaign.yaml`, as a campaign that lacks them plays."""

    tech_discount: str = "growing"
    glow_smoothing: str = "block"
    glow_miracles_reach_income: bool = True
    city_damage: str = "each-squad"
    crossed_claims: str = "neutral"


class GlowSpell(NamedTuple):
    """A change of glow that lies over the map's own until the income of the turn `until`."""

    source: str
    value: int
    hexes: tuple[int, ...]
    until: int
    exact: bool = False  # it is gone before the income of the turn `until`, whatever the settings


class Loan(NamedTuple):
    """A deposit or a structure that stands on a hex only through the turn `until`."""

    item: str
    at: int
    until: int


class Treaty(NamedTuple):
    """A pact between two empires, in sorted order, through the turn `until` (0: for ever)."""

    pact: str
    empires: tuple[str, str]
    until: int = 0

    def partner_of(self, id_: str) -> str:
        return self.empires[self.empires[0] == id_]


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
    loans: tuple[Loan, ...] = ()
    treaties: tuple[Treaty, ...] = ()

    def copy(self) -> "State":
        """A copy whose map and empires may be changed."""
        twin = copy(self)
        twin.map = self.map.copy()
        twin.empires = {id_: self.empires[id_].copy() for id_ in sorted(self.empires)}
        return twin

    @property
    def playing(self) -> list[str]:
        return sorted(id_ for id_, empire in self.empires.items() if not empire.retired)

    def at_war(self, one: str, other: str) -> bool:
        return war_between(one, other) in self.wars

    def enemies(self, id_: str) -> list[str]:
        return [other if one == id_ else one for one, other in self.wars if id_ in (one, other)]

    def treaties_of(self, id_: str) -> list[Treaty]:
        """The empire's pacts in force. A war, or an empire's retiring, stops one at once."""
        return [
            treaty
            for treaty in self.treaties
            if id_ in treaty.empires
            and treaty.empires not in self.wars
            and not any(self.empires[side].retired for side in treaty.empires)
        ]

    def allies(self, id_: str, pact: str = "") -> list[str]:
        """The empires that have this pact with it, or with none named, any pact."""
        return sorted({t.partner_of(id_) for t in self.treaties_of(id_) if pact in ("", t.pact)})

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


def war_between(one: str, other: str) -> tuple[str, str]:
    """The two empires as `wars` and treaties list them."""
    return (one, other) if one < other else (other, one)
