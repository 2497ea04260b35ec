"""`propose`: a pact is made when two empires offer it to each other on one turn."""

from dataclasses import dataclass
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.problems import Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.state import Treaty
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.author import Author
from turnkeeper.mandate.orders.declaration import Declaration
from turnkeeper.mandate.orders.purchase import need_open
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.aiming import need_partner
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.treaties import cost_of_offers
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.hexes import Namer


@dataclass(frozen=True, kw_only=True)
class PactOrder(Declaration):
    """An order about the pact `what` with another empire."""

    names, rule = "pact", "pacts"

    empire: str

    @classmethod
    def details(cls, author: Author, what: str, data: Data, where: Where) -> dict[str, Any]:
        return {"empire": author.reader.id("empire", data["empire"], where.at("empire"))}

    def subject(self, empire: str, name: Namer) -> events.Subject:
        return {**super().subject(empire, name), "empires": [self.empire]}

    def treaty(self, turn: Turn, side: Side) -> Treaty | None:
        """The pact between the two that was in force as the turn opened."""
        for treaty in turn.start.state.treaties_of(side.id):
            if treaty.pact == self.what and treaty.partner_of(side.id) == self.empire:
                return treaty
        return None


class Propose(PactOrder):
    verb = Verb.PROPOSE

    def check(self, turn: Turn, side: Side) -> None:
        """A pact may be renewed on its last turn. What is left must pay for all the offers."""
        pact, old = turn.rules.pacts[self.what], self.treaty(turn, side)
        need_open(side, pact, "propose")
        need_partner(turn, side, "at-peace", (self.empire,))
        need_partner(turn, side, pact.partner, (self.empire,))
        if old and old.until != turn.number:
            raise Refused("order.has-pact", "propose", item=pact.id, empire=self.empire)
        if not old:
            prices.need_allowed(turn, side, prices.Ware(pact.kind, pact.id))
        prices.need_points(side, cost_of_offers(turn, side, [*side.offers, (pact.id, self.empire)]))

    def take_effect(self, turn: Turn, side: Side) -> None:
        side.offers.append((self.what, self.empire))


ORDER = Propose
