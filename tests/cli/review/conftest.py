import shutil

import pytest

from tests.mandate.words.scores import HERE
from tests.support import run
from tests.underhive.words.scores import CLUB


@pytest.fixture
def club(tmp_path):
    return shutil.copytree(CLUB, tmp_path / "club")


@pytest.fixture
def realms(tmp_path):
    """Turn 5 of a world in which `north` is player-1's, and `horde` is player-2's."""
    return shutil.copytree(HERE / "world", tmp_path / "realms")


@pytest.fixture
def dawn(tmp_path):
    """Turn 1, with a deadline. Aurelia is anna's, and Borea is boris's."""
    root = tmp_path / "dawn"
    run("mandate", "new", root, "--players", 2, "--seed", "demo", "--lang", "en")
    for name, player, god, open_, closed in (
        ("Aurelia", "anna", "Sol", "insight,antithesis", "fertility"),
        ("Borea", "boris", "Frost", "divine-might,endless-legion", "true-flame"),
    ):
        options = ("--player", player, "--god", god, "--open", open_, "--closed", closed)
        run("mandate", "empire", "add", root, name, *options)
    (root / "turns/001/gm.yaml").write_text("deadline: 2026-10-08 21:00 MSK\n", encoding="utf-8")
    return root
