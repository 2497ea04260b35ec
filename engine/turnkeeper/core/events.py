"""The kinds of event that both games have: rolls, and what happened between two turns."""

from typing import Any, NotRequired, TypedDict

from turnkeeper.core.journal import Kind


class Bare(TypedDict):
    """An event that has no facts."""


class Roll(TypedDict):
    """A roll. `source` is `ruling` or `entry` if a file fixed it; a lot has what was `drawn`."""

    label: str
    sides: list[int]
    faces: list[int]
    source: NotRequired[str]
    early: NotRequired[bool]
    drawn: NotRequired[list[str]]


ROLL = Kind("roll", Roll)


class Setup(TypedDict):
    """A set-up command. With `reseals`, it changed the seed or the secret of the dice."""

    command: str
    note: str
    reseals: NotRequired[bool]


SETUP = Kind("setup", Setup)
REDO = "redo"  # the command of the step that marks a turn as resolved anew
LATE = " late"  # ends that command, if the cause was an input that came late


class Edit(TypedDict):
    file: str
    path: list[str | int]
    old: Any
    new: Any


EDIT = Kind("edit", Edit)


class FreeRoll(TypedDict):
    label: str
    sides: int
    faces: list[int]


FREE_ROLL = Kind("free-roll", FreeRoll)


class Mixed(TypedDict):
    value: str
    source: NotRequired[str]


MIXED = Kind("mixed", Mixed)

OPENING_KINDS = (SETUP, EDIT, MIXED, FREE_ROLL)


class OfFile(TypedDict):
    file: str


# These are listed by `verify`, and never logged in a journal.
NEW_CAMPAIGN = Kind("new-campaign", Bare)
NEW_INPUT = Kind("new-input", OfFile)
UNREADABLE_INPUT = Kind("unreadable-input", OfFile)
NEW_FLAGS = Kind("new-flags", OfFile)
NEW_COMMITMENT = Kind("new-commitment", Bare)
NEW_SOURCE = Kind("new-source", Mixed)

CHOICE_KINDS = (NEW_CAMPAIGN, NEW_INPUT, UNREADABLE_INPUT, NEW_FLAGS, NEW_COMMITMENT, NEW_SOURCE)
