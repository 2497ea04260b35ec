"""The same result on every machine, however it is installed and wherever its output goes."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.campaigns import SAMPLES
from tests.support import PROJECT, command_line, run, snapshot

MACHINES = [
    {"PYTHONHASHSEED": "1", "TZ": "Asia/Kamchatka", "PYTHONIOENCODING": "cp866"},
    {"PYTHONHASHSEED": "2", "LC_ALL": "C"},
    {"PYTHONHASHSEED": "3", "TZ": "America/Adak", "PYTHONIOENCODING": "cp1252"},
]


def test_any_hash_seed_locale_or_code_page_gives_the_same_bytes(sample, root, tmp_path):
    copies = [shutil.copytree(root, tmp_path / f"копия {n}") for n in range(len(MACHINES))]
    sample.resolve(root)
    printed = []
    for copy, machine in zip(copies, MACHINES, strict=True):
        args = command_line(sample.game, *sample.resolving(), "-C", copy)
        done = subprocess.run(args, env=os.environ | machine, capture_output=True)
        assert done.returncode == 0, done.stderr
        assert snapshot(copy) == snapshot(root)
        printed.append(done.stdout)
    assert "Заря" in printed[0].decode("cp866")
    assert "Заря" in printed[1].decode("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are always Unicode")
def test_a_locale_that_is_forced_to_ascii_is_given_as_the_cause(sample, root):
    forced = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    line = command_line(sample.game, "check", "-C", root)
    done = subprocess.run(line, env=os.environ | forced, capture_output=True)
    assert b"Set PYTHONUTF8=1" in done.stderr
    assert b"Traceback" not in done.stderr


def test_russian_reaches_a_pipe_whole_when_the_system_gives_it_another_code_page(sample):
    line = command_line(sample.game, "--help", "--lang", "ru")
    line[2] = "import sys; sys.stdout.reconfigure(encoding='cp1252')\n" + line[2]  # as Windows does
    assert subprocess.run(line, capture_output=True).stdout.decode().startswith("Вызов:")


def test_a_closed_pipe_loses_nothing_and_prints_no_traceback(sample, root):
    reader, writer = os.pipe()
    os.close(reader)
    args = command_line(sample.game, *sample.resolving(), "-C", root)
    done = subprocess.run(args, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, b"Error" in done.stderr) == (0, False)
    sample.run(root, "verify")


def test_help_loads_no_engine(sample):
    args = command_line(sample.game, "--help")
    done = subprocess.run([args[0], "-X", "importtime", *args[1:]], capture_output=True, check=True)
    for heavy in (f"turnkeeper.{sample.game}", "turnkeeper.store", "jsonschema", "jinja2"):
        assert f" {heavy}\n".encode() not in done.stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("di", ["dice", "diff"]), ("dice r", ["roll"]), ("undo --f", ["--force"])],
)
def test_the_shell_completes_commands_and_options(sample, typed, offered):
    line = command_line(sample.game)
    line[2] = "import sys; sys.argv[0] = 'keeper'\n" + line[2]
    asked = {
        "_KEEPER_COMPLETE": "complete_bash",
        "COMP_WORDS": f"keeper {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    done = subprocess.run(line, env=os.environ | asked, capture_output=True, text=True)
    assert done.stdout.split() == offered


def test_the_campaign_is_found_around_below_or_as_the_first_argument(sample, tmp_path, monkeypatch):
    assert "no campaign was found" in run(sample.game, "status", expect=1).said
    for each in SAMPLES:
        each.make(tmp_path / "campaigns" / each.game)
    root = tmp_path / "campaigns" / sample.game
    status = run(sample.game, "status").out
    assert run(sample.game, "status", root).out == status
    sample.make(tmp_path / "campaigns/second")
    assert "several campaigns" in run(sample.game, "status", expect=1).said
    monkeypatch.chdir(root / sample.directory())
    assert run(sample.game, "status").out == status
    run(sample.game, "status", "--no-such-flag", expect=2)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    out = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-d", out], cwd=PROJECT, check=True)
    zipfile.ZipFile(next(out.glob("*.whl"))).extractall(out / "unpacked")
    return out


def test_the_wheel_alone_resolves_a_campaign_and_makes_a_new_one(sample, root, built, tmp_path):
    unpacked = built / "unpacked"
    scripts = next(unpacked.glob("*.dist-info/entry_points.txt")).read_text()
    assert f"{sample.game} = turnkeeper_cli.{sample.game}.app:main" in scripts
    guard = "import turnkeeper, turnkeeper_cli, turnkeeper_schemas\n"
    guard += (
        "for p in turnkeeper, turnkeeper_cli, turnkeeper_schemas: assert 'unpacked' in p.__file__\n"
    )
    for args in (
        [*sample.resolving(), "-C", root],
        ["site", "--out", tmp_path / "site", "-C", root],
        ["new", tmp_path / "fresh"],
    ):
        line = command_line(sample.game, *args)
        line[2] = guard + line[2]
        done = subprocess.run(
            line, env=os.environ | {"PYTHONPATH": str(unpacked)}, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()
    assert (root / sample.directory() / "report.md").exists()


def test_neither_distribution_holds_a_campaign(built):
    with tarfile.open(next(built.glob("*.tar.gz"))) as source:
        names = source.getnames() + zipfile.ZipFile(next(built.glob("*.whl"))).namelist()
    assert not [name for name in names if "campaigns/" in name]


@pytest.mark.parametrize(
    "line",
    [
        "--lang ru -C DIR history",
        "-C DIR history --lang ru",
        "--lang=ru history DIR",
        "--lang ru -C DIR dice audit",
        "dice --lang ru audit DIR",
    ],
)
def test_options_work_in_any_order(sample, root, line):
    sample.resolve(root)
    command = ["dice", "audit"] if "dice" in line else ["history"]
    shuffled = run(sample.game, *(root if word == "DIR" else word for word in line.split()))
    assert shuffled == sample.run(root, *command, "--lang", "ru")
