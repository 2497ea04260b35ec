"""Hexes as points on a plane, and distances across the whole map."""

import math
from collections.abc import Iterable

from turnkeeper.mandate.rules.hexes import Geometry

Point = tuple[float, float]
ROW_STEP = math.sqrt(3) / 2


def centre(shape: Geometry, hex_: int) -> Point:
    """A hex's middle as a point. Neighbours lie 1 apart, and A1 is at the origin."""
    row, column = divmod(hex_, shape.width)
    if shape.layout == "pointy":
        return column + row % 2 / 2, row * ROW_STEP
    return column * ROW_STEP, row + column % 2 / 2


def spread(shape: Geometry, sources: Iterable[int]) -> tuple[list[int], list[int]]:
    """For every hex, the distance to the nearest source and that source's index."""
    distance, nearest = [shape.size] * shape.size, [-1] * shape.size
    queue = list(sources)
    for index, source in enumerate(queue):
        distance[source], nearest[source] = 0, index
    for here in queue:
        for other in shape.neighbours[here]:
            if nearest[other] < 0:
                distance[other], nearest[other] = distance[here] + 1, nearest[here]
                queue.append(other)
    return distance, nearest


def margin(shape: Geometry, hex_: int) -> int:
    """How many hexes lie between this one and the map's edge."""
    row, column = divmod(hex_, shape.width)
    return min(row, column, shape.height - 1 - row, shape.width - 1 - column)
