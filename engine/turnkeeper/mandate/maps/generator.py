"""A random map on which every start has the same prospects.

Each start's region gets the same area of land, the same dark patches and the same deposits.
Around the start itself, land, light and the distances to those deposits are identical.
"""

from collections.abc import Iterator, Sequence
from random import Random

from turnkeeper.mandate.maps import terrains
from turnkeeper.mandate.maps.plane import centre, margin, spread
from turnkeeper.mandate.maps.starts import closest_pair, clusters, nearest, place_starts
from turnkeeper.mandate.model.map import NEUTRAL, WATER, Map
from turnkeeper.mandate.rules.hexes import Geometry
from turnkeeper.mandate.rules.rulebook import Rules

_LAND_SHARE = 0.62
_FULLEST = 0.8  # of the smallest region, so that it too has a coast
_HOME_BEYOND_START = 1
_STARTS_A_CONTINENT = 3
_HOME_DEPOSITS = (1, 1, 2, 3, 4, 4)  # distances from the start
_LAND_A_DEPOSIT = 22
_LAND_A_DARK_PATCH = 70
_DARK_DEPTHS = (4, 2, 3)


def generate(shape: Geometry, players: int, seed: str, rules: Rules) -> Map:
    random, radius = Random(seed), rules.numbers.start_radius
    starts = place_starts(shape, players, radius, random)
    home = min(
        radius + _HOME_BEYOND_START,
        (closest_pair(shape, starts) - 1) // 2,
        *(margin(shape, start) for start in starts),
    )
    distance, region = spread(shape, starts)
    height = _heights(shape, starts, distance, region, random)
    regions: list[list[int]] = [[] for _ in starts]
    for hex_ in range(shape.size):
        regions[region[hex_]].append(hex_)
    area = int(min(min(map(len, regions)) * _FULLEST, shape.size * _LAND_SHARE / players))
    area = max(area, len(shape.within(starts[0], home)))
    lands = [
        sorted(hexes, key=lambda h: (distance[h] > home, -height[h]))[:area] for hexes in regions
    ]
    wilds = [
        sorted((h for h in land if distance[h] > home), key=distance.__getitem__) for land in lands
    ]
    terrain = _scenery(shape, lands, random)
    glow = [
        max(level, min(home - far, 0))
        for level, far in zip(_dark(shape, wilds, random), distance, strict=True)
    ]
    deposits = dict(sorted(_deposits(shape, starts, home, wilds, rules, random)))
    legend = {symbol: kind for symbol, kind in terrains.SCENERY.items() if symbol in terrain}
    return Map(shape, terrain, glow, [NEUTRAL] * shape.size, deposits, legend, tuple(starts))


def _noise(shape: Geometry, scale: float, random: Random) -> list[float]:
    """Values from 0 to 1 that change smoothly over about `scale` hexes."""
    across, down = int(shape.width / scale) + 3, int(shape.height / scale) + 3
    lattice = [[random.random() for _ in range(across)] for _ in range(down)]
    values = []
    for hex_ in range(shape.size):
        (column, x), (row, y) = (divmod(part / scale, 1) for part in centre(shape, hex_))
        top, bottom = (
            line[int(column)] * (1 - x) + line[int(column) + 1] * x
            for line in lattice[int(row) : int(row) + 2]
        )
        values.append(top * (1 - y) + bottom * y)
    return values


def _heights(
    shape: Geometry, starts: Sequence[int], distance: list[int], region: list[int], random: Random
) -> list[float]:
    """Each hex's height: low along the edge and between continents, so that seas form there."""
    points = [centre(shape, start) for start in starts]
    middles = clusters(points, max(round(len(starts) / _STARTS_A_CONTINENT), 1), random)
    continent = [nearest(middles, point) for point in points]
    shores = [
        hex_
        for hex_, around in enumerate(shape.neighbours)
        if len(around) < 6 or any(continent[region[o]] != continent[region[hex_]] for o in around)
    ]
    inland = spread(shape, shores)[0]
    broad, fine = _noise(shape, 7, random), _noise(shape, 2.5, random)
    return [
        min(inland[h], 5) * 0.17 + broad[h] + fine[h] * 0.45 - min(distance[h], 9) * 0.04
        for h in range(shape.size)
    ]


def _scenery(shape: Geometry, lands: Sequence[Sequence[int]], random: Random) -> list[str]:
    terrain = [WATER] * shape.size
    rough, wooded = _noise(shape, 3.5, random), _noise(shape, 3, random)
    for hex_ in (hex_ for land in lands for hex_ in land):
        if rough[hex_] > 0.64:
            terrain[hex_] = terrains.MOUNTAINS if rough[hex_] > 0.76 else terrains.HILLS
        else:
            terrain[hex_] = terrains.FOREST if wooded[hex_] > 0.58 else terrains.PLAINS
    return terrain


def _dark(shape: Geometry, wilds: Sequence[Sequence[int]], random: Random) -> list[int]:
    """Each hex's glow. Dark patches lighten by 1 a hex, so neighbours never differ by more."""
    glow = [0] * shape.size
    for wild in filter(None, wilds):
        for patch in range(len(wild) // _LAND_A_DARK_PATCH + 1):
            depth = _DARK_DEPTHS[patch % len(_DARK_DEPTHS)]
            heart = random.choice(wild[len(wild) * 3 // 4 if depth > 2 else len(wild) // 3 :])
            for core in (heart, random.choice(shape.neighbours[heart])):
                for hex_ in shape.within(core, depth - 1):
                    glow[hex_] = min(glow[hex_], shape.distance(core, hex_) - depth)
    return glow


def _deposits(
    shape: Geometry,
    starts: Sequence[int],
    home: int,
    wilds: Sequence[Sequence[int]],
    rules: Rules,
    random: Random,
) -> Iterator[tuple[int, str]]:
    kinds = [id_ for id_, deposit in rules.deposits.items() if not deposit.needs]
    random.shuffle(kinds)
    near = [min(far, home) for far in _HOME_DEPOSITS] if home else []
    far_count = min(map(len, wilds)) // _LAND_A_DEPOSIT
    for start, wild in zip(starts, wilds, strict=True):
        places: list[int] = []
        for far in near:
            ring = [h for h in shape.within(start, far) if shape.distance(start, h) == far]
            places.append(random.choice([h for h in ring if h not in places]))
        for band in range(far_count):
            low, high = (len(wild) * edge // far_count for edge in (band, band + 1))
            places.append(random.choice(wild[low:high]))
        yield from ((hex_, kinds[n % len(kinds)]) for n, hex_ in enumerate(places) if kinds)
