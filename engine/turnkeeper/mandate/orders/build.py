"""`build`: an annex or a structure."""

from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.purchase import Deal, Purchase, need_open
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.foresight import foreseen
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sites import check_building_site, erect
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


@dataclass(frozen=True, kw_only=True)
class Build(Purchase):
    verb, names = Verb.BUILD, "building"
    in_parts = True

    at: int

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        return {
            "at": author.reader.hex(data["at"], where.at("at")),
            "city": author.reader.id("city", data.get("city"), where.at("city")),
            **super().details(author, what, data, where),
        }

    def feeds(self, project: Project) -> bool:
        return super().feeds(project) and self.at == project.at

    def deal(self, turn: Turn, side: Side) -> Deal:
        building = turn.rules.buildings[self.what]
        need_open(side, building, "build")
        city = check_building_site(turn, side, building, self.at)
        if city and self.city not in ("", city.id):
            ref = side.empire.ref(city.id)
            raise Refused("order.other-city", "city", at=turn.name(self.at), city=ref)
        project = Project(self.verb, self.what, self.at, city.id if city else "")
        price = prices.item_price(turn, side, building, city, at=self.at)
        return Deal(side.works.continued(project), building.kind, price)

    def complete(self, turn: Turn, side: Side, deal: Deal) -> str:
        building, home = turn.rules.buildings[self.what], deal.project.city
        if site := erect(turn, side.empire, building.id, self.at, side.empire.cities.get(home)):
            side.works.raised[self.at] = site
        side.works.completed.append((building.id, home, self.at))
        # Later orders of the same turn may use the room that it makes.
        slots = (EffectType.ANNEX_SLOTS, EffectType.DOCTRINE_SLOTS, EffectType.GEAR_SLOTS)
        side.effects.add([e for e in building.reaching if e.type in slots], home, self.at)
        if building.has(EffectType.EXTRACT) and self.at not in foreseen(turn, side).map.deposits:
            turn.refusals.warn("order.no-deposit", self.where.at("at"), at=turn.name(self.at))
        return ""


ORDER = Build
