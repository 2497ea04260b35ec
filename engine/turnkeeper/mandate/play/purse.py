"""One empire's points during a turn."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from turnkeeper.mandate.model.orders import Invocation
from turnkeeper.mandate.rules.amounts import NOTHING, Amount
from turnkeeper.mandate.rules.effects import Effect


class Yield(NamedTuple):
    """One hex's income. `mined` is the deposit's share; `plain` leaves doctrines out."""

    at: int
    city: str
    parts: tuple[tuple[str, Amount], ...]
    glow: int
    total: Amount
    mined: Amount
    plain: Amount


@dataclass(slots=True)
class Credit:
    """Free points for one purpose. With `into`, only for the targets that a cast named."""

    effect: Effect
    city: str
    amount: Amount
    free: int
    into: tuple[str, ...] = ()
    cast: Invocation | None = None

    @property
    def left(self) -> int:
        return self.amount.total + self.free


class Purse:
    """An empire's points. `standing` is its steady income; `income`, its pool before spending."""

    def __init__(self) -> None:
        self.free_points: Counter[str] = Counter()  # "any" points, by city
        self.yields: list[Yield] = []
        self.standing = self.income = self.pool = self.granted = self.spent = NOTHING
        self.credits: list[Credit] = []
        self.grants: list[tuple[Invocation, Amount]] = []  # what miracles added to the pool
        self.relied_on: list[Invocation] = []  # those whose credits were used

    def spend(self, amount: Amount) -> None:
        self.pool, self.spent = self.pool.minus(amount), self.spent.plus(amount)
