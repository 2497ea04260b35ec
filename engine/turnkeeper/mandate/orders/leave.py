"""`leave`: one empire ends a pact."""

from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.propose import PactOrder
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.treaties import end_treaty
from turnkeeper.mandate.play.turn import Turn


class Leave(PactOrder):
    verb = Verb.LEAVE

    def check(self, turn: Turn, side: Side) -> None:
        treaty = self.treaty(turn, side)
        if treaty is None:
            raise Refused("order.no-pact", "empire", item=self.what, empire=self.empire)
        if treaty.until:
            raise Refused("order.fixed-term", "leave", item=self.what, turn=treaty.until)

    def take_effect(self, turn: Turn, side: Side) -> None:
        treaty = self.treaty(turn, side)
        if treaty and treaty in turn.state.treaties:  # both may have left it
            end_treaty(turn, treaty, "left")


ORDER = Leave
