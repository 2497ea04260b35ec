"""Each dependency at its lower bound, as requirements for pip: `make lowest`."""

import re
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    extras = project["project"]["optional-dependencies"]
    for wanted in (*project["project"]["dependencies"], *extras["telegram"]):
        print("==".join(re.match(r"([\w.-]+)(?:\[\w+\])?>=([\d.]+)", wanted).groups()))
