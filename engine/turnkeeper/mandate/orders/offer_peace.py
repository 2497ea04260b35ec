"""`offer-peace`: a war ends when both offer it on one turn, or the enemy has retired."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.state import war_between
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn


class OfferPeace(Declaration):
    verb, names, rule = Verb.OFFER_PEACE, "empire", "war"

    def check(self, turn: Turn, side: Side) -> None:
        if self.what == side.id:
            raise Refused("order.self", self.verb.value)
        if not turn.start.state.at_war(side.id, self.what):
            raise Refused("order.at-peace", self.verb.value, empire=self.what)

    def take_effect(self, turn: Turn, side: Side) -> None:
        state, pair, other = turn.state, war_between(side.id, self.what), turn.sides.get(self.what)
        offers = [offer.what for offer in OfferPeace.among(other.orders)] if other else []
        if pair in state.wars and (side.id in offers or state.empires[self.what].retired):
            state.wars = tuple(war for war in state.wars if war != pair)
            turn.log(events.PEACE, "", "war", empire=pair[0], other=pair[1])


ORDER = OfferPeace
