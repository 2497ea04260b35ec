"""What a player says of a gang: figures, fighters and a roster."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from turnkeeper.core.problems import Where
from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Fighter


class RosterWarning(NamedTuple):
    """A warning about a roster. It is given when the roster is applied to a gang."""

    code: str
    rule: str
    facts: events.WarningFacts


class Roster(NamedTuple):
    """`digest` is of what the file says, so that a roster sent twice is noticed."""

    yaktribe: str
    name: str
    house: str
    figures: Mapping[str, int]
    fighters: tuple[Fighter, ...]
    territories: tuple[str, ...] | None
    special_weapons: tuple[Fighter, ...]
    notes: tuple[RosterWarning, ...]
    digest: str


class NewRoster(NamedTuple):
    """A roster that has taken the place of the one whose digest is `old`."""

    gang: str
    old: str
    roster: Roster
    where: Where


LONGEST_STORY = 500  # characters
FIGURES = ("rating", "wealth", "credits", "reputation")
FATES = ("recovered", "recovery", "maimed", "dead", "dismissed")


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
    assumed: bool = False  # `entered` is a guess, and not the player's word
    again: bool = False  # it takes the place of the gang's earlier parts of the battle
    ahead: bool = False  # it came late with figures of a later day, so only its rating counts here
    story: str = ""  # the player's own few words about the battle

    @property
    def is_whole(self) -> bool:
        return len(self.figures) == len(FIGURES)

    @property
    def content(self) -> tuple[object, ...]:
        """Its content, wherever it was written."""
        captures = [[c[:2] for c in found] for found in (self.captured, self.lost)]
        entered = (self.entered, self.assumed)
        return (self.roster, self.figures, entered, self.fates, self.tallies, captures, self.story)

    def in_place_of(self, earlier: "Report") -> "Report":
        """This report alone, but with the earlier one's roster if it has none."""
        roster = earlier.roster
        if self.roster or not roster:
            return self
        listed = roster.territories if self.territories is None else self.territories
        figures = {**roster.figures, **self.figures}
        return replace(self, roster=roster, figures=figures, territories=listed)

    def with_more(self, later: "Report") -> "Report":
        """Two parts of one report. Where they differ, the later stands."""
        rehired = {fighter.key for fighter in later.hired}
        return Report(
            later.where if later.figures else self.where,
            later.roster or self.roster,
            {**self.figures, **later.figures},
            self.entered if later.entered is None else later.entered,
            {
                fate: tuple(dict.fromkeys((*self.fates.get(fate, ()), *later.fates.get(fate, ()))))
                for fate in FATES
                if fate in self.fates or fate in later.fates
            },
            (*(fighter for fighter in self.hired if fighter.key not in rehired), *later.hired),
            self.territories if later.territories is None else later.territories,
            {**self.tallies, **later.tallies},
            self.captured + later.captured,
            self.lost + later.lost,
            self.assumed if later.entered is None else later.assumed,
            ahead=self.ahead if later.entered is None else later.ahead,
            story=later.story or self.story,
        )
