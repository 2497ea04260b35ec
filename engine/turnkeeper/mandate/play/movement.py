"""What each hex costs a squad, given its city, its effects and the map."""

from functools import cache
from math import lcm

from turnkeeper.mandate.model.effects import Spot, are_intricate, fits_hex, land_of
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.map import WATER, Map
from turnkeeper.mandate.model.reach import Reach
from turnkeeper.mandate.play.magic import seen_glow
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.figures import adjusted

_FASTEST = 12  # where speed differs hex by hex


def reach_from(
    turn: Turn, side: Side, city: City, squad: Squad | None = None, map_: Map | None = None
) -> Reach:
    """For one `squad`, or any of the city's. `map_` must not change while the reach is in use."""

    def listed(type_: EffectType) -> list[Effect]:
        return squad.listed(type_) if squad else side.effects.listed(type_, city)

    def settled(effects: list[Effect], at: int = city.at) -> list[Effect]:
        if not are_intricate(effects):
            return effects
        return side.effects.settled(effects, Spot(city, at, squad=squad.bearer if squad else None))

    def found(type_: EffectType) -> list[Effect]:
        return settled(listed(type_))

    numbers, map_ = adjusted(turn.rules.numbers, found(EffectType.NUMBER)), map_ or turn.map
    distance = numbers.reach + numbers.reach_per_size * city.size
    distance += sum(effect.value for effect in found(EffectType.REACH))
    speeds, hindrances = listed(EffectType.MOVEMENT), listed(EffectType.HINDRANCE)
    footings = listed(EffectType.SURE_FOOTED)
    local = [effect for effect in footings if effect.requires.is_of_a_hex]
    uneven = bool(hindrances or local) or are_intricate(speeds)
    # Multipliers add: two doublings make three.
    factors = [
        1
        + sum(
            [effect.value - 1 for effect in speeds if not uneven and fits_hex(effect, land, water)]
        )
        for land in ("own", "neutral", "foreign")
        for water in (False, True)
    ]
    scale = lcm(*factors)
    units = [scale // factor for factor in factors]
    moves = {level: row.move for level, row in turn.rules.glow.items()}
    glow, owners, terrain = map_.glow, map_.owners, map_.terrain
    shift, lit, me = turn.magic.shift, side.lit, side.id
    everywhere = bool(settled([e for e in footings if not e.requires.is_of_a_hex]))

    def sure_footed(hex_: int) -> bool:
        return everywhere or bool(settled(local, hex_))

    def price(hex_: int) -> int:
        move = natural = moves[glow[hex_]]
        if hex_ in shift or hex_ in lit:
            move = moves[seen_glow(glow[hex_], shift.get(hex_, 0), lit.get(hex_, 0))]
            natural = moves[seen_glow(glow[hex_], 0, lit.get(hex_, 0))] or move
        if footings and move and sure_footed(hex_):
            move = 1 + max(move - natural, 0)  # only what miracles add is still paid
        owner = owners[hex_]
        return move * units[(0 if owner == me else 4 if owner else 2) + (terrain[hex_] == WATER)]

    def uneven_price(hex_: int) -> int:
        land, water = land_of(owners[hex_], me), terrain[hex_] == WATER
        move = price(hex_)
        if move:
            slowing = (
                e
                for e in settled(hindrances, hex_)
                if not sure_footed(hex_) or e.source in turn.rules.miracles
            )
            move += sum(effect.value for effect in slowing)
        gain = sum(e.value - 1 for e in settled(speeds, hex_) if fits_hex(e, land, water))
        return move * scale // min(1 + gain, _FASTEST)

    if uneven:
        scale = lcm(*range(1, _FASTEST + 1))
    cost, traps = cache(uneven_price) if uneven else price, turn.magic.traps
    reach = Reach(turn.geometry, city.at, max(distance, 0), scale, cost, traps)
    for post in found(EffectType.OUTPOST):
        hexes = map(turn.geometry.find, post.at) if post.at else [post.origin]
        reach.outposts += [
            Reach(turn.geometry, hex_, post.value, scale, cost, traps)
            for hex_ in hexes
            if hex_ is not None and city.at not in traps
        ]
    if uneven:
        reach.hexes()  # effects are settled on the map of the moment, so it is searched now
    return reach
