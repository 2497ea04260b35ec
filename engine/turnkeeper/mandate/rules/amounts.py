"""Points of the four Forces, and how people write them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from turnkeeper.core.names import fold

FORCES = ("F", "P", "T", "J")
F, P, T, J = range(4)
MOST_POINTS = 100_000
_ANY = 4
_WORDS = (
    "F БЗ fortitude мужество мужества",
    "P БУ prudence благоразумие благоразумия",
    "T БТ temperance умеренность умеренности",
    "J БД justice справедливость справедливости",
    "any любая любой любых любые",
)
_SLOTS = {fold(word): slot for slot, words in enumerate(_WORDS) for word in words.split()}
_TERM = re.compile(r"[\s,;]*(?:\+\s*)?([-−–—]?)([0-9]{1,6})\s*([^\W\d_]+)[\s.]*")


class Amount(NamedTuple):
    F: int = 0
    P: int = 0
    T: int = 0
    J: int = 0

    def __bool__(self) -> bool:
        return any(self)

    def __str__(self) -> str:
        return " ".join([f"{n}{force}" for n, force in zip(self, FORCES, strict=True) if n]) or "0"

    @property
    def total(self) -> int:
        return sum(self)

    def plus(self, other: "Amount") -> "Amount":
        return Amount(self.F + other.F, self.P + other.P, self.T + other.T, self.J + other.J)

    def minus(self, other: "Amount") -> "Amount":
        return Amount(self.F - other.F, self.P - other.P, self.T - other.T, self.J - other.J)

    def times(self, factor: int) -> "Amount":
        return Amount(*[n * factor for n in self])

    def dearest(self, points: int) -> "Amount":
        """Up to so many of these points, taken first from the Force that has most."""
        return self.first(points, sorted(range(4), key=lambda force: -self[force]))

    def less(self, other: "Amount") -> "Amount":
        """The difference, with no Force below 0."""
        return self.minus(other).floored()

    def floored(self) -> "Amount":
        return self if min(self) >= 0 else Amount(*[max(n, 0) for n in self])

    def capped(self, most: "Amount") -> "Amount":
        return Amount(*map(min, self, most))

    def covers(self, other: "Amount") -> bool:
        return self.F >= other.F and self.P >= other.P and self.T >= other.T and self.J >= other.J

    def first(self, points: int, order: Iterable[int] = range(4)) -> "Amount":
        """Up to so many of these points, taking each Force in `order` until it runs out."""
        if points <= 0:
            return NOTHING
        taken = [0, 0, 0, 0]
        for force in order:
            more = max(min(self[force] - taken[force], points), 0)
            taken[force] += more
            points -= more
        return Amount(*taken)

    def as_json(self) -> dict[str, int]:
        return dict(zip(FORCES, self, strict=True))


NOTHING = Amount()


def only(force: int, points: int) -> Amount:
    return Amount(*[points if slot == force else 0 for slot in range(4)])


def dealt(points: int, start: int = 0) -> Amount:
    """Points dealt one at a time to F, P, T, J, with `start` of them dealt already."""
    return Amount(*[(start + points + 3 - n) // 4 - (start + 3 - n) // 4 for n in range(4)])


def summed(amounts: Iterable[Amount]) -> Amount:
    total = NOTHING
    for amount in amounts:  # most often there is one
        total = amount if total is NOTHING else total.plus(amount)
    return total


def written(amount: Amount, free: int) -> str:
    """An amount with its "any" points, as `read_amount` takes it."""
    if not free:
        return str(amount)
    return f"{amount} {free} any" if amount else f"{free} any"


def is_force(word: str) -> bool:
    return fold(word.strip("[]")) in _SLOTS


def read_amount(value: object) -> tuple[Amount, int] | None:
    """The named points and the "any" points of `2F 1 any`, `2[F]`, `2 БЗ` or `{F: 2}`."""
    if isinstance(value, Mapping):
        if not all(isinstance(n, int) and is_force(str(word)) for word, n in value.items()):
            return None
        value = " ".join(f"{n} {word}" for word, n in value.items()) or "0"
    text = str(value).replace("[", "").replace("]", "").strip()
    points: dict[int, int] = {}
    position = 0
    while text != "0" and (position < len(text) or not points):
        term = _TERM.match(text, position)
        slot = _SLOTS.get(fold(term[3])) if term else None
        if term is None or slot is None or slot in points or int(term[2]) > MOST_POINTS:
            return None
        points[slot], position = int(term[2]) * (-1 if term[1] else 1), term.end()
    return Amount(*[points.get(force, 0) for force in range(4)]), points.get(_ANY, 0)
