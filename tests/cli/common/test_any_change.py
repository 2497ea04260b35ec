"""Any one value of a campaign is changed, and `verify --base` must fail or name it."""

import json
import os
import re
from random import Random

import pytest

from tests.campaigns import commit, tamper
from tests.support import git, snapshot

TRIES = 400 if os.environ.get("HYPOTHESIS_PROFILE") == "long" else 6  # for each kind of file
KINDS = ("state", "input", "record.json", "journal.jsonl", "setup.json", "report.md")
VALUE = re.compile(r"[^\W_]+")
# What docs/pull-requests.md lists as cosmetic: comments and the names that only reports show.
COSMETIC = re.compile(
    r"#|^ *name(_ru)?: |^ {4}\w+: \{name: |^  \w+: \{name: [^,]*$|^god: \{name: [^,]*$"
)


def kind_of(path):
    name = path.rpartition("/")[2]
    if name in KINDS:
        return name
    return "input" if path.startswith(("turns/", "weeks/")) else "state"


def places(path, text):
    """Every word and number, less those that the docs call cosmetic."""
    for word in VALUE.finditer(text):
        line = re.split(r'\n|\\n|: "', text[: word.start()])[-1] if "record" in path else None
        line = text[: word.start()].rpartition("\n")[2] if line is None else line
        if not (path.endswith((".yaml", "record.json")) and COSMETIC.search(line)):
            yield word


def other(word):
    if word.isdecimal() and len(word) < 9:
        return str(int(word) + 1)
    return word[:-1] + ("b" if word[-1] == "a" else "a")


@pytest.mark.parametrize("kind", KINDS)
def test_any_changed_value_fails_or_is_named(sample, repo, kind, monkeypatch):
    monkeypatch.setenv("TURNKEEPER_SECRET", "a long and private text")
    base = git(repo, "rev-parse", "HEAD")
    sample.run(repo, "dice", "roll", "2d6", "omen")
    sample.resolve(repo)
    sample.run(repo, "dice", "seal")
    sample.run(repo, "dice", "mix", "4 8")
    tamper(repo, sample.state_tamper[0], "player: player", "player: friend")
    sample.resolve(repo, later=1)
    commit(repo)
    honest = sample.run(repo, "verify", "--base", base, "--json").json
    files = {p: raw.decode() for p, raw in snapshot(repo).items() if kind_of(p) == kind}
    files.pop(".gitignore", None)
    found = [(path, word) for path, text in files.items() for word in places(path, text)]
    missed = []
    for path, word in Random(kind).sample(found, min(TRIES, len(found))):
        text = files[path]
        (repo / path).write_bytes(
            (text[: word.start()] + other(word[0]) + text[word.end() :]).encode()
        )
        ran = sample.run(repo, "verify", "--base", base, "--json", expect=None)
        if ran.code == 0 and json.loads(ran.out) == honest:
            missed.append((path, text[max(word.start() - 40, 0) : word.end()]))
        (repo / path).write_bytes(text.encode())
    assert missed == []
