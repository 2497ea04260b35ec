"""The secret file's events, new things and errors."""

import pytest

from tests.campaigns import commit
from tests.cli.mandate.test_hidden import all_that_shows
from tests.mandate.worlds import build, send
from tests.support import git, run, write_files
from turnkeeper.mandate import load

SECRET = """\
технологии:
  T4: {эффекты: [{тип: открыть, что: [Латы]}, {тип: добавить, что: [quarry]}]}
  T5: {effects: [{type: unlock, of: [pike]}]}
equipment:
  plate: {name: PLATE, name_ru: Латы, slot: armour, price: 1F, defence: 4, locked: true}
  pike: {name: HALBERD, slot: weapon, price: 1F, attack: 4, locked: true}
annexes:
  quarry: {name: QUARRY, price: 1T, effects: [{type: price, value: -1T, of: [kiln]}]}
structures:
  kiln: {name: KILN, price: 2T}
  tower: {name: BELFRY, price: 2T, needs: T5}
events:
  comet: {name: COMET, ход: 2, options: {wait: {}}}  # the first
  flood: {name: DELUGE, turn: 3, options: {flee: {effects: [{type: faith, value: 1}]}}}
  fair: {name: CARNIVAL, name_ru: Ярмарка, options: {trade: {}}}
"""
HIDDEN = ("HALBERD", "BELFRY", "DELUGE", "CARNIVAL")


@pytest.fixture
def root(tmp_path):
    build(tmp_path, {"a": {"technologies": ["T1", "T3"], "windfall": "9T"}})
    write_files(tmp_path, {"secret.yaml": SECRET, ".gitignore": "secret.yaml\n.turnkeeper\n"})
    git(tmp_path, "init", "-q", "-b", "main")
    commit(tmp_path)
    return tmp_path


def event_of_next_turn(root):
    run("mandate", "resolve-turn", "--allow-missing", "--turn", load(root).state.turn)
    event = load(root).inputs.gm.event
    return event and event.name.en


def test_things_come_with_their_technology_and_events_with_their_turn(root):
    assert all(text in run("mandate", "rules", "--gm").said for text in HIDDEN)
    shown = all_that_shows(root, {"research": "T4"})
    assert [text for text in HIDDEN if text in shown] == []
    assert all(text in run("mandate", "report").said for text in ("PLATE", "KILN", "COMET"))
    run("mandate", "check")
    (root / "secret.yaml").unlink()  # as in a player's clone
    run("mandate", "verify")
    campaign = load(root)
    assert {"plate", "quarry", "kiln"} <= campaign.state.rules.items.keys()
    assert list(campaign.state.empires["a"].cities["alpha"].annexes.values()) == ["quarry"]
    assert campaign.inputs.gm.event.name.en == "COMET"


def test_a_turn_is_redone_and_undone_with_its_secrets(root):
    send(root, 1, {"a": [{"research": "T4"}], "b": []})
    assert [event_of_next_turn(root) for _ in range(2)] == ["COMET", "DELUGE"]
    send(root, 1, {"b": [{"research": "F1"}]})
    run("mandate", "redo", "1")
    run("mandate", "verify")
    run("mandate", "undo")
    assert event_of_next_turn(root) == "DELUGE"


def test_a_picked_event_comes_once_and_the_displaced_one_waits(root):
    assert "CARNIVAL" in run("mandate", "rule-on", "event").said
    run("mandate", "rule-on", "event", "ярмарка", "--next")
    run("mandate", "rule-on", "event", "deluge", "--next")
    assert [event_of_next_turn(root) for _ in range(2)] == ["DELUGE", None]
    assert "COMET, options: {wait: {}}}  # the first" in (root / "secret.yaml").read_text("utf-8")
    run("mandate", "rule-on", "event", "comet")
    assert load(root).inputs.gm.event.name.en == "COMET"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("price: 1T", "price: 731X", "731X"),
        ("slot: weapon", "slot: sleeve", "sleeve"),
        ("needs: T5", "locked: true", "would reveal tower"),
        ("tower:", "camp:", "camp"),
        ("turn: 3", "turn: 2", "same turn"),
        ("type: faith", "type: fath", "fath"),
    ],
)
def test_the_gm_alone_sees_an_error(root, old, new, said):
    write_files(root, {"secret.yaml": SECRET.replace(old, new)})
    public = run("mandate", "check", "--json", expect=1).said
    assert said not in public
    assert "check --gm" in public
    assert said in run("mandate", "check", "--gm", expect=1).said


@pytest.mark.parametrize("line", ["dcie: {}", "dice:{}", "dice: [{}"])
def test_the_dices_secret_is_never_quoted(root, line):
    write_files(root, {"secret.yaml": line.format("5f" * 32) + "\n" + SECRET})
    assert "5f5f" not in run("mandate", "check", "--gm", expect=1).said
