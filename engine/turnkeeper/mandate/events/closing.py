"""Events of the turn's end: decay, research, the turn's event, diplomacy and the Epoch."""

from typing import Any, NotRequired, TypedDict

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import OfCity, OfItem, OfSite, Spoken


class Withered(OfSite):
    glow: int
    size: int


WITHERED = Kind("withered", Withered)
DESTROYED = Kind("destroyed", OfSite)
CAPITAL = Kind("capital", OfCity)
LEARNED = Kind("learned", OfItem)
REVEALED = Kind("revealed", OfItem)
DISCOUNTED = Kind("discounted", OfItem)


class KeyWon(OfItem):
    closed: list[str]
    votes: dict[str, str]


KEY = Kind("key", KeyWon)


class Offered(TypedDict):
    """One option of an imperial or a global event."""

    aim: NotRequired[dict[str, Any]]
    name: Spoken
    text: Spoken
    effects: list[dict[str, Any]]


class Happened(TypedDict):
    event: str
    name: Spoken
    text: Spoken
    options: dict[str, Offered]


EVENT = Kind("event", Happened)


class Announced(Happened):
    turn: int


NEXT_EVENT = Kind("next-event", Announced)


class Due(TypedDict):
    event: str
    turn: int


NO_EVENT = Kind("no-event", Due)


class Voted(TypedDict):
    option: str
    name: Spoken
    votes: dict[str, str]


VOTED = Kind("voted", Voted)


class Chose(TypedDict):
    option: str
    name: Spoken
    default: bool


CHOSE = Kind("chose", Chose)


class Access(TypedDict):
    empires: list[str]


ACCESS = Kind("access", Access)


class Between(TypedDict):
    empire: str
    other: str


WAR = Kind("war", Between)
PEACE = Kind("peace", Between)


class Ledger(TypedDict):
    income: str
    granted: str
    spent: str
    lost: str
    credits: list[list[str]]


LEDGER = Kind("ledger", Ledger)


class Manual(TypedDict):
    source: str
    text: Spoken
    empires: NotRequired[list[str]]


MANUAL = Kind("manual", Manual)


class Unwritten(TypedDict):
    items: list[str]


UNWRITTEN = Kind("unwritten", Unwritten)


class EpochClock(TypedDict):
    empires: list[str]
    epoch: int
    last: int


EPOCH_CLOCK = Kind("epoch-clock", EpochClock)


class EpochEnded(TypedDict):
    epoch: int
    points: dict[str, int]


EPOCH = Kind("epoch", EpochEnded)


class EpochOpened(TypedDict):
    epoch: int
    items: list[str]
    categories: list[str]


EPOCH_OPENS = Kind("epoch-opens", EpochOpened)


class MiracleGained(OfItem):
    open: bool


NEW_MIRACLE = Kind("new-miracle", MiracleGained)


class Saved(TypedDict):
    amount: str


SAVED = Kind("saved", Saved)
