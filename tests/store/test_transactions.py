"""A command is killed, or finds the disk full, at each of its file operations in turn."""

import errno
import itertools
import os
import shutil
import subprocess
import threading

import pytest

from tests.campaigns import tamper
from tests.support import command_line, run, snapshot
from turnkeeper.core.problems import CampaignError, Problems
from turnkeeper.store import transactions
from turnkeeper.store.files import Disk

OPERATIONS = ("replace", "unlink", "mkdir", "rmdir", "fsync")


class Killed(BaseException):
    """From here on no operation takes effect, as if the process were gone."""


def break_at(patch, step, fault):
    """Make the `step`-th file operation fail, and all after it. Returns the operations counted."""
    counted = []

    def failing(name, real):
        def operation(*args, **options):
            counted.append(name)
            if len(counted) <= step or (fault == "full" and name in ("unlink", "rmdir")):
                return real(*args, **options)
            if name == "fsync" and os.path.isfile(args[0]):  # noqa: PTH113 (a descriptor)
                os.ftruncate(args[0], 1)  # the write itself was cut short
            raise Killed if fault == "killed" else OSError(errno.ENOSPC, "No space left on device")

        return operation

    for name in OPERATIONS:
        patch.setattr(os, name, failing(name, getattr(os, name)))
    return counted


WRITERS = {
    "mandate": [
        ["empire", "retire", "vale"],
        ["dice", "roll", "2d6", "weather"],
    ],
    "underhive": [
        ["withdraw", "vale", "toll-1"],
        ["dice", "mix", "42"],
    ],
}


@pytest.mark.parametrize("fault", ["killed", "full"])
@pytest.mark.parametrize("writer", ["resolve", "undo", "seal", "new", 0, 1])
def test_the_next_command_finds_all_or_nothing(sample, root, tmp_path, monkeypatch, writer, fault):
    monkeypatch.setattr("secrets.token_hex", lambda size: "ab" * size)
    if writer == "undo":
        sample.resolve(root)
    if writer == "new":
        shutil.rmtree(root)
        root.mkdir()

    def act(where, **options):
        if writer == "new":
            small = ["--width", "16", "--height", "12", "--players", "2"]
            return run(sample.game, "new", where, *small * (sample.game == "mandate"), **options)
        args = {"resolve": sample.resolving(), "undo": ["undo"], "seal": ["dice", "seal"]}
        return sample.run(where, *args.get(writer) or WRITERS[sample.game][writer], **options)

    before, whole = snapshot(root), shutil.copytree(root, tmp_path / "whole" / root.name)
    act(whole)
    outcomes = set()
    for step in itertools.count():
        copy = shutil.copytree(root, tmp_path / str(step) / root.name)
        with monkeypatch.context() as patch:
            counted = break_at(patch, step, fault)
            try:
                code = act(copy, expect=None).code
            except Killed:
                code = None
        if len(counted) <= step:
            break
        halfway = snapshot(copy) not in (before, snapshot(whole))
        said = sample.run(copy, "history", expect=None).said
        assert snapshot(copy) in (before, snapshot(whole))
        assert "now finished in full" in said or not halfway
        assert snapshot(copy) == snapshot(whole) or code != 0
        outcomes.add(snapshot(copy) == before)
    assert outcomes == {True, False}


def test_an_edit_made_after_a_crash_is_kept(sample, root, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(transactions, "_finish", lambda *args: (_ for _ in ()).throw(Killed()))
        sample.resolve(root)
    tamper(root, "campaign.yaml", "name:", "# my note\nname:")
    assert "kept as .turnkeeper/kept/" in sample.run(root, "status").said
    assert b"# my note" in next((root / ".turnkeeper/kept").iterdir()).read_bytes()


@pytest.mark.parametrize("change", ["edited", "added"])
def test_a_file_changed_between_reading_and_writing_stops_the_write(
    sample, root, monkeypatch, change
):
    late, text = list(sample.inputs.items())[1]
    (root / late).unlink()
    write, seen = transactions.write, {}

    def meddle_then_write(*args):
        tamper(root, *sample.state_tamper) if change == "edited" else (root / late).write_bytes(
            text.encode()
        )
        seen.update(snapshot(root))
        write(*args)

    monkeypatch.setattr(transactions, "write", meddle_then_write)
    assert "changed while the command ran" in sample.resolve(root, expect=1).said
    assert snapshot(root) == seen


def test_writers_never_interleave(tmp_path):
    (tmp_path / "a").write_text("0")
    (tmp_path / "b").write_text("0")
    done = []

    def add_one():
        for _ in range(15):
            disk = Disk(tmp_path)
            try:
                counts = {name: b"%d" % (int(disk.read(name)) + 1) for name in "ab"}
                transactions.write(disk, counts, Problems())
                done.append(1)
            except CampaignError as error:
                assert error.problems[0].code == "store.changed"

    threads = [threading.Thread(target=add_one) for _ in range(3)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert snapshot(tmp_path) == dict.fromkeys("ab", b"%d" % len(done))


def test_of_two_resolutions_at_once_exactly_one_happens(sample, root, tmp_path):
    alone = shutil.copytree(root, tmp_path / "alone")
    sample.resolve(alone)
    args = command_line(sample.game, *sample.resolving(), "-C", root)
    both = [subprocess.Popen(args, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert sorted(process.wait() for process in both) == [0, 1]
    assert snapshot(root) == snapshot(alone)


def test_a_newer_format_is_refused_with_advice(sample, root):
    tamper(root, "campaign.yaml", "format: 1", "format: 2\nnovelty: 1")
    said = sample.resolve(root, expect=1).said
    assert "Install the version" in said
    assert "novelty" not in said
