"""What the GM writes, proofreads and keeps from the players."""

import json
import re
from itertools import takewhile

import pytest

from tests.mandate.worlds import build, send
from tests.support import run, write_files
from turnkeeper.mandate import load
from turnkeeper.mandate.storage.inputs import Flags, load_inputs


def said(*args, **options):
    return " ".join(run("mandate", *args, **options).said.split())


def test_the_gm_alone_reads_a_hidden_effect(tmp_path):
    build(
        tmp_path, {"secret": {"technologies": {"F9": {"effects": [{"type": "reach", "value": 7}]}}}}
    )
    assert "reach +7" in said("rules", "F9", "--gm")
    assert "+7" not in said("rules", "F9")


@pytest.mark.parametrize(
    ("effect", "english", "russian"),
    [
        (
            {},
            "for the whole empire; several add up",
            "на всю империю; несколько таких складываются",
        ),
        ({"within": 1}, "within 1 of it", "в радиусе 1 от этого места"),
        (
            {"for_each": {"count": "hexes", "every": 20}},
            "Defence +2 for every 20 hexes",
            "Защита +2 за каждые 20 гексов",
        ),
    ],
)
def test_a_description_shows_the_range(tmp_path, effect, english, russian):
    fort = {"price": "3T", "effects": [{"type": "defence", "value": 2} | effect]}
    build(tmp_path, {"rules": {"structures": {"fort": fort}}})
    assert english in said("rules", "fort")
    assert russian in said("rules", "fort", "--lang", "ru")


@pytest.mark.parametrize(
    ("thing", "english", "russian"),
    [
        ("F5", "Defence +2 (only for the first squad in the orders). It works for every", "отряду"),
        ("P3", "Each Library yields +1P", "Каждая постройка «Библиотека» даёт +1P"),
        ("P4", "cheaper by 25% (once a turn)", "дешевле на 25% (раз за ход)"),
        ("T7", "(from each annex; if", "(от каждой пристройки; если"),
        ("hero", "The squad does not disband", "если нет отрядов со снаряжением «Герой»"),
        ("market", "from size 3 and if there are no Market", "при размере города от 3 и если нет"),
    ],
)
def test_inventions_read_as_they_were_meant(tmp_path, thing, english, russian):
    build(tmp_path, {"rules": "invented"})
    assert english in said("rules", thing, "--gm")
    assert russian in said("rules", thing, "--gm", "--lang", "ru")


def test_a_description_names_the_city_that_it_serves_and_the_things_that_need_it(tmp_path):
    cheaper = {"type": "price", "value": "-1F", "of": "squad"}
    yard = {"name": "Yard", "price": "3T", "needs": "T1", "effects": [cheaper]}
    build(tmp_path, {"rules": {"annexes": {"yard": yard}}})
    assert "Squads cheaper by 1F (in the city)" in said("rules", "yard")
    assert "Its holder can use: Yard" in said("rules", "T1")


def test_news_and_what_an_epoch_opens_are_in_the_report(tmp_path):
    rules = {
        "doctrines": {"zeal": {"name": "Zeal", "price": "3J", "epoch": 2}},
        "victory": {"piety": {"name": "Piety", "count": "temple", "points": [4], "epoch": 2}},
        "epochs": {"2": {"reset_faith": True}},
    }
    build(tmp_path, {"campaign": {"epoch_ends": 1}, "rules": rules})
    send(tmp_path, 1, {"a": [], "b": []}, {"news": "The river froze.\nWolves came."})
    run("mandate", "resolve-turn")
    report = (tmp_path / "turns/001/report.md").read_text(encoding="utf-8")
    assert "The river froze.\n\nWolves came." in report
    for text in (
        "Epoch 2 opens",
        "New: Zeal.",
        "Piety (number of Temple buildings)",
        "Faith starts",
    ):
        assert text in report
    assert "Piety" in said("score")


@pytest.mark.parametrize("effect", ["{type: grnat, value: 1F}", "{type: unlock, of: grnat}"])
def test_check_shows_the_errors_in_next_turns_event(tmp_path, effect):
    event = f"event:\n  options:\n    go: {{effects: [{effect}]}}\n"
    write_files(build(tmp_path, {}), {"turns/002/gm.yaml": event})
    shown = said("check")
    assert "gm.yaml:3:" in shown
    assert "grnat" in shown


@pytest.mark.parametrize(
    "answer",
    [
        "ordr: {duty: patrol}",
        "empire: z, order: {duty: patrol}",
        "order: {duty: patrl}",
        "order: {attack: [Q99]}",
        "order: {duty: patrol",
        "order: {duty: patrol}, order: {}",
    ],
)
def test_one_empires_check_never_quotes_the_gms_file(tmp_path, answer):
    send(build(tmp_path, {}), 1, {"a": [], "b": [{"recruit": "x", "custom": "AMBUSH"}]})
    write_files(tmp_path, {"turns/001/gm.yaml": f"answers: [{{text: AMBUSH, {answer}}}]"})
    for options in ([], ["--json"]):
        shown = said("check", "--empire", "a", *options, expect=None)
        assert not [word for word in ("AMBUSH", "patr", "Q99") if word in shown]
    assert "AMBUSH" in said("check", expect=1)


def test_an_answer_to_oneself_is_not_quoted_beside_a_rivals(tmp_path):
    send(build(tmp_path, {}), 1, {"a": [{"recruit": "x", "custom": "Scout"}]})
    answers = "[{text: Scout, order: {attack: [Q99]}}, {text: AMBUSH, order: {duty: patrol}}]"
    write_files(tmp_path, {"turns/001/gm.yaml": f"answers: {answers}"})
    assert "AMBUSH" not in said("check", "--empire", "a", expect=1)


@pytest.mark.parametrize(
    "technologies",
    [
        {"P1": {"requires": {"all": ["P2"]}}},
        {"F1": {"requires": {"any": ["F1"]}}},
        {"X1": {"price": "1P", "needs": "X2"}, "X2": {"price": "1P", "requires": {"any": ["X1"]}}},
    ],
)
def test_check_refuses_technologies_that_require_each_other(tmp_path, technologies):
    build(tmp_path, {"rules": {"technologies": technologies}})
    problems = run("mandate", "check", "--json", expect=1).json["problems"]
    assert [(p["code"], p["file"]) for p in problems] == [("rules.circle", "rules.yaml")]


def test_a_stand_in_never_replaces_orders_that_were_sent(tmp_path):
    campaign = load(send(build(tmp_path, {}), 1, {"a": [{"research": "P1"}]}))
    inputs = load_inputs(campaign.folder, campaign.state, Flags(stand_ins={"a": {}, "b": {}}))
    assert [inputs.orders[id_].stand_in for id_ in "ab"] == [False, True]


def test_orders_put_into_a_record_fail_verify_and_are_not_played_by_redo(tmp_path):
    send(build(tmp_path, {}), 1, {"a": [{"research": "P1"}], "b": []})
    run("mandate", "resolve-turn")
    path = tmp_path / "turns/001/record.json"
    record = json.loads(path.read_bytes())
    record["flags"] = {"stand_ins": {"a": {"orders": [{"research": "T1"}]}}}
    path.write_text(json.dumps(record), encoding="utf-8")
    run("mandate", "verify", expect=1)
    run("mandate", "redo", 1, expect=None)
    assert load(tmp_path).state.empires["a"].technologies == ("P1",)


def sample(told, key):
    """The YAML under a problem, as a GM would copy it."""
    lines = told[told.index(f"\n  {key}:") + 1 :].splitlines()
    return "".join(f"{line[2:]}\n" for line in takewhile(lambda line: line[:2] == "  ", lines))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_yaml_in_a_reminder_works_when_copied(tmp_path, lang):
    build(tmp_path, {})
    send(tmp_path, 1, {"a": [{"custom": 'Say: "go", then ' + "on and " * 60 + "on"}], "b": []})
    told = run("mandate", "resolve-turn", "--lang", lang, expect=1).err
    assert "turns/001/gm.yaml" in told
    write_files(tmp_path, {"turns/001/gm.yaml": sample(told, "answers")})
    ran = run("mandate", "resolve-turn", "--lang", lang)
    assert "turns/002/gm.yaml" in ran.err
    assert not re.search("none is written|не написал\\.|wrote none", ran.out)
    write_files(tmp_path, {"turns/002/gm.yaml": sample(ran.err, "event")})
    assert len(load(tmp_path).inputs.gm.event.options) == 2


def test_a_report_words_an_invention_and_keeps_a_keys_effect_hidden(tmp_path):
    build(tmp_path, {})
    said("resolve-turn", "--allow-missing", "--turn", 1)
    effects = "{effects: [{type: reach, value: %d}]}"
    write_files(tmp_path, {"rules.yaml": f"technologies: {{F3: {effects % 5}, F9: {effects % 7}}}"})
    said("resolve-turn", "--allow-missing", "--turn", 2)
    report = said("report")
    assert "reach +5" in report
    assert not re.search(r"type:|\+7", report)


def test_players_are_told_which_option_they_get_by_default(tmp_path):
    build(tmp_path, {})
    options = {"one": {"name": "Feast"}, "two": {"name": "Fast"}}
    event = {"kind": "imperial", "name": "A Comet", "default": "two", "options": options}
    send(tmp_path, 1, {}, {"event": event})
    assert "If you choose none: Fast." in said("orders", "template", "--out", "-")
    assert 'it will be "Fast"' in said("orders", "import", "--empire", "a", stdin=b"Research P1")


def test_a_bare_number_is_the_turn(tmp_path):
    build(tmp_path, {})
    for number in (1, 2):
        said("resolve-turn", number, "--allow-missing")
    assert said("report", 1) == said("report", "--turn", 1) != said("report")
