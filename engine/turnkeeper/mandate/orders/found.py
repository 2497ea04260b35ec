"""`found`: a new city."""

from collections import ChainMap
from dataclasses import dataclass, field
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.empires import City, Empire, Project
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.model.state import Site
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.purchase import Deal, Purchase
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.miracles import bless_new_city
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import check_city_site
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.values import name_of


@dataclass(frozen=True, kw_only=True)
class Found(Purchase):
    """An order that continues a project needs neither the site nor the name again."""

    verb, names, introduces = Verb.FOUND, "city", True
    in_parts = True

    name: Name = field(default=Name(""))

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        name = name_of(data)
        if not any(name) and all(project.what != what for project in author.empire.projects):
            name = Name(data[cls.verb])
        at = author.reader.hex(data.get("at"), where.at("at"))
        return {"at": at, "name": name, **super().details(author, what, data, where)}

    def founds(self, city: str, empire: Empire) -> int | None:
        if city != self.what:
            return None
        begun = (project.at for project in empire.projects if self.feeds(project))
        return next(begun, None) if self.at is None else self.at

    def deal(self, turn: Turn, side: Side) -> Deal:
        works, earlier = side.works, side.works.projects.get(Project(self.verb, self.what).key)
        at = earlier.at if earlier and self.at is None else self.at
        if any(fold(id_) == fold(self.what) for id_ in side.empire.cities):
            raise Refused("order.city-exists", "found", city=side.empire.ref(self.what))
        if at is None:
            raise Refused("file.missing-key", keys=["at"])
        if earlier and earlier.at is not None and earlier.at != at:
            raise Refused("order.other-site", "at", at=turn.name(earlier.at))
        sites = ChainMap(works.raised, turn.sites)
        spacing = side.effects.numbers().city_spacing
        check_city_site(turn.state, sites, side.id, at, turn.glow(side, at), spacing)
        name = self.name
        if not any(name):
            name = earlier.name if earlier else Name(self.what)
        project = works.continued(Project(self.verb, self.what, at, name=name))
        return Deal(project, "city", flat=prices.city_price(turn, side, at))

    def complete(self, turn: Turn, side: Side, deal: Deal) -> str:
        empire, ring, at = side.empire, side.works.ring, deal.project.at
        assert at is not None
        empire.cities[self.what] = City(self.what, deal.project.name, at, founded=turn.number)
        empire.capital = empire.capital or self.what
        side.works.raised[at] = Site(side.id, self.what)
        radius = max((e.value for e in side.effects.find(EffectType.FOUNDING_CLAIM)), default=0)
        for hex_ in turn.geometry.within(at, radius):
            if turn.map.owners[hex_] == NEUTRAL:
                ring[hex_] = min(turn.geometry.distance(at, hex_), ring.get(hex_, radius))
        replaced = empire.structures.pop(at, "")
        bless_new_city(turn, side, self.what)
        return replaced

    def list_price(self, turn: Turn, side: Side) -> Amount:
        return NOTHING  # it takes whichever Forces are left


ORDER = Found
