"""The hex grid. A hex is an int, `row * width + column`, and `A1` is 0."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from turnkeeper.core.names import fold

_NAME = re.compile(r"([a-z]{1,4})-?([0-9]{1,6})")
_DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


@cache
def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)


def coordinates(text: str) -> tuple[int, int] | None:
    """The column and row, from 0, that a name such as `AB12` means on any map."""
    match = _NAME.fullmatch(fold(text))
    if match is None:
        return None
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("a") + 1
    return column - 1, int(match[2]) - 1


@dataclass(frozen=True)
class Geometry:
    """Layout `pointy` shifts even rows right by half a hex, and `flat` even columns down."""

    width: int
    height: int
    layout: str = "pointy"

    @cached_property
    def size(self) -> int:
        return self.width * self.height

    def __reduce__(self) -> tuple[object, tuple[int, int, str]]:
        return geometry, (self.width, self.height, self.layout)

    def name(self, hex_: int) -> str:
        row, column = divmod(hex_, self.width)
        return f"{column_letters(column)}{row + 1}"

    def find(self, text: str) -> int | None:
        place = coordinates(text)
        return None if place is None else self.at(*place)

    def at(self, column: int, row: int) -> int | None:
        inside = 0 <= column < self.width and 0 <= row < self.height
        return row * self.width + column if inside else None

    def axial(self, hex_: int) -> tuple[int, int]:
        return self._axials[hex_]

    @cached_property
    def _axials(self) -> list[tuple[int, int]]:
        rows, columns = range(self.height), range(self.width)
        if self.layout == "pointy":
            return [(column - (row >> 1), row) for row in rows for column in columns]
        return [(column, row - (column >> 1)) for row in rows for column in columns]

    def from_axial(self, q: int, r: int) -> int | None:
        return self.at(q + (r >> 1), r) if self.layout == "pointy" else self.at(q, r + (q >> 1))

    def distance(self, one: int, other: int) -> int:
        (q, r), (other_q, other_r) = self._axials[one], self._axials[other]
        q, r = q - other_q, r - other_r
        return (abs(q) + abs(r) + abs(q + r)) >> 1

    def within(self, centre: int, radius: int) -> list[int]:
        """The hexes at most `radius` away, in map order."""
        q, r = self.axial(centre)
        # They make one unbroken run in each straight line of the map: a row, or if flat a column.
        is_pointy = self.layout == "pointy"
        own, along = (r, q) if is_pointy else (q, r)
        lines, length = (self.height, self.width) if is_pointy else (self.width, self.height)
        across, step = (self.width, 1) if is_pointy else (1, self.width)
        found: list[int] = []
        for line in range(max(own - radius, 0), min(own + radius + 1, lines)):
            middle, off = along + (line >> 1), line - own
            first = max(middle - radius - min(off, 0), 0)
            last = min(middle + radius - max(off, 0), length - 1)
            found += range(line * across + first * step, line * across + last * step + 1, step)
        return sorted(found)

    def shifted(self, hex_: int, origin: int, goal: int) -> int | None:
        """Where a hex lands when all moves as far as from `origin` to `goal`."""
        (q, r), (from_q, from_r), (to_q, to_r) = map(self.axial, (hex_, origin, goal))
        return self.from_axial(q + to_q - from_q, r + to_r - from_r)

    @cached_property
    def neighbours(self) -> list[tuple[int, ...]]:
        table = []
        for q, r in self._axials:
            around = (self.from_axial(q + dq, r + dr) for dq, dr in _DIRECTIONS)
            table.append(tuple(other for other in around if other is not None))
        return table


@lru_cache(maxsize=8)
def geometry(width: int, height: int, layout: str = "pointy") -> Geometry:
    """Maps of one shape share their table of neighbours."""
    return Geometry(width, height, layout)


Namer = Callable[[int], str]
