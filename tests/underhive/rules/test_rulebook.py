import re

import pytest

import turnkeeper_schemas
from tests.support import PROJECT, run
from tests.underhive.clubs import make, underhive
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.parser import read_data
from turnkeeper.underhive.storage.rules import shipped_rules

RULINGS = PROJECT / "docs/underhive/rulings.md"
CASES = [
    case
    for path in sorted((PROJECT / "tests/cases/underhive").glob("*.yaml"))
    for case in read_data(path.read_text(encoding="utf-8"))
]


def found(*words):
    return [rule["id"] for rule in run("underhive", "rules", *words, "--json").json["rules"]]


def test_every_ruling_and_worked_example_has_a_case():
    text = RULINGS.read_text(encoding="utf-8")
    rulings = {int(n) for n in re.findall(r"(?m)^(\d+)\. \*\*", text)}
    examples = {int(n) for n in re.findall(r"(?m)^\| E(\d+) ", text)}
    assert (rulings, examples) == (set(range(1, 54)), set(range(1, 27)))
    assert {n for case in CASES for n in case.get("rulings", ())} == rulings
    assert {case["example"] for case in CASES if "example" in case} == examples


@pytest.mark.parametrize("name", ["figures", "territories"])
def test_the_shipped_rules_pass_their_schema(name):
    text = (PROJECT / f"engine/turnkeeper/underhive/rules/data/{name}.yaml").read_text(
        encoding="utf-8"
    )
    document = read_document(text, name, "underhive/rules")
    assert list(document.problems) == []
    assert document.data == read_data(text)


def test_all_26_territories_have_both_names_and_their_own_stem():
    types = shipped_rules().territories.values()
    assert len({kind.short for kind in types}) == len(types) == 26
    assert all(all(kind.name) and all(kind.basic.text or "x") for kind in types)


def test_every_key_of_every_schema_is_described():
    def undescribed(part):
        if isinstance(part, dict):
            yield from (k for k, v in part.get("properties", {}).items() if "description" not in v)
            part = list(part.values())
        for inner in part if isinstance(part, list) else ():
            yield from undescribed(inner)

    for name in turnkeeper_schemas.names("underhive"):
        assert list(undescribed(turnkeeper_schemas.load(name))) == [], name


def test_every_rule_of_the_club_can_be_found():
    counts = {"M": 39, "C": 9, "R": 4}
    wanted = {f"{letter}{n}" for letter, count in counts.items() for n in range(1, count + 1)}
    assert wanted <= set(found())
    assert {case["rule"] for case in CASES} <= wanted


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("шахта", ["mine-workings", "captives", "selling"]),
        ("ladders", ["M29", "M13"]),
        ("24", ["M24"]),
        ("с8", ["C8"]),
        ("R1", ["R1"]),
        ("лестницы", ["M29"]),
        ("collapsed dome", ["collapsed-dome"]),
    ],
)
def test_a_rule_is_found_by_word_or_number(query, ids):
    assert found(query) == ids


@pytest.mark.parametrize("query", ["smoke", "дым", "дымом"])
def test_both_rules_with_the_word_in_their_titles_are_found(query):
    assert sorted(found(query)) == ["M19", "M20"]


def test_a_question_in_russian_is_answered_in_russian():
    assert "Стрельба в дым" in run("underhive", "rules", "дым").said
    assert "no rule matches" in run("underhive", "rules", "40", expect=1).said


def test_rules_show_the_campaigns_own_figures(tmp_path):
    make(
        tmp_path, rules={"triumph": {"rating": 3500}, "territories": {"tunnels": {"reputation": 4}}}
    )
    assert "a rating of 3500" in underhive(tmp_path, "rules", "28").said
    assert "Reputation +4" in underhive(tmp_path, "rules", "tunnels").said
    assert "12–26: Out Cold" in underhive(tmp_path, "rules", "injuries").said
