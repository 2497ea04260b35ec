"""A campaign between two weeks, and the figures that follow from it."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.underhive.rules import SETTLEMENT, Boon, Rules

UNEXPLORED = "unexplored"
NO_STAKE = "none"
SUITS = ("spades", "clubs", "hearts", "diamonds")
SOLD, SICK = "sold", "sick"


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
    def is_head(self) -> bool:
        return self.role in ("leader", "champion")

    @property
    def gives_slot(self) -> bool:
        return self.is_head and self.status == "alive"


class Mishap(NamedTuple):
    """What upkeep did to a fighter. `result` is an injury's id, `sold` or `sick`."""

    fighter: str
    result: str


class Unentered(NamedTuple):
    """One week's upkeep, which the player has yet to enter on YakTribe."""

    week: int
    credits: int = 0
    reputation: int = 0
    recruits: tuple[str, ...] = ()
    mishaps: tuple[Mishap, ...] = ()


@dataclass
class Gang:
    """`credits` and `reputation` are as on the last roster; the latter without territory boons.

    `entered` is the last week whose line a report took out of `unentered`.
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

    @property
    def balance(self) -> int:
        return self.credits + sum(line.credits for line in self.unentered)

    @property
    def own_reputation(self) -> int:
        return max(self.reputation + sum(line.reputation for line in self.unentered), 0)

    @property
    def true_wealth(self) -> int:
        return self.wealth + self.balance - self.credits

    def idle_at(self, week: int) -> int:
        active = max(self.last_fought, self.joined)
        return week - active - sum(active < excused <= week for excused in self.excused)

    def shares_player(self, other: "Gang") -> bool:
        return fold(self.player) == fold(other.player)


@dataclass
class Territory:
    """`type` is empty while the roll for it is pending. It left its `former` holder on `since`."""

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
    """One who has `worked` in a Mine can never be sold."""

    id: str
    name: str
    gang: str
    holder: str
    works: str = ""
    worked: bool = False
    since: date | None = None


@dataclass(eq=False)
class Challenge:
    """A claim has nobody to be `against`, and a `place` once its list has been reordered.

    A rescue is `waived` from a clearing until its defender has fought once for neutral land.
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


@dataclass
class State:
    """`overloads` counts, for each overloaded gang, the leading challenges that it has settled."""

    name: Name
    starts: date
    week: int
    rules: Rules
    event: str = ""
    withdrawal: str = "each"
    gangs: dict[str, Gang] = field(default_factory=dict)
    territories: dict[str, Territory] = field(default_factory=dict)
    unexplored: int = 0
    drawn: list[str] = field(default_factory=list)
    challenges: list[Challenge] = field(default_factory=list)
    overloads: dict[str, int] = field(default_factory=dict)
    played: list[Played] = field(default_factory=list)
    captives: dict[str, Captive] = field(default_factory=dict)

    def copy(self) -> "State":
        return replace(
            self,
            gangs={id_: copy(gang) for id_, gang in self.gangs.items()},
            territories={id_: copy(land) for id_, land in self.territories.items()},
            drawn=list(self.drawn),
            challenges=[copy(challenge) for challenge in self.challenges],
            overloads=dict(self.overloads),
            played=list(self.played),
            captives={id_: copy(captive) for id_, captive in self.captives.items()},
        )

    def first_day(self, week: int) -> date:
        return self.starts + timedelta(weeks=week - 1)

    def last_day(self, week: int) -> date:
        return self.first_day(week) + timedelta(days=6)

    def week_of(self, day: date) -> int:
        return (day - self.starts).days // 7 + 1

    @property
    def active(self) -> list[Gang]:
        return [gang for _, gang in sorted(self.gangs.items()) if not gang.left]

    def land_of(self, gang: str) -> list[Territory]:
        """Its territories, the Settlement aside."""
        held = (land for land in self.territories.values() if land.holder == gang)
        return sorted(held, key=lambda land: land.id)

    def holdings(self, gang: str) -> list[Territory]:
        return [Territory(SETTLEMENT, SETTLEMENT, gang), *self.land_of(gang)]

    def workers(self, land: str) -> list[Captive]:
        return [captive for _, captive in sorted(self.captives.items()) if captive.works == land]

    def holder_of(self, stake: str) -> str:
        held = self.territories.get(stake) or self.captives.get(stake)
        return held.holder if held else ""

    def boon(self, land: Territory) -> Boon:
        """What a territory gives to its present holder."""
        if not land.type or not land.holder:
            return Boon()
        kind, house = self.rules.territories[land.type], self.gangs[land.holder].house
        boons = [kind.basic]
        if house in kind.houses and not self.rules.is_venator(house):
            boons.insert(0, kind.enhanced)
        return Boon(
            next((b.income for b in boons if b.income and self._has(land, b.income.needs)), None),
            next((b.reputation for b in boons if b.reputation is not None), None),
            next((b.recruits for b in boons if b.recruits is not None), None),
            next((b.text for b in boons if b.text), None),
        )

    def _has(self, land: Territory, type_: str) -> bool:
        return not type_ or any(other.type == type_ for other in self.holdings(land.holder))

    def boon_reputation(self, holdings: Iterable[Territory]) -> int:
        return sum(self.boon(land).reputation or 0 for land in holdings)

    def reputation(self, gang: Gang) -> int:
        """The true figure: unentered upkeep and territory boons included."""
        boons = 0 if gang.left else self.boon_reputation(self.holdings(gang.id))
        return gang.own_reputation + boons

    def slots(self, gang: Gang) -> int:
        if not gang.fighters:
            return self.rules.challenges.unlisted_slots
        return sum(fighter.gives_slot for fighter in gang.fighters)

    def issued_by(self, gang: str) -> list[Challenge]:
        return [challenge for challenge in self.challenges if challenge.by == gang]

    def queue(self, gang: str) -> list[Challenge]:
        return by_priority(c for c in self.challenges if c.against == gang)

    def leading(self, gang: str) -> list[Challenge]:
        """Those that an overloaded gang must settle before its queue is cleared."""
        if gang not in self.overloads:
            return []
        return self.queue(gang)[: max(self.rules.challenges.must_play - self.overloads[gang], 0)]

    def claims(self) -> dict[str, list[Challenge]]:
        """Each neutral stake's claims, the first in line first."""
        lists: dict[str, list[Challenge]] = {}
        claims = (challenge for challenge in self.challenges if not challenge.against)
        for claim in sorted(claims, key=lambda c: (not c.place, c.place, c.week)):
            lists.setdefault(claim.stake, []).append(claim)
        return dict(sorted(lists.items()))

    def due(self, challenge: Challenge) -> int:
        """The week at whose upkeep it expires. The week of issue is its first; claims have none."""
        figures = self.rules.challenges
        weeks = figures.rescue_weeks if challenge.rescue else figures.territory_weeks
        return challenge.week + weeks - 1 + challenge.extended if challenge.against else 0

    def standings(self) -> list[tuple[int, Gang]]:
        """By territories, then reputation, then rating. Equal gangs share a rank."""
        scores = {
            gang.id: (len(self.land_of(gang.id)), self.reputation(gang), gang.rating)
            for gang in self.active
        }
        ranks: dict[tuple[int, int, int], int] = {}
        ordered = sorted(self.active, key=lambda gang: scores[gang.id], reverse=True)
        return [(ranks.setdefault(scores[g.id], n), g) for n, g in enumerate(ordered, 1)]


def by_priority(challenges: Iterable[Challenge]) -> list[Challenge]:
    """Rescues first, then the oldest."""
    return sorted(challenges, key=lambda challenge: (not challenge.rescue, challenge.week))
