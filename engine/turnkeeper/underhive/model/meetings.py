"""One battle, as all the entries that report it have it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from turnkeeper.core.problems import Where
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.reports import Report
from turnkeeper.underhive.model.stakes import Played

DRAW = "draw"


@dataclass(frozen=True)
class Account:
    """What one entry says of a battle. Names are as typed."""

    where: Where
    gangs: tuple[str, ...]
    date: date
    reports: Mapping[str, Report]
    game: int = 1
    stake: str = ""
    winner: str = ""
    accepted: str = ""
    scenario: str = ""


@dataclass
class Dispute:
    """Two entries that say different things. `about` is `winner`, `stake` or `figures`."""

    about: str
    where: Where
    other: Where


class Lineup(NamedTuple):
    """A gang as it goes into a battle. The `free` are its living who are nobody's captive."""

    rating: int
    fighters: tuple[Fighter, ...]
    free: list[Fighter]


@dataclass
class Meeting:
    """One battle. Positions count the week's entries.

    `order` places it among the games of its day. It takes effect at the entry `counts_at`.
    """

    played: Played
    order: int
    parts: list[tuple[int, Account]] = field(default_factory=list)
    reports: dict[str, tuple[int, Report]] = field(default_factory=dict)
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

    def saying(self, key: str) -> list[Account]:
        """The entries that give a key. The arbitrator's word silences the others."""
        giving = [part for _, part in self.parts if getattr(part, key)]
        return [part for part in giving if part.accepted] or giving
