"""`command`: a squad that was kept from last turn, or revived."""

from turnkeeper.mandate.model.empires import Veteran
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.levy import Levy
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side


class Command(Levy):
    verb = Verb.COMMAND

    def check(self, side: Side, kept: Veteran | None, revived: Veteran | None) -> None:
        if kept and self.differs_from(kept):
            raise Refused("order.kept-squad", "command", squad=self.what)
        if not (kept or revived):
            code = "order.not-revived" if self.what in side.empire.fallen else "order.not-kept"
            raise Refused(code, "command", squad=self.what)


ORDER = Command
