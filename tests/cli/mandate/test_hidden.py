"""An effect in the secret file shows nowhere until its technology is revealed."""

import shutil

import pytest

from tests.campaigns import commit
from tests.mandate.worlds import build, send
from tests.support import git, run, unpacked, write_files

SECRET = """\
technologies:
  T4: {description: QUARRIES, effects: [{type: income, value: 731F}]}
  T5: {description: TOWERS, effects: [{type: income, value: 947T}]}
  T9: {description: GUILDS, effects: [{type: manual, text: RUMOURS}]}
"""
WINNER, OTHERS = ("QUARRIES", "731F"), ("TOWERS", "947T", "GUILDS", "RUMOURS")
VIEWS = (
    "check; check --empire a; status; status --json; status --empire a; score; rules; rules tree; "
    "rules --json; orders template --suggest --out -; report; report --json; why tech T4; "
    "why tech T5; diff HEAD~1; verify; dice audit; history; site --out public"
)


@pytest.fixture
def root(tmp_path):
    build(tmp_path, {"a": {"technologies": ["T1", "T3"], "windfall": "9T"}})
    write_files(tmp_path, {"secret.yaml": SECRET, ".gitignore": "secret.yaml\n.turnkeeper\n"})
    git(tmp_path, "init", "-q", "-b", "main")
    commit(tmp_path)
    return tmp_path


def all_that_shows(root, order):
    send(root, 1, {"a": [order], "b": []})
    said = run("mandate", "resolve-turn", "--commit").said
    said += " ".join(run("mandate", *view.split()).said for view in VIEWS.split(";"))
    written = unpacked(root)
    files = (raw.decode("latin-1") for name, raw in written.items() if name != "secret.yaml")
    return " ".join([said, git(root, "log", "-p"), *files])


def test_nothing_shows_before_the_key_is_won(root):
    shown = all_that_shows(root, {"research": "T4", "pay": "3T"})
    assert [text for text in (*WINNER, *OTHERS) if text in shown] == []


def test_the_winner_reaches_the_rules_and_the_loser_never_shows(root):
    shown = all_that_shows(root, {"research": "T4"})
    assert [text for text in OTHERS if text in shown] == []
    assert all(text in (root / "rules.yaml").read_text(encoding="utf-8") for text in WINNER)
    (root / "secret.yaml").unlink()  # as in a player's clone
    shutil.rmtree(root / "public")
    said = run("mandate", "verify", "--base", "HEAD~1").said
    assert "flags.secrets.T4.effects[1].value: added 731F" in said
    assert [text for text in ("Verified", *OTHERS) if text in said] == []
    # A key's effect is everyone's: the base 8, a city of size 3, and the effect.
    assert run("mandate", "status", "--json").json["empires"]["b"]["income"]["F"] == 8 + 2 + 731


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("731F", "731X"),
        ("type: income, value: 731F", "type: QUARRIES"),
        ("}]}", "}]"),
        ("T9", "Z9"),
        ("value: 731F", "value: 731F, requires: {technology: QUARRIES}"),
    ],
)
def test_an_error_quotes_none_of_it(root, old, new):
    write_files(root, {"secret.yaml": SECRET.replace(old, new, 1)})
    said = run("mandate", "check", "--json", expect=1).said
    assert "secret.yaml" in said
    assert [text for text in ("731", *WINNER, *OTHERS) if text in said] == []
