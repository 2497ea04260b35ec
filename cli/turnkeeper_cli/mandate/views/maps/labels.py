"""Places the names on a map where they cover as little as possible."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from math import fsum
from textwrap import wrap
from typing import NamedTuple

from turnkeeper.core.text import one_line
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.lattice import Pixel

_LINE_LENGTHS = (24, 14, 9)  # characters
_SQUARE = 64  # pixels
_CAPITAL, _SMALL = 0.76, 0.6  # a letter's width, as a share of its size, in a wide bold font


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(across, 0) * max(down, 0)

    def squares(self) -> Iterator[tuple[int, int]]:
        """The squares of a coarse grid that the box touches."""
        left, top, right, bottom = (int(edge // _SQUARE) for edge in self)
        return product(range(left, right + 1), range(top, bottom + 1))


class Label(NamedTuple):
    lines: list[str]
    size: int
    box: Box

    def svg(self) -> str:
        x, top = round((self.box.left + self.box.right) / 2), self.box.top + 0.75 * self.size
        return "".join(
            marks.text(line, round(top) + number * self.size, self.size, f'x="{x}"')
            for number, line in enumerate(self.lines)
        )


class Labels:
    """Places names inside `frame`, clear of each other and of the boxes that are `taken`."""

    def __init__(self, frame: Box, taken: Iterable[Box]) -> None:
        self._frame = frame
        self._taken: dict[tuple[int, int], list[Box]] = defaultdict(list)  # by square
        self.placed: list[Label] = []
        for box in taken:
            self._take(box)

    def add(self, name: str, sizes: Iterable[int], places: list[Pixel]) -> None:
        """Puts the name at the first free place, as large as fits, or else where it covers least.

        A place is the middle of the label's top edge.
        """
        tried = []
        for label in self._ways(one_line(name), sizes, places):
            near = {box for square in label.box.squares() for box in self._taken[square]}
            covered = fsum(map(label.box.overlap, near))
            tried.append((covered, label))
            if not covered:
                break
        _, best = min(tried, key=lambda one: one[0])
        self.placed.append(best)
        self._take(best.box)

    def _take(self, box: Box) -> None:
        for square in box.squares():
            self._taken[square].append(box)

    def _ways(self, name: str, sizes: Iterable[int], places: list[Pixel]) -> Iterator[Label]:
        frame, wrappings = self._frame, []
        for length in _LINE_LENGTHS:
            lines = wrap(name, max(length, *map(len, name[:24].split()), 0)) or [""]
            if lines not in wrappings:
                wrappings.append(lines)
        for size in sizes:
            for lines in wrappings:
                width, height = size * max(map(_width, lines)), size * len(lines)
                for x, y in places:
                    left = max(min(x - width / 2, frame.right - width), frame.left)
                    top = max(min(y, frame.bottom - height), frame.top)
                    yield Label(lines, size, Box(left, top, left + width, top + height))


def _width(line: str) -> float:
    return sum(_CAPITAL if letter.isupper() else _SMALL for letter in line)
