"""Challenges, battles and their stakes."""

from typing import NotRequired, TypedDict

from turnkeeper.core.events import Bare
from turnkeeper.core.journal import Kind
from turnkeeper.underhive.events.parts import How, OfStake

# Challenges


class Challenged(How, OfStake):
    """A new challenge. A claim on neutral land has no `against`, `due` or `date`."""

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


class Brief(TypedDict, total=False):
    """One thing that the players need before a game."""

    field: str | None
    stake: str
    stakes: list[str]
    faces: list[int]
    result: str
    bonus: int
    amount: int
    profile: int
    gap: int
    spread: int
    flat: int
    hunters: int


class Briefed(How, Brief):
    """A briefing, whose `how` says which facts it has."""


BRIEFING = Kind("briefing", Briefed)


class BattleFought(Prepared, OfStake):
    date: str
    winner: str
    ratings: dict[str, int]
    late: bool
    accepted: str
    scenario: str
    tallies: dict[str, dict[str, int]]
    stories: NotRequired[dict[str, str]]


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
    """Land changed hands. An empty `old` or `new` holder means neutral."""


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
