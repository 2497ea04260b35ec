"""Orders and choices that the rules refuse, and how they are recorded."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ParamSpec

from turnkeeper.core.journal import Event, Journal
from turnkeeper.core.problems import Problems, Step, Where
from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import Order, Orders
from turnkeeper.mandate.rules.hexes import Namer

Args = ParamSpec("Args")


class Refused(Exception):
    """Why an order cannot be carried out. `key` is the part of the order that is at fault."""

    def __init__(self, code: str, key: str = "", /, **facts: Any) -> None:
        super().__init__(code)
        self.code, self.key, self.facts = code, key, facts

    @property
    def why(self) -> events.Why:
        return {"code": self.code, "why": self.facts}


def passes(check: Callable[Args, object], *args: Args.args, **keywords: Args.kwargs) -> bool:
    """Whether the check, called with these arguments, raises no `Refused`."""
    try:
        check(*args, **keywords)
    except Refused:
        return False
    return True


class RefusalLog:
    """Records refusals in the journal, and in a rehearsal as errors too.

    A rehearsal has one empire's orders and no dice, so what it refuses is that player's mistake.
    """

    def __init__(self, journal: Journal, name: Namer, rehearsing: bool) -> None:
        self.journal, self.problems = journal, Problems()
        self._name, self._rehearsing = name, rehearsing

    def failure(self, empire: str, order: Order, refused: Refused) -> Event:
        """Returns the event of a refused order, for the caller to log in its place."""
        if self._rehearsing:
            where = order.where.at(refused.key) if refused.key else order.where
            self.problems.error(refused.code, where, **refused.facts)
        subject = order.subject(empire, self._name)
        return events.FAILED(empire, "orders", order=subject, **refused.why)

    @contextmanager
    def of_order(self, empire: str, order: Order) -> Iterator[None]:
        """Records a `Refused` that the block raises as the failure of this order."""
        try:
            yield
        except Refused as refused:
            self.journal.add(self.failure(empire, order, refused))

    @contextmanager
    def of_choice(self, orders: Orders, key: str, *path: Step) -> Iterator[None]:
        """Records a `Refused` that the block raises as the failure of the choice at this key."""
        try:
            yield
        except Refused as refused:
            if self._rehearsing:
                self.problems.error(refused.code, orders.where.at(key, *path), **refused.facts)
            failed = events.CHOICE_FAILED(orders.empire, "orders", choice=key, **refused.why)
            self.journal.add(failed)

    def warn(self, code: str, where: Where, /, **facts: Any) -> None:
        if self._rehearsing:
            self.problems.warn(code, where, **facts)
