"""Released campaigns, commands and keys keep working. Never edit `frozen/format-1` for these."""

import shlex
import shutil
from importlib import import_module

import pytest
from typer.main import get_command

from tests.frozen.interface import HERE, commands, offered, released
from tests.support import app_of, run, snapshot

pytestmark = pytest.mark.parametrize("game", ["mandate", "underhive"])
RESOLVE = {"mandate": ["resolve-turn"], "underhive": ["upkeep", "--week", "5"]}


@pytest.fixture
def root(game, tmp_path):
    return shutil.copytree(HERE / "format-1" / game, tmp_path / "frozen")


def test_a_format_1_campaign_opens_whole(game, root, tmp_path):
    before = snapshot(root)
    for command in ("check", "status", "history", "report", "dice audit"):
        run(game, *command.split(), "-C", root)
    run(game, "site", root, "--out", tmp_path / "site")
    assert snapshot(root) == before
    run(game, *RESOLVE[game], "-C", root)


def test_each_format_1_turn_replays_and_can_be_undone(game, root):
    for _ in range(2):
        run(game, "verify", root)
        run(game, "undo", root)
    assert not list(root.rglob("record.json"))
    run(game, "check", root)


def test_the_python_api_does_what_the_command_does(game, root, tmp_path):
    api, twin = import_module(f"turnkeeper.{game}"), shutil.copytree(root, tmp_path / "twin")
    api.save(api.resolve(api.load(root)))
    run(game, *RESOLVE[game], "-C", twin)
    run(game, "verify", root)
    written = [
        {path: raw for path, raw in snapshot(each).items() if not path.endswith((".md", ".json"))}
        for each in (root, twin)
    ]
    assert written[0] == written[1]


def test_all_that_was_released_is_offered_and_all_that_is_offered_is_listed(game, tmp_path):
    now = offered(game, tmp_path)
    own = (game, f"turnkeeper.{game}", "turnkeeper_cli")
    then = {line for line in released() if line.startswith(own)}
    # A key that was empty when it was listed is still offered when it holds something.
    holders = {line[:cut] for line in now for cut, mark in enumerate(line) if mark in ".["}
    assert sorted(then - now - holders) == [], "released names are gone"
    assert sorted(now - then) == [], "run python -m tests.frozen.interface"


def test_every_command_has_an_example_that_parses_and_the_shared_options(game):
    top = get_command(app_of(game))
    for name, command in commands(top, game):
        if hasattr(command, "commands"):
            continue
        examples = command.epilog.splitlines()
        assert examples[0] in run(game, *name.split()[1:], "--help").out
        for example in examples:
            command.make_context(name, shlex.split(example.split(" > ")[0].removeprefix(name)))
        flags = {flag for param in command.params for flag in param.opts}
        assert "--lang" in flags
        assert {"--campaign", "-C"} <= flags or name.endswith((" new", " import")), name
        assert flags & {"--json", "--dry-run"} or name.endswith(" bot"), name  # it is a server
