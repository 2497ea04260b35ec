import gc
import os
import sys
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from tests.campaigns import SAMPLES
from tests.support import run

# Seeded and quick. HYPOTHESIS_PROFILE=long searches further, with new examples each time.
_QUIET = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=100, **_QUIET)
settings.register_profile("long", max_examples=5000, **_QUIET)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

gc.set_threshold(100_000)  # as the commands do

# Containers often turn bytecode off. Each process that a test starts would then compile the source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_sessionfinish():
    gc.freeze()  # or pytest walks all the caches five times on its way out


@pytest.fixture(autouse=True, scope="session")
def _no_waiting_for_the_disk():
    """Only a power cut would show the difference. `fstat` still refuses a wrong descriptor."""
    with patch("os.fsync", os.fstat):
        yield


@pytest.fixture(autouse=True)
def _own_world(monkeypatch, tmp_path):
    """No test sees the developer's secret, language, git settings or campaigns."""
    for name in ("TURNKEEPER_SECRET", "COLUMNS", "FORCE_COLOR", "GIT_DIR", "GIT_INDEX_FILE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("TURNKEEPER_TELEGRAM_TOKEN", raising=False)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "GM")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "gm@example.invalid")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.game)
def sample(request):
    return request.param


@pytest.fixture
def root(sample, tmp_path):
    """The sample with its inputs, outside git, in a folder with an awkward name."""
    return sample.make(tmp_path / "моя игра")


@pytest.fixture
def repo(sample, tmp_path):
    """The sample's state committed to git, with its inputs not yet committed."""
    return sample.make(sample.make(tmp_path / "repo", inputs=False, in_git=True))


@pytest.fixture(scope="session")
def new_dawn(tmp_path_factory):
    """A new Mandate campaign, to be copied. Aurelia is anna's, and Borea is boris's."""
    root = tmp_path_factory.mktemp("new") / "dawn"
    run("mandate", "new", root, "--players", 2, "--seed", "demo", "--lang", "en")
    for name, player, god, open_, closed in (
        ("Aurelia", "anna", "Sol", "insight,antithesis", "fertility"),
        ("Borea", "boris", "Frost", "divine-might,endless-legion", "true-flame"),
    ):
        options = ("--player", player, "--god", god, "--open", open_, "--closed", closed)
        run("mandate", "empire", "add", root, name, *options)
    return root
