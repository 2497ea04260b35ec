"""An empire's orders, as far as a turn needs to know them. `orders` has each verb's own type.

A city or squad that may be another empire's is a `Ref`.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self

from turnkeeper.core.problems import NOWHERE, Problem, Step, Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import Design, Empire
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.combat import EVEN, Figures
from turnkeeper.mandate.rules.hexes import Namer

DUTIES = ("patrol", "fortify", "garrison")
ACTIONS = ("expand", "brighten", "attack")


class Ref(NamedTuple):
    """A city or squad with its empire. With no `id`, any squad of that empire."""

    empire: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.empire}/{self.id}" if self.id else self.empire


class Condition(NamedTuple):
    """A miracle's `when`. All that is set must hold, so the empty condition is `always`."""

    never: bool = False
    hexes: tuple[int, ...] = ()
    city: Ref | None = None
    enemy: str = ""
    squad: Ref | None = None
    role: str = ""
    fight: int = 0
    enemy_attack: int | None = None
    enemy_defence: int | None = None
    all_of: tuple["Condition", ...] = ()
    any_of: tuple["Condition", ...] = ()
    none_of: tuple["Condition", ...] = ()


class Leg(NamedTuple):
    """One of `ACTIONS`, on listed hexes or on those found toward a `goal`."""

    action: str
    hexes: tuple[int, ...] = ()
    goal: int | None = None


class Mission(NamedTuple):
    legs: tuple[Leg, ...] = ()
    hunt: Ref | None = None
    duty: str = ""
    where: Where = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Order:
    """`what` follows the verb. `number` counts from 1 in the file; 0 is an order made for one."""

    verb: ClassVar[Verb]

    what: str
    number: int = 0
    where: Where = NOWHERE

    @classmethod
    def among(cls, orders: "Orders") -> list[Self]:
        """The orders of this type, as they are listed."""
        return [order for order in orders.orders if isinstance(order, cls)]

    def founds(self, city: str, empire: Empire) -> int | None:
        """Where it would found this city, if that is what it does."""
        return None

    def subject(self, empire: str, name: Namer) -> events.Subject:
        """The facts by which the journal names the order."""
        return {"number": self.number, "verb": self.verb.value, "what": self.what}


@dataclass(frozen=True, kw_only=True)
class SquadOrder(Order):
    """An order that puts the squad `what` in the field."""

    design: str = ""
    city: str = ""
    mission: Mission = field(default=Mission())
    title: str = field(default="", compare=False)  # a name that would not do as its id


@dataclass(frozen=True, kw_only=True)
class Invocation(Order):
    """An order that aims the action `what`. For a miracle, it calls on a `god`.

    `into` pairs a target with its share of the points; share 0 is as many as it needs.
    """

    god: str = ""
    item: str = ""  # one of the action's choices
    city: Ref | None = None
    squads: tuple[Ref, ...] = ()
    at: int | None = None
    empires: tuple[str, ...] = ()
    amount: int = 0
    key: str = ""
    gain: Amount = NOTHING
    forces: Amount = NOTHING  # those named for a price in any Forces
    into: tuple[tuple[str, int], ...] = ()
    when: Condition | None = None
    boost: Figures = EVEN
    roll: str = ""
    substitutes: tuple[str, ...] = ()

    def own_city(self, empire: str) -> str:
        """The id of the city that it names, if that is this empire's."""
        return self.city.id if self.city and self.city.empire == empire else ""

    def aims(self, name: Namer) -> events.Aims:
        aims: events.Aims = {}
        if self.at is not None:
            aims["at"] = name(self.at)
        if self.city:
            aims["city"] = str(self.city)
        if self.god:
            aims["god"] = self.god
        if self.squads:
            aims["squads"] = list(map(str, self.squads))
        if self.empires:
            aims["empires"] = list(self.empires)
        if self.item:
            aims["item"] = self.item
        return aims

    def subject(self, empire: str, name: Namer) -> events.Subject:
        return {**super().subject(empire, name), **self.aims(name)}


_QUOTED = 60


class Question(NamedTuple):
    """Free text in an order, and the GM's answer as written, if there is one."""

    text: str
    where: Where
    answer: Any = None
    answered_at: Where = NOWHERE
    key: str = ""  # the one that answers it in `gm.yaml`

    def facts(self, turn: int) -> dict[str, str]:
        """The facts of the message that gives the GM a line to copy."""
        start = self.text if len(self.text) <= _QUOTED else f"{self.text[:_QUOTED]}…"
        quoted = json.dumps(start, ensure_ascii=False)
        return {"text": self.text, "quoted": quoted, "answer": self.key, "turn": f"{turn:03}"}


@dataclass(frozen=True)
class Orders:
    """One empire's orders. `faults` are the errors in reading; what they concern is left out."""

    empire: str
    where: Where = NOWHERE
    orders: tuple[Order, ...] = ()
    any: Mapping[str, Amount] | None = None
    equilibrium: Mapping[str, str] | None = None
    will: Mapping[str, str] | None = None
    purity: tuple[str, ...] | None = None
    dispersion: Mapping[str, tuple[int, ...]] | None = None
    integration: Mapping[str, tuple[Amount, Amount]] | None = None
    choice: str | None = None
    vote: str | None = None
    target: str | None = None
    access: tuple[str, ...] | None = None
    designs: Mapping[str, Design] | None = None
    new_miracle: str | None = None
    questions: tuple[Question, ...] = ()
    faults: tuple[Problem, ...] = ()
    stand_in: bool = False

    def squad_order(self, id_: str) -> SquadOrder | None:
        return next((order for order in SquadOrder.among(self) if order.what == id_), None)

    def without(self, *paths: tuple[Step, ...]) -> "Orders":
        """Returns a copy without the orders and choices at these places in the file."""
        choices: dict[str, Any] = {str(path[0]): None for path in paths if path[0] != "orders"}
        gone = {path[:2] for path in paths}
        left = tuple(order for order in self.orders if order.where.path[:2] not in gone)
        return replace(self, orders=left, **choices)
