"""Warns a player of what sound orders leave unused, or stake on a miracle."""

from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.treaties import cost_of_offers
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import written


def warn_of_waste(turn: Turn) -> None:
    for side in turn.sides.values():
        if not (side.orders.faults or turn.refusals.problems.errors):
            _warn(turn, side)


def _warn(turn: Turn, side: Side) -> None:
    where = side.orders.where
    unspent = side.purse.pool.less(cost_of_offers(turn, side, side.offers))
    if lost := unspent.minus(side.savings(unspent)):
        turn.refusals.warn("order.unspent", where, amount=str(lost))
    for credit in side.purse.credits:
        if credit.left:
            facts = {"source": credit.effect.source, "amount": written(credit.amount, credit.free)}
            place = credit.cast.where if credit.cast else where
            turn.refusals.warn("order.unspent-credit", place, **facts)
    needed = [cast for cast, amount in side.purse.grants if not side.purse.pool.covers(amount)]
    for cast in {cast.number: cast for cast in needed + side.purse.relied_on}.values():
        turn.refusals.warn("order.hangs-on-miracle", cast.where, item=cast.what)
    for key, project in side.works.projects.items():
        if key not in side.works.fed:
            turn.refusals.warn("order.will-lapse", where, what=project.what, paid=str(project.paid))
