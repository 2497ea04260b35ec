"""The READMEs' commands and the readers on a real Windows Python, under Wine: `make windows`.

Each runs on Linux too, and both must write the same files.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from datetime import datetime
from pathlib import Path

from tests.campaigns import MANDATE, UNDERHIVE
from tests.inbox import pages
from tests.pages import follow
from tests.support import PROJECT, snapshot, unpack_samples, write_files

HOME = PROJECT / "build/windows"
WINE = {"WINEDEBUG": "-all", "WINEPREFIX": str(HOME / "wine")}
# Wine 8 lacks a DLL that newer Rust needs. There is an older build of rpds, but none of resvg.
OLDER = ["rpds-py<0.18.1"]
# Seeds and secrets are random, and would differ between the two runs.
START = (
    "import secrets; secrets.token_hex = lambda size: 'ab' * size\n"
    "from turnkeeper_cli.{}.app import main; main()"
)


def install():
    python, packages = HOME / "python", HOME / "python/Lib/site-packages"
    if not python.exists():
        create = ["micromamba", "create", "-y", "-q", "-p", python, "--platform", "win-64"]
        subprocess.run([*create, "-c", "conda-forge", "python=3.12"], check=True)
    shutil.rmtree(HOME / "dist", ignore_errors=True)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", HOME / "dist"]
    subprocess.run(build, cwd=PROJECT, check=True)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--target", packages]
    pip += ["--platform", "win_amd64", "--python-version", "3.12", "--only-binary", ":all:"]
    subprocess.run([*pip, *(HOME / "dist").glob("*.whl"), *OLDER, "colorama"], check=True)
    return ["wine", python / "python.exe"]


def runner(python):
    def run(here, program, args, code=0):
        environment = {
            k: v for k, v in os.environ.items() if k != "PYTHONPATH" or "wine" not in python
        }
        done = subprocess.run(
            [*python, "-c", START.format(program), *map(str, args)],
            cwd=here,
            env=environment | WINE | {"LC_ALL": "C.UTF-8"},
            input=b"",  # Wine needs all three streams to be pipes
            capture_output=True,
            timeout=300,
        )
        said = (done.stdout + done.stderr).decode()
        assert done.returncode == code and "Traceback" not in said, f"{program} {args}:\n{said}"
        return said

    return run


def readers(here, run):
    game, club = (
        MANDATE.make(here / "игра", inputs=False),
        UNDERHIVE.make(here / "клуб", inputs=False),
    )
    posts = [
        ("player-v", datetime(2026, 1, 20, 10), "Строю Лагерь на D4\nИзучаю Свет Души"),
        ("player-z", datetime(2026, 1, 20, 11), "Изучаю P1"),
    ]
    write_files(here, {"тема.html": pages.page("mybb", posts).encode("cp1251")})
    run(here, "mandate", ["orders", "import", "тема.html", "-C", game.name], 0)
    chat = pages.whatsapp([("player-1", datetime(2026, 1, 20, 10), "вызываю Зарю на переправу")])
    with zipfile.ZipFile(here / "чат.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("_chat.txt"), chat.replace("\n", "\r\n"))
    run(here, "underhive", ["inbox", "чат.zip", "-C", club.name])
    for sample, root in ((MANDATE, game), (UNDERHIVE, club)):
        for args in (sample.resolving(), ["verify"], ["site", "--out", f"{root.name}/site"]):
            run(here, sample.game, [*args, "-C", root.name])
    # One job, as Python's process pool hangs under Wine.
    said = run(
        here, "mandate", ["simulate", game.name, "--turns", 2, "--games", 4, "--jobs", 1, "--json"]
    )
    write_files(here, {"simulated.json": said.replace("\r\n", "\n")})


def main():
    runners = runner([sys.executable]), runner(install())
    for work in (*sorted(PROJECT.glob("README*.md")), readers):
        written = []
        for run in runners:
            with tempfile.TemporaryDirectory() as name:
                here = unpack_samples(Path(name))
                work(here, run) if work is readers else follow(work, here, run)
                # The picture needs resvg, which Wine cannot load.
                written.append({p: raw for p, raw in snapshot(here).items() if not _is_local(p)})
        different = sorted(
            p for p in {*written[0], *written[1]} if written[0].get(p) != written[1].get(p)
        )
        assert not different, different
        print(f"{getattr(work, 'name', 'the readers')}: {len(written[0])} files, the same on both")


def _is_local(path):
    return path.endswith((".png", "map.svg", ".site-files"))


if __name__ == "__main__":
    main()
