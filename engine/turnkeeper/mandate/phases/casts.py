"""Paying for miracles: Antitheses, then Edicts, then the rest, one for each empire in turn."""

from turnkeeper.mandate.orders.cast import Cast, refund
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn, rotation
from turnkeeper.mandate.rules.mechanisms import Mechanism

_ROUNDS = {Mechanism.COUNTER: 0, Mechanism.WARD: 1}


def cast_miracles(turn: Turn) -> None:
    miracles = turn.rules.miracles
    rounds: list[list[list[tuple[Side, Cast]]]] = [[], [], []]
    for side in turn.sides.values():
        for round_ in rounds:
            round_.append([])
        for cast in Cast.among(side.orders):
            rounds[_ROUNDS.get(miracles[cast.what].mechanism, 2)][-1].append((side, cast))
    for round_ in rounds:
        for side, cast in rotation(round_):
            try:
                cast.carry_out(turn, side)
            except Refused as refused:
                turn.refusals.fail(side.id, cast, refused)
    for watcher in turn.magic.spells.get(Mechanism.COUNTER, ()):
        if not watcher.ended:
            refund(turn, watcher, watcher.cast.amount, "unused")
