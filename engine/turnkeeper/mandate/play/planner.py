"""Turning `toward` and `around` into a legal list of hexes, on the map as at muster."""

from collections.abc import Iterator
from functools import cached_property
from heapq import heapify, heappop, heappush

from turnkeeper.mandate import events
from turnkeeper.mandate.model.land import Budget, brighten, darker_neighbour, has_foothold
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.play.side import Move, Side, Squad
from turnkeeper.mandate.play.turn import Turn

AROUND = 5  # how far from its hex `brighten: {around: ...}` looks


class Planner:
    """One empire's plans. Each squad's counts on the success of those listed before it."""

    def __init__(self, turn: Turn, side: Side) -> None:
        self._turn, self._side, self._map = turn, side, turn.map
        self._taken: dict[int, None] = {}

    def moves(self, squad: Squad) -> list[Move]:
        budget, moves = squad.fresh_budget(), list[Move]()
        for action, hexes, goal in squad.mission.legs:
            found: Iterator[Move] = (Move(action, h, (action, n)) for n, h in enumerate(hexes))
            if goal is not None and action == "brighten":
                found = self._around(squad, goal, budget)
            elif goal is not None:
                found = self._toward(squad, action, goal, budget)
            count = len(moves)
            for move in found:
                moves.append(move)
                self._count_on(squad, move, budget)
            if goal is not None and len(moves) == count:
                facts: events.SquadAt = {"squad": squad.id, "at": self._turn.name(goal)}
                self._turn.refusals.warn("order.no-plan", squad.mission.where.at(action), **facts)
                self._turn.log(events.NO_PLAN, self._side.id, "claims", **facts)
        return moves

    @cached_property
    def _glow(self) -> list[int]:
        return self._map.glow[:]

    @cached_property
    def _border(self) -> set[int]:
        owners, neighbours, me = self._map.owners, self._map.geometry.neighbours, self._side.id
        land = (
            *self._turn.start.territories[me],
            *(h for h in self._side.works.ring if owners[h] == me),
        )
        return {other for hex_ in land for other in neighbours[hex_] if owners[other] != me}

    def _count_on(self, squad: Squad, move: Move, budget: Budget) -> None:
        if not budget.allows(move.action, move.at):
            return
        owner = self._map.owners[move.at]
        if move.action != "brighten" and (owner == self._side.id or move.at in self._taken):
            return  # it will be refused, and cost nothing
        if move.action == "brighten":
            if move.at in self._turn.sites or not self._can_brighten(squad, move.at):
                return
            brighten(self._map, self._glow, move.at)
        elif not self._is_city(move.at) and has_foothold(
            self._map, self._side.id, move.at, self._taken
        ):
            self._taken[move.at] = None
        budget.spend(move.action, move.at)

    def _is_city(self, hex_: int) -> bool:
        site = self._turn.sites.get(hex_)
        return bool(site and site.is_city)

    def _toward(self, squad: Squad, action: str, goal: int, budget: Budget) -> Iterator[Move]:
        """Always the open hex nearest to the goal: a path to it, and then the land around it."""
        map_, geometry, me = self._map, self._map.geometry, self._side.id
        enemies = self._turn.state.enemies(me) if action == "attack" else []
        besieged = map_.owners[goal] in enemies and self._is_city(goal)
        if besieged and squad.can_go(goal) and budget.allows("attack", goal):
            yield Move("attack", goal)

        apart, deposits, is_water, home = (
            geometry.distance,
            map_.deposits,
            map_.is_water,
            squad.city.at,
        )

        def rank(hex_: int) -> tuple[int, bool, bool, int, int]:
            return apart(hex_, goal), hex_ not in deposits, is_water(hex_), apart(hex_, home), hex_

        seen = self._border | {n for hex_ in self._taken for n in geometry.neighbours[hex_]}
        if (
            goal not in seen
            and map_.owners[goal] != me
            and has_foothold(map_, me, goal, self._taken)
        ):
            seen.add(goal)
        open_to = (NEUTRAL, *enemies)
        queue = [rank(hex_) for hex_ in seen if map_.owners[hex_] in open_to]
        heapify(queue)
        nearest = geometry.size  # an attack crosses neutral land only to get closer
        while queue and (budget.allows(action) or budget.allows("expand")):
            distance, *_, hex_ = heappop(queue)
            owner = map_.owners[hex_]
            step = "expand" if owner == NEUTRAL else "attack"
            wanted = owner in enemies or (
                owner == NEUTRAL and (action == step or distance < nearest)
            )
            if not wanted or hex_ in self._taken or self._is_city(hex_):
                continue
            if not budget.allows(step, hex_) or not squad.can_go(hex_):
                continue
            if not has_foothold(map_, me, hex_, self._taken):
                continue
            nearest = min(nearest, distance)
            yield Move(step, hex_)
            for other in geometry.neighbours[hex_]:
                if other not in seen:
                    seen.add(other)
                    heappush(queue, rank(other))

    def _can_brighten(self, squad: Squad, hex_: int) -> bool:
        cascade = self._turn.state.settings.glow_smoothing == "cascade"
        return self._glow[hex_] < squad.numbers_at(hex_).glow_cap and (
            cascade or darker_neighbour(self._map, self._glow, hex_) is None
        )

    def _around(self, squad: Squad, centre: int, budget: Budget) -> Iterator[Move]:
        geometry, glow = self._map.geometry, self._glow
        dark = {
            hex_: geometry.distance(hex_, centre)
            for hex_ in geometry.within(centre, AROUND)
            if glow[hex_] < squad.numbers_at(hex_).glow_cap
            and self._map.owners[hex_] in (NEUTRAL, self._side.id)
            and hex_ not in self._turn.sites
        }
        while budget.allows("brighten"):
            affordable = (hex_ for hex_ in dark if budget.allows("brighten", hex_))
            ranked = sorted(affordable, key=lambda hex_: (dark[hex_], glow[hex_]))
            open_ = (
                h for h in ranked if self._can_brighten(squad, h) and squad.can_go(h, beside=True)
            )
            if (best := next(open_, None)) is None:
                return
            yield Move("brighten", best)
