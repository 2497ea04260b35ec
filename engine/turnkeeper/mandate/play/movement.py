"""What each hex costs a squad, given its city, its effects and the map."""

from collections.abc import Sequence
from math import lcm

from turnkeeper.mandate.model.effects import fits_hex
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.map import WATER, Map
from turnkeeper.mandate.model.reach import Reach
from turnkeeper.mandate.play.magic import seen_glow
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect


def reach_from(
    turn: Turn, side: Side, city: City, own: Sequence[Effect] = (), map_: Map | None = None
) -> Reach:
    """`own` are one squad's further effects. `map_` must not change while the reach is in use."""

    def found(type_: EffectType) -> list[Effect]:
        return side.effects.find(type_, city) + [effect for effect in own if effect.type == type_]

    numbers, speeds, map_ = turn.rules.numbers, found(EffectType.MOVEMENT), map_ or turn.map
    distance = numbers.reach + numbers.reach_per_size * city.size
    distance += sum(effect.value for effect in found(EffectType.REACH))
    # Multipliers add: two doublings make three.
    factors = [
        1 + sum([effect.value - 1 for effect in speeds if fits_hex(effect, land, water)])
        for land in ("own", "neutral", "foreign")
        for water in (False, True)
    ]
    scale = lcm(*factors)
    units = [scale // factor for factor in factors]
    moves = {level: row.move for level, row in turn.rules.glow.items()}
    glow, owners, terrain = map_.glow, map_.owners, map_.terrain
    shift, lit, me, sure_footed = (
        turn.magic.shift,
        side.lit,
        side.id,
        bool(found(EffectType.SURE_FOOTED)),
    )

    def price(hex_: int) -> int:
        move = natural = moves[glow[hex_]]
        if hex_ in shift or hex_ in lit:
            move = moves[seen_glow(glow[hex_], shift.get(hex_, 0), lit.get(hex_, 0))]
            natural = moves[seen_glow(glow[hex_], 0, lit.get(hex_, 0))] or move
        if sure_footed and move:
            move = 1 + max(move - natural, 0)  # only what miracles add is still paid
        owner = owners[hex_]
        return move * units[(0 if owner == me else 4 if owner else 2) + (terrain[hex_] == WATER)]

    return Reach(turn.geometry, city.at, max(distance, 0), scale, price, turn.magic.traps)
