"""The arbitrator's rulings, and upkeep."""

from typing import NotRequired, TypedDict

from turnkeeper.core.journal import Kind
from turnkeeper.underhive.events.parts import How, OfStake

# The arbitrator


class RulingDetails(TypedDict, total=False):
    stake: str
    against: str
    due: int
    date: str
    weeks: int
    old: str
    credits: int
    reputation: int
    label: str
    value: int | str | list[int | str]
    event: str
    week: int
    income: bool
    fighter: str
    gangs: list[str]


class RulingMade(How, RulingDetails):
    reason: str


RULING = Kind("ruling", RulingMade)


class Noted(TypedDict):
    """The arbitrator's word to the players. It has no `reason`, which `verify` would list."""

    text: str


NOTE = Kind("note", Noted)


class Corrected(TypedDict):
    """What a week that was resolved again gives, less what the gang was told at the time.

    It is entered with the upkeep of `week`, the next.
    """

    week: int
    credits: int
    reputation: int
    boons: int
    gained: list[str]
    lost: list[str]
    recruits_undone: list[str]
    mishaps_undone: list[str]


CORRECTED = Kind("corrected", Corrected)


# Upkeep


class Upkeep(TypedDict):
    week: int
    event: str


UPKEEP = Kind("upkeep", Upkeep)


class Idle(How):
    weeks: int
    reputation: int


IDLE = Kind("idle", Idle)


class IdleRoll(How):
    face: int
    needs: int


IDLE_ROLL = Kind("idle-roll", IdleRoll)


class IncomeRolled(How, OfStake):
    """One territory's income: from dice, which have `faces`, or a card, which has a `suit`."""

    credits: int
    times: NotRequired[int]
    faces: NotRequired[list[int]]
    plus: NotRequired[int]
    workers: NotRequired[int]
    corpses: NotRequired[int]
    named: NotRequired[str]
    suit: NotRequired[str]
    value: NotRequired[int]
    default: NotRequired[bool]


INCOME = Kind("income", IncomeRolled)


class Joker(TypedDict):
    new: str
    credits: int


JOKER = Kind("joker", Joker)


class Sickened(OfStake):
    fighter: str


SICKENED = Kind("sickened", Sickened)


class Injured(Sickened):
    roll: int
    result: str


INJURED = Kind("injured", Injured)


class Recruited(OfStake):
    faces: list[int]
    recruits: list[str]


RECRUITING = Kind("recruiting", Recruited)


class EffectDetails(TypedDict, total=False):
    """The facts of an effect. `credits`, `reputation` and `slots` are changes."""

    stake: str
    percent: int
    rolled: int
    credits: int
    reputation: int
    dice: int
    recruits: list[str]
    fighter: str
    face: int
    needs: int
    slots: int


class Affected(How, EffectDetails):
    """What the week's event did to one gang."""

    event: str


EFFECT = Kind("effect", Affected)


class Fed(TypedDict):
    """The fighters whose Slopper was rolled at the table."""

    fighters: list[str]


FED = Kind("fed", Fed)


class Owed(TypedDict):
    credits: int
    reputation: int


UNENTERED = Kind("unentered", Owed)


class Mighty(TypedDict):
    rating: int
    limit: int


MIGHTY = Kind("mighty", Mighty)


class Opened(Upkeep):
    slots: dict[str, int]


WEEK_OPENED = Kind("week-opened", Opened)
ENDED = Kind("ended", Upkeep)
