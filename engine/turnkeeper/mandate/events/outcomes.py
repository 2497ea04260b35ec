"""What came of each order."""

from typing import NotRequired, TypedDict

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import Spoken, Subject, Why


class Declared(TypedDict):
    order: Subject


DECLARED = Kind("declared", Declared)


class Failed(Declared, Why):
    paid: NotRequired[str]


FAILED = Kind("failed", Failed)


class Prayed(Declared):
    paid: int


CAST = Kind("cast", Prayed)


class Countered(Prayed):
    by: list[str]


COUNTERED = Kind("countered", Countered)


class Paid(Declared):
    """What is `bought` may have `replaced` something; what is `invested` in has some `left`."""

    paid: str
    credits: list[list[str | int]]
    chosen: NotRequired[bool]
    name: NotRequired[Spoken]
    replaced: NotRequired[str]
    left: NotRequired[str]
    short: NotRequired[str]
    stood_in: NotRequired[str]


BOUGHT = Kind("bought", Paid)
INVESTED = Kind("invested", Paid)


class Lapsed(Declared):
    cause: str
    paid: str


LAPSED = Kind("lapsed", Lapsed)


class Designed(TypedDict):
    design: str
    items: list[str]
    text: str


DESIGN = Kind("design", Designed)


class Ring(TypedDict):
    hexes: list[str]


RING = Kind("ring", Ring)
RING_LOST = Kind("ring-lost", Ring)

# Every order ends in one of these.
OUTCOMES = frozenset((BOUGHT, INVESTED, CAST, COUNTERED, DECLARED, FAILED))
