"""At a terminal, a resolution shows the gist of its report."""

import os
import subprocess
from contextlib import suppress

import pytest

from tests.support import command_line, run, unpack_samples, write_files

pty = pytest.importorskip("pty")


def at_a_terminal(game, *args):
    """All that the screen shows, warnings too. Nothing can be asked."""
    screen, program = pty.openpty()
    plain = os.environ | {"COLUMNS": "80", "TERM": "dumb"}
    streams = {"stdin": subprocess.DEVNULL, "stdout": program, "stderr": program}
    shown = b""
    with subprocess.Popen(command_line(game, *args), env=plain, **streams) as process:
        os.close(program)
        with suppress(OSError):  # how Linux says that the program has ended
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert process.returncode == 0
    return shown.decode().replace("\r\n", "\n")


@pytest.mark.parametrize(
    ("line", "kept", "left_out"),
    [
        (
            "mandate resolve-turn -C dow",
            ["New cities", "Standings", "- The battle for Lunon. Borea stormed"],
            ["Attacking:", "Initiative:"],
        ),
        (
            "underhive upkeep --week 12 -C underhive --lang ru",
            ["Находка банды", "Положение банд", "Бои\n---\n- 22 декабря", "Событие недели"],
            ["\n  - ", "YakTribe"],
        ),
    ],
)
def test_it_has_the_news_the_standings_and_the_battles_results(
    tmp_path, monkeypatch, line, kept, left_out
):
    unpack_samples(tmp_path)
    monkeypatch.chdir(tmp_path / "campaigns")
    whole, short = run(*line.split(), "--dry-run").out, at_a_terminal(*line.split(), "--dry-run")
    assert short.count("\n") < 60
    assert [text for text in kept if text not in short] == []
    assert [text for text in left_out if text in short or text not in whole] == []
    assert "--full" in short.split("\n\n")[-1]


def test_it_ends_with_the_warnings_and_the_next_step(sample, root):
    write_files(root, {"ruels.yaml": ""})
    shown = at_a_terminal(sample.game, *sample.resolving(), "-C", root)
    marks = ["Standings", "is resolved", "ruels.yaml: warning", f"Next, `{sample.game} post`"]
    assert sorted(marks, key=shown.index) == marks
    assert shown.endswith("whole report.\n")


def test_full_shows_what_a_pipe_gets(sample, root):
    piped = sample.resolve(root, "--dry-run").out
    assert piped in at_a_terminal(
        sample.game, *sample.resolving(), "-C", root, "--dry-run", "--full"
    )
