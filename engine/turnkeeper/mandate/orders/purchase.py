"""Orders that are paid for from the pool, and become projects when they are paid in part."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, Self

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import City, Project
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.verb_order import VerbOrder
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.hexes import Namer
from turnkeeper.mandate.rules.rulebook import Item

# The whole `price` (or `pay`), a `token` point to keep a project alive, or `credits` alone.
Funding = Literal["price", "token", "credits"]


class Deal(NamedTuple):
    """What an order buys. A city has a `flat` price in any Forces; research has a `branch`."""

    project: Project
    kind: str
    price: Amount = NOTHING
    flat: int = 0
    branch: int | None = None
    equipment: tuple[tuple[str, Amount], ...] = ()
    replaces: str = ""

    @property
    def item(self) -> str:
        """The id in the rules of what is bought. A city or a squad has none."""
        return "" if self.kind in ("city", "squad") else self.project.what

    @property
    def remaining(self) -> Amount:
        """What is left to pay. Points paid in a Force that got cheaper count for the others."""
        paid = self.project.paid
        owed = self.price.less(paid)
        return owed.minus(owed.first(paid.less(self.price).total))

    @property
    def points_left(self) -> int:
        return max(self.flat - self.project.paid.total, 0) if self.flat else self.remaining.total


@dataclass(frozen=True, kw_only=True)
class Purchase(VerbOrder):
    """An order that buys something, in a `city` and `at` a hex if its verb has those keys."""

    in_parts: ClassVar[bool] = False  # if so, the empire's schema needs a project of its verb

    city: str = ""
    at: int | None = None

    pay: Amount | None = None
    credit: int | None = None
    skip_if_short: bool = False
    funding: Funding = "price"

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        return {
            "pay": author.reader.amount(data["pay"], where.at("pay")) if "pay" in data else None,
            "credit": data.get("credit"),
            "skip_if_short": data.get("if_short") == "skip",
        }

    def subject(self, empire: str, name: Namer) -> events.Subject:
        subject = super().subject(empire, name)
        if self.at is not None:
            subject["at"] = name(self.at)
        if self.city:
            subject["city"] = f"{empire}/{self.city}"
        return subject

    @classmethod
    def continuing(cls, project: Project, **fields: Any) -> Self:
        """The order that feeds this project."""
        return cls(what=project.what, city=project.city, at=project.at, **fields)

    def feeds(self, project: Project) -> bool:
        """Whether the order pays toward this project."""
        return (self.verb, self.what) == (project.verb, project.what)

    @abstractmethod
    def deal(self, turn: Turn, side: Side) -> Deal:
        """What it would buy now. Raises `Refused`."""

    @abstractmethod
    def complete(self, turn: Turn, side: Side, deal: Deal) -> str:
        """Hands over what is paid in full. Returns the id of what it replaced, or ""."""

    def list_price(self, turn: Turn, side: Side) -> Amount:
        """A rough price, so that an earlier order can leave it the Forces that it needs."""
        item = turn.rules.items.get(self.what)
        return item.price if item else NOTHING


def need_open(side: Side, item: Item, key: str) -> None:
    """Raises `Refused` if the item is locked for the empire."""
    if (technology := side.effects.lack(item)) is not None:
        if technology:
            raise Refused("order.needs-technology", key, item=item.id, technology=technology)
        raise Refused("order.locked", key, item=item.id)


def own_city(side: Side, id_: str) -> City:
    """Returns the city with this id, or with no id the only one. Raises `Refused`."""
    cities = side.empire.cities
    if not id_:
        # Last turn's cities: a default must not change with what is founded now.
        known = side.doctrines or cities
        if len(known) != 1:
            raise Refused("order.which-city" if cities else "order.no-cities")
        id_ = next(iter(known))
    if id_ not in cities:
        ordered = any((o.verb, o.what) == (Verb.FOUND, id_) for o in side.orders.orders)
        if ordered or Project(Verb.FOUND, id_).key in side.works.projects:
            raise Refused("order.no-city-yet", "city", city=id_)
        raise Refused("order.city-gone", "city", city=side.empire.ref(id_))
    return cities[id_]
