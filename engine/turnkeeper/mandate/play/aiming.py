"""What all actions share: their limits, and what their order names."""

from dataclasses import replace

from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import ONCE, Action


def need_ready(turn: Turn, side: Side, action: Action) -> None:
    """Raises `Refused` if the action was used too often, or too lately."""
    if 0 < action.times <= side.uses[action.id]:
        raise Refused("order.used-up", item=action.id, times=action.times)
    if (last := side.empire.used.get(action.id)) is None:
        return
    if action.cooldown == ONCE:
        raise Refused("order.only-once", item=action.id)
    if turn.number < last + action.cooldown and not (action.times and side.uses[action.id]):
        raise Refused("order.too-soon", item=action.id, turn=last + action.cooldown)


def count_use(turn: Turn, side: Side, action: Action) -> None:
    side.uses[action.id] += 1
    if action.cooldown:
        side.empire.used = {**side.empire.used, action.id: turn.number}


def partners(turn: Turn, id_: str, among: str) -> list[str]:
    """The empires that `id_` may name, as the turn opened."""
    start = turn.start
    return start.reached_by(start.state, id_, Effect(EffectType.WAR, affects=among or "others"))


def need_partner(turn: Turn, side: Side, among: str, named: tuple[str, ...]) -> None:
    """Raises `Refused` unless the empire may name each of these."""
    for id_ in named:
        if id_ not in partners(turn, side.id, among):
            if among in turn.rules.pacts:
                raise Refused("order.no-pact", "empire", empire=id_, item=among)
            raise Refused("order.no-partner", "empire", empire=id_, among=among or "others")


def as_ordered(turn: Turn, action: Action, order: Invocation) -> Action:
    """The action, with the partner, thing and hex of the order written into its effects."""
    at = () if order.at is None else (turn.name(order.at),)
    partner = "" if action.target == "empire" else next(iter(order.empires), "")
    return replace(action, effects=tuple(e.filled(partner, order.item, at) for e in action.effects))
