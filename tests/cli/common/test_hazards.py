"""Files that would be lost, ignored or leaked, and git as other people have set it up."""

import json
import os
import shutil
import subprocess
import unicodedata

import pytest

from tests.campaigns import MANDATE, UNDERHIVE, commit, tamper
from tests.support import command_line, git, run, snapshot, write_files
from turnkeeper.core.text import inert


def test_a_write_that_came_in_a_pull_request_is_never_finished(sample, repo):
    file = sample.input_tamper[0]
    steps = [[file, "", True], ["secret.yaml", "", False]]
    planted = {
        ".turnkeeper/pending/manifest.json": json.dumps(steps),
        ".turnkeeper/pending/0": "{}",
    }
    before = snapshot(write_files(repo, planted | {"secret.yaml": "dice: hush\n"}))
    assert "not begun in this copy" in sample.run(repo, "status", expect=1).said
    assert snapshot(repo) == before


@pytest.mark.parametrize("command", ["check", "verify"])
def test_a_tracked_local_folder_is_refused(sample, repo, command):
    commit(write_files(repo, {".turnkeeper/revealed/1.json": "{}"}))
    assert "git tracks .turnkeeper/" in sample.run(repo, command, expect=1).said


def test_the_hint_of_an_undo_over_a_hand_edit_works(sample, repo):
    start = snapshot(repo)
    sample.resolve(repo)
    tamper(repo, "campaign.yaml", "name: ", "name: New ")
    sample.resolve(repo, "--commit", later=1)
    sample.run(repo, "undo")
    assert "undo --force" in sample.run(repo, "undo", expect=1).said
    sample.run(repo, "undo", "--force")
    assert snapshot(repo) == start
    assert b"name: New " in next((repo / ".turnkeeper/kept").iterdir()).read_bytes()


def test_a_number_that_the_records_contradict_is_refused(sample, repo):
    sample.resolve(repo)
    sample.resolve(repo, "--commit", later=1)
    sample.run(repo, "undo")
    git(repo, "restore", "campaign.yaml")
    assert f"it should be {sample.first + 1}" in sample.run(repo, "check", expect=1).said


@pytest.mark.parametrize("fate", ["added", "changed"])
def test_an_input_that_came_too_late_is_named_with_its_remedy(sample, root, fate):
    file = sample.input_tamper[0]
    if fate == "added":
        (root / file).unlink()
    sample.resolve(root)
    write_files(root, {file: sample.inputs[file]})
    if fate == "changed":
        tamper(root, *sample.input_tamper)
    for said in (sample.run(root, "check").said, sample.resolve(root, later=1).said):
        assert "has not counted" in said
        moved = file.replace(sample.directory(), sample.directory(1))
        assert (f"--bring {file}" if (sample, fate) == (UNDERHIVE, "added") else moved) in said


@pytest.mark.skipif(os.name == "nt", reason="Windows has no limit on a file's size")
def test_a_full_disk_fails_and_a_closed_pipe_does_not(sample, root, tmp_path, monkeypatch):
    import resource

    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)  # or Python overlooks a short write

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    sample.resolve(root)
    args = command_line(sample.game, "history", "--format", "csv", "-C", root)
    for line, word in ((args, b"incomplete"), ([*args, "--help"], b"too large")):
        with (tmp_path / "full").open("wb") as full:
            done = subprocess.run(line, stdout=full, stderr=subprocess.PIPE, preexec_fn=no_room)
        assert (done.returncode, word in done.stderr, b"Traceback" in done.stderr) == (
            1,
            True,
            False,
        )
    reader, writer = os.pipe()
    os.close(reader)
    assert subprocess.run(args, stdout=writer).returncode == 0
    os.close(writer)


def test_a_file_whose_name_macos_has_decomposed_is_the_same_file(tmp_path):
    root = UNDERHIVE.make(tmp_path / "club")
    figures = ("--rating", 300, "--wealth", 300, "--credits", 0, "--reputation", 1)
    UNDERHIVE.run(root, "gang", "join", "рой", "--player", "p", "--house", "orlock", *figures)
    UNDERHIVE.resolve(root)
    for path in [path for path in root.rglob("*") if "й" in path.name]:
        path.rename(path.with_name(unicodedata.normalize("NFD", path.name)))
    assert UNDERHIVE.run(root, "dice", "audit", "--json").json["audited"][0]["changed_inputs"] == []
    for command in ("verify", "check"):
        assert UNDERHIVE.run(root, command, "--json").json["problems"] == []
    UNDERHIVE.run(root, "undo")
    assert len(list((root / "gangs").iterdir())) == 2


def test_a_diff_for_others_leaves_out_the_open_turns_uncommitted_inputs(sample, repo):
    name = sample.input_tamper[0].rpartition("/")[2].removesuffix(".yaml")
    ran = sample.run(repo, "diff", "--format", "markdown")
    assert name not in ran.out
    assert "2 uncommitted files" in ran.err
    sample.resolve(repo)
    assert name in sample.run(repo, "diff", "--format", "markdown").out


@pytest.mark.parametrize("name", ["secret.yml", "Secret.yaml", "secret.yaml.bak"])
def test_a_secret_that_git_would_take_is_named_and_new_ignores_it(sample, repo, tmp_path, name):
    write_files(repo, {name: "dice: hush\n"})
    assert f"git does not ignore {name}" in sample.run(repo, "check").said
    run(sample.game, "new", tmp_path / "fresh")
    git(write_files(tmp_path / "fresh", {name: "dice: hush\n"}), "init", "-q")
    assert name not in git(tmp_path / "fresh", "status", "--short")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_only_its_owner_can_read_the_secret(sample, root):
    sample.run(root, "dice", "seal")
    assert (root / "secret.yaml").stat().st_mode & 0o777 == 0o600


def test_a_name_gives_github_no_command(tmp_path):
    root = MANDATE.make(tmp_path / "game", in_git=True)
    tamper(root, "empires/заря.yaml", "name: Заря", 'name: "Fixes #1 [skip ci] @everyone"')
    MANDATE.resolve(root, "--commit")
    assert "Fixes №1 (skip ci) ＠everyone" in git(root, "log", "-1", "--format=%B")
    assert inert("closes GH-2 https://x/issues/3") == "closes GH 2 https x/issues/3"


def test_the_users_git_settings_change_no_answer(sample, repo, tmp_path, monkeypatch):
    sample.resolve(repo, "--commit")
    commands = [("dice", "audit"), ("verify", "--base", "HEAD~1"), ("diff", "HEAD~1")]
    usual = [sample.run(repo, *command) for command in commands]
    settings = "[log]\nshowSignature=true\nfollow=true\ndecorate=full\n[color]\nui=always\n"
    settings += "[diff]\norderFile=absent\nrenames=copies\n"
    settings += f"[core]\nexcludesFile={tmp_path.as_posix()}/ignore\n"
    write_files(tmp_path, {"config": settings, "ignore": "*.json\n"})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "config"))
    monkeypatch.setenv("GIT_GLOB_PATHSPECS", "1")
    assert [sample.run(repo, *command) for command in commands] == usual
    sample.resolve(repo, "--commit", later=1)


def test_new_inside_a_repository_gives_a_hook_and_a_workflow_that_work(sample, tmp_path):
    git(tmp_path, "init", "-q")
    said = run(sample.game, "new", "games/my game").said
    assert f"exec {sample.game} check -C 'games/my game'" in said
    (workflow,) = tmp_path.rglob("*.yml")
    assert workflow.parent == tmp_path / ".github/workflows"
    assert 'CAMPAIGN: "games/my game"' in workflow.read_text(encoding="utf-8")
    if shutil.which("actionlint"):
        assert subprocess.run(["actionlint", workflow]).returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="such a file cannot be made")
@pytest.mark.parametrize("name", ["con.yaml", "x?.yaml", "NUL.x.yaml"])
def test_an_entry_whose_name_windows_forbids_is_refused(tmp_path, name):
    root = UNDERHIVE.make(tmp_path / "club")
    entry = root / UNDERHIVE.input_tamper[0]
    entry.rename(entry.with_name(name))
    for command in (["check"], UNDERHIVE.resolving()):
        assert "Windows cannot store" in UNDERHIVE.run(root, *command, expect=1).said


@pytest.mark.skipif(os.name == "nt", reason="Windows has neither")
def test_out_writes_through_a_link_and_into_a_pipe(sample, root, tmp_path):
    sample.resolve(root)
    link, pipe = tmp_path / "link.txt", tmp_path / "pipe"
    link.symlink_to(tmp_path / "real.txt")
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    for out in (link, pipe):
        sample.run(root, "report", "--out", out)
    assert (link.is_symlink(), pipe.is_fifo()) == (True, True)
    assert os.read(reader, 2**16) == (tmp_path / "real.txt").read_bytes()
    os.close(reader)
