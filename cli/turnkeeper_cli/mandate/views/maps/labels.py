"""Finds each name a place inside the picture where it covers nothing."""

from collections.abc import Iterable, Iterator
from textwrap import wrap
from typing import NamedTuple

from turnkeeper.core.text import one_line
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.lattice import Pixel

_LINE_LENGTHS = (24, 14, 9)  # characters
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
    """`taken` is what is drawn already. Each name that is added joins it."""

    def __init__(self, frame: Box, taken: Iterable[Box]) -> None:
        self._frame, self._taken = frame, list(taken)
        self.placed: list[Label] = []

    def add(self, name: str, sizes: Iterable[int], places: list[Pixel]) -> None:
        """As large as it fits, at the first place that is free. A place is the top's middle."""
        tried = []
        for label in self._ways(one_line(name), sizes, places):
            tried.append((sum(map(label.box.overlap, self._taken)), label))
            if not tried[-1][0]:
                break
        _, best = min(tried, key=lambda one: one[0])
        self.placed.append(best)
        self._taken.append(best.box)

    def _ways(self, name: str, sizes: Iterable[int], places: list[Pixel]) -> Iterator[Label]:
        frame = self._frame
        for size in sizes:
            for length in _LINE_LENGTHS:
                lines = wrap(name, max(length, *map(len, name[:24].split()), 0)) or [""]
                width, height = size * max(map(_width, lines)), size * len(lines)
                for x, y in places:
                    left = max(min(x - width / 2, frame.right - width), frame.left)
                    top = max(min(y, frame.bottom - height), frame.top)
                    yield Label(lines, size, Box(left, top, left + width, top + height))


def _width(line: str) -> float:
    return sum(_CAPITAL if letter.isupper() else _SMALL for letter in line)
