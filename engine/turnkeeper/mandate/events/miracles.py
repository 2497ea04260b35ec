"""What miracles did."""

from typing import TypedDict

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import Blow, OfSite, OfSpell, SquadAt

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


class Unlit(OfSpell):
    hexes: list[str]


GLOW_HELD = Kind("glow-held", Unlit)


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
