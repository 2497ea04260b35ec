"""`use`: an action of the campaign's own. It works as a miracle does, with no god."""

from collections.abc import Mapping
from typing import Any, ClassVar

from turnkeeper.core.data import Data, given
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.aims import read_aims
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.cast import Cast
from turnkeeper.mandate.orders.keys import AMOUNT, Key, key, listed, text
from turnkeeper.mandate.orders.purchase import need_open
from turnkeeper.mandate.orders.verb_order import VerbOrder
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.aiming import as_ordered, count_use, need_partner, need_ready
from turnkeeper.mandate.play.foresight import need_still_allowed
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.miracles import aimed_at, check_cast, work
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Occurrence, Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import Amount, dealt, written
from turnkeeper.mandate.rules.hexes import Namer
from turnkeeper.mandate.rules.rulebook import Action


class Use(Invocation, VerbOrder):
    verb, names = Verb.USE, "action"
    keys: ClassVar[Mapping[str, Key]] = {
        "use": key(text(), "Use this action.", "применить", "действие"),
        **{name: Cast.keys[name] for name in ("city", "squad", "at", "gain", "into")},
        "empire": key(listed(text(), 1), "The empire that it names.", "империя"),
        "pay": key(AMOUNT, "The whole price, where it is in any Forces.", "оплата", "платить"),
        "item": key(text(), "The thing chosen, where the action offers several.", "что"),
    }

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        action = author.directory.state.rules.aimed.get(what)
        return read_aims(author, action, data, where) if action else {}

    def printed(self, name: Namer) -> dict[str, Any]:
        shares = dict(self.into)
        return given(
            city=self.city and str(self.city),
            squad=self.army or next(map(str, self.squads), ""),
            at=None if self.at is None else name(self.at),
            empire=list(self.empires),
            item=self.item,
            pay=str(self.forces) if self.forces else "",
            gain=str(self.gain) if self.gain else "",
            into=shares if any(shares.values()) else list(shares),
        )

    def carry_out(self, turn: Turn, side: Side) -> None:
        """Raises `Refused` before anything is paid."""
        action = turn.rules.actions[self.what]
        spell = Spell(side, self, as_ordered(turn, action, self))
        need_ready(turn, side, action)
        ware = self.checked(turn, spell)
        self.pay(turn, side, ware, self._price(side, action))
        count_use(turn, side, action)
        work(turn, spell)

    def _price(self, side: Side, action: Action) -> Amount:
        """Its "any" points are in the Forces that the order names, or that the pool has most of."""
        price, free = action.price, action.any_points
        if not self.forces:
            spare = side.purse.pool.less(price).dearest(free)
            return price.plus(spare).plus(dealt(free - spare.total))
        if not self.forces.covers(price) or self.forces.total != price.total + free:
            needs = written(price, free)
            raise Refused("order.other-price", "pay", pay=str(self.forces), needs=needs)
        return self.forces

    def checked(self, turn: Turn, spell: Spell) -> prices.Ware:
        """What is bought, if it is open to the empire and its aims are sound."""
        side, action = spell.caster, spell.miracle
        need_open(side, action, self.verb.value)
        need_partner(turn, side, action.partner, self.empires)
        check_cast(turn, spell)
        at = aimed_at(turn, spell)
        ware = prices.Ware(action.kind, action.id, turn.city_of(at), at)
        need_still_allowed(turn, side, ware)
        return ware

    def pay(
        self, turn: Turn, side: Side, ware: prices.Ware, whole: Amount, replaced: str = ""
    ) -> None:
        price = prices.ware_price(side, ware, whole)
        prices.need_points(side, price)
        side.purse.spend(price)
        prices.use_bargains(side, ware)
        side.annals.append(Occurrence("use", ware.at, self.own_city(side.id), self.what))
        subject = self.subject(side.id, turn.name)
        facts: events.Paid = {"order": subject, "paid": str(price), "credits": []}
        if replaced:
            facts["replaced"] = replaced
        turn.log(events.BOUGHT, side.id, f"{self.names}s", **facts)


ORDER = Use
