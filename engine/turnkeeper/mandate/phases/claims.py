"""Forecasts what each squad will really do, and which neutral hexes it claims."""

from collections.abc import Container

from turnkeeper.mandate.model.land import brighten, has_foothold
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.play.modifiers import defenders
from turnkeeper.mandate.play.planner import can_brighten
from turnkeeper.mandate.play.side import Move, Side, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import summed
from turnkeeper.mandate.rules.effect_types import EffectType


def take_stations(turn: Turn) -> None:
    """A squad stands where it will first act, and a hunter where it will first find prey."""
    for side in turn.sides.values():
        forecast(turn, side)
    squads = turn.squads()
    for squad in squads:
        squad.at = squad.station(squad.course[0].at) if squad.course else squad.city.at
    for hunter in squads:
        if ref := hunter.mission.hunt:
            prey = (
                s
                for s in turn.squads_of(ref.empire)
                if turn.hunts(hunter, s) and not s.mission.hunt
            )
            hexes = (h for s in prey for h in (s.at, *(s.station(move.at) for move in s.course)))
            hunter.at = next(filter(hunter.can_go, hexes), hunter.at)


def rivals_for(turn: Turn, squad: Squad, hex_: int) -> list[str]:
    """The other empires that claim the hex."""
    return sorted({other.side.id for other in turn.claimants.get(hex_, ())} - {squad.side.id})


def free_deposits(turn: Turn, squad: Squad, hex_: int, planned: Container[int] = ()) -> list[int]:
    """The deposits that come with a hex by `extra-deposit`: the richest open ones next to it."""
    map_, deposits, me = turn.map, turn.rules.deposits, squad.side.id

    def is_open(other: int) -> bool:
        if not map_.owners[other]:
            return not rivals_for(turn, squad, other)
        hostile = turn.state.at_war(me, map_.owners[other])
        return hostile and not turn.has_city(other) and not defenders(turn, other)

    near = [n for n in turn.geometry.neighbours[hex_] if n in map_.deposits and n not in planned]
    count = sum(effect.value for effect in squad.find(EffectType.EXTRA_DEPOSIT)) if near else 0
    if not count:
        return []
    near.sort(key=lambda n: -summed(e.amount for e in deposits[map_.deposits[n]].income).total)
    return list(filter(is_open, near))[:count]


def forecast(turn: Turn, side: Side) -> None:
    """Sets each squad's `course`, and the army's `claims`."""
    expected = _Forecast(turn, side)
    for squad in turn.squads_of(side.id):
        squad.course = expected.course(squad)
    side.army.claims = expected.claims


class _Forecast:
    """What one empire's squads will have done, if all that they try succeeds."""

    def __init__(self, turn: Turn, side: Side) -> None:
        self._turn, self._map, self._me = turn, turn.map, side.id
        self._glow = turn.map.glow[:]
        self._taken: set[int] = set()
        self._stormed: set[int] = set()
        self.claims: list[tuple[Squad, int]] = []

    def course(self, squad: Squad) -> list[Move]:
        """The moves that it can reach and afford. Those that back up an earlier squad come last.

        A move that would be refused costs nothing here, just as it costs nothing when it is made.
        """
        budget, held = squad.fresh_budget(), squad.held
        course, backing = [], []
        for move in squad.moves:
            action, hex_, _ = move
            if not budget.allows(action, hex_) or (held is not None and hex_ not in held):
                continue
            if not (
                squad.can_go(hex_, beside=action == "brighten") and self._is_legal(squad, move)
            ):
                continue
            if action == "expand":
                self.claims.append((squad, hex_))
            if action == "brighten":
                brighten(self._map, self._glow, hex_)
            elif hex_ in self._taken or hex_ in self._stormed:
                backing.append(move)
                continue
            else:
                self._take(squad, hex_)
                if zone := self._turn.magic.traps.get(hex_):
                    held = zone if held is None else held & zone
            budget.spend(action, hex_)
            course.append(move)
        return course + backing

    def _is_legal(self, squad: Squad, move: Move) -> bool:
        turn, hex_, owner = self._turn, move.at, self._map.owners[move.at]
        if move.action == "brighten":
            empty = hex_ in self._taken or (hex_ not in turn.sites and owner in (NEUTRAL, self._me))
            return empty and can_brighten(turn, squad, self._glow, hex_)
        is_open = (
            owner == NEUTRAL if move.action == "expand" else turn.state.at_war(self._me, owner)
        )
        return is_open and bool(turn.city_of(hex_) or self._has_foothold(hex_))

    def _take(self, squad: Squad, hex_: int) -> None:
        if self._turn.has_city(hex_):
            if self._turn.state.settings.city_damage == "each-empire":
                self._stormed.add(hex_)
        elif self._has_foothold(hex_):
            self._taken.update((hex_, *free_deposits(self._turn, squad, hex_, self._taken)))

    def _has_foothold(self, hex_: int) -> bool:
        return has_foothold(self._map, self._me, hex_, self._taken)
