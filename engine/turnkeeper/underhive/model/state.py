"""A campaign between two weeks, and the figures that follow from it."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from turnkeeper.core.dice import RollValue
from turnkeeper.core.languages import Name
from turnkeeper.underhive.model.battles import WaitingBattle
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import (
    Captive,
    Challenge,
    PendingBounty,
    Played,
    Territory,
    by_priority,
)
from turnkeeper.underhive.rules.rulebook import SETTLEMENT, Boon, Rules

# Long enough to notice a battle that is reported again, and short enough to keep the file small.
WEEKS_REMEMBERED = 4


@dataclass
class State:
    """The campaign. `overloads` counts the leading challenges that each overloaded gang settled."""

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
    waiting: tuple[WaitingBattle, ...] = ()
    announced: dict[str, RollValue] = field(default_factory=dict)
    bounties: tuple[PendingBounty, ...] = ()
    events: str = "repeat"
    late_challenges: str = "this-week"
    paused_until: int = 0
    pause_pays: bool = True
    ended: int = 0
    slopper: str = field(default="table", repr=False)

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

    @property
    def is_unpaid(self) -> bool:
        """Whether the open week is a holiday without income."""
        return self.paused_until >= self.week and not self.pause_pays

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
        kind = self.rules.territories[land.type]
        boons = [kind.enhanced, kind.basic] if self.is_enhanced(land) else [kind.basic]
        return Boon(
            next((b.income for b in boons if b.income and self._has(land, b.income.needs)), None),
            next((b.reputation for b in boons if b.reputation is not None), None),
            next((b.recruits for b in boons if b.recruits is not None), None),
            next((b.text for b in boons if b.text), None),
        )

    def is_enhanced(self, land: Territory) -> bool:
        """Whether its holder is of a house that gets more from it."""
        if not land.type or not land.holder:
            return False
        house, favoured = self.gangs[land.holder].house, self.rules.territories[land.type].houses
        return house in favoured and not self.rules.is_venator(house)

    def _has(self, land: Territory, type_: str) -> bool:
        return not type_ or any(other.type == type_ for other in self.holdings(land.holder))

    def boon_reputation(self, holdings: Iterable[Territory]) -> int:
        return sum(self.boon(land).reputation or 0 for land in holdings)

    def reputation(self, gang: Gang) -> int:
        """The gang's true reputation, with unentered upkeep and territory boons."""
        boons = 0 if gang.left else self.boon_reputation(self.holdings(gang.id))
        return gang.own_reputation + boons

    def slots(self, gang: Gang) -> int:
        if not gang.fighters:
            return self.rules.challenges.unlisted_slots
        return sum(fighter.gives_slot for fighter in gang.fighters)

    def issued_by(self, gang: str) -> list[Challenge]:
        return [challenge for challenge in self.challenges if challenge.by == gang]

    def staked(self) -> set[str]:
        """The stakes of waiting battles, and the Mines in which such a captive works."""
        return {battle.stake for battle in self.waiting} | self._staked_mines()

    def _staked_mines(self) -> set[str]:
        return {self.captives[b.stake].works for b in self.waiting if b.stake in self.captives}

    def is_held(self, challenge: Challenge) -> bool:
        """Whether a challenge is frozen, because a battle that waits for a report may end it."""
        return challenge.stake in self._staked_mines() or any(
            battle.may_settle(challenge, self.holder_of(battle.stake))
            and (
                challenge.stake == battle.stake
                or challenge.week <= self.week_of(battle.played.date)
            )
            for battle in self.waiting
        )

    def withdrawable(self, gang: str) -> list[Challenge]:
        return [challenge for challenge in self.issued_by(gang) if not self.is_held(challenge)]

    def battles_reported(self) -> dict[str, list[Played]]:
        """Each gang's remembered battles, those that wait only for others included."""
        battles: dict[str, list[Played]] = {}
        for played in self.played:
            for gang in played.gangs:
                battles.setdefault(gang, []).append(played)
        for battle in self.waiting:
            for gang in battle.reported:
                battles.setdefault(gang, []).append(battle.played)
        return battles

    @property
    def remembered_from(self) -> date:
        return self.first_day(self.week - WEEKS_REMEMBERED)

    def idle(self, gang: Gang) -> int:
        """The gang's idle weeks at this upkeep. A waiting battle counts if the gang reported it."""
        reported = (self.week_of(b.played.date) for b in self.waiting if gang.id in b.reported)
        active = max(gang.last_fought, gang.joined, *reported)
        return self.week - active - sum(active < excused <= self.week for excused in gang.excused)

    def queue(self, gang: str) -> list[Challenge]:
        return by_priority(c for c in self.challenges if c.against == gang)

    def leading(self, gang: str) -> list[Challenge]:
        """The challenges that an overloaded gang must settle before its queue is cleared."""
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
        """The week at whose upkeep a challenge expires, or 0 for a claim."""
        figures = self.rules.challenges
        weeks = figures.rescue_weeks if challenge.rescue else figures.territory_weeks
        return challenge.week + weeks - 1 + challenge.extended if challenge.against else 0

    def standings(self) -> list[tuple[int, Gang]]:
        """The gangs with their ranks, by territories, reputation and rating. Equals share one."""
        scores = {
            gang.id: (len(self.land_of(gang.id)), self.reputation(gang), gang.rating)
            for gang in self.active
        }
        ranks: dict[tuple[int, int, int], int] = {}
        ordered = sorted(self.active, key=lambda gang: scores[gang.id], reverse=True)
        return [(ranks.setdefault(scores[g.id], n), g) for n, g in enumerate(ordered, 1)]
