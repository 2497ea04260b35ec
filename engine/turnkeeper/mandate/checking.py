"""Finding what is wrong with a turn's inputs, by rehearsing each empire's orders on their own."""

from collections.abc import Iterable
from dataclasses import replace

from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problem, Problems, Where
from turnkeeper.mandate.amounts import written
from turnkeeper.mandate.invariants import steep_pairs
from turnkeeper.mandate.model import State
from turnkeeper.mandate.orders import Inputs, Orders
from turnkeeper.mandate.phases import (
    actions,
    casting,
    growth,
    income,
    muster,
    politics,
    research,
    rulings,
    spending,
)
from turnkeeper.mandate.tree import Tree
from turnkeeper.mandate.turn import Dawn, Side, Turn

# These may be only the consequence of another error, so they are dropped last.
_KNOCK_ON = frozenset({"order.short", "order.hung-on"})


def open_turn(state: State, inputs: Inputs, journal: Journal, problems: Problems) -> Dawn:
    """All that happens before orders count, and that every player can know."""
    state = state.copy()
    for id_ in (
        research.unseal(state, Tree(state).revealed, inputs.secrets) if inputs.secrets else ()
    ):
        journal.log("revealed", "", "reveal", item=id_)  # the GM wrote it after it was won
    rulings.apply_rulings(state, inputs.gm, journal, problems)
    rulings.move_cities(state, inputs.gm, journal)
    return Dawn(state, inputs.gm)


def rehearse(dawn: Dawn, orders: Orders) -> Turn:
    """The turn as it goes if no rival acts and every fight is won. See its `problems`."""
    turn = Turn(dawn, [orders], Journal())
    growth.choose_doctrines(turn)
    growth.grow(turn)
    income.collect(turn)
    casting.cast_miracles(turn)
    spending.spend(turn)
    muster.muster(turn)
    actions.act(turn)
    politics.read_ballots(turn)
    politics.declare(turn)
    if not (orders.faults or turn.problems.errors):
        _warn_of_waste(turn, turn.sides[orders.empire])
    return turn


def check_turn(
    state: State, inputs: Inputs, problems: Problems, only: str | None = None
) -> dict[str, Turn]:
    """Every error and warning, for all empires or `only` one. Gives each one's rehearsal."""
    dawn, rehearsals = open_turn(state, inputs, Journal(), problems), {}
    for id_ in [only] if only else state.playing:
        if (orders := inputs.orders.get(id_)) is None:
            problems.warn("turn.awaited", empire=id_)
            continue
        rehearsals[id_] = rehearse(dawn, orders)
        problems.extend([*orders.faults, *rehearsals[id_].problems])
        for question in orders.questions:
            if question.answer is None:
                problems.warn("gm.question", question.where, text=question.text)
    if not only:
        _warn_the_gm(dawn, inputs, problems)
    return rehearsals


def vet_orders(
    dawn: Dawn, inputs: Inputs, journal: Journal, problems: Problems
) -> dict[str, Orders]:
    """The orders that the turn runs on, for every playing empire."""
    vetted = {}
    for id_ in dawn.state.playing:
        orders = inputs.orders.get(id_)
        if orders is None:
            if not inputs.allow_missing:
                problems.error("turn.missing", empire=id_, number=dawn.state.turn)
            journal.log("passed", id_, "projects")
            projects = dawn.state.empires[id_].projects
            orders = Orders(id_, orders=tuple(spending.order_for(p, "token") for p in projects))
        elif inputs.skip_invalid:
            orders = _without_errors(dawn, orders, journal, problems)
        else:
            found = [] if inputs.trusted else rehearse(dawn, orders).problems.errors
            problems.extend([*orders.faults, *found])
        if orders.stand_in:
            journal.log("stand-in", id_, "orders")
        for question in orders.questions:
            if question.answer is None:
                problems.error("gm.question", question.where, text=question.text)
            journal.log("answered", id_, "conditions", text=question.text, answer=question.answer)
        vetted[id_] = orders
    return vetted


def _without_errors(dawn: Dawn, orders: Orders, journal: Journal, problems: Problems) -> Orders:
    def skip(errors: Iterable[Problem]) -> None:
        for error in errors:
            if not error.where.path or error.where.file != orders.where.file:
                if error not in problems:
                    problems.extend([error])  # not one order's fault, so there is nothing to drop
                continue
            key, *rest = error.where.path
            number = rest[0] + 1 if key == "orders" and rest and isinstance(rest[0], int) else 0
            facts = {"number": number, "key": key, "code": error.code, "why": dict(error.facts)}
            journal.log("skipped", orders.empire, "orders", **facts)

    skip(orders.faults)
    while errors := rehearse(dawn, orders).problems.errors:
        errors = [error for error in errors if error.code not in _KNOCK_ON] or errors[:1]
        skip(errors)
        fewer = orders
        for error in errors:
            if error.where.path and error.where.file == orders.where.file:
                fewer = fewer.without(error.where.path)
        if fewer == orders:
            break
        orders = fewer
    asking = [order.where.path[:2] for order in orders.orders]
    return replace(
        orders, questions=tuple(q for q in orders.questions if q.where.path[:2] in asking)
    )


def _warn_of_waste(turn: Turn, side: Side) -> None:
    where = side.orders.where
    if side.pool:
        turn.warn("order.unspent", where, amount=str(side.pool))
    for credit in side.credits:
        if credit.left:
            facts = {"source": credit.effect.source, "amount": written(credit.amount, credit.free)}
            turn.warn("order.unspent-credit", credit.cast.where if credit.cast else where, **facts)
    needed = [cast for cast, amount in side.grants if not side.pool.covers(amount)]
    for cast in {cast.number: cast for cast in needed + side.relied_on}.values():
        turn.warn("order.hangs-on-miracle", cast.where, item=cast.what)
    for key, project in side.projects.items():
        if key not in side.fed:
            turn.warn("order.will-lapse", where, what=project.what, paid=str(project.paid))


def _warn_the_gm(dawn: Dawn, inputs: Inputs, problems: Problems) -> None:
    state, gm = dawn.state, inputs.gm
    if blank := [id_ for id_ in dawn.tree.unwritten() if id_ not in inputs.secrets]:
        problems.warn("gm.unwritten", items=blank)
    readable = all(error.where.file != gm.where.file for error in problems.errors)
    if gm.event is None and readable and (due := state.rules.event_due(state.turn)):
        problems.warn("gm.no-event", event=due, turn=state.turn)
    asked = [q.answered_at for orders in inputs.orders.values() for q in orders.questions]
    for answer in gm.answers:
        if answer.where not in asked and len(inputs.orders) >= len(state.playing):
            problems.warn("gm.unasked", answer.where.at("text"), text=answer.data["text"])
    geometry = state.map.geometry
    if pair := next(steep_pairs(state.map, range(geometry.size)), None):
        at, other = map(geometry.name, pair)
        problems.warn("state.steep-glow", Where("map.yaml", ("glow",)), at=at, other=other)
