"""Start sites, spread evenly over an empty map."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import fsum, inf
from random import Random

from turnkeeper.core.problems import refusal
from turnkeeper.mandate.maps.plane import Point, centre, margin, spread
from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.rules.hexes import Geometry

_ROUNDS = 12
_SAMPLES_EACH = 60
_SUGGESTED = 3


def place_starts(shape: Geometry, players: int, radius: int, random: Random) -> list[int]:
    """Choose starts that each have their whole `radius` on the map, and share none of it."""
    inner = [hex_ for hex_ in range(shape.size) if margin(shape, hex_) >= radius]
    if len(inner) >= players:
        sample = random.sample(range(shape.size), min(shape.size, _SAMPLES_EACH * max(players, 12)))
        middles = clusters([centre(shape, hex_) for hex_ in sample], players, random)
        places = {centre(shape, hex_): hex_ for hex_ in inner}
        starts = [places[min(places, key=lambda p: _gap(p, middle))] for middle in middles]
        if closest_pair(shape, starts) > 2 * radius:
            return sorted(starts)
    packed, taken = [], set()  # a crowded map: as tight as they will go
    for hex_ in inner:
        if hex_ not in taken:
            packed.append(hex_)
            taken.update(shape.within(hex_, 2 * radius))
    if len(packed) < players:
        raise refusal("atlas.too-small", players=players, room=len(packed))
    return sorted(random.sample(packed, players))


def closest_pair(shape: Geometry, starts: Sequence[int]) -> int:
    return min((shape.distance(*pair) for pair in combinations(starts, 2)), default=shape.size)


def clusters(points: Sequence[Point], count: int, random: Random) -> list[Point]:
    """The middles of so many groups of about equal area (Lloyd's method, from far-apart seeds)."""
    middles = [random.choice(points)]
    gaps = [inf] * len(points)
    while len(middles) < count:
        gaps = [min(gap, _gap(p, middles[-1])) for gap, p in zip(gaps, points, strict=True)]
        middles.append(points[gaps.index(max(gaps))])
    for _ in range(_ROUNDS):
        groups: list[list[Point]] = [[] for _ in middles]
        for point in points:
            groups[nearest(middles, point)].append(point)
        for n, group in enumerate(groups):
            if group:
                xs, ys = zip(*group, strict=True)
                middles[n] = fsum(xs) / len(group), fsum(ys) / len(group)
    return middles


def nearest(middles: Sequence[Point], point: Point) -> int:
    gaps = [_gap(middle, point) for middle in middles]
    return gaps.index(min(gaps))


def _gap(one: Point, other: Point) -> float:
    """The squared distance. `math.dist` is avoided, as its rounding differs between Pythons."""
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + down * down


def late_sites(map_: Map, cities: Sequence[int], radius: int, open_: Iterable[int]) -> list[int]:
    """The best few of the `open_` hexes: lit, free land with deposits, and room to grow."""
    shape = map_.geometry
    away, _ = spread(shape, cities)
    worth = [0] * shape.size
    for hex_, owner in enumerate(map_.owners):
        if not (owner or map_.is_water(hex_)):
            worth[hex_] = 2 + min(map_.glow[hex_], 0) + 2 * (hex_ in map_.deposits)

    def prospects(hex_: int) -> int:
        return sum(worth[h] for h in shape.within(hex_, radius)) + 2 * min(away[hex_], 4 * radius)

    sites: list[int] = []
    for hex_ in sorted(open_, key=prospects, reverse=True):
        if len(sites) < _SUGGESTED and all(shape.distance(hex_, s) > 2 * radius for s in sites):
            sites.append(hex_)
    return sites
