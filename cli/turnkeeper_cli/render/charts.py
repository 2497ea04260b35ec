"""A line chart's geometry. The template draws it."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 400, 220
LEFT, RIGHT, TOP, BOTTOM = 42, 12, 10, 24
_DASHES = ("", "7 3", "2 3")


class Series(NamedTuple):
    name: str
    colour: str
    dashes: str
    points: Sequence[tuple[float, float]]
    last: int


class Chart(NamedTuple):
    title: str
    series: Sequence[Series]
    across: Sequence[tuple[float, int]]
    up: Sequence[tuple[float, int]]


def chart(
    title: str, numbers: Sequence[int], lines: Sequence[tuple[str, str, Sequence[int | None]]]
) -> Chart:
    """Scales the lines to the picture. Each is a name, a colour, and a value for each number."""
    known = [value for *_, values in lines for value in values if value is not None]
    low, high = min([0, *known]), max([1, *known])
    step = _round_step((high - low) / 4)
    low, high = low // step * step, -(-high // step) * step

    def x(place: int) -> float:
        return round(LEFT + (WIDTH - LEFT - RIGHT) * place / max(len(numbers) - 1, 1), 1)

    def y(value: int) -> float:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (high - value) / (high - low), 1)

    series = [
        Series(
            name,
            colour,
            _DASHES[index % len(_DASHES)],
            [(x(place), y(value)) for place, value in enumerate(values) if value is not None],
            next((value for value in reversed(values) if value is not None), 0),
        )
        for index, (name, colour, values) in enumerate(lines)
    ]
    every = _round_step(len(numbers) / 12)
    across = [(x(place), number) for place, number in enumerate(numbers) if place % every == 0]
    up = [(y(value), value) for value in range(low, high + 1, step)]
    return Chart(title, sorted(series, key=lambda line: -line.last), across, up)


def _round_step(least: float) -> int:
    """The smallest of 1, 2, 5, 10, 20, 50 and so on that is at least `least`."""
    steps = (digit * 10**power for power in range(30) for digit in (1, 2, 5))
    return int(next(step for step in steps if step >= least))
