"""The files that a GM writes take Russian keys, and one slip in them is one error."""

import pytest

import turnkeeper_schemas
from tests.mandate.worlds import build, send
from tests.support import run, write_files
from turnkeeper.core.names import fold
from turnkeeper.store.schema.documents import read_document


def parts(schema, seen):
    if id(schema) not in seen and isinstance(schema, dict):
        seen.add(id(schema))
        yield schema
        inner = [schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", ())]
        for part in (*inner, *schema.get("properties", {}).values()):
            yield from parts(part, seen)


@pytest.mark.parametrize("name", ["gm", "rules", "secret"])
def test_every_key_and_listed_value_has_a_russian_spelling_of_its_own(name):
    """A new one gets its line in `russian.json`."""
    missing, top = set(), turnkeeper_schemas.load(f"mandate/{name}")
    for part in parts(top, set()):
        keys = {
            key: inner.get("x-aliases", ()) for key, inner in part.get("properties", {}).items()
        }
        spelled = [fold(word) for key, aliases in keys.items() for word in (key, *aliases)]
        assert len(spelled) == len(set(spelled)), list(keys)
        missing |= {key for key, aliases in keys.items() if all(map(str.isascii, aliases))}
        russian = [
            meant for word, meant in part.get("x-synonyms", {}).items() if not word.isascii()
        ]
        missing |= set(part.get("enum", ())).difference(russian)
    assert {key for key in missing if not key.endswith("_ru")} <= {"dice"}


def test_the_keys_that_may_stand_in_place_of_a_wrong_one_are_listed_in_the_readers_language():
    document = read_document("annexes: {w: {zzzzzz: 1}}", "rules.yaml", "mandate/rules")
    (problem,) = document.problems.errors
    assert "эффекты" in problem.sentence("ru")
    assert "effects" in problem.sentence("en")


def test_russian_rules_are_the_english_ones():
    english = "annexes: {w: {effects: [{type: income, per: capital, requires: {size: 3}}]}}"
    russian = "пристройки: {w: {эффекты: [{тип: доход, на: столица, условия: {размер: 3}}]}}"
    one, other = (read_document(text, "rules.yaml", "mandate/rules") for text in (english, russian))
    assert other.sound()
    assert one.data == other.data


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("turns/001/gm.yaml", "event: {name: Rain, snow, and hail, options: {hide: {}}}"),
        ("turns/001/gm.yaml", "event: {name: Rain, options: {hide: {name: Run, hide}}}"),
        ("rules.yaml", "annexes:\n  w: {name: Walls, towers, gates, moats, price: 2F}"),
        (
            "secret.yaml",
            "technologies:\n  F4: {description: Drill, drill more, and win, effects: []}",
        ),
    ],
)
def test_a_stray_comma_is_one_error(tmp_path, path, text):
    send(build(tmp_path, {}), 1, {"a": {"choice": "hide"}, "b": {"choice": "hide"}})
    event = {"turns/001/gm.yaml": "event: {options: {hide: {}}}"}
    write_files(tmp_path, event | {path: text})
    problems = run("mandate", "check", "--gm", "--json", expect=1).json["problems"]
    assert [(p["code"], p["file"]) for p in problems if p["severity"] == "error"] == [
        ("file.comma", path)
    ]
