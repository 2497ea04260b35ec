"""A redo must end where play would have, had the input been right from the start."""

import json

import pytest

from tests.campaigns import MANDATE, UNDERHIVE, commit, tamper
from tests.support import snapshot, write_files

NOTES = ("record.json", "journal.jsonl", "report.md", "setup.json")


def state(root):
    return {path: raw for path, raw in snapshot(root).items() if not path.endswith(NOTES)}


def play(sample, root, between=lambda root: None):
    sample.resolve(root)
    between(root)
    sample.resolve(root, later=1)
    sample.resolve(root, later=2)


def edit_and_seal(sample):
    def between(root):
        tamper(root, sample.state_tamper[0], "player: player", "# a note\nplayer: friend")
        sample.run(root, "dice", "seal")

    return between


def test_it_ends_as_if_the_input_had_been_right(sample, root, tmp_path, monkeypatch):
    monkeypatch.setenv("TURNKEEPER_SECRET", "a long and private text")
    right = sample.make(tmp_path / "right")
    tamper(right, *sample.input_tamper)
    for each in (root, right):
        play(sample, each, edit_and_seal(sample))
    monkeypatch.delenv("TURNKEEPER_SECRET")  # the records hold the keys
    tamper(root, *sample.input_tamper)
    said = sample.run(root, "redo", sample.first).said
    assert state(root) == state(right)
    assert sample.input_tamper[0].rpartition("/")[2] in said
    for later in range(3):
        report = (root / sample.directory(later) / "report.md").read_text(encoding="utf-8")
        assert "Resolved again with the same dice" in report
    assert sample.run(root, "dice", "audit").said.count("Resolved again") == 3
    assert not sample.run(root, "verify", "--json").json["problems"]


def test_the_change_verifies_against_the_base_and_is_named(sample, repo):
    play(sample, repo)
    commit(repo)
    tamper(repo, *sample.input_tamper)
    sample.run(repo, "redo", sample.first)
    problems = sample.run(repo, "verify", "--base", "HEAD", "--json").json["problems"]
    assert {problem["code"] for problem in problems} == {"verify.redone", "verify.base"}


def test_with_no_correction_or_as_a_dry_run_it_writes_nothing(sample, root):
    play(sample, root)
    before = snapshot(root)
    assert "Nothing has been corrected" in sample.run(root, "redo", sample.first).said
    tamper(root, *sample.input_tamper)
    sample.run(root, "redo", sample.first, "--dry-run")
    tamper(root, sample.input_tamper[0], sample.input_tamper[2], sample.input_tamper[1])
    assert snapshot(root) == before


def test_other_dice_cannot_be_chosen(sample, root):
    play(sample, root)
    write_files(root, {f"{sample.directory(1)}/dice.yaml": "public: '7'\n"})
    assert "other dice" in sample.run(root, "redo", sample.first, expect=1).said


LATER = {
    MANDATE.game: (
        {"turns/002/orders/vale.yaml": "orders:\n  - {build: forge, at: F4}\n  - research: T1\n"},
        ("turns/001/orders/vale.yaml", "expand: [F4], ", ""),
        "build: forge",
    ),
    UNDERHIVE.game: (
        {"weeks/004/entries/001.yaml": "- {withdraw: vale, stake: toll-1}\n"},
        UNDERHIVE.input_tamper,
        "withdraw: vale",
    ),
}


def test_it_stops_on_what_has_become_illegal_unless_told_to_skip_it(sample, root):
    files, correction, named = LATER[sample.game]
    if sample is MANDATE:
        tamper(root, "map.yaml", "D4: copper", "F4: copper")
        files = {path: text.replace("forge", "extractor") for path, text in files.items()}
        named = "build: extractor"
    play(sample, root, lambda root: write_files(root, files))
    tamper(root, *correction)
    before = snapshot(root)
    refused = sample.run(root, "redo", sample.first, expect=1).said
    assert named in refused
    assert "--skip-invalid" in refused
    assert snapshot(root) == before
    redone = sample.run(root, "redo", sample.first, "--skip-invalid")
    told = {MANDATE.game: "Vale: Build Extractor (F4).", UNDERHIVE.game: "Withdrawal by Vale for"}
    assert told[sample.game] in redone.out
    assert f"`{sample.game} post`" in " ".join(redone.err.split()[-16:])
    assert any(named.encode() in raw for raw in state(root).values()), "the input is still kept"
    sample.run(root, "verify")
    sample.run(root, "check")


def test_a_hand_edit_of_the_same_value_stands_and_is_named(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    MANDATE.resolve(root)
    tamper(root, "empires/vale.yaml", "paid: 3P", "paid: 5P")
    tamper(root, *MANDATE.input_tamper)
    assert "stays so" in MANDATE.run(root, "redo", 1).said
    assert b"paid: 5P" in snapshot(root)["empires/vale.yaml"]


def test_a_hand_edit_of_the_map_is_carried_hex_by_hex(tmp_path):
    right, root = MANDATE.make(tmp_path / "right"), MANDATE.make(tmp_path / "game")
    correction = ("turns/001/orders/vale.yaml", "[F4]", "[F3]")
    tamper(right, *correction)
    for each in (right, root):
        MANDATE.resolve(each)
        tamper(each, "map.yaml", "06| v v", "06| . v")
    tamper(root, *correction)
    assert not MANDATE.run(root, "redo", 1, "--json").json["problems"]
    assert state(root) == state(right)


@pytest.mark.parametrize("sends", [False, True])
def test_a_bot_plays_again_unless_its_empire_has_now_sent_orders(tmp_path, sends):
    root = MANDATE.make(tmp_path / "game")
    (root / "turns/001/orders/заря.yaml").unlink()
    MANDATE.resolve(root, "--autopilot", "заря")
    tamper(root, *MANDATE.input_tamper)
    write_files(root, {"turns/001/orders/заря.yaml": "orders: []\n"} if sends else {})
    MANDATE.run(root, "redo", 1)
    flags = json.loads((root / "turns/001/record.json").read_bytes())["flags"]
    assert ("stand_ins" in flags) != sends
    MANDATE.run(root, "verify")


def test_a_turn_that_skipped_one_order_does_not_skip_a_new_mistake(tmp_path):
    root = MANDATE.make(tmp_path / "game")
    tamper(root, "turns/001/orders/заря.yaml", "T1", "T99")
    MANDATE.resolve(root, "--skip-invalid")
    tamper(root, *MANDATE.input_tamper)
    MANDATE.run(root, "redo", 1)
    tamper(root, "turns/001/orders/vale.yaml", "camp", "cmap")
    assert "cmap" in MANDATE.run(root, "redo", 1, expect=1).said


def as_an_older_version(sample, root, result=None):
    """Mark the first turn as 0.1.0's. `result` is a tamper, for what that version gave."""
    path = root / sample.directory() / "record.json"
    record = json.loads(path.read_bytes()) | {"version": "0.1.0"}
    if result:
        tamper(root, *result)
        record["changed"][result[0]] = (root / result[0]).read_text(encoding="utf-8")
    path.write_text(json.dumps(record))


@pytest.mark.parametrize("corrected", [False, True])
def test_a_result_that_changes_with_the_version_says_so(sample, root, corrected):
    sample.resolve(root)
    as_an_older_version(sample, root, sample.state_tamper)
    if corrected:
        tamper(root, *sample.input_tamper)
    tried = ("redo", sample.first, "--dry-run")
    assert sample.run(root, *tried, "--json").json["versions"] == {"0.1.0": [sample.first]}
    assert "в Turnkeeper 0.1.0" in sample.run(root, *tried, "--lang", "ru").said
    notice = sample.run(root, "redo", sample.first, "--format", "chat").out
    assert f"Turnkeeper 0.1.0 resolved {sample.period} {sample.first}" in notice


def test_the_version_is_not_blamed_for_a_correction(sample, root):
    sample.resolve(root)
    as_an_older_version(sample, root)
    tamper(root, *sample.input_tamper)
    said = sample.run(root, "redo", sample.first).said
    assert "Corrected" in said
    assert "0.1.0" not in said


def test_a_redo_that_stops_names_the_version_too(sample, root):
    sample.resolve(root)
    as_an_older_version(sample, root, sample.state_tamper)
    tamper(root, *sample.input_tamper[:2], "nonsense")
    assert "Turnkeeper 0.1.0 resolved" in sample.run(root, "redo", sample.first, expect=1).said
