"""What effects would give a bot, roughly, in points of its pool."""

from collections.abc import Iterable
from math import fsum

from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.play.alterations import alterations
from turnkeeper.mandate.play.sites import size_limit
from turnkeeper.mandate.play.targets import targets_of
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import OF_THE_MAP, Effect

TURNS = 5  # for which a bot looks ahead, to set what comes once against what lasts
UNKNOWN = 0.5
NOWHERE = Spot()
_SOMETIMES = 0.3  # the share of turns in which a trigger comes, or the right foe
# For each point of value, in each turn. The first are worth that in every city.
_IN_EACH_CITY = {
    EffectType.GROWTH: 0.5,
    EffectType.SIZE_LIMIT: 0.5,
    EffectType.ANNEX_SLOTS: 1.0,
    EffectType.DOCTRINE_SLOTS: 0.7,
}
_IN_WAR = {
    EffectType.ATTACK: 0.7,
    EffectType.DEFENCE: 0.7,
    EffectType.REACH: 0.2,
}
_OTHERS = {
    EffectType.INCOME: 1.0,
    EffectType.CREDIT: 0.7,
    EffectType.PRICE: -1.0,
    EffectType.GRANT: 1.0,
    EffectType.FAITH: 1.0,
    EffectType.VICTORY_POINTS: 20.0,
    EffectType.SCORE: 4.0,
    EffectType.SIZE: 4.0,
    EffectType.ADD: 4.0,
    EffectType.REMOVE: -4.0,
    EffectType.LASTING_SQUADS: 2.5,
    EffectType.UPKEEP: -1.0,
    EffectType.CLAIM_BUDGET: 0.3,
    EffectType.DARK_STRENGTH: -0.4,
    EffectType.HINDRANCE: -0.5,
    EffectType.FORBID: -1.0,
    EffectType.WAR: -5.0,
}


def worth(
    draft: Draft,
    effects: Iterable[Effect],
    holder: str = "",
    spot: Spot = NOWHERE,
    turns: int = TURNS,
) -> float:
    """What effects give the bot if it, or `holder`, has them. By default they last `turns`."""
    holder = holder or draft.empire.id
    # `sum` rounds otherwise from Python 3.12, and `verify` must find the same orders on any.
    return fsum(_worth(draft, effect, holder, spot, turns) for effect in effects)


def _worth(draft: Draft, effect: Effect, holder: str, spot: Spot, turns: int) -> float:
    me, owners = draft.empire.id, draft.map.owners
    if effect.affects == "caster":
        holder, spot = me, NOWHERE
    elif effect.affects in draft.world.empires:
        holder = effect.affects
    if effect.table:
        rows = [worth(draft, row.effects, holder, spot, turns) for row in effect.table]
        return fsum(rows) / len(rows)
    if effect.once and effect.type in OF_THE_MAP and holder == me and not effect.is_relative:
        return _map_changes(draft, effect, spot)
    if "land" in effect.of and spot.at is not None and owners[spot.at] == me:
        return draft.stake(holder) - 1
    lasts = TURNS if effect.duration < 0 else min(effect.duration or turns, TURNS)
    return _over_turns(draft, effect, holder, spot, 1 if effect.once else lasts)


def _map_changes(draft: Draft, effect: Effect, spot: Spot) -> float:
    """What the bot's own effect gives it by all that it would change on the map."""
    places = targets_of(draft.turn, effect, draft.empire.id, draft.empire.id, spot)
    changes = (_change(draft, each._replace(requires=effect.requires), at) for each, at in places)
    return fsum([change for change in changes if change][: effect.first or effect.random or None])


def _over_turns(draft: Draft, effect: Effect, holder: str, spot: Spot, lasts: int) -> float:
    if effect.type == EffectType.GLOW and spot.at is not None and spot.city is None:
        lit = draft.geometry.within(spot.at, effect.radius)
        return lasts * effect.value * fsum(_light(draft, hex_) for hex_ in lit)
    points = lasts * _in_a_turn(draft, effect, spot) * draft.stake(holder)
    asks = effect.requires
    if effect.when not in ("", "turn") or asks.foe or asks.foe_equipment or asks.foe_option:
        points *= _SOMETIMES
    return -points / 2 if effect.is_relative and effect.affects != "allies" else points


def _in_a_turn(draft: Draft, effect: Effect, spot: Spot) -> float:
    counted = draft.side.effects.settled([effect], spot) if effect.for_each else [effect]
    points: float = sum(plain.amount.total + plain.value for plain in counted)
    if not effect.type.form.value or (effect.type.form.optional and not points):
        points = 1
    elif effect.unit == "%":
        share = 1 if effect.type == EffectType.INCOME else 4
        points *= draft.side.purse.standing.total / 100 / share
    if effect.type == EffectType.GROWTH and points > 0 and _is_grown(draft, spot):
        return 0
    if effect.type in _IN_EACH_CITY:
        per = effect.per or ("" if spot.city else "city")
        return points * _IN_EACH_CITY[effect.type] * _places(draft, per, effect)
    if effect.type in _IN_WAR:
        return points * _IN_WAR[effect.type] * (3 if draft.style.warlike or draft.enemies else 1)
    if effect.type in _OTHERS:
        places = 1 if effect.unit == "%" else _places(draft, effect.per, effect)
        return points * _OTHERS[effect.type] * places
    return -UNKNOWN if points < 0 and effect.type != EffectType.NUMBER else UNKNOWN


def _change(draft: Draft, effect: Effect, spot: Spot) -> float:
    """What one change to the map gives the bot. It is 0 if nothing would change."""
    turn, owners = draft.turn, draft.map.owners
    if spot.at is not None and effect.type == EffectType.SHIFT_GLOW:
        return effect.value * _light(draft, spot.at) * (effect.duration or TURNS)
    site = None if spot.at is None else turn.sites.get(spot.at)
    if effect.type == EffectType.SIZE and site and site.is_city and site.empire != draft.empire.id:
        return effect.value * _OTHERS[effect.type] * draft.stake(site.empire)
    found = []
    for made in alterations(turn, draft.side, effect, spot):
        stake = 1.0 if made.at is None else draft.stake(owners[made.at])
        if made.item == "land" and effect.type == EffectType.ADD:
            stake = (1 - stake) * (1 if made.at in draft.map.deposits else 0.3)
        item = draft.rules.items.get(made.item)
        dear = max(item.price.total / 4, 1) if item else made.value or 1
        found.append(_OTHERS[effect.type] * dear * stake)
    return fsum(found)


def _light(draft: Draft, hex_: int) -> float:
    """What a level of glow on a hex gives the bot in a turn."""
    return draft.stake(draft.map.owners[hex_]) * (1 if hex_ in draft.turn.sites else 0.1)


def _is_grown(draft: Draft, spot: Spot) -> bool:
    """Whether the city will reach its limit next turn with no help."""
    city, growth = spot.city, draft.rules.numbers.growth
    return city is not None and city.size + growth >= size_limit(draft.turn, draft.side, city)


def _places(draft: Draft, per: str, effect: Effect) -> int:
    empire = draft.empire
    if per == "city":
        return sum(draft.side.effects.suits(effect, city) for city in draft.cities)
    if per not in ("building", "deposit"):
        return 1
    built = [*empire.structures.items(), *(b for city in draft.cities for b in city.buildings())]
    if per == "building":
        return sum(effect.covers(draft.rules.buildings[id_].kind, id_) for _, id_ in built)
    return sum(hex_ in draft.map.deposits for hex_, _ in built)
