"""What several kinds share, and the events of any entry."""

from typing import NotRequired, TypedDict

from turnkeeper.core.journal import Kind


class How(TypedDict):
    how: str


class OfStake(TypedDict):
    stake: str


class WarningFacts(TypedDict):
    """The facts of a warning."""

    gang: NotRequired[str]
    gangs: NotRequired[list[str]]
    stake: NotRequired[str]
    first: NotRequired[list[str]]
    fighter: NotRequired[str]
    fighters: NotRequired[list[str]]
    count: NotRequired[int]
    most: NotRequired[int]
    name: NotRequired[str]
    heads: NotRequired[int]
    hunters: NotRequired[int]
    listed: NotRequired[list[str]]
    held: NotRequired[list[str]]
    label: NotRequired[str]
    stated: NotRequired[int]
    cost: NotRequired[int]
    type: NotRequired[str]
    role: NotRequired[str]
    status: NotRequired[str]
    weeks: NotRequired[list[int]]
    stakes: NotRequired[list[str]]
    credits: NotRequired[int]
    verb: NotRequired[str]


class Warned(WarningFacts):
    code: str


WARNING = Kind("warning", Warned)


class Postponed(TypedDict):
    verb: str
    date: str
    week: int


POSTPONED = Kind("postponed", Postponed)
