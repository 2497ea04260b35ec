"""A turn's inputs, typed: the empires' orders and the GM's file.

A city or squad that may be another empire's is a `Ref`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from turnkeeper.core.dice import Fixed
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import NOWHERE, Problem, Step, Where
from turnkeeper.mandate.amounts import NOTHING, Amount
from turnkeeper.mandate.combat import EVEN, Figures
from turnkeeper.mandate.model import Design
from turnkeeper.mandate.rules import Happening, Technology

DUTIES = ("patrol", "fortify", "garrison")
ACTIONS = ("expand", "brighten", "attack")


class Ref(NamedTuple):
    empire: str
    id: str = ""

    def __str__(self) -> str:
        return f"{self.empire}/{self.id}" if self.id else self.empire


class Condition(NamedTuple):
    """All that is set must hold, so the empty condition is `always`."""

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

    number: int
    verb: str
    what: str
    where: Where = NOWHERE


@dataclass(frozen=True, kw_only=True)
class Purchase(Order):
    """`funding` is `price` (or `pay`), `token` (1 point, to keep a project) or `credits` alone."""

    at: int | None = None
    city: str = ""
    design: str = ""
    replace: str = ""
    name: Name = field(default=Name(""))
    pay: Amount | None = None
    credit: int | None = None
    skip_if_short: bool = False
    funding: str = "price"
    mission: Mission = field(default=Mission())


@dataclass(frozen=True, kw_only=True)
class Cast(Order):
    """`into` pairs a target with its share of the points; share 0 is as many as it needs."""

    god: str
    city: Ref | None = None
    squads: tuple[Ref, ...] = ()
    at: int | None = None
    empires: tuple[str, ...] = ()
    amount: int = 0
    key: str = ""
    gain: Amount = NOTHING
    into: tuple[tuple[str, int], ...] = ()
    when: Condition | None = None
    boost: Figures = EVEN
    roll: str = ""
    substitutes: tuple[str, ...] = ()


class Question(NamedTuple):
    """Free text in an order, and the GM's answer as written, if there is one."""

    text: str
    where: Where
    answer: Any = None
    answered_at: Where = NOWHERE


@dataclass(frozen=True)
class Orders:
    """`faults` are the errors found in reading; what they concern is left out of the rest."""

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
    access: tuple[str, ...] | None = None
    designs: Mapping[str, Design] | None = None
    questions: tuple[Question, ...] = ()
    faults: tuple[Problem, ...] = ()
    stand_in: bool = False

    @property
    def casts(self) -> list[Cast]:
        return [order for order in self.orders if isinstance(order, Cast)]

    @property
    def purchases(self) -> list[Purchase]:
        return [order for order in self.orders if isinstance(order, Purchase)]

    def squad_order(self, id_: str) -> Purchase | None:
        orders = (order for order in self.purchases if order.verb in ("recruit", "command"))
        return next((order for order in orders if order.what == id_), None)

    def without(self, path: tuple[Step, ...]) -> "Orders":
        """Less the order or the choice that a place in the file belongs to."""
        if path[0] != "orders":
            dropped: dict[str, Any] = {str(path[0]): None}
            return replace(self, **dropped)
        return replace(self, orders=tuple(o for o in self.orders if o.where.path[:2] != path[:2]))


class Ruling(NamedTuple):
    """`kind` is its key in `gm.yaml`."""

    kind: str
    reason: str
    where: Where = NOWHERE
    empire: str = ""
    city: str = ""
    hexes: tuple[int, ...] = ()
    value: int = 0
    amount: Amount = NOTHING
    label: str = ""


class Answer(NamedTuple):
    """The entry stays plain data until it is read as part of the orders that asked."""

    empire: str
    data: Mapping[str, Any]
    where: Where


@dataclass(frozen=True)
class Gm:
    event: Happening | None = None
    answers: tuple[Answer, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    rolls: Mapping[str, Fixed] = field(default_factory=dict)
    where: Where = NOWHERE


@dataclass(frozen=True)
class Inputs:
    """`secrets` are hidden technologies as the GM wrote them; None is one that stays unread.

    `next_event` is announced in the report. With `trusted`, orders are not tried out first, and
    a wrong one fails as an outcome.
    """

    orders: Mapping[str, Orders] = field(default_factory=dict)
    gm: Gm = field(default_factory=Gm)
    next_event: Happening | None = None
    secrets: Mapping[str, Technology | None] = field(default_factory=dict)
    allow_missing: bool = False
    skip_invalid: bool = False
    trusted: bool = False
