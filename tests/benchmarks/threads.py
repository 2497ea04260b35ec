"""`orders import` on a seven-player thread, and on a post past the limit, against the floor."""

import compileall
import shutil
import tempfile
from datetime import datetime
from pathlib import Path
from statistics import median

from tests.benchmarks.speed import FLOOR, ROUNDS, timed
from tests.benchmarks.works import write_world
from tests.inbox.pages import page
from tests.support import PROJECT, command_line, run, write_files

PROSE = "Зима выдалась долгой, и князь велел не жалеть ни угля, ни железа."


def write_threads(root):
    """Each of seven bots' orders for turn 8, in Russian words, as a saved forum page."""
    write_world(root, 8)
    shutil.rmtree(root / "turns")
    posts = []
    for path in sorted((root / "empires").iterdir()):
        with path.open("a", encoding="utf-8") as file:
            file.write(f"player: player-{path.stem}\n")
        args = ("--empire", path.stem, "--suggest", "--out", "-", "--lang", "ru", "-C", root)
        orders = run("mandate", "orders", "template", *args).out.rpartition("Приказы:\n")[2]
        posts.append((f"player-{path.stem}", datetime(2026, 11, 14), f"Ход 8\n{PROSE}\n{orders}"))
    write_files(root, {"thread.html": page("phpbb", posts), "e0.txt": "choice:\n" * 20_000})


def main():
    for top in ("engine", "cli", "schemas"):
        compileall.compile_dir(PROJECT / top, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        root = Path(home)
        write_threads(root)
        for file, code, target in (("thread.html", 0, "3 x floor"), ("e0.txt", 1, "2 s")):
            command = command_line("mandate", "orders", "import", file, "--dry-run")
            rounds = [(timed(command, root, code)[0], timed(FLOOR, root)[0]) for _ in range(ROUNDS)]
            took, floor = map(median, zip(*rounds, strict=True))
            print(f"{file}: {took:.2f} s, {took / floor:.1f} x floor; the target is {target}")


if __name__ == "__main__":
    main()
