"""Rule cases. Each YAML file under a game's folder is a list of them.

A case has a `name` and the `rule` that it shows. The game's `runner` documents the other keys: it
writes the state and inputs to disk, resolves them through the real loader and checks the result.
"""

from importlib import import_module
from pathlib import Path

import pytest

from turnkeeper.store.yaml.parser import read_data

CASES = [
    pytest.param(path.parent.name, case, id=f"{path.parent.name}/{path.stem}/{case['name']}")
    for path in sorted(Path(__file__).parent.glob("*/*.yaml"))
    for case in read_data(path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize(("game", "case"), CASES)
def test_case(game, case, tmp_path):
    assert case["rule"], "a case cites its rule"
    import_module(f"tests.cases.{game}.runner").run_case(case, tmp_path)
