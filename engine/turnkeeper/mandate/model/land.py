"""The rules of taking and brightening hexes, shared by planning and by the squads' actions."""

from collections.abc import Container, Sequence

from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.rules.figures import Numbers


class Budget:
    """What a squad can still do. One too weak for any enemy action may still make one."""

    def __init__(self, numbers: Numbers, points: int) -> None:
        self.points = points
        self._costs = {
            "expand": numbers.claim_cost,
            "attack": numbers.attack_cost,
            "brighten": numbers.brighten_cost,
        }
        self._free_attack = points < numbers.attack_cost

    def allows(self, action: str) -> bool:
        return self.points >= self._costs[action] or (action == "attack" and self._free_attack)

    def spend(self, action: str) -> None:
        self.points = max(self.points - self._costs[action], 0)
        self._free_attack &= action != "attack"


def has_foothold(map_: Map, empire: str, hex_: int, planned: Container[int] = ()) -> bool:
    """A hex needs an own neighbour, unless it is the empire's first on its landmass."""
    owners = map_.owners
    if any(owners[other] == empire or other in planned for other in map_.geometry.neighbours[hex_]):
        return True
    if map_.is_water(hex_):
        return False
    return not any(owners[other] == empire or other in planned for other in map_.landmass(hex_))


def darker_neighbour(map_: Map, glow: Sequence[int], hex_: int) -> int | None:
    """One that would lie 2 lower if this hex were brightened."""
    return next((n for n in map_.geometry.neighbours[hex_] if glow[n] < glow[hex_]), None)


def brighten(map_: Map, glow: list[int], hex_: int) -> list[int]:
    """Raise a hex by 1, and all that this would leave 2 lower. Gives those others."""
    glow[hex_] += 1
    raised = [hex_]
    for here in raised:
        for other in map_.geometry.neighbours[here]:
            if glow[other] < glow[here] - 1:
                glow[other] = glow[here] - 1
                raised.append(other)
    return raised[1:]
