"""What each hex costs a squad, given its city, its effects and the map."""

from functools import cache
from itertools import product
from math import lcm

from turnkeeper.mandate.model.effects import Spot, fits_hex, land_of
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.model.reach import Reach
from turnkeeper.mandate.play.magic import seen_glow
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.rules.figures import adjusted

_FASTEST = 12  # where speed differs hex by hex
_GROUNDS = list(product(("own", "neutral", "foreign"), (False, True)))
_OF_REACH = (
    EffectType.NUMBER,
    EffectType.REACH,
    EffectType.MOVEMENT,
    EffectType.HINDRANCE,
    EffectType.SURE_FOOTED,
    EffectType.OUTPOST,
)


def give_reaches(turn: Turn, side: Side, map_: Map) -> None:
    """Sets each squad's reach. A city's squads share one if they have the same plain effects."""
    reaches: dict[object, Reach] = {}
    for squad in side.army.squads.values():
        effects = [effect for type_ in _OF_REACH for effect in squad.listed(type_)]
        key = squad if any(effect.intricate for effect in effects) else (squad.city.id, *effects)
        if key not in reaches:
            reaches[key] = reach_from(turn, side, squad.city, squad, map_)
        squad.reach = reaches[key]


def reach_from(
    turn: Turn, side: Side, city: City, squad: Squad | None = None, map_: Map | None = None
) -> Reach:
    """The reach of a `squad`, or of any of the city's. `map_` must not change while in use."""
    mover, traps = _Mover(turn, side, city, squad, map_ or turn.map), turn.magic.traps
    numbers = adjusted(turn.rules.numbers, mover.find(EffectType.NUMBER))
    distance = numbers.reach + numbers.reach_per_size * city.size
    distance += sum(effect.value for effect in mover.find(EffectType.REACH))
    cost = cache(mover.cost) if mover.is_uneven else mover.cost
    reach = Reach(turn.geometry, city.at, max(distance, 0), mover.scale, cost, traps)
    for post in mover.find(EffectType.OUTPOST):
        hexes = map(turn.geometry.find, post.at) if post.at else [post.origin]
        reach.outposts += [
            Reach(turn.geometry, hex_, post.value, mover.scale, cost, traps)
            for hex_ in hexes
            if hex_ is not None and city.at not in traps
        ]
    if mover.is_uneven:
        reach.hexes()  # effects are settled on the map of the moment, so it is searched now
    return reach


class _Mover:
    """A squad's effects on movement. It `is_uneven` if they must be settled hex by hex."""

    def __init__(self, turn: Turn, side: Side, city: City, squad: Squad | None, map_: Map) -> None:
        self._side, self._city, self._squad, self._map = side, city, squad, map_
        self._rules, self._shift, self._lit = turn.rules, turn.magic.shift, side.lit
        self._speeds = self._listed(EffectType.MOVEMENT)
        self._hindrances = self._listed(EffectType.HINDRANCE)
        footings = self._listed(EffectType.SURE_FOOTED)
        self._local_footings = [effect for effect in footings if effect.requires.is_of_a_hex]
        self._always_sure = bool(self._settled([e for e in footings if not e.requires.is_of_a_hex]))
        self.is_uneven = bool(self._hindrances or self._local_footings)
        self.is_uneven |= any(effect.intricate for effect in self._speeds)
        self._even_speeds = {ground: _speed(self._speeds, *ground) for ground in _GROUNDS}
        self.scale = lcm(*range(1, _FASTEST + 1) if self.is_uneven else self._even_speeds.values())

    def find(self, type_: EffectType) -> list[Effect]:
        return self._settled(self._listed(type_))

    def cost(self, hex_: int) -> int:
        """The cost of entering the hex, in 1/`scale` hexes. It is 0 if the hex is closed."""
        map_, rows, lit = self._map, self._rules.glow, self._lit.get(hex_, 0)
        move = rows[seen_glow(map_.glow[hex_], self._shift.get(hex_, 0), lit)].move
        if not move:
            return 0
        is_sure = self._always_sure or (
            self.is_uneven and self._settled(self._local_footings, hex_)
        )
        if is_sure:  # only what miracles add is still paid
            natural = rows[seen_glow(map_.glow[hex_], 0, lit)].move or move
            move = 1 + max(move - natural, 0)
        ground = land_of(map_.owners[hex_], self._side.id), map_.is_water(hex_)
        if not self.is_uneven:
            return move * self.scale // self._even_speeds[ground]
        slowing = self._settled(self._hindrances, hex_)
        move += sum(e.value for e in slowing if not is_sure or e.source in self._rules.miracles)
        return (
            move * self.scale // min(_speed(self._settled(self._speeds, hex_), *ground), _FASTEST)
        )

    def _listed(self, type_: EffectType) -> list[Effect]:
        squad = self._squad
        return squad.listed(type_) if squad else self._side.effects.listed(type_, self._city)

    def _settled(self, effects: list[Effect], at: int | None = None) -> list[Effect]:
        if self._squad:
            return self._squad.settled(effects, at)
        spot = Spot(self._city, self._city.at if at is None else at)
        return self._side.effects.settled(effects, spot)


def _speed(effects: list[Effect], land: str, water: bool) -> int:
    """Multipliers add: two doublings make three."""
    return 1 + sum([effect.value - 1 for effect in effects if fits_hex(effect, land, water)])
