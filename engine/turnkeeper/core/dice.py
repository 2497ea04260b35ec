"""Labelled dice: a roll depends on the turn's key and on its own label, and on nothing else.

The derivation is frozen: stored campaigns are audited against it.
"""

import hashlib
import hmac
import re
import struct
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from turnkeeper.core.events import ROLL, Roll
from turnkeeper.core.journal import Event, Journal
from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, Problems, Where, refusal

MOST_DICE = 1000
MOST_SIDES = 1_000_000
_WORD = 2**32

RollValue = int | str | Sequence[int | str]


def derive(key: str, label: str) -> str:
    return hmac.digest(key.encode(), label.encode(), "sha256").hex()


def commitment(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def reduced(value: str) -> str:
    """Returns a public value's canonical form, so that respelling it cannot give other dice.

    It is the value's hashes, or else its numbers, or else its words, in sorted order.
    """
    text = unicodedata.normalize("NFKC", value).casefold().replace("ё", "е")
    numbers = sorted(int(digits[:100]) for digits in re.findall(r"\d+", text))
    hashes = sorted(re.findall("[0-9a-f]{32,}", text))
    words = sorted(re.findall(r"[^\W_]+", text))
    return " ".join(hashes or [str(number) for number in numbers] or words)


def _words(key: str, label: str) -> Iterator[int]:
    message, block = label, 1
    while True:
        yield from struct.unpack(">8I", hmac.digest(key.encode(), message.encode(), "sha256"))
        block += 1
        message = f"{label}#{block}"


def faces(key: str, label: str, sides: Iterable[int]) -> tuple[int, ...]:
    """Returns a face for each die. Numbers in the uneven top of the range are skipped."""
    words = _words(key, label)
    return tuple(next(w for w in words if w < _WORD - _WORD % n) % n + 1 for n in sides)


class Keys(NamedTuple):
    """A turn's dice keys, or None for both if the dice are sealed and the secret is missing.

    `early` serves rolls announced before the deadline, and `final` has the public value mixed in.
    """

    early: str | None = None
    final: str | None = None

    @staticmethod
    def of(key: str, public: str = "") -> "Keys":
        return Keys(key, derive(key, f"public/{public}") if public else key)


class Opening(NamedTuple):
    """What a turn or week starts with: its keys, and the events that head its journal."""

    keys: Keys
    events: tuple[Event, ...] = ()


class Fixed(NamedTuple):
    """A result that a file gives: the faces, their total, or for a lot the names drawn."""

    value: RollValue
    where: Where = NOWHERE


class PendingRoll(Exception):
    """The roll needs the secret, and no file records it yet."""

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self.label = label


class Dice:
    """Rolls for one turn or week, and logs each as a `roll` event.

    `overrides` are the GM's rulings. `announced` are early rolls that an entry has recorded.
    Both may grow as entries are applied. A ruling wins over an announced roll.
    """

    def __init__(
        self,
        keys: Keys,
        journal: Journal,
        problems: Problems,
        overrides: Mapping[str, Fixed] | None = None,
    ) -> None:
        self.keys = keys
        self.overrides = dict(overrides or {})
        self.announced: dict[str, Fixed] = {}
        self.used: set[str] = set()
        self._journal = journal
        self._problems = problems

    def roll(
        self,
        label: str,
        count: int = 1,
        sides: int = 6,
        *,
        who: str = "",
        rule: str = "",
        early: bool = False,
    ) -> tuple[int, ...]:
        if not (0 <= count <= MOST_DICE and 1 <= sides <= MOST_SIDES):
            raise refusal("dice.too-many", label=label, dice=MOST_DICE, sides=MOST_SIDES)
        return self._throw(label, [sides] * count, (), who, rule, early)

    def pick(
        self,
        label: str,
        options: Iterable[str],
        *,
        who: str = "",
        rule: str = "",
        early: bool = False,
    ) -> str:
        return self.draw(label, options, 1, who=who, rule=rule, early=early)[0]

    def draw(
        self,
        label: str,
        options: Iterable[str],
        count: int | None = None,
        *,
        who: str = "",
        rule: str = "",
        early: bool = False,
    ) -> list[str]:
        """Draw `count` lots without replacement (default: all, a shuffle).

        The options are sorted first, so their place in a file means nothing.
        """
        pool = sorted(options)
        count = len(pool) if count is None else min(count, len(pool))
        if len(pool) < 2 or count == 0:
            return pool[:count]
        sides = [len(pool) - drawn for drawn in range(count)]
        return _drawn(pool, self._throw(label, sides, pool, who, rule, early))

    def unused_overrides(self) -> dict[str, Fixed]:
        return {label: fixed for label, fixed in self.overrides.items() if label not in self.used}

    def _throw(
        self, label: str, sides: list[int], pool: Sequence[str], who: str, rule: str, early: bool
    ) -> tuple[int, ...]:
        if label in self.used:
            raise AssertionError(f"the roll label {label!r} was used twice")
        key = self.keys.early if early else self.keys.final
        result = natural = None if key is None else faces(key, label, sides)
        facts: Roll = {"label": label, "sides": sides, "faces": []}
        source = "ruling" if label in self.overrides else "entry"
        if fixed := self.overrides.get(label) or self.announced.get(label):
            given = _as_faces(fixed.value, sides, pool)
            if given is None and pool:
                self._problems.error("dice.bad-lot", fixed.where, label=label, options=list(pool))
            elif given is None:
                self._problems.error(
                    "dice.bad-faces", fixed.where, label=label, count=len(sides), sides=sides[:1]
                )
            else:
                result, facts["source"] = given, source
                if source == "entry" and natural not in (None, given):
                    self._problems.warn("dice.announced-differs", fixed.where, label=label)
        if result is None:
            raise PendingRoll(label)
        self.used.add(label)
        facts["faces"] = list(result)
        if early:
            facts["early"] = True
        if pool:
            facts["drawn"] = _drawn(pool, result)
        self._journal.log(ROLL, who, rule, **facts)
        return result


def _drawn(pool: Sequence[str], rolled: Iterable[int]) -> list[str]:
    left = list(pool)
    return [left.pop(face - 1) for face in rolled]


def _as_faces(value: RollValue, sides: list[int], pool: Sequence[str]) -> tuple[int, ...] | None:
    """Returns a fixed value as a face for each die, or None if it does not fit the roll."""
    given = [str(part) for part in ([value] if isinstance(value, int | str) else value)]
    left = [fold(option) for option in pool]
    numbers = []
    if all(fold(part) in left for part in given):
        for part in map(fold, given):
            if part not in left:
                return None
            numbers.append(left.index(part) + 1)
            left.remove(part)
    elif all(part.isdecimal() and len(part) < 10 for part in given):
        numbers = [int(part) for part in given]
        if len(numbers) == 1 < len(sides) and not pool:
            each, extra = divmod(numbers[0], len(sides))  # a total, spread evenly
            numbers = [each + (die < extra) for die in range(len(sides))]
    if len(numbers) != len(sides):
        return None
    fits = all(1 <= face <= most for face, most in zip(numbers, sides, strict=True))
    return tuple(numbers) if fits else None


def free_label(label: str) -> str:
    return f"free/{label}"
