"""Equipment for which no squad will ever have a slot."""

from collections.abc import Iterator

from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.effects import Effect
from turnkeeper.mandate.storage import RULES


def warn_of_unwearable(state: State, inputs: Inputs, problems: Problems) -> None:
    for piece in state.rules.equipment.values():
        key = f"{piece.slot}_slots"
        raising = (
            e.covers(piece.kind, piece.id) if e.type == EffectType.GEAR_SLOTS else key in e.of
            for e in _known_effects(state, inputs)
            if e.value > 0
        )
        if not getattr(state.rules.numbers, key) and not any(raising):
            where = Where(RULES, ("equipment", piece.id))
            problems.warn("rules.no-slot", where, item=piece.id, key=key)


def _known_effects(state: State, inputs: Inputs) -> Iterator[Effect]:
    yield from state.rules.all_effects()
    yield from (lasting.effect for empire in state.empires.values() for lasting in empire.effects)
    events = filter(None, (inputs.gm.event, inputs.next_event))
    lists = [option.effects for event in events for option in event.options.values()]
    lists += [secret.effects for secret in inputs.secrets.values() if secret]
    lists += [ruling.effects for ruling in inputs.gm.rulings]
    yield from (inner for effects in lists for effect in effects for inner in effect.nested())
