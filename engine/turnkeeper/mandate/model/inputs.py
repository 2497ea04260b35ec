"""All that a turn is resolved from besides the state: the orders and the GM's file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from turnkeeper.core.dice import Fixed
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import NOWHERE, Where
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import Item, Technology, TurnEvent


class Secret(NamedTuple):
    """A hidden technology, and the new things that come with it, by their table of `Rules`."""

    technology: Technology
    things: Mapping[str, Mapping[str, Item]]

    @property
    def effects(self) -> tuple[Effect, ...]:
        things = (item for table in self.things.values() for item in table.values())
        return tuple(effect for item in (self.technology, *things) for effect in item.effects)


class Ruling(NamedTuple):
    """One of the GM's rulings. `kind` is its key in `gm.yaml`."""

    kind: str
    reason: str
    where: Where = NOWHERE
    empire: str = ""
    city: str = ""
    hexes: tuple[int, ...] = ()
    value: int = 0
    amount: Amount = NOTHING
    label: str = ""
    effects: tuple[Effect, ...] = ()


class Answer(NamedTuple):
    """The GM's answer to free text. It stays plain data until the order that asked is read."""

    empire: str
    data: Mapping[str, Any]
    where: Where


@dataclass(frozen=True)
class Gm:
    """The GM's file for a turn."""

    event: TurnEvent | None = None
    answers: tuple[Answer, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    rolls: Mapping[str, Fixed] = field(default_factory=dict)
    where: Where = NOWHERE
    deadline: datetime | None = None
    zone: str = ""  # the deadline's, as the GM wrote it
    news: Name = field(default=Name(""))


@dataclass(frozen=True)
class Inputs:
    """`secrets` are hidden technologies as the GM wrote them; None is one that stays unread.

    `next_event` is announced in the report. With `trusted`, orders are not tried out first, and
    a wrong one fails as an outcome.
    """

    orders: Mapping[str, Orders] = field(default_factory=dict)
    gm: Gm = field(default_factory=Gm)
    next_event: TurnEvent | None = None
    secrets: Mapping[str, Secret | None] = field(default_factory=dict)
    allow_missing: bool = False
    skip_invalid: bool = False
    trusted: bool = False
