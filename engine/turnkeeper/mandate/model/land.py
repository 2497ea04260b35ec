"""The rules of taking and brightening hexes, shared by planning and by the squads' actions."""

from collections import Counter
from collections.abc import Callable, Container, Sequence

from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.rules.figures import Numbers

_COSTS = {"expand": "claim_cost", "attack": "attack_cost", "brighten": "brighten_cost"}


class Budget:
    """A squad's points for its moves. One too weak to pay for an attack may still make one.

    `numbers` gives its figures on a hex, or with None at home. `extras` gives what each effect
    that serves only certain hexes adds on one. Those points are spent first.
    """

    def __init__(
        self,
        numbers: Callable[[int | None], Numbers],
        points: int,
        extras: Callable[[int], list[int]] | None = None,
    ) -> None:
        self.points = self._whole = points
        self._numbers, self._extras, self._has_attacked = numbers, extras, False
        self._used: Counter[int] = Counter()

    def allows(self, action: str, hex_: int | None = None) -> bool:
        """Whether the squad can afford the action on this hex, or with none, perhaps on some."""
        if self._extras and hex_ is None:
            return True
        cost = getattr(self._numbers(hex_), _COSTS[action])
        return self.points + sum(self._left(hex_)) >= cost or (
            action == "attack" and self._whole < cost and not self._has_attacked
        )

    def spend(self, action: str, hex_: int) -> None:
        cost = getattr(self._numbers(hex_), _COSTS[action])
        for number, left in enumerate(self._left(hex_)):
            paid = min(max(left, 0), cost)
            self._used[number] += paid
            cost -= paid
        self.points = max(self.points - cost, 0)
        self._has_attacked |= action == "attack"

    def _left(self, hex_: int | None) -> list[int]:
        """What remains of each of the extras on this hex."""
        if self._extras is None or hex_ is None:
            return []
        return [n - min(self._used[i], max(n, 0)) for i, n in enumerate(self._extras(hex_))]


def has_foothold(map_: Map, empire: str, hex_: int, planned: Container[int] = ()) -> bool:
    """Whether the hex is beside the empire's land, or would be its first on a landmass."""
    owners = map_.owners
    if any(owners[other] == empire or other in planned for other in map_.geometry.neighbours[hex_]):
        return True
    if map_.is_water(hex_):
        return False
    return not any(owners[other] == empire or other in planned for other in map_.landmass(hex_))


def darker_neighbour(map_: Map, glow: Sequence[int], hex_: int) -> int | None:
    """A neighbour that would lie 2 lower if this hex were brightened."""
    return next((n for n in map_.geometry.neighbours[hex_] if glow[n] < glow[hex_]), None)


def brighten(map_: Map, glow: list[int], hex_: int) -> list[int]:
    """Raises a hex by 1, and all that this would leave 2 lower. Returns those others."""
    glow[hex_] += 1
    raised = [hex_]
    for here in raised:
        for other in map_.geometry.neighbours[here]:
            if glow[other] < glow[here] - 1:
                glow[other] = glow[here] - 1
                raised.append(other)
    return raised[1:]
