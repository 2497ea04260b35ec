"""What a player says of a gang: figures, fighters and a roster."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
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
    """A gang as YakTribe exports it. `digest` is a hash that shows a roster sent twice."""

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
    """A fighter taken. `other` is its gang in a `captured` list, and its captor in `lost`."""

    fighter: str
    other: str
    where: Where


@dataclass(frozen=True)
class Report:
    """What an entry says of one gang. Figures that are typed win over its roster's."""

    where: Where
    roster: Roster | None = None
    figures: Mapping[str, int] = field(default_factory=dict)
    entered: int | None = None
    fates: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    hired: tuple[Fighter, ...] = ()
    territories: tuple[str, ...] | None = None
    tallies: Mapping[str, int] = field(default_factory=dict)
    captured: tuple[Capture, ...] = ()
    lost: tuple[Capture, ...] = ()
    assumed: bool = False  # `entered` is a guess, and not the player's word
    again: bool = False  # it takes the place of the gang's earlier parts of the battle
    ahead: bool = False  # it came late with figures of a later day, so only its rating counts here
    story: str = ""  # the player's own few words about the battle

    @property
    def is_whole(self) -> bool:
        return len(self.figures) == len(FIGURES)

    @property
    def needs_entered(self) -> bool:
        """Whether it gives a figure that upkeep changes, which is any but the rating."""
        return bool(self.figures.keys() - {"rating"})

    @property
    def content(self) -> tuple[object, ...]:
        """What it says, without its place in the files, for comparing two reports."""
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
        """This report merged with a later part of it, which wins where they differ."""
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
