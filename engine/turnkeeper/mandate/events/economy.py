"""Growth and income."""

from typing import TypedDict

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import OfCity, OfSite, Why


class ChoiceFailed(Why):
    choice: str | int


CHOICE_FAILED = Kind("choice-failed", ChoiceFailed)


class Default(TypedDict):
    choice: str
    value: str


DEFAULT = Kind("default", Default)


class Copied(OfCity):
    item: str


COPIED = Kind("copied", Copied)


class Grew(OfSite):
    was: int
    size: int
    attacked: bool


GREW = Kind("grew", Grew)
STUNTED = Kind("stunted", OfSite)


class Willed(OfCity):
    giver: str
    size: int
    points: int


WILL = Kind("will", Willed)


class Earned(TypedDict):
    source: str
    amount: str


EARNED = Kind("earned", Earned)


class Yielded(OfSite):
    parts: list[list[str]]
    glow: int
    amount: str


YIELD = Kind("yield", Yielded)
EXHAUSTED = Kind("exhausted", OfCity)


class Undispersed(OfSite, Why):
    """A deposit that a city could not draw on."""


NO_DISPERSION = Kind("no-dispersion", Undispersed)


class Converted(OfCity):
    power: str
    given: str
    gained: str


CONVERTED = Kind("converted", Converted)


class Pooled(TypedDict):
    pool: str


INCOME = Kind("income", Pooled)


class Credited(Earned):
    city: str


CREDIT = Kind("credit", Credited)
