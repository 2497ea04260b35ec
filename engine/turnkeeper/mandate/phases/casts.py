"""Miracles, actions and options, which are paid for before anything is bought."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from turnkeeper.mandate.orders.aims import AimedOrder
from turnkeeper.mandate.orders.cast import Cast, refund
from turnkeeper.mandate.orders.use import Use
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.mechanisms import Mechanism

_ROUNDS = {Mechanism.COUNTER: 0, Mechanism.WARD: 1}


def cast_miracles(turn: Turn) -> None:
    """Antitheses come first, then Edicts, and then the rest."""

    def round_of(cast: Cast) -> int:
        return _ROUNDS.get(turn.rules.miracles[cast.what].mechanism, 2)

    casts = {side: Cast.among(side.orders) for side in turn.sides.values()}
    for number in range(3):
        due = {side: [c for c in own if round_of(c) == number] for side, own in casts.items()}
        _take_turns(turn, due)
    for watcher in turn.magic.spells.get(Mechanism.COUNTER, ()):
        if not watcher.ended:
            refund(turn, watcher, watcher.cast.amount, "unused")


def use_actions(turn: Turn) -> None:
    _take_turns(turn, {side: Use.among(side.orders) for side in turn.sides.values()})


def _take_turns(turn: Turn, orders: Mapping[Side, Sequence[AimedOrder]]) -> None:
    """Carries out each empire's first order, then each one's second, and so on."""
    for row in zip_longest(*orders.values()):
        for side, order in zip(orders, row, strict=True):
            if order:
                with turn.refusals.of_order(side.id, order):
                    order.carry_out(turn, side)
