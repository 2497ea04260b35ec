"""Any effect that `check` accepts changes some result, in a world where its requirements hold."""

import pytest

from tests.mandate.rules.effect_trials import SOURCES, accepted, idle_effects, is_idle, variants
from turnkeeper.mandate.rules.effect_types import EffectType


@pytest.mark.parametrize("type_", EffectType)
def test_an_accepted_effect_is_never_idle(type_):
    """The plain effect is tried on every source, and each further key on one that takes it."""
    plain, *keyed = variants(type_)
    trials = [(plain, source) for source in SOURCES if accepted(plain, source)]
    for number, data in enumerate(keyed, len(type_)):
        if sources := [source for source in SOURCES if accepted(data, source)]:
            trials.append((data, sources[number % len(sources)]))
    assert trials, "its sample in effect_trials.py is refused everywhere"
    assert idle_effects(trials) == []


@pytest.mark.parametrize("source", ["technology", "event", "self"])
def test_the_trial_notices_an_effect_whose_requirement_fails(source):
    data = {"type": "income", "value": "2F", "requires": {"technology": "J2"}}
    assert is_idle(data, source)
