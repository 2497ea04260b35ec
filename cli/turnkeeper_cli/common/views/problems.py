"""Problems in words: `path:line:column: error: what`, the marked line, then what to do."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problem, advice, headline, message
from turnkeeper.operations.locations import shown_path

_EXCERPT = 110


def describe(problem: Problem, speaker: Speaker, root: Path) -> str:
    place = shown_path(root, problem.where.file) if problem.where.file else ""
    lines = [headline(problem, speaker, place)]
    if problem.excerpt.strip():
        start = max(problem.column - _EXCERPT + 20, 0)
        excerpt = problem.excerpt[start : start + _EXCERPT]
        excerpt = "".join(char if char.isprintable() else " " for char in excerpt)
        lines += [f"    {excerpt}", f"    {' ' * (problem.column - 1 - start)}^"]
    return "\n".join(lines + [f"  {line}" for line in advice(problem, speaker)])


def as_json(problems: Iterable[Problem], speaker: Speaker) -> list[dict[str, Any]]:
    return [
        {
            "severity": problem.severity,
            "code": problem.code,
            "file": problem.where.file,
            "line": problem.line,
            "column": problem.column,
            "message": message(problem, speaker),
            "advice": advice(problem, speaker),
        }
        for problem in problems
    ]
