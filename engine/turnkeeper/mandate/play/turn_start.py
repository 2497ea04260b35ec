"""What every player can know of a turn before any order counts."""

from collections.abc import Callable
from functools import cached_property

from turnkeeper.mandate.model.effects import shared_effects
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.play.audience import Measures, audience, outward, sent_by
from turnkeeper.mandate.rules.effects import RANKS, Effect


class TurnStart:
    """The state once rulings and True Movement are applied, and what follows from it alone.

    `scorer` ranks the empires. Scoring itself goes without, so there nobody leads.
    """

    def __init__(
        self, state: State, inputs: Inputs, scorer: Callable[[State], Measures] | None = None
    ) -> None:
        self._scorer = scorer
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

    @cached_property
    def measures(self) -> Measures:
        return self._scorer(self.state) if self._scorer else {}

    def reached_by(self, state: State, holder: str, effect: Effect) -> list[str]:
        """The empires that an effect `affects`: by `state`, but ranked as the turn opened."""
        return audience(state, self.measures if effect.affects in RANKS else {}, holder, effect)

    @cached_property
    def inbound(self) -> dict[str, list[Effect]]:
        """The standing effects that come to each empire from others."""
        state, found = self.state, dict[str, list[Effect]]()
        for holder, effect in outward(state, self.shared):
            sent = sent_by(holder, effect)
            for id_ in self.reached_by(state, holder, effect):
                if sent.holder or sent not in found.get(id_, ()):
                    found.setdefault(id_, []).append(sent)
        return found
