"""`report`, `history` and `site` read records and journals."""

import csv
import io
import re

import pytest

from tests.campaigns import tamper
from tests.support import snapshot, write_files
from turnkeeper_cli.mandate.pyodide import CDN

HOSTILE = "=1+1 [bold][/b]<script>|*2[F]*\\e[31m"


def test_a_past_report_is_the_one_that_was_written(sample, root):
    shown = sample.resolve(root).out
    sample.resolve(root, later=1)
    which = ["report", f"--{sample.period}", sample.first]
    assert sample.run(root, *which).out == shown
    stored = (root / sample.directory() / "report.md").read_text(encoding="utf-8")
    assert sample.run(root, *which, "--format", "markdown").out == stored
    assert max(map(len, shown.splitlines())) <= 80
    assert "\x1b" not in shown


def test_lang_changes_what_is_shown_and_not_what_is_stored(sample, root):
    word = {"turn": "ход", "week": "недел"}[sample.period]
    assert word in sample.resolve(root, "--lang", "ru").out.lower()
    assert word not in (root / sample.directory() / "report.md").read_text(encoding="utf-8").lower()


def test_one_sides_report_is_found_by_any_name(sample, root):
    sample.resolve(root)
    own = sample.run(root, "report", f"--{sample.side}", "ЗАРЯ").out
    assert "Заря" in own
    assert len(own) < len(sample.run(root, "report").out)
    assert "vale" in sample.run(root, "report", f"--{sample.side}", "vael", expect=1).err.lower()


def test_out_never_overwrites_a_campaign_file(sample, root):
    sample.resolve(root)
    before = snapshot(root)
    sample.run(root, "report", "--out", root / "campaign.yaml", expect=1)
    assert snapshot(root) == before


@pytest.fixture
def hostile(sample, root):
    tamper(root, sample.state_tamper[0], "name: Vale", f'name: "{HOSTILE}"')
    sample.resolve(root)
    return root


@pytest.mark.parametrize("format_", ["terminal", "markdown", "bbcode", "html", "chat"])
def test_a_hostile_name_stays_text_in_a_report(sample, hostile, format_):
    text = sample.run(hostile, "report", "--format", format_).out
    assert "2[F]" in text
    live = {"markdown": r"(?<!\\)<script", "html": "<script", "bbcode": r"\[bold\]"}
    assert not re.search(live.get(format_, "\x1b") + "|\x1b", text)


def test_history_has_a_row_for_each_side_and_turn_and_no_formula(sample, hostile):
    sample.resolve(hostile, later=1)
    rows = list(csv.DictReader(io.StringIO(sample.run(hostile, "history", "--format", "csv").out)))
    found = [(int(row[sample.period]), row[sample.side]) for row in rows]
    assert sorted(found) == [(sample.first + n, side) for n in (0, 1) for side in ("vale", "заря")]
    assert {row["name"] for row in rows} == {"'=1+1 [bold][/b]<script>|*2[F]*", "Заря"}


def test_the_site_keeps_names_as_text_and_asks_nothing_outside(sample, hostile, tmp_path):
    sample.run(hostile, "site", "--out", tmp_path / "site")
    files = snapshot(tmp_path / "site")
    assert {"index.html", f"{sample.side}-заря.html", f"{sample.period}-{sample.first}.html"} <= {
        *files
    }
    for name, raw in files.items():
        assert b"<script>" not in raw, name
        # Only a check of orders fetches what its manifest lists, and only when the player asks.
        rest = raw.replace(CDN.encode(), b"") if name == "desk/manifest.js" else raw
        assert not re.search(rb"https?://(?!www\.w3\.org/|\w+\.invalid/)", rest), name


def test_the_site_replaces_only_its_own_files(sample, root, tmp_path):
    out = write_files(tmp_path / "site", {"CNAME": "mine"})
    sample.resolve(root)
    sample.run(root, "site", "--out", out)
    sample.run(root, "undo")
    sample.run(root, "site", "--out", out)
    assert "CNAME" in snapshot(out)
    assert f"{sample.period}-{sample.first}.html" not in snapshot(out)
    other = write_files(tmp_path / "other", {"index.html": "mine"})
    sample.run(root, "site", "--out", other, expect=1)
    assert snapshot(other) == {"index.html": b"mine"}


def test_an_edited_journal_is_refused_rather_than_shown(sample, root):
    sample.resolve(root)
    tamper(root, f"{sample.directory()}/journal.jsonl", '"facts": {"', '"facts": {"x')
    assert "Restore it from git" in sample.run(root, "report", expect=1).said


def test_a_site_made_again_is_the_site_made_afresh(sample, root, tmp_path):
    for later in range(3):
        sample.resolve(root, later=later)
        sample.run(root, "site", "--out", tmp_path / "kept")
    first = tmp_path / "kept" / f"{sample.period}-{sample.first}.html"
    written = first.stat().st_mtime_ns
    sample.run(root, "site", "--out", tmp_path / "kept")
    assert first.stat().st_mtime_ns == written
    tamper(root, *sample.input_tamper)
    sample.run(root, "redo", sample.first)
    for name in ("kept", "fresh"):
        sample.run(root, "site", "--out", tmp_path / name)
    assert snapshot(tmp_path / "kept") == snapshot(tmp_path / "fresh")
