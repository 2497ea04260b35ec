"""`adopt`: a city's doctrine."""

from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.empires import City, Project
from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.purchase import Deal, Purchase, need_open, own_city
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


@dataclass(frozen=True, kw_only=True)
class Adopt(Purchase):
    verb, names = Verb.ADOPT, "doctrine"
    in_parts = True

    replace: str = ""

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        return {
            "city": author.reader.id("city", data.get("city"), where.at("city")),
            "replace": author.reader.id("doctrine", data.get("replace"), where.at("replace")),
            **super().details(author, what, data, where),
        }

    def feeds(self, project: Project) -> bool:
        return super().feeds(project) and self.city in ("", project.city)

    def deal(self, turn: Turn, side: Side) -> Deal:
        doctrine, city = turn.rules.doctrines[self.what], own_city(side, self.city)
        ref, project = side.empire.ref(city.id), Project(self.verb, self.what, city=city.id)
        need_open(side, doctrine, "adopt")
        if self.what in city.doctrines:
            raise Refused("order.has-doctrine", "adopt", city=ref, item=self.what)
        if self.replace and self.replace not in city.doctrines:
            raise Refused("order.lacks-doctrine", "replace", city=ref, item=self.replace)
        earlier = side.works.projects.get(project.key)
        kept = earlier.replace if earlier and earlier.replace in city.doctrines else ""
        named = old = self.replace or kept
        if not old and len(city.doctrines) >= doctrine_slots(side, city):
            if len(city.doctrines) != 1 or _counted_on_a_slot(turn, side, city):
                raise Refused("order.no-doctrine-slot", city=ref)
            old = city.doctrines[0]
        # A project keeps only what the player named, as the city may yet gain a slot.
        project = side.works.continued(project._replace(replace=named))
        price = prices.item_price(turn, side, doctrine, city)
        return Deal(project, "doctrine", price, replaces=old)

    def complete(self, turn: Turn, side: Side, deal: Deal) -> str:
        city = side.empire.cities[deal.project.city]
        city.doctrines = (*(old for old in city.doctrines if old != deal.replaces), self.what)
        side.works.completed.append((self.what, city.id, city.at))
        return deal.replaces


def doctrine_slots(side: Side, city: City) -> int:
    return 1 + side.effects.total(EffectType.DOCTRINE_SLOTS, city)


def _counted_on_a_slot(turn: Turn, side: Side, city: City) -> bool:
    """Whether a miracle was to give the city a slot. If it failed, nothing is replaced."""
    casts = (cast for cast in Invocation.among(side.orders) if cast.city == (side.id, city.id))
    return any(turn.rules.aimed[cast.what].has(EffectType.DOCTRINE_SLOTS) for cast in casts)


ORDER = Adopt
