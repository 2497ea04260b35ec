"""A player's own books, kept apart from the tool's so that they can be compared."""

from datetime import datetime
from typing import NamedTuple

FIGHTERS = ("Ash", "Brick", "Cog", "Dent", "Ember", "Flint", "Grit", "Hook", "Ink", "Jag", "Knot")
ROLES = ("leader", "champion", "champion")


class Sheet(NamedTuple):
    """The roster at one moment. `own` is its reputation without the `boons` that were told."""

    at: datetime
    entered: int
    credits: int
    own: int
    boons: int

    def figures(self):
        return {
            "rating": 1000,
            "wealth": 1000 + max(self.credits, 0),
            "credits": self.credits,
            "reputation": self.own + self.boons,
            "entered": self.entered,
        }


class Line(NamedTuple):
    week: int
    credits: int
    reputation: int
    boons: int


def fighters_of(gang):
    roles = (*ROLES, *["ganger"] * len(FIGHTERS))
    return [
        {"name": f"{name}{gang}", "role": role, "cost": 100}
        for name, role in zip(FIGHTERS, roles, strict=False)
    ]


class Player:
    """`known` is the newest sheet that the arbitrator has. `unhurt` have met no fate yet."""

    def __init__(self, gang, sheet, keenness):
        self.sheet = self.known = sheet
        self.keenness, self.lines = keenness, []
        self.unhurt = [fighter["name"] for fighter in fighters_of(gang)]

    def with_lines(self, sheet):
        waiting = [line for line in self.lines if line.week > sheet.entered]
        if not waiting:
            return sheet
        credits = sheet.credits + sum(line.credits for line in waiting)
        own = max(sheet.own + sum(line.reputation for line in waiting), 0)
        return Sheet(sheet.at, waiting[-1].week, credits, own, waiting[-1].boons)

    def update(self, at, rng):
        """Enter the upkeep or put it off, go shopping, and gain some fame."""
        sheet = self.with_lines(self.sheet) if rng.random() < 0.6 else self.sheet
        spent = rng.randrange(max(sheet.credits, 0) + 1)
        self.sheet = sheet._replace(
            at=at, credits=sheet.credits - spent, own=sheet.own + rng.randrange(3)
        )
        return self.sheet
