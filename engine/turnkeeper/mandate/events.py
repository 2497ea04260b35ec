"""Every kind of event in Mandate's journal, with its facts. See also `core.events`.

Hexes go by name and amounts as text. A city or design is `empire/id`, and so is a squad that may be
another empire's. `text` and `name` that are mappings hold both languages.
"""

from typing import Any, NotRequired, TypedDict

from turnkeeper.core.events import Bare
from turnkeeper.core.journal import Kind

Spoken = dict[str, str]

# Parts that several kinds share


class Subject(TypedDict):
    """An order. Its `number` counts from 1 in its file; 0 is one that the engine made."""

    number: int
    verb: str
    what: str
    at: NotRequired[str]
    city: NotRequired[str]
    god: NotRequired[str]
    squads: NotRequired[list[str]]
    empires: NotRequired[list[str]]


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
    """Each side has its faces, and then its bonus."""

    attack: list[Any]
    defence: list[Any]
    hit: bool


# Before orders count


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

# Growth and income


class ChoiceFailed(Why):
    choice: str | int


CHOICE_FAILED = Kind("choice-failed", ChoiceFailed)


class Default(TypedDict):
    choice: str
    value: str


DEFAULT = Kind("default", Default)


class Copied(OfCity):
    item: str


COPIED = Kind("copied", Copied)


class Grew(OfSite):
    was: int
    size: int
    attacked: bool


GREW = Kind("grew", Grew)
STUNTED = Kind("stunted", OfSite)


class Willed(OfCity):
    giver: str
    size: int
    points: int


WILL = Kind("will", Willed)


class Earned(TypedDict):
    source: str
    amount: str


EARNED = Kind("earned", Earned)


class Yielded(OfSite):
    parts: list[list[str]]
    glow: int
    amount: str


YIELD = Kind("yield", Yielded)
EXHAUSTED = Kind("exhausted", OfCity)


class Undispersed(OfSite, Why):
    """A deposit that a city could not draw on."""


NO_DISPERSION = Kind("no-dispersion", Undispersed)


class Converted(OfCity):
    power: str
    given: str
    gained: str


CONVERTED = Kind("converted", Converted)


class Pooled(TypedDict):
    pool: str


INCOME = Kind("income", Pooled)


class Credited(Earned):
    city: str


CREDIT = Kind("credit", Credited)

# What came of each order


class Declared(TypedDict):
    order: Subject


DECLARED = Kind("declared", Declared)


class Failed(Declared, Why):
    paid: NotRequired[str]


FAILED = Kind("failed", Failed)


class Prayed(Declared):
    paid: int


CAST = Kind("cast", Prayed)


class Countered(Prayed):
    by: list[str]


COUNTERED = Kind("countered", Countered)


class Paid(Declared):
    """What is `bought` may have `replaced` something; what is `invested` in has some `left`."""

    paid: str
    credits: list[list[str | int]]
    chosen: NotRequired[bool]
    name: NotRequired[Spoken]
    replaced: NotRequired[str]
    left: NotRequired[str]
    short: NotRequired[str]
    stood_in: NotRequired[str]


BOUGHT = Kind("bought", Paid)
INVESTED = Kind("invested", Paid)


class Lapsed(Declared):
    cause: str
    paid: str


LAPSED = Kind("lapsed", Lapsed)


class Designed(TypedDict):
    design: str
    items: list[str]
    text: str


DESIGN = Kind("design", Designed)


class Ring(TypedDict):
    hexes: list[str]


RING = Kind("ring", Ring)
RING_LOST = Kind("ring-lost", Ring)

# Miracles

REDUNDANT = Kind("redundant", OfSpell)
UNTRIGGERED = Kind("untriggered", OfSpell)


class Refund(TypedDict):
    number: int
    result: str
    points: int


REFUND = Kind("refund", Refund)


class Warded(OfSpell):
    hexes: list[str]
    by: list[str]


WARDED = Kind("warded", Warded)


class Lit(OfSpell):
    value: int
    hexes: list[str]


GLOW_SPELL = Kind("glow-spell", Lit)


class Granted(OfSpell):
    amount: str


GRANTED = Kind("granted", Granted)


class Unaimed(OfSpell):
    squad: str


NO_SQUAD = Kind("no-squad", Unaimed)


class Ended(OfSpell):
    at: str


ENDED = Kind("ended", Ended)


class Fired(Ended):
    squads: list[str]


FIRED = Kind("fired", Fired)


class Burned(OfSpell, OfSite):
    was: int
    size: int


BURNED = Kind("burned", Burned)


class Struck(OfSpell, SquadAt):
    blow: Blow


STRIKE = Kind("strike", Struck)


class Substituted(OfSpell):
    squad: str
    victim: str


SUBSTITUTED = Kind("substituted", Substituted)


class Fated(OfSpell):
    label: str
    value: int | str


FATE = Kind("fate", Fated)


class Overruled(OfSpell):
    label: str
    by: str


OVERRULED = Kind("overruled", Overruled)

# Squads


class Mustered(OfSquad):
    number: int
    design: str
    city: str
    figures: str
    reach: int
    budget: int
    task: str


MUSTERED = Kind("mustered", Mustered)
NO_PLAN = Kind("no-plan", SquadAt)
KILLED = Kind("killed", SquadAt)
KEPT = Kind("kept", OfSquad)


class Claimed(SquadAt):
    free: NotRequired[bool]


CLAIMED = Kind("claimed", Claimed)


class Brightened(SquadAt):
    glow: int
    hexes: list[str]


BRIGHTENED = Kind("brightened", Brightened)


class Assault(SquadAt):
    victim: str


REPELLED = Kind("repelled", Assault)


class Stormed(Assault):
    city: str
    size: int


STORMED = Kind("stormed", Stormed)


class Raided(Assault):
    item: str


CAPTURED = Kind("captured", Raided)
PILLAGED = Kind("pillaged", Raided)


class Fought(TypedDict):
    """With no `defender`, the fight is with the dark."""

    at: str
    attacker: str
    defender: str
    exchanges: list[list[Blow]]


FIGHT = Kind("fight", Fought)


class MoveFailed(SquadAt, Why):
    action: str


MOVE_FAILED = Kind("move-failed", MoveFailed)


class CutShort(OfSquad):
    hexes: list[str]


CUT_SHORT = Kind("cut-short", CutShort)


class NoPrey(OfSquad):
    prey: str


NO_PREY = Kind("no-prey", NoPrey)

# The turn's end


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

# Every order ends in one of these.
OUTCOMES = frozenset((BOUGHT, INVESTED, CAST, COUNTERED, DECLARED, FAILED))
