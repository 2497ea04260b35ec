import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import turnkeeper_schemas
from tests.campaigns import SAMPLES
from turnkeeper.store.schema import validator
from turnkeeper.store.schema.quick_check import surely_fits

NAMES = sorted({name for sample in SAMPLES for name in turnkeeper_schemas.names(sample.game)})
ODD = [None, True, False, -1, 0, 1, 1.5, 10**9, "", "a", "A1", "x" * 5000, [], {}, [1], {"?": 1}]


def near(schema, random, depth=0):
    """Data that mostly follows the schema, and now and then does not."""
    if random.random() < 0.06 or depth > 6:
        return random.choice(ODD)
    if "anyOf" in schema:
        return near(random.choice(schema["anyOf"]), random, depth)
    if "enum" in schema or "const" in schema:
        return random.choice(schema.get("enum") or [schema["const"]])
    kind = schema.get("type", "string")
    match kind if isinstance(kind, str) else random.choice(kind):
        case "object":
            known, others = schema.get("properties", {}), schema.get("additionalProperties")
            known = known | ({"other": others} if isinstance(others, dict) else {})
            keys = [*schema.get("required", ()), *random.sample(list(known), min(len(known), 2))]
            return {key: near(known[key], random, depth + 1) for key in keys}
        case "array":
            return [near(schema.get("items", {}), random, depth + 1)] * random.randrange(3)
        case "integer" | "number":
            return schema.get(random.choice(["minimum", "maximum"]), 1) + random.choice(
                [-1, 0, 0, 1]
            )
        case "boolean":
            return True
    return random.choice(["A1", "#123456", "2026-12-22"])


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_the_quick_pass_never_clears_what_jsonschema_refuses(name, random):
    data = near(turnkeeper_schemas.load(name), random)
    if surely_fits(data, turnkeeper_schemas.load(name)):
        Draft202012Validator(turnkeeper_schemas.bundled(name)).validate(data)


def test_an_unknown_keyword_is_left_to_jsonschema():
    assert not surely_fits(3, {"type": "integer", "multipleOf": 2})


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.game)
def test_a_sound_campaign_needs_only_the_quick_pass(sample, tmp_path, monkeypatch):
    monkeypatch.setattr(validator, "validate", lambda *args: pytest.fail(f"doubted {args[2]}"))
    sample.resolve(sample.make(tmp_path / "game"))
