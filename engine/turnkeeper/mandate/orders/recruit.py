"""`recruit`: a new squad."""

from collections.abc import Mapping
from typing import ClassVar

from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.keys import Key, key, text
from turnkeeper.mandate.orders.levy import SQUAD, Levy
from turnkeeper.mandate.orders.purchase import PAYMENT
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side


class Recruit(Levy):
    verb, introduces = Verb.RECRUIT, True
    in_parts = True
    keys: ClassVar[Mapping[str, Key]] = {
        "recruit": key(text(), "Raise a squad with this id.", "набрать", "нанять"),
        **SQUAD,
        **PAYMENT,
    }

    def check(self, side: Side, kept: Veteran | None, revived: Veteran | None) -> None:
        if kept:
            raise Refused("order.kept-squad", "recruit", squad=self.what)


ORDER = Recruit
