"""Battles: each entry's account of one, the accounts merged, and one that waits for a report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from turnkeeper.core.problems import Where
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.stakes import NO_STAKE, Challenge, Played

DRAW = "draw"


@dataclass(frozen=True)
class Account:
    """What one entry says of a battle. Names are as typed."""

    where: Where
    gangs: Sequence[str]
    date: date
    reports: Mapping[str, Report]
    game: int = 1
    stake: str = ""
    winner: str = ""
    scenario: str = ""
    accepted: str = ""


class Dispute(NamedTuple):
    """Two entries that say different things. `about` is `winner` or `stake`."""

    about: str
    where: Where
    other: Where


class Lineup(NamedTuple):
    """A gang as it goes into a battle. The `able` are those of its fighters who may fight."""

    rating: int
    fighters: tuple[Fighter, ...]
    able: list[Fighter]


class WaitingReport(NamedTuple):
    """The part of a report that takes effect only when its battle counts.

    Each of the `captured` and `lost` is a fighter's name and the other gang.
    """

    tallies: Mapping[str, int]
    captured: tuple[tuple[str, str], ...]
    lost: tuple[tuple[str, str], ...]
    dead: tuple[Fighter, ...]
    story: str = ""


class WaitingBattle(NamedTuple):
    """A battle that still lacks the reports of the `missing`. `halves` are those that came."""

    played: Played
    winner: str
    missing: tuple[str, ...]
    stake: str
    scenario: str
    halves: Mapping[str, WaitingReport]

    @property
    def reported(self) -> list[str]:
        return [gang for gang in self.played.gangs if gang not in self.missing]

    def may_settle(self, challenge: Challenge, holder: str) -> bool:
        """Whether its result may end a challenge. `holder` is that of its own stake."""
        gangs = self.played.gangs
        if challenge.stake == self.stake:
            return bool(challenge.against) or challenge.by in gangs
        between = challenge.by in gangs and challenge.against in gangs
        crosses = challenge.by == holder and not challenge.rescue
        return between and self.stake != NO_STAKE and (crosses or not self.stake)


@dataclass
class Battle:
    """All the accounts of one battle, merged. It takes effect at the week's position `order`.

    Each of its `parts` has its entry's number, in the order of filing. `counts_at` is the number of
    the entry that completed it. What was `carried` from a closed week is part number -1.
    """

    played: Played
    order: int
    parts: list[tuple[int, Account]] = field(default_factory=list)
    reports: dict[str, Report] = field(default_factory=dict)
    carried: WaitingBattle | None = None
    winner: str = ""
    missing: list[str] = field(default_factory=list)
    disputes: list[Dispute] = field(default_factory=list)
    counts_at: int | None = None
    sides: dict[str, Lineup] = field(default_factory=dict)

    @property
    def where(self) -> Where:
        return self.parts[0][1].where

    @property
    def accepted(self) -> Account | None:
        return next((part for _, part in self.parts if part.accepted), None)

    def entries_with(self, key: str) -> list[Account]:
        """The entries that give a key: only those that the arbitrator accepted, if any did."""
        giving = [part for _, part in self.parts if getattr(part, key)]
        return [part for part in giving if part.accepted] or giving

    def stated(self, key: str) -> str:
        """Its `stake`, `scenario` or `accepted`, by the first entry that gives one."""
        return next((getattr(part, key) for part in self.entries_with(key)), "")
