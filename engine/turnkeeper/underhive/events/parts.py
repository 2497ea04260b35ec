"""Facts that several kinds of event share, and the events that any entry may log."""

from typing import TypedDict

from turnkeeper.core.journal import Kind


class How(TypedDict):
    how: str


class OfStake(TypedDict):
    stake: str


class WarningFacts(TypedDict, total=False):
    """The facts of a warning."""

    gang: str
    gangs: list[str]
    stake: str
    first: list[str]
    fighter: str
    fighters: list[str]
    count: int
    most: int
    name: str
    heads: int
    hunters: int
    listed: list[str]
    held: list[str]
    label: str
    stated: int
    cost: int
    type: str
    role: str
    status: str
    weeks: list[int]
    stakes: list[str]
    credits: int
    verb: str


class Warned(WarningFacts):
    code: str


WARNING = Kind("warning", Warned)


class Postponed(TypedDict):
    verb: str
    date: str
    week: int


POSTPONED = Kind("postponed", Postponed)
