"""The effects that an empire has by its options and its pacts."""

from collections.abc import Iterator

from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.effects import PARTNER, Effect


def chosen_effects(state: State, empire: Empire) -> Iterator[tuple[Effect, str]]:
    """Each with the city that it belongs to, if any. A squad carries those of its own options."""
    for held in empire.options:
        if not held.squad:
            yield from ((effect, held.city) for effect in state.rules.options[held.option].held)
    for treaty in state.treaties_of(empire.id):
        for effect in state.rules.pacts[treaty.pact].held:
            is_given = effect.affects == PARTNER and not effect.when  # by the giver's own counts
            named = effect.filled(treaty.partner_of(empire.id))
            yield named._replace(holder=empire.id) if is_given else named, ""
