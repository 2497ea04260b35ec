"""Territories and captives, and the challenges and battles for them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from turnkeeper.core.languages import Name

UNEXPLORED = "unexplored"
NO_STAKE = "none"
SUITS = ("spades", "clubs", "hearts", "diamonds")


@dataclass
class Territory:
    """A territory, which left its `former` holder on `since`. `type` is empty until rolled."""

    id: str
    type: str
    holder: str = ""
    since: date | None = None
    dice: int = 0
    suit: str = ""
    name: Name = Name("")  # noqa: RUF009 (immutable)
    former: str = ""


@dataclass
class Captive:
    """A captured fighter. `works` is its Mine, and one who has ever `worked` cannot be sold."""

    id: str
    name: str
    gang: str
    holder: str
    works: str = ""
    worked: bool = False
    since: date | None = None
    namesake: int = 0

    @property
    def fighter(self) -> str:
        """Its name, with its number if its gang has others of that name: `Twin#2`."""
        return f"{self.name}#{self.namesake}" if self.namesake else self.name


@dataclass(eq=False)
class Challenge:
    """A challenge for a stake, or a claim on neutral land, which is `against` nobody.

    A claim has a `place` once its list has been reordered. A rescue that outlives the clearing of a
    queue is `waived`: it lets its defender fight once for neutral land.
    """

    by: str
    stake: str
    week: int
    against: str = ""
    rescue: bool = False
    extended: int = 0
    place: int = 0
    waived: bool = False


class Played(NamedTuple):
    """What identifies a battle. The gangs are sorted."""

    date: date
    gangs: tuple[str, ...]
    game: int = 1


class PendingBounty(NamedTuple):
    """A Venators' kill in one of these `gangs`, whose bounty waits for the victim's name."""

    by: str
    gangs: tuple[str, ...]
    week: int


def by_priority(challenges: Iterable[Challenge]) -> list[Challenge]:
    """Rescues first, then the oldest."""
    return sorted(challenges, key=lambda challenge: (not challenge.rescue, challenge.week))
