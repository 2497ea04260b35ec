"""Any effect that `check` accepts changes some result, in a world where its requirements hold."""

import pytest

from tests.mandate.rules.effect_trials import SOURCES, accepted, idle_effects, is_idle, variants
from tests.support import run, write_files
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


def test_a_campaign_with_an_idle_effect_still_opens_and_check_refuses_it(tmp_path):
    run("mandate", "new", tmp_path / "c", "--players", 2, "--seed", "idle")
    effect = {"type": "glow", "value": -1, "requires": {"land": "neutral"}}
    gm = {"event": {"name": "Dusk", "options": {"dusk": {"effects": [effect]}}}}
    write_files(tmp_path / "c", {"turns/001/gm.yaml": gm})
    run("mandate", "status", tmp_path / "c")
    problems = run("mandate", "check", tmp_path / "c", "--json", expect=1).json["problems"]
    assert [p["severity"] for p in problems if p["code"] == "rules.never-holds"] == ["error"]
