"""Every kind of event in Underhive's journal, with its facts. See also `core.events`.

Gangs and stakes go by id. `how` tells the forms of one kind apart, and picks its message.
"""

from typing import NotRequired, TypedDict

from turnkeeper.core.events import Bare
from turnkeeper.core.journal import Kind

# Parts that several kinds share


class How(TypedDict):
    how: str


class OfStake(TypedDict):
    stake: str


class Concern(TypedDict):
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


class Warned(Concern):
    code: str


WARNING = Kind("warning", Warned)


class Postponed(TypedDict):
    verb: str
    date: str
    week: int


POSTPONED = Kind("postponed", Postponed)

# Gangs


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
    """`given` names the figures that the report had, unless it had them all."""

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


class FightersChanged(TypedDict):
    hired: NotRequired[list[str]]
    died: NotRequired[list[str]]
    gone: NotRequired[list[str]]
    injured: NotRequired[list[str]]
    recovered: NotRequired[list[str]]


FIGHTERS_CHANGED = Kind("fighters-changed", FightersChanged)


class Casualty(How):
    fighter: str
    slots: int
    owed: int


CASUALTY = Kind("casualty", Casualty)

# Challenges


class Challenged(How, OfStake):
    """A claim on neutral land is against nobody, and never due."""

    against: NotRequired[str]
    due: NotRequired[int]
    date: NotRequired[str]


CHALLENGED = Kind("challenged", Challenged)


class ChallengeEnded(How, OfStake):
    issued: int
    by: str
    against: str


CHALLENGE_ENDED = Kind("challenge-ended", ChallengeEnded)


class Overloaded(TypedDict):
    count: int
    must_play: int


OVERLOADED = Kind("overloaded", Overloaded)
OVERLOAD_LAPSED = Kind("overload-lapsed", Bare)
QUEUE_CLEARED = Kind("queue-cleared", How)


class Reordered(OfStake):
    gangs: list[str]


CLAIMS_REORDERED = Kind("claims-reordered", Reordered)

# Battles


class Prepared(TypedDict):
    gangs: list[str]
    game: int


PREBATTLE = Kind("prebattle", Prepared)


class Brief(TypedDict):
    """One thing that the players need before a game."""

    field: NotRequired[str | None]
    stake: NotRequired[str]
    stakes: NotRequired[list[str]]
    faces: NotRequired[list[int]]
    result: NotRequired[str]
    bonus: NotRequired[int]
    amount: NotRequired[int]
    profile: NotRequired[int]
    gap: NotRequired[int]
    spread: NotRequired[int]
    flat: NotRequired[int]
    hunters: NotRequired[int]


class Briefed(How, Brief):
    """`how` says which of its facts it has."""


BRIEFING = Kind("briefing", Briefed)


class BattleFought(Prepared, OfStake):
    date: str
    winner: str
    ratings: dict[str, int]
    late: bool
    accepted: str
    scenario: str
    tallies: dict[str, dict[str, int]]


BATTLE = Kind("battle", BattleFought)


class Uncounted(TypedDict):
    gangs: list[str]
    date: str
    missing: list[str]
    how: NotRequired[str]


UNCOUNTED = Kind("uncounted", Uncounted)


class Bounty(TypedDict):
    how: NotRequired[str]
    fighters: list[str]
    credits: int


BOUNTY = Kind("bounty", Bounty)


class Gift(TypedDict):
    """A House Favour, for a game that has been played."""

    result: str
    amount: int
    profile: int


GIFT = Kind("gift", Gift)


class PrayerSaid(How):
    face: NotRequired[int]
    bonus: NotRequired[int]


PRAYER = Kind("prayer", PrayerSaid)

# Land and captives


class Passed(OfStake):
    old: str
    new: str


CAPTIVE_MOVED = Kind("captive-moved", Passed)


class LandMoved(How, Passed):
    """With no `old` holder it was neutral, and with no `new` one it is now."""


LAND_MOVED = Kind("land-moved", LandMoved)


class Explored(How, OfStake):
    type: str
    left: int


EXPLORED = Kind("explored", Explored)


class Chosen(How, OfStake):
    suit: NotRequired[str]
    count: NotRequired[int]


CHOSEN = Kind("chosen", Chosen)


class Captured(OfStake):
    name: str
    new: str


CAPTURED = Kind("captured", Captured)


class Freed(How, OfStake):
    old: str


FREED = Kind("freed", Freed)


class Worked(OfStake):
    mine: str


PUT_TO_WORK = Kind("put-to-work", Worked)


class Sold(OfStake):
    reason: str
    old: str
    cost: int
    credits: int


SOLD = Kind("sold", Sold)


class Ransomed(OfStake):
    old: str
    credits: int


RANSOMED = Kind("ransomed", Ransomed)

# The arbitrator


class Decree(TypedDict):
    stake: NotRequired[str]
    against: NotRequired[str]
    due: NotRequired[int]
    date: NotRequired[str]
    weeks: NotRequired[int]
    old: NotRequired[str]
    credits: NotRequired[int]
    reputation: NotRequired[int]
    label: NotRequired[str]
    value: NotRequired[int | str | list[int | str]]
    event: NotRequired[str]
    week: NotRequired[int]
    income: NotRequired[bool]
    fighter: NotRequired[str]
    gangs: NotRequired[list[str]]


class RulingMade(How, Decree):
    reason: str


RULING = Kind("ruling", RulingMade)


class Corrected(TypedDict):
    """What a week that was resolved again gives, less what the gang was told at the time."""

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
    """From dice, which have `faces`, or from a card, which has a `suit`."""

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
