"""What programs may rely on, as a set of lines. `python -m tests.frozen.interface` adds new ones.

Nothing is ever taken out of `interface.txt`: a released name keeps working.
"""

import dataclasses
import inspect
import shutil
import tempfile
from importlib import import_module
from pathlib import Path

from typer.main import get_command

from tests.support import app_of, git, run

HERE = Path(__file__).parent
LISTED = HERE / "interface.txt"
METHODS = ["sentence", "as_json"]
SHARED = ["check", "status", "report", "history", "verify", "diff", "dice audit", "rules"]
SHOWN = {
    "mandate": [
        *SHARED,
        "score",
        "why vale income",
        "map show --around C4 --radius 1",
        "odds 2/2 2/2",
        "odds 2/2",
        "odds true-flame 2/2",
        "simulate --turns 4 --games 2 --jobs 1 --rules rules.yaml",
        "dice roll d6 omen --dry-run",
        "resolve-turn --dry-run",
    ],
    "underhive": [
        *SHARED,
        "board",
        "why vale",
        "dice roll d6 omen --dry-run",
        "upkeep --week 5 --dry-run",
        "challenge заря mine-1 --dry-run",
        "battle vale заря --date 2026-02-04 --winner draw --accepted Seen --dry-run",
        "rule-on adjust vale --credits 5 --reason Prize --dry-run",
        "prebattle vale заря",
        "underdog --gap 1270 --fielded 7",
        "looters 70 --credits 40 --items 5,20,100",
        "table horrors 15 12",
        "table guards 4",
        "table stray 3",
        "table injury",
    ],
}


def commands(command, name):
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def words(game):
    for name, command in commands(get_command(app_of(game)), game):
        yield name
        arguments = [p for p in command.params if p.param_type_name == "argument"]
        yield from (f"{name} argument {place + 1}" for place in range(len(arguments)))
        for option in (p for p in command.params if p not in arguments):
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{name} {flag}"
                yield from (f"{name} {flag} {c}" for c in getattr(option.type, "choices", ()))


def keys(value, path):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from keys(inner, f"{path}[]")
    yield path


def json_keys(game, root):
    git(root, "init", "-q")
    git(root, "add", "-A")
    git(root, "-c", "user.name=GM", "-c", "user.email=gm@example.invalid", "commit", "-qm", "All")
    for line in SHOWN[game]:
        args = [root / word if word.endswith(".yaml") else word for word in line.split()]
        found = set(keys(run(game, *args, "-C", root, "--json").json, ""))
        leaves = (k for k in found if not any(o.startswith((f"{k}.", f"{k}[")) for o in found))
        yield from (f"{game} {line} --json {key}" for key in leaves)


def python_names(module):
    package = import_module(module)
    for name in package.__all__:
        thing, prefix = getattr(package, name), f"{module}.{name}"
        yield prefix
        if inspect.isfunction(thing):
            for place, given in enumerate(inspect.signature(thing).parameters.values()):
                by_name = given.kind is given.KEYWORD_ONLY
                yield f"{prefix}({'' if by_name else f'{place + 1}: '}{given.name})"
        elif dataclasses.is_dataclass(thing):
            yield from (f"{prefix}.{part.name}" for part in dataclasses.fields(thing) if part.repr)
        else:
            yield from (f"{prefix}.{part}" for part in getattr(thing, "_fields", ()))
        yield from (f"{prefix}.{method}" for method in METHODS if hasattr(thing, method))


def offered(game, scratch):
    root = shutil.copytree(HERE / "format-1" / game, scratch / game)
    names = (*python_names(f"turnkeeper.{game}"), *python_names("turnkeeper_cli"))
    return {*words(game), *json_keys(game, root), *names}


def released():
    return set(LISTED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        lines = released().union(*(offered(game, Path(scratch)) for game in SHOWN))
    LISTED.write_bytes("".join(f"{line}\n" for line in sorted(lines)).encode())
