"""Events of the turn's start: rulings, moved cities, the GM's answers and skipped orders."""

from typing import Any, NotRequired, TypedDict

from turnkeeper.core.events import Bare
from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import OfSite, Spoken, Why


class Ruled(TypedDict):
    ruled: str
    reason: str
    value: Any
    label: NotRequired[str]
    hexes: NotRequired[list[str]]
    city: NotRequired[str]


RULING = Kind("ruling", Ruled)


class Moved(OfSite):
    was: str


MOVED = Kind("moved", Moved)


class NotMoved(Moved, Why):
    """True Movement failed."""


NOT_MOVED = Kind("not-moved", NotMoved)


class Answered(TypedDict):
    text: str
    answer: Any


ANSWERED = Kind("answered", Answered)


class Replied(TypedDict):
    number: int
    text: str


REPLIED = Kind("replied", Replied)


class Renamed(TypedDict):
    number: int
    was: Spoken
    name: Spoken


RENAMED = Kind("renamed", Renamed)


class Skipped(Why):
    number: int
    key: str | int


SKIPPED = Kind("skipped", Skipped)
PASSED = Kind("passed", Bare)
STAND_IN = Kind("stand-in", Bare)


class News(TypedDict):
    text: Spoken


NEWS = Kind("news", News)
