"""What each gang has used, owes and has earned in the open week."""

from dataclasses import dataclass, field
from datetime import date

from turnkeeper.core.problems import Where
from turnkeeper.underhive.model.gangs import Mishap


@dataclass
class Tally:
    """One gang's week so far. Credits, reputation and mishaps go into its upkeep line."""

    own_slots: int = 0
    event_slots: int = 0
    used: int = 0
    slot_holders: list[tuple[str, str]] = field(default_factory=list)
    casualties: int = 0
    fallen: list[tuple[str, str]] = field(default_factory=list)
    owed: int = 0
    protected: bool = False
    prayers: int = 0
    fed: set[str] = field(default_factory=set)  # those whose Slopper was rolled at the table
    land_brought: int = 0
    corpses: int = 0
    unseen_dead: int = 0
    figures_from: tuple[date, int] = (date.min, 0)
    figures_owed: Where | None = None
    assumed: tuple[int, Where] | None = None  # a guess at `entered` that stands, and its report
    stated_entered: bool = False
    credits: int = 0
    reputation: int = 0
    recruits: list[str] = field(default_factory=list)
    mishaps: list[Mishap] = field(default_factory=list)

    @property
    def slots(self) -> int:
        return max(self.own_slots + self.event_slots, 0)

    @property
    def free(self) -> int:
        return max(self.slots - self.used, 0)
