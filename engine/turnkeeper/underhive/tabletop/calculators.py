"""Calculators for the gaming table. None of them changes the campaign."""

from collections.abc import Sequence
from typing import NamedTuple

from turnkeeper.underhive.rules.rulebook import Rules


class Loot(NamedTuple):
    credits: int
    items: tuple[int, ...]

    @property
    def total(self) -> int:
        return self.credits + sum(self.items)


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
