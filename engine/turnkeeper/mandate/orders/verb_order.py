"""The base type of every order, which reads it from a file."""

from abc import ABC
from typing import Any, ClassVar, Self

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.orders import Order
from turnkeeper.mandate.orders.author import Author


class VerbOrder(Order, ABC):
    """An order of one verb.

    `names` is the kind of thing that follows the verb. With `introduces`, that may be a new one.
    """

    names: ClassVar[str]
    introduces: ClassVar[bool] = False

    @classmethod
    def read(cls, author: Author, number: int, data: Data, where: Where) -> Self:
        """Reads a file's entry. Errors go to the author's problems, and void the order."""
        what = author.reader.id(cls.names, data[cls.verb], where.at(cls.verb.value))
        return cls(what=what, number=number, where=where, **cls.details(author, what, data, where))

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        """Reads the fields besides `what` from the entry's other keys."""
        return {}
