"""Decides which orders a turn runs on. Each empire's are rehearsed on their own first."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problem, Problems
from turnkeeper.mandate import events
from turnkeeper.mandate.model.orders import Orders
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.play.turn_start import TurnStart

# These may be only the consequence of another error, so they are dropped last.
_KNOCK_ON = frozenset({"order.short", "order.hung-on"})
# Each is rehearsed again once the one before is gone. Of a longer run, only the last so many are.
_ONE_BY_ONE = 20
Rehearsal = Callable[[TurnStart, Orders], Turn]


def vet_orders(
    start: TurnStart, rehearse: Rehearsal, journal: Journal, problems: Problems
) -> dict[str, Orders]:
    """The orders that the turn runs on, for every playing empire."""
    inputs, vetted = start.inputs, {}
    for id_ in start.state.playing:
        orders = inputs.orders.get(id_)
        if orders is None:
            if not inputs.allow_missing:
                problems.error("turn.missing", empire=id_, number=start.state.turn)
            journal.log(events.PASSED, id_, "projects")
            projects = start.state.empires[id_].projects
            orders = Orders(id_, orders=tuple(order_for(p, "token") for p in projects))
        elif inputs.skip_invalid:
            orders = _without_errors(start, rehearse, orders, journal, problems)
        else:
            found = [] if inputs.trusted else rehearse(start, orders).refusals.problems.errors
            problems.extend([*orders.faults, *found])
        if orders.stand_in:
            journal.log(events.STAND_IN, id_, "orders")
        for question in orders.questions:
            if question.answer is None:
                problems.error("gm.question", question.where, **question.facts(start.state.turn))
            elif question.key != "reply":  # a reply is told with its order
                text, answer = question.text, question.answer
                journal.log(events.ANSWERED, id_, "conditions", text=text, answer=answer)
        vetted[id_] = orders
    return vetted


def _without_errors(
    start: TurnStart, rehearse: Rehearsal, orders: Orders, journal: Journal, problems: Problems
) -> Orders:
    """Drops and logs the wrong orders, until a rehearsal finds no more."""

    def skip(errors: Iterable[Problem]) -> None:
        for error in errors:
            if not error.where.path or error.where.file != orders.where.file:
                if error not in problems:
                    problems.extend([error])  # not one order's fault, so there is nothing to drop
                continue
            key, *rest = error.where.path
            number = rest[0] + 1 if key == "orders" and rest and isinstance(rest[0], int) else 0
            why = events.Why(code=error.code, why=dict(error.facts))
            journal.log(events.SKIPPED, orders.empire, "orders", number=number, key=key, **why)

    skip(orders.faults)
    while errors := rehearse(start, orders).refusals.problems.errors:
        first = errors[: max(1, len(errors) - _ONE_BY_ONE)]
        errors = [error for error in errors if error.code not in _KNOCK_ON] or first
        skip(errors)
        own = (error.where for error in errors if error.where.file == orders.where.file)
        fewer = orders.without(*(where.path for where in own if where.path))
        if fewer == orders:
            break
        orders = fewer
    asking = [order.where.path[:2] for order in orders.orders]
    questions = tuple(q for q in orders.questions if q.where.path[:2] in asking)
    return replace(orders, questions=questions)
