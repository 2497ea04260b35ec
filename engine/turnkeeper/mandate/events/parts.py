"""Facts that several kinds of event share."""

from typing import Any, NotRequired, TypedDict

Spoken = dict[str, str]


class Aims(TypedDict):
    at: NotRequired[str]
    city: NotRequired[str]
    god: NotRequired[str]
    squads: NotRequired[list[str]]
    empires: NotRequired[list[str]]
    item: NotRequired[str]


class Subject(Aims):
    """An order. Its `number` counts from 1 in its file; 0 is one that the engine made."""

    number: int
    verb: str
    what: str


class Why(TypedDict):
    """The problem that stopped something: its code and its facts."""

    code: str
    why: dict[str, Any]


class OfItem(TypedDict):
    item: str


class OfCity(TypedDict):
    city: str


class OfSite(OfCity):
    at: str


class OfSquad(TypedDict):
    squad: str


class SquadAt(OfSquad):
    at: str


class OfSpell(TypedDict):
    """A miracle, and the number of the order that cast it."""

    number: int
    item: str


class Blow(TypedDict):
    """Each side has its faces, and then its bonus.

    A bonus is the sum of its `_from`: pairs of a source and a number. Early journals lack those.
    """

    attack: list[Any]
    defence: list[Any]
    hit: bool
    attack_from: NotRequired[list[list[Any]]]
    defence_from: NotRequired[list[list[Any]]]
