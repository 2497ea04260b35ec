"""`recruit`: a new squad."""

from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.levy import Levy
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side


class Recruit(Levy):
    verb, introduces = Verb.RECRUIT, True
    in_parts = True

    def check(self, side: Side, kept: Veteran | None, revived: Veteran | None) -> None:
        if kept:
            raise Refused("order.kept-squad", "recruit", squad=self.what)


ORDER = Recruit
