"""Both main commands beside an earlier commit's: `python -m tests.benchmarks.release [COMMIT]`.

Both versions resolve that commit's own samples, with the libraries that are installed now.
"""

import compileall
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.speed import ROUNDS, timed
from tests.support import PROJECT

SOURCES = ("cli", "engine", "schemas")
COMMANDS = ("mandate resolve-turn campaigns/dow", "underhive upkeep --week 12")


def seconds(source, command, home):
    scratch = home / "scratch"
    shutil.rmtree(scratch, ignore_errors=True)
    shutil.copytree(home / "campaigns", scratch / "campaigns")
    os.environ["PYTHONPATH"] = os.pathsep.join(str(source / name) for name in SOURCES)
    program, *args = command.split()
    start = f"from turnkeeper_cli.{program}.app import main; main()"
    return timed([sys.executable, "-c", start, *args], scratch)[0]


def main(commit="d50f515"):
    archive = subprocess.check_output(["git", "archive", commit], cwd=PROJECT)
    with tempfile.TemporaryDirectory() as name, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        home = Path(name)
        tar.extractall(home, filter="data")
        for source in SOURCES:
            compileall.compile_dir(home / source, quiet=1)
            compileall.compile_dir(PROJECT / source, quiet=1)
        for command in COMMANDS:
            pairs = [[seconds(s, command, home) for s in (home, PROJECT)] for _ in range(ROUNDS)]
            old, new = map(median, zip(*pairs, strict=True))
            print(f"{command}: {new:.3f} s, {new / old:.2f} x {old:.3f} s at {commit}; target 1.2")


if __name__ == "__main__":
    main(*sys.argv[1:])
