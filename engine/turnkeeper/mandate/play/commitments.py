"""The effects that an empire has by its own choice."""

from collections.abc import Iterator

from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.effects import Effect


def chosen_effects(state: State, empire: Empire) -> Iterator[tuple[Effect, str]]:
    """Each with the city that it belongs to, if any. A squad carries those of its own options."""
    for held in empire.options:
        if not held.squad:
            yield from ((effect, held.city) for effect in state.rules.options[held.option].held)
