"""Paying for actions and options: after the miracles, and before all that is bought."""

from turnkeeper.mandate.orders.use import Use
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.turn import Turn, rotation


def use_actions(turn: Turn) -> None:
    lists = ([(side, order) for order in Use.among(side.orders)] for side in turn.sides.values())
    for side, order in rotation(lists):
        try:
            order.carry_out(turn, side)
        except Refused as refused:
            turn.refusals.fail(side.id, order, refused)


def drop_options(turn: Turn) -> None:
    """A squad's option goes when the squad does."""
    for side in turn.sides.values():
        empire = side.empire
        empire.options = tuple(held for held in empire.options if held.squad in ("", *empire.kept))
