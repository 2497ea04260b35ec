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
        self._covered: dict[int, bool] = {}
        self.outposts: list[Reach] = []  # what lies within one of these is covered too

    def covers(self, hex_: int) -> bool:
        if (found := self._covered.get(hex_)) is None:  # planning, forecast and action each ask
            found = self._within(hex_, self._limit) or any(p.covers(hex_) for p in self.outposts)
            self._covered[hex_] = found
        return found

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
        if not self._traps and self._straight(hex_) <= limit:
            return True
        self._search(hex_, limit)
        return self._best.get(hex_, _FAR) <= limit

    def _straight(self, hex_: int) -> int:
        """The cost of one shortest path. It is nearly always cheap enough, and saves the search."""
        geometry, total = self._geometry, 0
        (q, r), (home_q, home_r) = geometry.axial(hex_), geometry.axial(self.home)
        here: int | None = hex_
        while here != self.home:
            price = 0 if here is None else self._price(here)
            if not price:
                return _FAR
            total += price
            dq, dr = home_q - q, home_r - r
            if dq * dr < 0 or abs(dq) >= abs(dr):
                q += 1 if dq > 0 else -1
            if dq * dr < 0 or abs(dq) < abs(dr):
                r += 1 if dr > 0 else -1
            here = geometry.from_axial(q, r)
        return total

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
