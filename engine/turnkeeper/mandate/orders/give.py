"""`give`: points for another empire. The rulebook has no trade, so an effect must allow it."""

from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.purchase import Deal, Purchase
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.effect_types import EffectType


@dataclass(frozen=True, kw_only=True)
class Give(Purchase):
    verb, names = Verb.GIVE, "empire"

    amount: Amount = NOTHING
    credit: int | None = 0  # free points are not the empire's to give

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        return {"amount": author.reader.amount(data["amount"], where.at("amount"))}

    def deal(self, turn: Turn, side: Side) -> Deal:
        most = side.effects.total(EffectType.TRADE)
        if most <= 0:
            raise Refused("order.no-trade", "give")
        if self.what == side.id:
            raise Refused("order.own-gift", "give")
        if turn.state.empires[self.what].retired:
            raise Refused("setup.retired", "give", empire=self.what)
        if side.works.given + self.amount.total > most:
            raise Refused("order.too-much-given", "amount", most=most)
        return Deal(Project(self.verb, self.what), "gift", self.amount)

    def complete(self, turn: Turn, side: Side, deal: Deal) -> str:
        side.works.given += self.amount.total
        taker = turn.state.empires[self.what]
        taker.windfall = taker.windfall.plus(self.amount)
        return ""

    def list_price(self, turn: Turn, side: Side) -> Amount:
        return self.amount


ORDER = Give
