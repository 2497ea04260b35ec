import shutil

import pytest

from tests.mandate.words.scores import HERE
from tests.underhive.words.scores import CLUB


@pytest.fixture
def club(tmp_path):
    return shutil.copytree(CLUB, tmp_path / "club")


@pytest.fixture
def realms(tmp_path):
    """Turn 5 of a world in which `north` is player-1's, and `horde` is player-2's."""
    return shutil.copytree(HERE / "world", tmp_path / "realms")


@pytest.fixture
def dawn(new_dawn, tmp_path):
    """Turn 1, with a deadline. Aurelia is anna's, and Borea is boris's."""
    root = shutil.copytree(new_dawn, tmp_path / "dawn")
    (root / "turns/001/gm.yaml").write_text("deadline: 2026-10-08 21:00 MSK\n", encoding="utf-8")
    return root
