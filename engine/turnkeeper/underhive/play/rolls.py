"""Rolls made during the week, which wait if the secret is not at hand."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from turnkeeper.core.dice import Dice, PendingRoll

EARLY_LABELS = ("explore/", "crossing/", "prebattle/", "prayer/")
Rolled = TypeVar("Rolled")


class EarlyRolls:
    def __init__(self, dice: Dice) -> None:
        self.pending: list[str] = []
        self._dice = dice
        self._made: dict[str, Any] = {}

    def lot(self, label: str, options: Iterable[str], who: str, rule: str) -> str | None:
        """A mid-week lot. None while it is pending."""
        return self._once(
            label, lambda: self._dice.pick(label, options, who=who, rule=rule, early=True)
        )

    def throw(
        self, label: str, count: int, sides: int, who: str, rule: str
    ) -> tuple[int, ...] | None:
        """A mid-week roll. None while it is pending."""
        return self._once(
            label, lambda: self._dice.roll(label, count, sides, who=who, rule=rule, early=True)
        )

    def _once(self, label: str, roll: Callable[[], Rolled]) -> Rolled | None:
        # A lot drawn before a game is asked for again when the game is reported.
        if label not in self._made:
            try:
                self._made[label] = roll()
            except PendingRoll:
                self._made[label] = None
                self.pending.append(label)
        result: Rolled | None = self._made[label]
        return result
