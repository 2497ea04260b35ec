"""Gangs: joining, leaving and reports."""

from typing import NotRequired, TypedDict

from turnkeeper.core.journal import Kind
from turnkeeper.underhive.events.parts import How


class Joined(How):
    player: str
    house: str
    added: int
    old: str
    rating: int
    credits: int
    reputation: int
    slots: int


JOINED = Kind("joined", Joined)


class Left(How):
    reason: str


LEFT = Kind("left", Left)


class Aliased(How):
    names: list[str]


ALIASED = Kind("aliased", Aliased)


class Reported(TypedDict):
    """A gang's new figures. `given` names those in the report, unless it had them all."""

    given: NotRequired[list[str]]
    rating: int
    wealth: int
    credits: int
    reputation: int
    boons: int
    entered: list[int]
    balance: int
    was: dict[str, int]


REPORTED = Kind("reported", Reported)


class Assumed(How):
    """Whether the upkeep through `week` was taken to be `entered`, `unentered` or entered `only`.

    The gang's last such event stands. One that is `stated` says that the player has since told.
    """

    week: int


ASSUMED = Kind("assumed", Assumed)


class FightersChanged(TypedDict, total=False):
    hired: list[str]
    died: list[str]
    gone: list[str]
    injured: list[str]
    recovered: list[str]


FIGHTERS_CHANGED = Kind("fighters-changed", FightersChanged)


class Casualty(How):
    fighter: str
    slots: int
    owed: int


CASUALTY = Kind("casualty", Casualty)
