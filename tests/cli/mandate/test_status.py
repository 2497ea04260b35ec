"""Deadlines, and turns missed in a row."""

import pytest

from tests.campaigns import tamper
from tests.mandate.worlds import build, send
from tests.support import run, unpack_samples


@pytest.mark.parametrize(
    ("written", "moment", "shown"),
    [
        ("2027-01-05 21:00", "2027-01-05T21:00", "05.01.2027 21:00."),
        ("5 января 2027 в 9:30 МСК", "2027-01-05T09:30", "05.01.2027 09:30 МСК."),
        ("05.01.2027", "2027-01-05T23:59", "05.01.2027 23:59."),
    ],
)
def test_a_deadline_is_shown(tmp_path, written, moment, shown):
    send(build(tmp_path, {}), 1, {}, {"deadline": written})
    assert run("mandate", "status", tmp_path, "--json").json["deadline"] == moment
    assert shown in run("mandate", "status", tmp_path, "--lang", "ru").out


@pytest.mark.parametrize("written", ["Friday", "2027-01-05 25:00", "2027-01-05 9:00 pm"])
def test_a_deadline_is_never_guessed_at(tmp_path, written):
    send(build(tmp_path, {}), 1, {}, {"deadline": written})
    assert "gm.yaml:1" in run("mandate", "status", tmp_path, expect=1).said


def test_only_the_last_run_of_missed_turns_counts(tmp_path):
    build(tmp_path, {})
    for turn, sender in enumerate("baa", 1):
        send(tmp_path, turn, {sender: []})
        run("mandate", "resolve-turn", tmp_path, "--allow-missing")
    empires = run("mandate", "status", tmp_path, "--json").json["empires"]
    assert {id_: shown["missed"] for id_, shown in empires.items()} == {"a": 0, "b": 2}
    assert "B has missed 2 turns in a row." in run("mandate", "status", tmp_path).out


def test_a_project_that_a_discount_has_covered_still_asks_for_an_order(tmp_path):
    root = unpack_samples(tmp_path) / "campaigns/dow"
    # It costs 1F 9P 1T 1J, and has just become 2P cheaper.
    project = "projects:\n  - {research: P2, paid: 1F 7P 1T 1J}\n"
    tamper(root, "empires/borea.yaml", "projects: []\n", project)
    said = run("mandate", "status", root, "--empire", "borea").said
    assert "covers the price. Repeat the order to finish it." in " ".join(said.split())


def test_a_kept_squad_is_named_after_its_design(tmp_path):
    root = unpack_samples(tmp_path) / "campaigns/dow"
    kept = "kept:\n  settlers: {design: settlers, city: nord}\n"
    tamper(root, "empires/borea.yaml", "projects: []\n", kept)
    said = run("mandate", "status", root, "--empire", "borea", "--lang", "ru").said
    assert "Нераспущенные отряды: «Поселенцы»" in said


def test_status_and_check_tell_of_a_card_that_is_open_over_filed_orders(tmp_path):
    root, post = build(tmp_path / "game", {}), tmp_path / "post.txt"
    send(root, 1, {"a": [], "b": []})
    assert "All orders are in." in run("mandate", "status", root).out
    post.write_text("Maybe research P1")
    run("mandate", "orders", "import", root, post, "--empire", "a", expect=1)
    assert "some messages are not settled" in run("mandate", "status", root).out
    assert "1 message of turn 1 is not settled" in run("mandate", "check", root).said
