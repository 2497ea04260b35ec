"""What every player can know of a turn before any order counts."""

from functools import cached_property

from turnkeeper.mandate.model.effects import shared_effects
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree


class Dawn:
    """The state once rulings and True Movement are applied, and what follows from it alone."""

    def __init__(self, state: State, inputs: Inputs) -> None:
        self.state, self.inputs, self.gm = state, inputs, inputs.gm
        self.tree = Tree(state)
        self.sites = state.sites()
        self.shared = shared_effects(state)

    @cached_property
    def territories(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {id_: [] for id_ in self.state.empires}
        for hex_, owner in enumerate(self.state.map.owners):
            if owner:
                found[owner].append(hex_)
        return found
