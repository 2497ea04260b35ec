"""`--out` replaces only what the same command wrote for the same campaign."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.campaigns import MANDATE, SAMPLES, UNDERHIVE, tamper
from tests.support import command_line, run, snapshot, write_files
from turnkeeper.mandate.storage import LAYOUT as MANDATE_LAYOUT
from turnkeeper.operations.outputs import CAMPAIGN_NAMES
from turnkeeper.underhive.storage import LAYOUT as UNDERHIVE_LAYOUT
from turnkeeper.underhive.storage.marks import MARKS

SITE, POST = ["site"], ["post", "--to", "vk"]


@pytest.fixture(autouse=True)
def _no_drawing(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)  # it is slow, and tested elsewhere


def forget_owner(out):
    """Leave the listing as earlier versions wrote it: the names alone."""
    listing = out / ".site-files"
    listing.write_bytes(listing.read_bytes().partition(b"\n")[2])


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize(("first", "second"), [(SITE, POST), (POST, SITE)])
def test_one_command_leaves_the_others_folder_alone(sample, root, tmp_path, first, second, older):
    out = tmp_path / "docs"
    sample.run(root, *first, "--out", out)
    if older:
        forget_owner(out)
    before = snapshot(tmp_path)
    assert f"what `{first[0]}` wrote" in sample.run(root, *second, "--out", out, expect=1).said
    assert snapshot(tmp_path) == before
    sample.run(root, *first, "--out", out)


@pytest.mark.parametrize("other", SAMPLES, ids=lambda other: other.game)
def test_another_campaigns_folder_is_refused_until_it_is_emptied(sample, root, tmp_path, other):
    out, second = tmp_path / "out", other.make(tmp_path / "second")
    tamper(second, "campaign.yaml", "name: ", "name: Other ")
    sample.run(root, *POST, "--out", out)
    before = snapshot(tmp_path)
    said = other.run(second, *POST, "--out", out, "--remember", "--lang", "ru", expect=1).said
    assert "для другой кампании" in said
    assert snapshot(tmp_path) == before
    for path in out.glob("*.txt"):
        path.unlink()
    other.run(second, *POST, "--out", out)


def test_an_older_folder_is_renewed_only_by_a_campaign_with_its_players(tmp_path):
    out, root = tmp_path / "out", MANDATE.make(tmp_path / "one")
    MANDATE.run(root, *POST, "--out", out, "--limit", 500)
    forget_owner(out)
    UNDERHIVE.run(UNDERHIVE.make(tmp_path / "two"), *POST, "--out", out, expect=1)
    MANDATE.run(root, *POST, "--out", out)
    assert [path.name for path in out.glob("sheet-vale*")] == ["sheet-vale.txt"]


def test_a_campaign_keeps_its_folder_when_renamed_and_when_moved(sample, root, tmp_path):
    out = tmp_path / "out"
    sample.run(root, *POST, "--out", out)
    tamper(root, "campaign.yaml", "name: ", "name: New ")
    sample.run(root, *POST, "--out", out)
    moved = shutil.move(root, tmp_path / "moved")
    (out / "digest.txt").write_bytes(b"old")
    sample.run(moved, *POST, "--out", out)
    assert (out / "digest.txt").read_bytes() != b"old"


def test_no_command_writes_among_any_campaigns_files(sample, root, tmp_path):
    sample.resolve(root)
    MANDATE.make(tmp_path / "m")
    UNDERHIVE.make(tmp_path / "u")
    inputs = sample.input_tamper[0].rpartition("/")[0]
    own = [inputs, f"{sample.side}s", f"{sample.side}s/x".upper(), "rules.yml", ".turnkeeper/x"]
    places = [*(root / place for place in own), "m/empires/x", "u/weeks/004", ".git/hooks"]
    places.append(f"u/{MARKS}")
    commands = [POST, ["schema"], ["report"], ["history"]]
    commands += [["orders", "template"]] if sample is MANDATE else [["board"]]
    before = snapshot(tmp_path)
    for args in [
        *([*command, "--out", place] for command in commands for place in places),
        [*SITE, "--out", root / inputs],
    ]:
        assert "git reads" in sample.run(root, *args, expect=1).said
    assert "git reads" in run(sample.game, "new", root / inputs / "new", expect=1).said
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("layout", [MANDATE_LAYOUT, UNDERHIVE_LAYOUT])
def test_every_folder_that_a_game_reads_is_guarded(layout):
    folders = {name.strip("/") for name in layout.state if "/" in name}
    assert {*folders, f"{layout.period}s"} <= set(CAMPAIGN_NAMES)


def test_a_named_file_is_replaced_only_if_the_campaign_wrote_it(sample, root, tmp_path):
    sample.resolve(root)
    sample.run(root, *POST, "--out", "outbox")
    before = snapshot(write_files(tmp_path, {"notes.txt": "mine", "empty.txt": ""}))
    for name in ("notes.txt", "outbox/digest.txt"):
        assert "is there already" in sample.run(root, "report", "--out", name, expect=1).said
    assert snapshot(tmp_path) == before
    for format_ in ("chat", "bbcode"):
        sample.run(root, "report", "--format", format_, "--out", "empty.txt")
    assert b"[b]" in (tmp_path / "empty.txt").read_bytes()


def test_a_file_in_place_of_the_folder_is_given_as_the_cause(sample, root, tmp_path):
    (tmp_path / "notes").write_text("mine")
    said = sample.run(root, *POST, "--out", tmp_path / "notes", expect=1).said
    assert "a file stands where a folder is needed" in said


def test_a_schema_replaces_only_a_schema(sample, tmp_path):
    run(sample.game, "schema", "--out", "out")
    tamper(tmp_path, "out/campaign.json", '"object"', '"older"')
    run(sample.game, "schema", "--out", "out")
    assert b'"older"' not in (tmp_path / "out/campaign.json").read_bytes()
    before = snapshot(write_files(tmp_path, {"out/campaign.json": '{"mine": 1}'}))
    run(sample.game, "schema", "--out", "out", expect=1)
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size")
@pytest.mark.parametrize(("language", "cause"), [("en", "too large"), ("ru", "слишком велик")])
def test_a_write_that_is_too_large_names_its_file(sample, root, tmp_path, language, cause):
    import resource

    def refused(*args):
        done = subprocess.run(
            command_line(sample.game, *args, "-C", root, "--lang", language),
            capture_output=True,
            encoding="utf-8",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        )
        assert (done.returncode, cause in done.stderr) == (1, True)
        return done.stderr.splitlines()[-1]

    sample.resolve(root)
    sample.run(root, "report", "--out", "report.txt")
    before = snapshot(tmp_path)
    assert "report.txt" in refused("report", "--format", "html", "--out", "report.txt")
    said = refused(*sample.resolving(1))
    assert any(path in said for path in (*sample.state, f"{sample.directory(1)}/journal.jsonl"))
    assert snapshot(tmp_path) == before
