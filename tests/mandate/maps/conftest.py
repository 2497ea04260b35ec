import pytest

from tests.support import run


@pytest.fixture
def fresh(tmp_path):
    run("mandate", "new", "game", "--players", 1, "--width", 8, "--height", 8)
    return tmp_path / "game"
