"""The world as an empire's miracles and actions so far will leave it.

Their one-off effects wait for the squads, so a later order of the same turn is judged here as well.
Otherwise one deposit could be sold twice.
"""

from turnkeeper.core.dice import Dice, Keys
from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems
from turnkeeper.mandate.play import prices
from turnkeeper.mandate.play.deeds import bestow
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.sources import index_effects
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


def foreseen(turn: Turn, side: Side) -> Turn:
    """A copy with the side's waiting effects applied, but for chance; or with none, the turn."""
    waiting = [
        (effect, occasion)
        for effect, occasion in turn.magic.pending
        if (occasion.other or occasion.holder) == side.id
        and effect.once
        and not (effect.table or effect.random)
    ]
    if not waiting:
        return turn
    later = turn.fork(Dice(Keys.of("foresight"), Journal(), Problems()))
    for effect, occasion in waiting:
        bestow(later, effect, occasion)
    twin = later.sides[side.id]
    twin.doctrines = side.doctrines | {
        id_: city.doctrines
        for id_, city in twin.empire.cities.items()
        if city.doctrines != side.empire.cities[id_].doctrines
    }
    index_effects(later, twin)
    return later


def need_still_allowed(turn: Turn, side: Side, ware: prices.Ware) -> None:
    """Raises `Refused` unless it is allowed both now and after the empire's earlier orders."""
    prices.need_allowed(turn, side, ware)
    is_limited = turn.rules.items[ware.id].condition or side.effects.has(EffectType.FORBID)
    if is_limited and (later := foreseen(turn, side)) is not turn:
        there = ware._replace(city=later.city_of(ware.at) or ware.city)
        try:
            prices.need_allowed(later, later.sides[side.id], there)
        except Refused as refused:
            raise Refused(f"{refused.code}-later", **refused.facts) from None
