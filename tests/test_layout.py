"""What docs/architecture.md promises of the layout, beyond what import-linter checks."""

import ast
import shutil
import subprocess
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

from tests.support import PROJECT
from tools.generate import generated

MODULES = {
    ".".join(path.relative_to(top).with_suffix("").parts).removesuffix(".__init__"): path
    for top in (PROJECT / "engine", PROJECT / "cli")
    for path in top.rglob("*.py")
}


def statements(path):
    return ast.parse(path.read_text(encoding="utf-8")).body


def test_no_modules_import_each_other_in_a_circle():
    graph = defaultdict(set)
    for name, path in MODULES.items():
        for node in ast.walk(ast.Module(statements(path), [])):
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    inner = f"{node.module}.{alias.name}"
                    graph[name].add(inner if inner in MODULES else node.module)
    order = list(TopologicalSorter(graph).static_order())  # raises at a circle
    assert order.index("turnkeeper.core.problems") < order.index("turnkeeper.mandate")


@pytest.mark.parametrize("path", generated(), ids=lambda path: path.name)
def test_what_is_made_from_the_engines_tables_is_current(path):
    assert path.read_text(encoding="utf-8") == generated()[path], "run make generated"


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_projects_own_workflow_passes_actionlint():
    workflow = PROJECT / ".github/workflows/tests.yml"
    done = subprocess.run(["actionlint", workflow], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")
