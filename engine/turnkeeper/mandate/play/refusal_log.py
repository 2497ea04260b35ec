"""Records refused orders in the journal, or as errors in a rehearsal.

A rehearsal has one empire's orders and no dice, so what it refuses is that player's mistake.
"""

from typing import Any

from turnkeeper.core.journal import Event, Journal
from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import Order
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.rules.hexes import Namer


class RefusalLog:
    def __init__(self, journal: Journal, name: Namer, rehearsing: bool) -> None:
        self.journal, self.problems = journal, Problems()
        self._name, self._rehearsing = name, rehearsing

    def failure(self, empire: str, order: Order, refused: Refused) -> Event:
        """The event of a refused order, for the caller to log in its place."""
        if self._rehearsing:
            where = order.where.at(refused.key) if refused.key else order.where
            self.problems.error(refused.code, where, **refused.facts)
        return events.FAILED(
            empire, "orders", order=order.subject(empire, self._name), **refused.why
        )

    def fail(self, empire: str, order: Order, refused: Refused) -> None:
        self.journal.add(self.failure(empire, order, refused))

    def refuse_choice(self, side: Side, where: Where, code: str, /, **facts: Any) -> None:
        if self._rehearsing:
            self.problems.error(code, where, **facts)
        self.journal.log(
            events.CHOICE_FAILED, side.id, "orders", choice=where.path[0], code=code, why=facts
        )

    def warn(self, code: str, where: Where, /, **facts: Any) -> None:
        if self._rehearsing:
            self.problems.warn(code, where, **facts)
