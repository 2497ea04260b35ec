"""What squads did."""

from typing import NotRequired, TypedDict

from turnkeeper.core.journal import Kind
from turnkeeper.mandate.events.parts import Blow, OfSquad, SquadAt, Why


class Mustered(OfSquad):
    number: int
    design: str
    city: str
    figures: str
    reach: int
    budget: int
    task: str
    title: NotRequired[str]  # its name as the player wrote it, where no id could keep that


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
    was: NotRequired[int]
    size: int


STORMED = Kind("stormed", Stormed)


class Raided(Assault):
    item: str
    free: NotRequired[bool]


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


class Maintained(OfSquad):
    paid: str


UPKEEP = Kind("upkeep", Maintained)


class Unpaid(OfSquad):
    needs: str


UNPAID = Kind("unpaid", Unpaid)


class Rerolled(OfSquad):
    source: str
    label: str


REROLL = Kind("reroll", Rerolled)


class Absorbed(OfSquad):
    source: str


ABSORBED = Kind("absorbed", Absorbed)
