"""Turns `toward` and `around` into a legal list of hexes, on the map as at muster."""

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
    """Plans one empire's moves. Each squad counts on the success of those listed before it."""

    def __init__(self, turn: Turn, side: Side) -> None:
        self._turn, self._side, self._map = turn, side, turn.map
        self._glow = turn.map.glow[:]
        self._taken: set[int] = set()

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
    def _border(self) -> set[int]:
        owners, neighbours, me = self._map.owners, self._map.geometry.neighbours, self._side.id
        ring = (hex_ for hex_ in self._side.works.ring if owners[hex_] == me)
        land = (*self._turn.start.territories[me], *ring)
        return {other for hex_ in land for other in neighbours[hex_] if owners[other] != me}

    def _count_on(self, squad: Squad, move: Move, budget: Budget) -> None:
        """Notes what the move would take, brighten and cost, if it succeeded."""
        if not budget.allows(move.action, move.at):
            return
        owner = self._map.owners[move.at]
        if move.action != "brighten" and (owner == self._side.id or move.at in self._taken):
            return  # it will be refused, and cost nothing
        if move.action == "brighten":
            if move.at in self._turn.sites or not can_brighten(
                self._turn, squad, self._glow, move.at
            ):
                return
            brighten(self._map, self._glow, move.at)
        elif self._can_take(move.at):
            self._taken.add(move.at)
        budget.spend(move.action, move.at)

    def _can_take(self, hex_: int) -> bool:
        if hex_ in self._taken or self._turn.has_city(hex_):
            return False
        return has_foothold(self._map, self._side.id, hex_, self._taken)

    def _toward(self, squad: Squad, action: str, goal: int, budget: Budget) -> Iterator[Move]:
        """Takes the open hex nearest to the goal, again and again: a path, then the land around."""
        map_, geometry, me = self._map, self._map.geometry, self._side.id
        enemies = self._turn.state.enemies(me) if action == "attack" else []
        besieged = map_.owners[goal] in enemies and self._turn.has_city(goal)
        if besieged and squad.can_go(goal) and budget.allows("attack", goal):
            yield Move("attack", goal)

        def rank(hex_: int) -> tuple[int, bool, bool, int, int]:
            to_goal, to_home = geometry.distance(hex_, goal), geometry.distance(hex_, squad.city.at)
            return to_goal, hex_ not in map_.deposits, map_.is_water(hex_), to_home, hex_

        open_to, seen = (NEUTRAL, *enemies), self._first_steps(goal)
        queue = [rank(hex_) for hex_ in seen if map_.owners[hex_] in open_to]
        heapify(queue)
        nearest = geometry.size  # an attack crosses neutral land only to get closer
        while queue and (budget.allows(action) or budget.allows("expand")):
            distance, *_, hex_ = heappop(queue)
            step = "expand" if map_.owners[hex_] == NEUTRAL else "attack"
            wanted = map_.owners[hex_] in open_to and (action == step or distance < nearest)
            if wanted and self._can_take(hex_) and budget.allows(step, hex_) and squad.can_go(hex_):
                nearest = min(nearest, distance)
                yield Move(step, hex_)
                for other in set(geometry.neighbours[hex_]) - seen:
                    seen.add(other)
                    heappush(queue, rank(other))

    def _first_steps(self, goal: int) -> set[int]:
        """The hexes beside the empire's land, and the goal if it can be taken outright."""
        map_, me = self._map, self._side.id
        found = self._border | {n for hex_ in self._taken for n in map_.geometry.neighbours[hex_]}
        if map_.owners[goal] != me and has_foothold(map_, me, goal, self._taken):
            found.add(goal)
        return found

    def _around(self, squad: Squad, centre: int, budget: Budget) -> Iterator[Move]:
        """Brightens the nearest hex that can be, and of equally near ones the darkest."""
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
            open_ = (hex_ for hex_ in ranked if can_brighten(self._turn, squad, glow, hex_))
            best = next((hex_ for hex_ in open_ if squad.can_go(hex_, beside=True)), None)
            if best is None:
                return
            yield Move("brighten", best)


def can_brighten(turn: Turn, squad: Squad, glow: list[int], hex_: int) -> bool:
    """Whether the squad's limit and the hex's neighbours allow it, under this `glow`."""
    if glow[hex_] >= squad.numbers_at(hex_).glow_cap:
        return False
    cascades = turn.state.settings.glow_smoothing == "cascade"
    return cascades or darker_neighbour(turn.map, glow, hex_) is None
