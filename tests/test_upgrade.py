"""Campaigns that version 0.2.0 left in the middle of a turn open whole, and play on.

That version wrote `frozen/release-0.2.0.tar.xz`, which also has the texts that it imported last.
"""

import pytest

from tests.support import run, snapshot, unpack_samples
from turnkeeper import mandate


@pytest.fixture
def stored(tmp_path):
    return unpack_samples(tmp_path, "release-0.2.0")


@pytest.mark.parametrize("game", ["mandate", "underhive"])
def test_it_opens_and_its_closed_turn_replays(game, stored):
    before = snapshot(stored)
    for command in ("check", "status", "history", "report", "verify"):
        run(game, command, stored / game)
    assert snapshot(stored) == before


def test_held_orders_are_quoted_and_come_back_with_the_thread(stored):
    root = stored / "mandate"
    for command in (["check"], ["resolve-turn", "--allow-missing", "--dry-run"]):
        said = run("mandate", *command, root).said
        assert "Research P1" in said
        assert "Строю Лагерь или Ферму" in said
    run("mandate", "orders", "import", stored / "thread.txt", "--guess", "-C", root, expect=None)
    run("mandate", "resolve-turn", root)
    empires = mandate.load(root).state.empires
    assert "F1" in empires["vale"].technologies
    assert "P1" in empires["borea"].technologies
    assert "held back" not in run("mandate", "check", root).said


def test_a_chat_that_was_read_before_is_not_filed_again(stored):
    root = stored / "underhive"
    entries = sorted(root.glob("weeks/*/entries/*"))
    run("underhive", "inbox", stored / "chat.txt", "-C", root)
    assert sorted(root.glob("weeks/*/entries/*")) == entries
    run("underhive", "upkeep", "--week", 2, "-C", root)
    run("underhive", "verify", root)
