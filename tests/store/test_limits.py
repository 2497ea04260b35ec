"""Past each limit comes a plain refusal. `make bench` measures how fast."""

import pytest

from tests.support import snapshot, write_files

BOMB = "a: &a [x, x]\n" + "".join(
    f"{chr(98 + n)}: &{chr(98 + n)} [*{chr(97 + n)}]\n" for n in range(9)
)
HOSTILE = {
    "larger than 4 MiB": "# " + "x" * 2**22,
    "more than 50000 values": "a: [" + "1," * 500_000 + "]",
    "deeper than 50 levels": "[" * 1_000_000,
    "anchor, alias or tag": BOMB,
    "symbolic links": None,
}


@pytest.mark.parametrize("words", HOSTILE)
def test_a_hostile_input_is_refused(sample, root, tmp_path, words):
    path = root / sample.input_tamper[0]
    path.unlink()
    if HOSTILE[words] is None:
        path.symlink_to(write_files(tmp_path, {"private.yaml": "password: hush"}) / "private.yaml")
    else:
        path.write_text(HOSTILE[words])
    before, said = snapshot(root), sample.resolve(root, expect=1).said
    assert words in said
    assert "hush" not in said
    assert len(said) < 2000
    assert snapshot(root) == before


def test_a_file_with_too_many_errors_is_refused_whole(sample, root):
    items = "  - 5\n" * 150
    text = f"orders:\n{items}" if sample.game == "mandate" else items
    write_files(root, {sample.input_tamper[0]: text})
    assert "none of this file is used" in sample.resolve(root, expect=1).said


@pytest.mark.parametrize("linked", ["report.md", ".turnkeeper"])
def test_nothing_is_written_through_a_link(sample, root, tmp_path, linked):
    outside = write_files(tmp_path / "outside", {"report.md": "mine"})
    if linked == "report.md":
        (root / sample.directory() / linked).symlink_to(outside / linked)
    else:
        (root / linked).symlink_to(outside)
    assert "symbolic links" in sample.resolve(root, expect=1).said
    assert snapshot(outside) == {"report.md": b"mine"}


def test_a_planted_manifest_cannot_write_outside(sample, root):
    pending = {"manifest.json": '[["../planted", "", true]]', "0": "x"}
    write_files(root / ".turnkeeper/pending", pending)
    sample.run(root, "status", expect=1)
    assert not (root.parent / "planted").exists()


@pytest.mark.parametrize("name", ["rule.yaml", "rules.yaml.txt"])
def test_rules_under_a_wrong_name_are_not_passed_over_in_silence(sample, root, name):
    write_files(root, {name: "{}", "notes.yaml": "{}"})
    said = sample.run(root, "check").said
    assert f"{name}: warning" in said
    assert "notes.yaml" not in said


def test_an_optional_file_with_nothing_in_it_is_pointed_out(sample, root):
    write_files(root, {"rules.yaml": "# none yet\n"})
    assert "empty" not in sample.run(root, "check").err
    write_files(root, {"rules.yaml": ""})
    assert "rules.yaml:1:1: warning: the file is empty" in sample.run(root, "check").err
