"""What a turn copies from `secret.yaml` into `rules.yaml`, and what stays behind."""

import pytest

from tests.support import run, write_files

INCOME = [{"type": "income", "value": "2F"}]
SECRETS = {
    "technologies": {"J3": {"effects": []}, "J6": {"effects": INCOME}},
    "options": {"stoics": {"name": "Stoics", "needs": "J3", "group": "school", "effects": INCOME}},
    "annexes": {"school": {"name": "School", "needs": "J6", "price": "2P", "effects": INCOME}},
}


@pytest.fixture
def root(tmp_path):
    """J3 has just been revealed, and J6 has not."""
    root = tmp_path / "world"
    run("mandate", "new", root, "--players", 2, "--seed", "demo", "--lang", "en")
    options = ("--god", "Sol", "--open", "insight,antithesis", "--closed", "fertility")
    run("mandate", "empire", "add", root, "Aurelia", "--player", "anna", *options)
    write_files(root, {"secret.yaml": SECRETS})
    for turn, studies in enumerate((["J1", "J2"], ["J3"]), 1):
        orders = {"orders": [{"research": id_} for id_ in studies]}
        gift = {"rulings": [{"empire": "aurelia", "points": "30J", "reason": "A gift"}]}
        write_files(root / f"turns/{turn:03}", {"orders/aurelia.yaml": orders, "gm.yaml": gift})
        run("mandate", "resolve-turn", root)
    return root


def rules(root):
    return "".join(path.read_text("utf-8") for path in root.glob("rules.yaml"))


def test_a_group_names_no_thing_and_an_empty_list_is_copied(root):
    assert "Stoics" in rules(root) and "School" not in rules(root)
    assert "effects: []" in rules(root)
    run("mandate", "verify", root)


def test_undo_keeps_revealed_rules_that_nothing_else_has(root):
    (root / "secret.yaml").unlink()
    assert "secret.yaml" in run("mandate", "undo", root).err
    (kept,) = (path for path in root.glob(".turnkeeper/kept/**/*") if path.is_file())
    assert "Stoics" in kept.read_text("utf-8") and "Stoics" not in rules(root)
