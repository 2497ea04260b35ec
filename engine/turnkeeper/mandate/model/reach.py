"""How far a squad can go: the cheapest path from its home, paying for each hex entered."""

from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from itertools import chain

from turnkeeper.mandate.rules.hexes import Geometry

_FAR = 1 << 60


class Reach:
    """Costs are whole numbers of 1/`scale` hexes. `price` is the cost of entering; 0 is closed.

    From a hex in `traps` only its zone can be entered. The search goes no further than is asked.
    """

    def __init__(
        self,
        geometry: Geometry,
        home: int,
        distance: int,
        scale: int,
        price: Callable[[int], int],
        traps: Mapping[int, frozenset[int]],
    ) -> None:
        self.home, self.distance = home, distance
        self._geometry, self._price, self._traps, self._scale = geometry, price, traps, scale
        self._limit = distance * scale
        self._best = {home: 0}
        self._queue = [(0, home)]
        self.outposts: list[Reach] = []  # what lies within one of these is covered too

    def covers(self, hex_: int) -> bool:
        return self._within(hex_, self._limit) or any(post.covers(hex_) for post in self.outposts)

    def touches(self, hex_: int) -> bool:
        return self.footing(hex_) is not None

    def footing(self, hex_: int) -> int | None:
        """The neighbouring hex from which it can strike at this one, for 1 more."""
        beside = self._geometry.neighbours[hex_]
        free = [other for other in beside if hex_ in self._traps.get(other, (hex_,))]
        free.sort(key=lambda other: self._geometry.distance(self.home, other))
        near = (other for other in free if self._within(other, self._limit - self._scale))
        posts = (post.footing(hex_) for post in self.outposts)
        return next((other for other in chain(near, posts) if other is not None), None)

    def hexes(self) -> list[int]:
        """All that it covers, in map order."""
        self._search(-1, 0)
        return sorted({*self._best, *(hex_ for post in self.outposts for hex_ in post.hexes())})

    def _within(self, hex_: int, limit: int) -> bool:
        if self._best.get(hex_, _FAR) <= limit:
            return True
        if not self._price(hex_) or self._geometry.distance(self.home, hex_) > limit:
            return False
        self._search(hex_, limit)
        return self._best.get(hex_, _FAR) <= limit

    def _search(self, goal: int, enough: int) -> None:
        best, queue, neighbours = self._best, self._queue, self._geometry.neighbours
        while queue and best.get(goal, _FAR) > enough:
            cost, here = heappop(queue)
            zone = self._traps.get(here)
            for other in neighbours[here]:
                # A hex costs the same from every side, so the first way found is the cheapest.
                if other not in best and (zone is None or other in zone):
                    price = self._price(other)
                    if price and cost + price <= self._limit:
                        best[other] = cost + price
                        heappush(queue, (cost + price, other))
