import json

import pytest

from tests.campaigns import tamper
from tests.support import snapshot, write_files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_undo_restores_every_byte_repeatedly_and_the_dice_repeat(sample, root, encoding):
    for path, raw in snapshot(root).items():
        (root / path).write_bytes(raw.decode().replace("\n", "\r\n").encode(encoding))
    states = [snapshot(root)]
    for later in range(3):
        sample.resolve(root, later=later)
        states.append(snapshot(root))
    for state in reversed(states[:-1]):
        sample.run(root, "undo")
        assert snapshot(root) == state
    sample.run(root, "undo", expect=1)
    sample.resolve(root)
    assert snapshot(root) == states[1]


@pytest.mark.parametrize("file", ["campaign.yaml", "report.md"])
def test_undo_refuses_to_lose_a_later_edit(sample, root, file):
    sample.resolve(root)
    path = next(root.rglob(file))
    path.write_bytes(path.read_bytes() + b"# a later note\n")
    before = snapshot(root)
    assert file in sample.run(root, "undo", expect=1).err
    assert snapshot(root) == before


def test_undo_leaves_newer_inputs_and_files_that_the_turn_did_not_write(sample, root):
    before = snapshot(root)
    sample.resolve(root)
    newer = {sample.input_tamper[0].replace(sample.directory(), sample.directory(1)): b"soon: 1\n"}
    newer["rules.yaml"] = b"# house rules\n"
    write_files(root, newer)
    sample.run(root, "undo")
    assert snapshot(root) == before | newer


def test_undo_after_git_changed_the_line_ends(sample, root):
    def as_on_windows(files):
        return {path: raw.replace(b"\n", b"\r\n") for path, raw in files.items()}

    before = snapshot(root)
    sample.resolve(root)
    write_files(root, as_on_windows(snapshot(root)))
    sample.run(root, "undo")
    assert snapshot(root) == as_on_windows(before)


def test_a_dry_run_writes_nothing(sample, root):
    before = snapshot(root)
    sample.resolve(root, "--dry-run")
    assert snapshot(root) == before
    sample.resolve(root)
    after = snapshot(root)
    sample.run(root, "undo", "--dry-run")
    assert snapshot(root) == after


@pytest.mark.parametrize("path", ["../outside.yaml", ".git/hooks/pre-commit", "secret.yaml"])
def test_a_forged_record_cannot_write_anything_but_state(sample, root, path):
    sample.resolve(root)
    file = root / sample.directory() / "record.json"
    record = json.loads(file.read_bytes())
    record["before"][path], record["changed"][path] = "planted", None
    file.write_text(json.dumps(record))
    assert "damaged" in sample.run(root, "undo", expect=1).err
    assert not (root / path).exists()


def test_winding_the_number_back_by_hand_cannot_overwrite_a_record(sample, root):
    sample.resolve(root)
    key = f"{sample.period}: "
    tamper(root, "campaign.yaml", f"{key}{sample.first + 1}", f"{key}{sample.first}")
    before = snapshot(root)
    assert "already has a record" in sample.resolve(root, expect=1).said
    assert snapshot(root) == before
