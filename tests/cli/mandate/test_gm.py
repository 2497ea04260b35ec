"""What the GM writes, proofreads and keeps from the players."""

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


@pytest.mark.parametrize("answer", ["ordr: {duty: patrol}", "empire: z, order: {duty: patrol}"])
def test_one_empires_check_never_quotes_the_gms_file(tmp_path, answer):
    send(build(tmp_path, {}), 1, {"a": []})
    write_files(tmp_path, {"turns/001/gm.yaml": f"answers: [{{text: AMBUSH, {answer}}}]"})
    assert "AMBUSH" not in said("check", "--empire", "a", expect=1)
    assert "AMBUSH" in said("check", expect=1)


def test_a_stand_in_never_replaces_orders_that_were_sent(tmp_path):
    campaign = load(send(build(tmp_path, {}), 1, {"a": [{"research": "P1"}]}))
    inputs = load_inputs(campaign.folder, campaign.state, Flags(stand_ins={"a": {}, "b": {}}))
    assert [inputs.orders[id_].stand_in for id_ in "ab"] == [False, True]
