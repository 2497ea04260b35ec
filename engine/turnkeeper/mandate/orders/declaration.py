"""Orders that cost nothing. They are made at the turn's end, and count from the next."""

from abc import abstractmethod
from typing import ClassVar

from turnkeeper.mandate.orders.verb_order import VerbOrder
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn


class Declaration(VerbOrder):
    rule: ClassVar[str]  # the one that the journal cites

    @abstractmethod
    def check(self, turn: Turn, side: Side) -> None:
        """Raises `Refused` if the empire may not declare this."""

    @abstractmethod
    def take_effect(self, turn: Turn, side: Side) -> None: ...
