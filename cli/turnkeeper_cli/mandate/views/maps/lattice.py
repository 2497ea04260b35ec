"""Hexes on whole pixels, and the outlines of their areas as short SVG paths."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from turnkeeper.mandate.rules.hexes import Geometry

Pixel = tuple[int, int]

# Half a pointy hex's width, and a quarter of its height. It is regular to within 1%.
WIDE, TALL = 24, 14
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Lattice:
    """Turns hexes into pixels, with A1's middle as the origin.

    Areas are drawn in cells of one `unit`, which keeps the numbers in their paths short.
    """

    def __init__(self, shape: Geometry) -> None:
        self.shape, self.pointy = shape, shape.layout == "pointy"
        self.unit = (WIDE, TALL) if self.pointy else (TALL, WIDE)
        self.scale = 'transform="scale({} {})"'.format(*self.unit)
        corners = _CORNERS if self.pointy else [(-y, x) for x, y in _CORNERS]
        self._sides = list(pairwise([*corners, corners[0]]))

    def place(self, hex_: int) -> Pixel:
        return self._pixel(self._cell(hex_))

    def area(self, hexes: Collection[int]) -> str:
        """A path to fill, inside a group that has `scale`."""
        return "".join(map(_path, self._loops(hexes)))

    def border(self, hexes: Collection[int], inset: float = 0) -> str:
        """A path to stroke, in pixels. `inset` is a share of the way to a hex's middle."""
        loops = ([self._pixel(corner) for corner in loop] for loop in self._loops(hexes))
        return "".join(_path(list(_inset(loop, inset))) for loop in loops)

    def grid(self, columns: range, rows: range) -> str:
        """Every hex's sides, in pixels: one stretch is drawn, and then used again."""
        width = self.shape.width
        if self.pointy:
            stretches = [[row * width + column for column in columns] for row in rows]
        else:
            stretches = [[row * width + column for row in rows] for column in columns]
        left, top = self.place(stretches[0][0])
        across, down = (2 * WIDE, 0) if self.pointy else (0, 2 * WIDE)
        # Three sides of each are enough: its neighbours draw the others.
        corners = [self._pixel(start) for start, _ in self._sides[:4]]
        (x, y), half = corners[0], _steps(corners)
        onward = f"m{x + across - corners[-1][0]} {y + down - corners[-1][1]}l{half}"
        path = f"M{left + x} {top + y}l{half}" + onward * (len(stretches[0]) - 1)
        starts = (self.place(stretch[0]) for stretch in stretches[1:])
        uses = (f'<use href="#row" x="{x - left}" y="{y - top}"/>' for x, y in starts)
        return f'<path id="row" d="{path}"/>{"".join(uses)}'

    def _cell(self, hex_: int) -> Pixel:
        row, column = divmod(hex_, self.shape.width)
        if self.pointy:
            return 2 * column + row % 2, 3 * row
        return 3 * column, 2 * row + column % 2

    def _pixel(self, cell: Pixel) -> Pixel:
        return cell[0] * self.unit[0], cell[1] * self.unit[1]

    def _loops(self, hexes: Collection[int]) -> Iterator[list[Pixel]]:
        """Yields the outlines of the hexes: clockwise around land, anticlockwise around holes."""
        cells, following = set(map(self._cell, hexes)), {}
        for (a, b), (c, d) in self._sides:
            for x, y in cells:
                if (x + a + c, y + b + d) not in cells:
                    following[x + a, y + b] = (x + c, y + d)
        for start in sorted(following):
            loop, corner = [], start
            while corner in following:
                loop.append(corner)
                corner = following.pop(corner)
            if loop:
                yield loop


def _inset(loop: list[Pixel], share: float) -> Iterator[Pixel]:
    before, after = [loop[-1], *loop[:-1]], [*loop[1:], loop[0]]
    for (a, b), (x, y), (c, d) in zip(before, loop, after, strict=True):
        turns_right = (x - a) * (d - y) > (y - b) * (c - x)
        step = share if turns_right else -share
        yield x + round(step * (a + c - 2 * x)), y + round(step * (b + d - 2 * y))


def _path(loop: list[Pixel]) -> str:
    return f"M{loop[0][0]} {loop[0][1]}l{_steps(loop)}z"


def _steps(points: list[Pixel]) -> str:
    return " ".join(f"{c - a} {d - b}" for (a, b), (c, d) in pairwise(points)).replace(" -", "-")
