"""`rename`: a city takes a new name, and keeps its id."""

from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.orders.purchase import own_city
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.values import name_of


@dataclass(frozen=True, kw_only=True)
class Rename(Declaration):
    verb, names, rule = Verb.RENAME, "city", "orders"

    name: Name

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        if not any(map(str.strip, name_of(data))):
            author.reader.problems.error("file.missing-key", where, keys=["name"])
        return {"name": name_of(data)}

    def check(self, turn: Turn, side: Side) -> None:
        city = own_city(side, self.what)
        for other in side.empire.cities.values():
            taken = set(map(fold, (other.id, *other.name)))
            if other is not city and any(name and fold(name) in taken for name in self.name):
                raise Refused("order.city-exists", "name", city=side.empire.ref(other.id))

    def take_effect(self, turn: Turn, side: Side) -> None:
        city = side.empire.cities[self.what]
        was, name = city.name._asdict(), self.name._asdict()
        city.name = self.name
        turn.log(events.RENAMED, side.id, self.rule, number=self.number, was=was, name=name)


ORDER = Rename
