"""What every verb's type provides."""

from abc import ABC
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.orders import Order
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.keys import NOTE, Key, mapping
from turnkeeper.mandate.rules.hexes import Namer


class VerbOrder(Order, ABC):
    """`names` is the kind of thing that follows the verb, and a verb may `introduce` a new one."""

    names: ClassVar[str]
    introduces: ClassVar[bool] = False
    keys: ClassVar[Mapping[str, Key]]
    needs: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def schema(cls) -> Key:
        return mapping({**cls.keys, "note": NOTE}, cls.verb.value, *cls.needs)

    @classmethod
    def read(cls, author: Author, number: int, data: Data, where: Where) -> Self:
        """What is wrong goes to the author's problems, and then the order is not used."""
        what = author.reader.id(cls.names, data[cls.verb], where.at(cls.verb.value))
        return cls(what=what, number=number, where=where, **cls.details(author, what, data, where))

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        """Its own fields, from its other keys."""
        return {}

    def as_data(self, name: Namer) -> dict[str, Any]:
        """The entry of an orders file that is read as this order."""
        return {self.verb.value: self.what, **self.printed(name)}

    def printed(self, name: Namer) -> dict[str, Any]:
        """Its other keys, from its own fields."""
        return {}
