"""Calculators for the gaming table. None of them changes the campaign."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from turnkeeper.core.dice import Dice
from turnkeeper.underhive.rules.rulebook import Aid, Rules, WeeklyEvent


class Loot(NamedTuple):
    credits: int
    items: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.credits + sum(self.items)


def deal_experience(
    aid: Aid, names: Sequence[str], unpainted: Collection[str], dice: Dice, label: str
) -> dict[str, int]:
    """Each fighter's XP: equal shares, and the rest by lot. The unpainted lose theirs (M18)."""
    each, rest = divmod(aid.spread, len(names))
    lucky = dice.draw(label, names, rest, rule="M5", early=True)
    return {name: 0 if name in unpainted else aid.flat + each + (name in lucky) for name in names}


def pay_looters(owed: int, credits: int, stash: Sequence[int]) -> Loot:
    """What pays a debt: credits, then the items that cover the rest most closely (M33)."""
    paid = min(owed, max(credits, 0))
    rest = owed - paid
    if sum(stash) <= rest:
        return Loot(paid, tuple(sorted(item for item in stash if item)))
    ways: dict[int, tuple[int, ...]] = {0: ()}
    for item in sorted(stash):
        for total, items in list(ways.items()):
            if total < rest:
                ways.setdefault(total + item, (*items, item))
    return Loot(paid, ways[min(total for total in ways if total >= rest)])


def count_horrors(
    rules: Rules, crews: Sequence[int], scenario: bool, arbitrator: bool
) -> tuple[int, bool]:
    """How often Horrors in the Dark triggers each round, and whether guards may come (M6)."""
    added = sum(crew >= rules.table.horrors_fighters for crew in crews)
    return scenario + (0 if arbitrator else added), arbitrator and added > 0


def guards_need(rules: Rules, round_: int) -> int | None:
    """The D6 that brings the guilder guards in this round. None while it is too early."""
    late = round_ - rules.table.guards_round
    return max(rules.table.guards_roll - late, 1) if late >= 0 else None


def stray_stop(rules: Rules, faces: Sequence[int]) -> int | None:
    """Which obstacle, counted from the shooter, stops a stray blast (M39)."""
    hits = (n for n, face in enumerate(faces, 1) if face <= rules.table.stray_hits_up_to)
    return next(hits, None)


def slopper_need(rules: Rules, event: WeeklyEvent, has_slopper: bool) -> int | None:
    """The D6 that brings a fighter out of Recovery. None if nobody cooks."""
    if has_slopper and event.feast_roll:
        return event.feast_roll
    return rules.table.slopper_roll if has_slopper or event.feast_roll else None
