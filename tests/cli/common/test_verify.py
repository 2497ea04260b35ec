import json
import re

import pytest

from tests.campaigns import commit, tamper
from tests.support import git, snapshot, write_files


def test_two_players_branches_merge_and_the_turn_verifies(sample, tmp_path):
    root = sample.make(tmp_path / "repo", inputs=False, in_git=True)
    base = git(root, "rev-parse", "HEAD")
    for number, (path, text) in enumerate(sample.inputs.items()):
        git(root, "checkout", "-q", "-b", f"player-{number}", "main")
        write_files(root, {path: text})
        sample.run(root, "check")
        sample.run(root, "verify", "--base", "main")
        commit(root)
    git(root, "checkout", "-q", "main")
    git(root, "merge", "-q", "player-0")
    git(root, "merge", "-q", "--no-edit", "player-1")
    sample.resolve(root, "--commit")
    assert sample.run(root, "verify", "--base", base, "--json").json["replayed"] == [sample.first]


def test_several_turns_in_a_subfolder_committed_or_not(sample, tmp_path):
    root = sample.make(tmp_path / "repo/games/ours", inputs=False)
    git(tmp_path / "repo", "init", "-q")
    base = commit(root)
    sample.make(root)
    sample.resolve(root, "--commit")
    sample.resolve(root, "--commit", later=1)
    sample.resolve(root, later=2)
    replayed = sample.run(root, "verify", "--base", base, "--json").json["replayed"]
    assert replayed == [sample.first + later for later in range(3)]
    assert sample.run(root, "verify", "--json").json["replayed"] == replayed[-1:]


def test_a_changed_number_in_the_state_is_named(sample, repo):
    sample.resolve(repo)
    file, old, new = sample.state_tamper
    tamper(repo, file, old, new)
    key, expected = old.split(": ")
    for base in ([], ["--base", "HEAD"]):
        said = sample.run(repo, "verify", *base, expect=1).said
        assert re.search(rf"{file}:\d+:\d+: error: .*{key}` should be {expected}, but is 5", said)
    assert "warning" in sample.run(repo, "verify", "--allow-edits").err


def test_a_changed_input_is_named_even_with_edits_allowed(sample, repo):
    sample.resolve(repo)
    file, old, new = sample.input_tamper
    tamper(repo, file, old, new)
    said = sample.run(repo, "verify", "--allow-edits", expect=1).said
    assert re.search(rf"{file}:\d+:\d+: error: .* was {old} .* now {new}", said)


@pytest.mark.parametrize("fate", ["removed", "added"])
def test_an_input_removed_or_added_afterwards_is_caught(sample, repo, fate):
    path = repo / sample.input_tamper[0]
    text = path.read_bytes()
    if fate == "added":
        path.unlink()
    sample.resolve(repo)
    path.write_bytes(text) if fate == "added" else path.unlink()
    assert path.name in sample.run(repo, "verify", expect=1).err


def test_any_changed_number_in_the_journal_is_caught(sample, root):
    sample.resolve(root)
    path = root / sample.directory() / "journal.jsonl"
    text = path.read_text(encoding="utf-8")
    numbers = list(re.finditer(r"(?<=[ \[])\d+(?=[,\]}])", text))
    assert numbers
    for number in numbers[:: len(numbers) // 8 + 1]:
        forged = f"{text[: number.start()]}{int(number[0]) + 1}{text[number.end() :]}"
        path.write_text(forged, encoding="utf-8")
        line = text.count("\n", 0, number.start()) + 1
        assert f"journal.jsonl:{line}:" in sample.run(root, "verify", expect=1).err


def forge(root, sample, change):
    path = root / sample.directory() / "record.json"
    record = json.loads(path.read_bytes())
    change(record)
    path.write_text(json.dumps(record))


def cheat(root, sample, **others):
    """Change the state, and the record to match."""
    file = sample.state_tamper[0]
    tamper(root, *sample.state_tamper)
    changed = {file: (root / file).read_text(encoding="utf-8")}
    forge(root, sample, lambda r: r.update(others, changed=r["changed"] | changed))


def test_a_record_forged_to_match_is_caught_by_the_replay(sample, root):
    sample.resolve(root)
    cheat(root, sample)
    assert "the replay gives" in sample.run(root, "verify", "--allow-edits", expect=1).said


def test_a_chosen_dice_key_is_caught(sample, root):
    sample.resolve(root)
    forge(root, sample, lambda record: record["dice"].update(key="lucky"))
    assert "does not come from its seed" in sample.run(root, "verify", expect=1).said


def test_another_versions_result_is_reported_as_that(sample, root):
    sample.resolve(root)
    forge(root, sample, lambda record: record.update(version="0.0.1"))
    sample.run(root, "verify")
    cheat(root, sample)
    problems = sample.run(root, "verify", "--json", expect=1).json["problems"]
    assert [problem["code"] for problem in problems] == ["verify.other-version"]


def test_comments_names_and_line_ends_pass(sample, repo):
    sample.resolve(repo)
    tamper(repo, sample.state_tamper[0], "name: Vale", "# renamed\nname: Dale")
    tamper(repo, sample.input_tamper[0], "\n", "  # at last\n")
    for path, raw in snapshot(repo).items():
        (repo / path).write_bytes(raw.replace(b"\n", b"\r\n"))
    assert not sample.run(repo, "verify", "--base", "HEAD").err


def test_an_edit_passes_once_a_report_discloses_it(sample, repo):
    sample.resolve(repo)
    tamper(repo, *sample.state_tamper)
    report = sample.resolve(repo, later=1).said
    told = {"mandate": "Vale, cities, Oak, size: was 1", "underhive": "Vale, credits: was 20"}
    assert f"Edited by hand: {told[sample.game]}, now 5" in report
    assert "Edited by hand" in sample.run(repo, "verify", "--base", "HEAD").said


def test_an_edit_struck_from_the_journal_is_caught(sample, root):
    sample.resolve(root)
    tamper(root, *sample.state_tamper)
    sample.resolve(root, later=1)
    path = root / sample.directory(1) / "journal.jsonl"
    path.write_bytes(path.read_bytes().partition(b"\n")[2])
    assert "journal.jsonl:1:" in sample.run(root, "verify", expect=1).err


def test_an_edit_before_the_first_record_is_seen_against_the_base(sample, repo):
    tamper(repo, *sample.state_tamper)
    sample.run(repo, "verify", "--base", "HEAD", expect=1)
    sample.resolve(repo)
    assert sample.state_tamper[0] in sample.run(repo, "verify", "--base", "HEAD", expect=1).err


def test_an_edit_that_the_base_held_does_not_fail_later_changes(sample, repo):
    sample.resolve(repo)
    tamper(repo, *sample.state_tamper)
    commit(repo)
    assert sample.run(repo, "verify", "--base", "HEAD", "--json").json["problems"] == []


def test_it_says_what_to_do_outside_git_and_in_a_shallow_clone(sample, root, repo, tmp_path):
    sample.resolve(root)
    sample.run(root, "verify")
    assert "git init" in sample.run(root, "verify", "--base", "main", expect=1).err
    sample.resolve(repo, "--commit")
    git(tmp_path, "clone", "-q", "--depth", "1", repo.as_uri(), "shallow")
    assert (
        "--unshallow"
        in sample.run(tmp_path / "shallow", "verify", "--base", "HEAD~1", expect=1).err
    )


def test_commit_takes_only_the_campaigns_files(sample, repo):
    write_files(repo, {"notes.txt": "mine", "staged.txt": "later"})
    git(repo, "add", "staged.txt")
    sample.resolve(repo, "--commit")
    assert git(repo, "status", "--short").splitlines() == ["A  staged.txt", "?? notes.txt"]
    assert git(repo, "log", "-1", "--format=%s") == f"Resolve {sample.period} {sample.first}"


def test_commit_outside_git_is_refused_before_anything_is_written(sample, root):
    before = snapshot(root)
    sample.resolve(root, "--commit", expect=1)
    assert snapshot(root) == before


def test_commit_brings_an_ignore_file_that_git_lacks(sample, root):
    git(root, "init", "-q")
    sample.run(root, "dice", "seal")
    write_files(root, {".gitattributes": "record.json linguist-generated=true\n"})
    sample.resolve(root, "--commit")
    assert {".gitignore", ".gitattributes"} <= set(git(root, "ls-files").split())
    assert "secret.yaml" not in git(root, "ls-files")
