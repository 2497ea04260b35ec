"""What all actions share: their limits, and what their order names."""

from dataclasses import replace

from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import CHOSEN, PARTNER, Effect, is_intricate
from turnkeeper.mandate.rules.rulebook import ONCE, Action

_OF_THE_MAP = (EffectType.SIZE, EffectType.SHIFT_GLOW, EffectType.ADD, EffectType.REMOVE)


def need_ready(turn: Turn, side: Side, action: Action) -> None:
    """Raises `Refused` if it was used too often, or too lately."""
    if 0 < action.times <= side.uses[action.id]:
        raise Refused("order.used-up", item=action.id, times=action.times)
    if action.id in side.empire.used and (action.cooldown == ONCE or not side.uses[action.id]):
        need_rested(turn, action, side.empire.used[action.id])


def need_rested(turn: Turn, action: Action, since: int) -> None:
    if action.cooldown == ONCE:
        raise Refused("order.only-once", item=action.id)
    if turn.number < since + action.cooldown:
        raise Refused("order.too-soon", item=action.id, turn=since + action.cooldown)


def count_use(turn: Turn, side: Side, action: Action) -> None:
    side.uses[action.id] += 1
    if action.cooldown:
        side.empire.used = {**side.empire.used, action.id: turn.number}


def partners(turn: Turn, id_: str, among: str) -> list[str]:
    """The empires that `id_` may name, as the turn opened."""
    start = turn.start
    return start.reached_by(start.state, id_, Effect(EffectType.WAR, affects=among or "others"))


def need_partner(turn: Turn, side: Side, among: str, named: tuple[str, ...]) -> None:
    for id_ in named:
        if id_ not in partners(turn, side.id, among):
            raise Refused("order.no-partner", "empire", empire=id_, among=among or "others")


def as_ordered(turn: Turn, action: Action, order: Invocation) -> Action:
    """With the partner, the thing and the hex that the order names written into its effects."""
    at = () if order.at is None else (turn.name(order.at),)
    partner = "" if action.target == "empire" else next(iter(order.empires), "")
    return replace(
        action, effects=tuple(filled(e, partner, order.item, at) for e in action.effects)
    )


def filled(effect: Effect, partner: str, item: str = "", at: tuple[str, ...] = ()) -> Effect:
    rows = (
        row._replace(effects=tuple(filled(inner, partner, item, at) for inner in row.effects))
        for row in effect.table
    )
    is_here = effect.type in _OF_THE_MAP and not (effect.per or effect.at or effect.when)
    effect = effect._replace(
        affects=partner if effect.affects == PARTNER else effect.affects,
        of=tuple(item if item and id_ == CHOSEN else id_ for id_ in effect.of),
        at=at if is_here else effect.at,
        table=tuple(rows),
    )
    return effect._replace(intricate=is_intricate(effect))
