"""`custom`: an order in the player's own words. The GM replies in prose, and by rulings."""

from dataclasses import dataclass
from typing import Self

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn


@dataclass(frozen=True, kw_only=True)
class Custom(Declaration):
    verb, names, rule = Verb.CUSTOM, "", "rulings"

    reply: str = ""

    @classmethod
    def read(cls, author: Author, number: int, data: Data, where: Where) -> Self:
        reply, _ = author.ask(data["custom"], "reply", where.at("custom"))
        return cls(what=data["custom"], number=number, where=where, reply=reply or "")

    def check(self, turn: Turn, side: Side) -> None:
        """Refuses nothing: that is left to the GM."""

    def take_effect(self, turn: Turn, side: Side) -> None:
        if self.reply:
            turn.log(events.REPLIED, side.id, self.rule, number=self.number, text=self.reply)


ORDER = Custom
