"""`use`: an action of the campaign's own. It works as a miracle does, with no god."""

from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.aims import AimedOrder, read_aims
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.purchase import need_open
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.aiming import as_ordered, count_use, need_partner, need_ready
from turnkeeper.mandate.play.foresight import need_still_allowed
from turnkeeper.mandate.play.magic import Spell
from turnkeeper.mandate.play.miracles import aimed_at, check_cast, work
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Occurrence, Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import Amount, dealt, written
from turnkeeper.mandate.rules.rulebook import Action


class Use(AimedOrder):
    verb, names = Verb.USE, "action"

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        action = author.directory.state.rules.aimed.get(what)
        return read_aims(author, action, data, where) if action else {}

    def carry_out(self, turn: Turn, side: Side) -> None:
        action = turn.rules.actions[self.what]
        spell = Spell(side, self, as_ordered(turn, action, self))
        need_ready(turn, side, action)
        ware = self.checked(turn, spell)
        self.pay(turn, side, ware, self._price(side, action))
        count_use(turn, side, action)
        work(turn, spell)

    def _price(self, side: Side, action: Action) -> Amount:
        """The price, with its "any" points in the Forces named, or else the most plentiful."""
        price, free = action.price, action.any_points
        if not self.forces:
            spare = side.purse.pool.less(price).dearest(free)
            return price.plus(spare).plus(dealt(free - spare.total))
        if not self.forces.covers(price) or self.forces.total != price.total + free:
            needs = written(price, free)
            raise Refused("order.other-price", "pay", pay=str(self.forces), needs=needs)
        return self.forces

    def checked(self, turn: Turn, spell: Spell) -> prices.Ware:
        """Returns what is bought. Raises `Refused` if it is locked or wrongly aimed."""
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
        side.occurrences.append(Occurrence("use", ware.at, self.own_city(side.id), self.what))
        subject = self.subject(side.id, turn.name)
        facts: events.Paid = {"order": subject, "paid": str(price), "credits": []}
        if replaced:
            facts["replaced"] = replaced
        turn.log(events.BOUGHT, side.id, f"{self.names}s", **facts)


ORDER = Use
