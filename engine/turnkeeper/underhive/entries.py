"""What happened during a week, as its files say it. Names are as typed until they are applied."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple

from turnkeeper.core.data import Data, picked
from turnkeeper.core.dice import RollValue
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import Where
from turnkeeper.underhive.model import Fighter
from turnkeeper.underhive.rules import name_of
from turnkeeper.underhive.yaktribe import Roster

FIGURES = ("rating", "wealth", "credits", "reputation")
FATES = ("recovered", "recovery", "maimed", "dead", "dismissed")
RosterReader = Callable[[str, Where], Roster | None]


class Capture(NamedTuple):
    """`other` is the captive's gang in a `captured` list, and the captor in a `lost` list."""

    fighter: str
    other: str
    where: Where


@dataclass(frozen=True)
class Report:
    """One gang's figures. Those typed win over its roster's."""

    where: Where
    roster: Roster | None
    figures: Mapping[str, int]
    entered: int | None
    fates: Mapping[str, tuple[str, ...]]
    hired: tuple[Fighter, ...]
    territories: tuple[str, ...] | None
    tallies: Mapping[str, int]
    captured: tuple[Capture, ...]
    lost: tuple[Capture, ...]

    @property
    def is_whole(self) -> bool:
        return len(self.figures) == len(FIGURES)

    @property
    def says(self) -> tuple[object, ...]:
        """Its content, wherever it was written."""
        captures = [[c[:2] for c in found] for found in (self.captured, self.lost)]
        return (self.roster, self.figures, self.entered, self.fates, self.tallies, captures)

    def with_more(self, later: "Report") -> "Report":
        """Two parts of one report, of which at most one has figures."""
        return replace(
            later if later.figures else self,
            fates={
                fate: tuple(dict.fromkeys((*self.fates.get(fate, ()), *later.fates.get(fate, ()))))
                for fate in FATES
                if fate in self.fates or fate in later.fates
            },
            hired=self.hired + later.hired,
            tallies={**self.tallies, **later.tallies},
            captured=self.captured + later.captured,
            lost=self.lost + later.lost,
        )


@dataclass(frozen=True)
class Entry:
    where: Where
    rolls: Mapping[str, RollValue] = field(default_factory=dict, kw_only=True)


@dataclass(frozen=True)
class Issue(Entry):
    gang: str
    stake: str
    against: str = ""


@dataclass(frozen=True)
class Withdraw(Entry):
    gang: str
    stake: str


@dataclass(frozen=True)
class Concede(Entry):
    gang: str
    stake: str
    to: str = ""


@dataclass(frozen=True)
class Battle(Entry):
    gangs: tuple[str, ...]
    date: date
    reports: Mapping[str, Report]
    game: int = 1
    stake: str = ""
    winner: str = ""
    accepted: str = ""
    scenario: str = ""


@dataclass(frozen=True)
class Update(Entry):
    gang: str
    report: Report


@dataclass(frozen=True)
class Join(Entry):
    gang: str
    name: Name
    report: Report
    player: str = ""
    house: str = ""
    heir_of: str = ""
    veterans: tuple[str, ...] = ()


@dataclass(frozen=True)
class Leave(Entry):
    gang: str
    triumph: bool
    reason: str = ""


@dataclass(frozen=True)
class Dispose(Entry):
    captive: str
    action: str
    mine: str = ""
    confirmed: str = ""
    cost: int | None = None


@dataclass(frozen=True)
class Choose(Entry):
    territory: str
    dice: int = 0
    suit: str = ""


@dataclass(frozen=True)
class Pray(Entry):
    gang: str
    rolled: int = 0


@dataclass(frozen=True)
class Prebattle(Entry):
    gangs: tuple[str, ...]
    stake: str = ""
    game: int = 0


@dataclass(frozen=True)
class Ruling(Entry):
    action: str
    reason: str
    gang: str = ""
    stake: str = ""
    weeks: int = 1
    to: str = ""
    credits: int = 0
    reputation: int = 0
    label: str = ""
    value: RollValue = ""
    event: str = ""
    next: bool = False


def read_entry(data: Data, where: Where, rosters: RosterReader) -> Entry:
    """`data` has passed the schema, so it has one verb."""

    def given(*keys: str) -> dict[str, Any]:
        return picked(data, *keys, "rolls")

    if "challenge" in data:
        return Issue(where, data["challenge"], **given("stake", "against"))
    if "withdraw" in data:
        return Withdraw(where, data["withdraw"], **given("stake"))
    if "concede" in data:
        return Concede(where, data["concede"], **given("stake", "to"))
    if "battle" in data:
        reports = {
            gang: _report(report, where.at("reports", gang), rosters)
            for gang, report in data.get("reports", {}).items()
        }
        rest = given("game", "stake", "winner", "accepted", "scenario")
        day = date.fromisoformat(data["date"])
        return Battle(where, tuple(data["battle"]), day, reports, **rest)
    if "report" in data:
        return Update(where, data["report"], _report(data, where, rosters))
    if "join" in data:
        rest = given("player", "house", "heir_of") | {"veterans": tuple(data.get("veterans", ()))}
        return Join(where, data["join"], name_of(data), _report(data, where, rosters), **rest)
    if "retire" in data or "disband" in data:
        gang = data["retire"] if "retire" in data else data["disband"]
        return Leave(where, gang, "retire" in data, **given("reason"))
    if "captive" in data:
        return Dispose(where, data["captive"], **given("action", "mine", "confirmed", "cost"))
    if "choose" in data:
        return Choose(where, data["choose"], **given("dice", "suit"))
    if "prayer" in data:
        return Pray(where, data["prayer"], **given("rolled"))
    if "prebattle" in data:
        return Prebattle(where, tuple(data["prebattle"]), **given("stake", "game"))
    return Ruling(where, data["ruling"], **given(*(data.keys() - {"ruling", "note"})))


def _report(data: Data, where: Where, rosters: RosterReader) -> Report:
    roster = rosters(data["roster"], where.at("roster")) if "roster" in data else None
    listed = data.get("territories", roster.territories if roster else None)
    return Report(
        where,
        roster,
        {**(roster.figures if roster else {}), **picked(data, *FIGURES)},
        data.get("entered"),
        {fate: tuple(names) for fate, names in picked(data, *FATES).items()},
        tuple(Fighter(**fighter) for fighter in data.get("fighters", ())),
        None if listed is None else tuple(listed),
        picked(data, "out_of_action", "killed"),
        _captures(data, "captured", "gang", where),
        _captures(data, "lost", "by", where),
    )


def _captures(data: Data, key: str, other: str, where: Where) -> tuple[Capture, ...]:
    return tuple(
        Capture(item, "", where.at(key, n))
        if isinstance(item, str)
        else Capture(item["fighter"], item.get(other, ""), where.at(key, n))
        for n, item in enumerate(data.get(key, ()))
    )
