"""Running the commands as a user would, and making and comparing campaign folders."""

import json
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from typer.testing import CliRunner

from turnkeeper.store.yaml.emitter import to_yaml

PROJECT = Path(__file__).parent.parent


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def said(self):
        """Both streams with the wrapping undone."""
        return " ".join((self.out + self.err).split())


@cache
def app_of(game):
    return import_module(f"turnkeeper_cli.{game}.app").PROGRAM.app()


def run(game, *args, stdin=None, expect=0):
    """Run a command in this process. `expect` is its exit code, or None for any."""
    args = [str(arg) for arg in args]
    result = CliRunner().invoke(app_of(game), args, input=stdin, catch_exceptions=False)
    ran = Ran(result.exit_code, result.stdout, result.stderr)
    assert expect in (None, ran.code), f"{game} {args} exited with {ran.code}:\n{ran.out}{ran.err}"
    return ran


def command_line(game, *args):
    """The same command, for a process of its own."""
    start = f"from turnkeeper_cli.{game}.app import main; main()"
    return [sys.executable, "-c", start, *map(str, args)]


def write_files(root, files):
    """Each file is bytes, text, or data to be written as YAML."""
    for name, content in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = content if isinstance(content, str | bytes) else to_yaml(content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return root


def unpack_samples(root, archive="samples"):
    """`campaigns/` as it was released, whatever has been played in it since."""
    with tarfile.open(PROJECT / f"tests/frozen/{archive}.tar.xz") as samples:
        files = {file.name: samples.extractfile(file).read() for file in samples if file.isfile()}
    return write_files(root, files)


def snapshot(root):
    """Every file's bytes, less git's and the tool's local working files."""
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*"))
        if path.is_file() and not {".git", ".turnkeeper"} & set(path.relative_to(root).parts)
    }


def unpacked(root):
    """Every file, with those inside an archive in its place."""
    files = snapshot(root)
    for name in [name for name in files if name.endswith(".zip")]:
        archive = ZipFile(BytesIO(files.pop(name)))
        files |= {f"{name}/{inner}": archive.read(inner) for inner in archive.namelist()}
    return files


def git(root, *args):
    done = subprocess.run(["git", *args], cwd=root, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()
