"""A gang, its fighters, and the upkeep that its player has yet to enter."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold

SOLD, SICK, RECOVERED = "sold", "sick", "recovered"
FIGHTER_ROLES = ("leader", "champion", "ganger", "juve", "brute", "beast", "hanger-on", "hired")


class Fighter(NamedTuple):
    name: str
    role: str = "ganger"
    cost: int = 0
    status: str = "alive"
    type: str = ""
    maimed: bool = False
    yaktribe: str = ""

    @property
    def key(self) -> str:
        return self.yaktribe or fold(self.name)

    @property
    def slot_key(self) -> tuple[str, str]:
        """Identifies the holder of a challenge slot, even if a ganger has the same name."""
        return self.key, self.role

    @property
    def is_head(self) -> bool:
        return self.role in ("leader", "champion")

    @property
    def gives_slot(self) -> bool:
        return self.is_head and self.status == "alive"


class Mishap(NamedTuple):
    """What upkeep did to a fighter. `result` is an injury's id, `sold`, `sick` or `recovered`."""

    fighter: str
    result: str


class Unentered(NamedTuple):
    """One week's upkeep, which the player has yet to enter on YakTribe.

    Old lines are added up into one, which runs from the week `first`. A line of the open week is a
    correction from `redo`. `boons` is by how much the history of the land overstates the boons that
    were told the week before.
    """

    week: int
    credits: int = 0
    reputation: int = 0
    recruits: tuple[str, ...] = ()
    mishaps: tuple[Mishap, ...] = ()
    first: int = 0
    boons: int = 0

    @property
    def first_week(self) -> int:
        return self.first or self.week

    def plus(self, later: "Unentered") -> "Unentered":
        return Unentered(
            later.week,
            self.credits + later.credits,
            self.reputation + later.reputation,
            self.recruits + later.recruits,
            self.mishaps + later.mishaps,
            self.first_week if self.first_week < later.week else 0,
            self.boons,
        )


@dataclass
class Gang:
    """A gang. `credits` and `reputation` are as on its last roster, less its territory boons.

    `entered` is the last week whose line a report took out of `unentered`. `reported` is the date
    of its figures, if no battle that is remembered shows it.
    """

    id: str
    name: Name
    player: str
    house: str = "other"
    joined: int = 1
    last_fought: int = 0
    rating: int = 0
    wealth: int = 0
    credits: int = 0
    reputation: int = 0
    unentered: tuple[Unentered, ...] = ()
    fighters: tuple[Fighter, ...] = ()
    excused: tuple[int, ...] = ()
    inspired: int = 0
    left: int = 0
    triumph: bool = False
    heir_of: str = ""
    yaktribe: str = ""
    roster: str = ""
    older_rosters: tuple[str, ...] = ()
    entered: int = 0
    aliases: tuple[str, ...] = ()
    reported: date | None = None
    sick: tuple[str, ...] = ()  # the names of those who miss its next battle

    @property
    def balance(self) -> int:
        return self.credits + sum(line.credits for line in self.unentered)

    @property
    def own_reputation(self) -> int:
        return max(self.reputation + sum(line.reputation for line in self.unentered), 0)

    @property
    def true_wealth(self) -> int:
        return self.wealth + self.balance - self.credits

    def lines_before(self, week: int) -> list[Unentered]:
        """The unentered lines of earlier weeks, which are those that the player has been given."""
        return [line for line in self.unentered if line.week < week]

    def excuse(self, first: int, weeks: int = 1) -> None:
        self.excused = tuple(sorted({*self.excused, *range(first, first + weeks)}))

    def shares_player(self, other: "Gang") -> bool:
        return fold(self.player) == fold(other.player)
