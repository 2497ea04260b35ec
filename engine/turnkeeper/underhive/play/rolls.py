"""Rolls made during the week, which wait if the secret is not at hand."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from turnkeeper.core.dice import Dice, PendingRoll, RollValue

EARLY_LABELS = ("explore/", "crossing/", "prebattle/", "prayer/")
Rolled = TypeVar("Rolled")


class EarlyRolls:
    """The week's early rolls. Those `announced` in a closed week keep their results."""

    def __init__(self, dice: Dice, announced: Mapping[str, RollValue]) -> None:
        self.pending: list[str] = []
        self._dice, self._announced = dice, announced
        self._made: dict[str, Any] = {}

    @property
    def known(self) -> dict[str, RollValue]:
        made = {
            label: list(value) if isinstance(value, tuple) else value
            for label, value in self._made.items()
            if value is not None
        }
        return {**self._announced, **made}

    def numbers(self, label: str) -> list[int]:
        """The faces of a roll that was made or announced, or else none."""
        value = self._made.get(label, self._announced.get(label))
        parts = value if isinstance(value, list | tuple) else [value]
        return [part for part in parts if isinstance(part, int)]

    def hold(self, label: str, figure: int) -> int:
        """Record a figure that a roll depends on. Returns it as it was when first announced."""
        if (fixed := self._dice.announced.get(label)) and isinstance(fixed.value, int):
            figure = fixed.value
            self._dice.used.add(label)
        self._made[label] = next(iter(self.numbers(label)), figure)
        return self.numbers(label)[0]

    def lot(self, label: str, options: Iterable[str], who: str, rule: str) -> str | None:
        """A mid-week lot. None while it is pending."""
        options, held = list(options), str(self._announced.get(label))
        if held in options and label not in self._dice.overrides:
            return held
        return self._once(
            label, lambda: self._dice.pick(label, options, who=who, rule=rule, early=True)
        )

    def throw(
        self, label: str, count: int, sides: int, who: str, rule: str
    ) -> tuple[int, ...] | None:
        """A mid-week roll. None while it is pending."""
        if len(held := self.numbers(label)) == count and label not in self._dice.overrides:
            return tuple(held)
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
