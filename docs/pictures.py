"""Remake the README's map and report from the sample campaign: `make pictures`."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parent
README = DOCS.parent / "README.md"


def mandate(*args: str | Path) -> str:
    program = Path(sys.executable).parent / "mandate"
    return subprocess.run([program, *args], check=True, capture_output=True, text=True).stdout


with tempfile.TemporaryDirectory() as scratch:
    campaign = shutil.copytree(DOCS.parent / "campaigns/dow", Path(scratch) / "dow")
    report = mandate("resolve-turn", campaign)
    mandate("map", "render", campaign, "--changes", "--out", DOCS / "map.png")
    (DOCS / "report.md").write_text(mandate("report", campaign, "--format", "markdown"), "utf-8")

opening = "\n\n".join(report.split("\n\n")[:2])
opening = "\n".join(line.rstrip() for line in opening.splitlines())
text = re.sub(
    r"(?s)(?<=```text\n).*?(?=\n```)", lambda _: opening, README.read_text("utf-8"), count=1
)
README.write_text(text, "utf-8")
