"""Squads that defend an ally."""

from collections.abc import Iterator

from turnkeeper.mandate.play.side import Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


def guards(turn: Turn, owner: str, hex_: int) -> Iterator[Squad]:
    """The squads of the owner's allies that may stand in for its own on this hex."""
    state = turn.state
    for side in (turn.sides[id_] for id_ in state.allies(owner) if id_ in turn.sides):
        for squad in side.army.squads.values():
            sources = (effect.source for effect in squad.find(EffectType.GUARD, hex_))
            if any(s not in turn.rules.pacts or side.id in state.allies(owner, s) for s in sources):
                yield squad
