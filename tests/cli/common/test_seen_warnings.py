"""`status` does not repeat a warning that the GM has seen."""

import pytest

from tests.campaigns import MANDATE, UNDERHIVE
from tests.support import snapshot, write_files
from turnkeeper_cli.common.session import Session

ROSTERS = "weeks/003/rosters"


@pytest.fixture(autouse=True)
def _at_a_terminal(monkeypatch):
    monkeypatch.setattr(Session, "on_screen", True)


def test_a_pipe_gets_every_warning_each_time(tmp_path, monkeypatch):
    root = write_files(UNDERHIVE.make(tmp_path / "game"), {f"{ROSTERS}/a.json": "{}"})
    first = UNDERHIVE.run(root, "status")
    monkeypatch.setattr(Session, "on_screen", False)
    assert UNDERHIVE.run(root, "status") == first


def test_a_warning_about_a_file_is_given_once(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    idle = {"type": "glow", "value": -1, "requires": {"land": "neutral"}}
    gm = {"event": {"name": "Dusk", "options": {"dusk": {"effects": [idle]}}}}
    write_files(root, {"turns/001/gm.yaml": gm})
    before = snapshot(root)
    assert "gm.yaml" in MANDATE.run(root, "status").err
    assert MANDATE.run(root, "status").err == MANDATE.run(root, "status", "--lang", "ru").err == ""
    assert snapshot(root) == before
    assert "gm.yaml" in MANDATE.run(root, "check", expect=None).err
    assert "gm.yaml" in MANDATE.run(root, "status", "--json").err


def test_a_new_warning_is_given_and_so_is_one_that_comes_back(tmp_path):
    root = UNDERHIVE.make(tmp_path / "game")
    assert "a.json" in UNDERHIVE.run(write_files(root, {f"{ROSTERS}/a.json": "{}"}), "status").err
    said = UNDERHIVE.run(write_files(root, {f"{ROSTERS}/b.json": "{}"}), "status").err
    assert ("a.json" in said, "b.json" in said) == (False, True)
    (root / ROSTERS / "a.json").unlink()
    assert UNDERHIVE.run(root, "status").err == ""
    assert "a.json" in UNDERHIVE.run(write_files(root, {f"{ROSTERS}/a.json": "{}"}), "status").err


def test_the_risk_of_open_dice_is_told_once_a_turn(sample, root):
    assert "foresee" in sample.run(root, "status").out
    assert sample.run(root, "status").out.endswith("\nThe dice are open.\n")
    sample.resolve(root)
    assert "foresee" in sample.run(root, "status").out
