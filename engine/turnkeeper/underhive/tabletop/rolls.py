"""Rolls at the table, which no journal keeps."""

import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from turnkeeper.core.dice import Dice, Keys
from turnkeeper.core.journal import Journal
from turnkeeper.core.problems import Problems, refusal
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Rules, row_for


def loose_dice(keys: Keys | None = None) -> Dice:
    """Dice that no journal keeps. Without `keys`, they are new each time."""
    return Dice(keys or Keys.of(secrets.token_hex(16)), Journal(), Problems())


class TableDice(NamedTuple):
    """Dice for the table: faces that are `given`, or the campaign's by `label`, or random."""

    given: Sequence[int]
    label: str | None
    keys: Callable[[], Keys]

    def roll(self, what: str, count: int) -> Sequence[int]:
        if self.given:
            if len(self.given) != count:
                raise refusal("table.faces", count=count)
            return self.given
        dice = loose_dice(self.keys() if self.label else None)
        return dice.roll(f"table/{what}/{self.label}", count, early=True)


class Meal(NamedTuple):
    fighter: str
    face: int
    recovered: bool


def roll_guards(rules: Rules, dice: TableDice, round_: int) -> tuple[int, int] | None:
    """The face that is needed, and the one rolled. None while it is too early."""
    late = round_ - rules.table.guards_round
    if late < 0:
        return None
    return max(rules.table.guards_roll - late, 1), dice.roll(f"guards/{round_}", 1)[0]


def roll_stray(rules: Rules, dice: TableDice, obstacles: int) -> tuple[Sequence[int], int | None]:
    """The faces, and the obstacle that stops the blast."""
    # Real dice stop being rolled at the first obstacle that is hit.
    ended = _stray_stop(rules, dice.given) and len(dice.given) <= obstacles
    faces = dice.given if ended else dice.roll("stray", obstacles)
    stop = _stray_stop(rules, faces)
    return faces[:stop], stop


def _stray_stop(rules: Rules, faces: Sequence[int]) -> int | None:
    """Which obstacle, counted from the shooter, stops a stray blast (M39)."""
    hits = (n for n, face in enumerate(faces, 1) if face <= rules.table.stray_hits_up_to)
    return next(hits, None)


def roll_injuries(rules: Rules, dice: TableDice, count: int) -> list[tuple[int, str]]:
    faces = dice.roll("injury", 2 * count)
    rolls = [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)]
    return [(roll, row_for(rules.injuries, roll).id) for roll in rolls]


def roll_slopper(week: Week, dice: TableDice, gang: Gang) -> tuple[int | None, list[Meal]]:
    """The face that is needed (None if nobody cooks), and a roll for each fighter in Recovery."""
    needs, resting = fighters.slopper_need(week, gang), fighters.resting(week, gang)
    if not (needs and resting):
        return needs, []
    rolled = zip(resting, dice.roll(f"slopper/{gang.id}", len(resting)), strict=True)
    return needs, [Meal(name, face, face >= needs) for name, face in rolled]
