"""What a technology would give a bot, roughly, in points of income a turn."""

from math import fsum

from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.rulebook import Technology

_TURNS = 5  # for which a bot looks ahead, to set what comes once against what lasts
_UNKNOWN = 0.5
# For each point of value. The first are worth that in every city.
_IN_EACH_CITY = {
    EffectType.GROWTH: 0.5,
    EffectType.SIZE_LIMIT: 0.5,
    EffectType.ANNEX_SLOTS: 1.0,
    EffectType.DOCTRINE_SLOTS: 0.7,
}
_IN_WAR = {
    EffectType.ATTACK: 0.7,
    EffectType.DEFENCE: 0.7,
    EffectType.REACH: 0.15,
    EffectType.UPKEEP: -0.5,
}
_OTHERS = {
    EffectType.INCOME: 1.0,
    EffectType.CREDIT: 0.7,
    EffectType.PRICE: -1.0,
    EffectType.GRANT: 1.0,
    EffectType.FAITH: 0.5,
    EffectType.VICTORY_POINTS: 5.0,
    EffectType.SCORE: 1.0,
    EffectType.SIZE: 2.0,
    EffectType.CLAIM_BUDGET: 0.2,
    EffectType.DARK_STRENGTH: -0.2,
}


def worth(draft: Draft, technology: Technology) -> float:
    """One whose effect is not written is taken to be a middling one."""
    if not technology.written:
        return _UNKNOWN
    # `sum` rounds otherwise from Python 3.12, and `verify` must find the same orders on any.
    return fsum(_worth(draft, effect) for effect in technology.effects)


def _worth(draft: Draft, effect: Effect) -> float:
    counted = draft.side.effects.settled([effect], Spot()) if effect.for_each else [effect]
    points: float = sum(plain.amount.total + plain.value for plain in counted)
    if effect.unit == "%":
        points *= (
            draft.side.purse.standing.total / 100 / (1 if effect.type == EffectType.INCOME else 4)
        )
    if effect.type in _IN_EACH_CITY:
        points *= _IN_EACH_CITY[effect.type] * _places(draft, effect.per or "city", effect)
    elif effect.type in _IN_WAR:
        points *= _IN_WAR[effect.type] * (3 if draft.style.warlike or draft.enemies else 1)
    elif effect.type in _OTHERS:
        points *= _OTHERS[effect.type] * (
            1 if effect.unit == "%" else _places(draft, effect.per, effect)
        )
    else:
        points = _UNKNOWN
    lasts = 1 if effect.once else effect.duration if effect.duration > 0 else _TURNS
    points *= min(lasts, _TURNS) / _TURNS
    return -points / 2 if effect.is_relative else points


def _places(draft: Draft, per: str, effect: Effect) -> int:
    empire = draft.empire
    if per == "city":
        return sum(draft.side.effects.suits(effect, city) for city in draft.cities)
    built = [*empire.structures.items(), *(b for city in draft.cities for b in city.buildings())]
    if per == "building":
        return sum(effect.covers(draft.rules.buildings[id_].kind, id_) for _, id_ in built)
    return sum(hex_ in draft.map.deposits for hex_, _ in built) if per == "deposit" else 1
