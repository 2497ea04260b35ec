"""One value that differs between two versions of a campaign."""

from typing import Any, NamedTuple

from turnkeeper.core.events import Edit
from turnkeeper.core.problems import Step


class Difference(NamedTuple):
    """None stands for a value that is absent. A grid's cell is a step of the path."""

    file: str
    path: tuple[Step, ...]
    old: Any
    new: Any

    def as_json(self) -> Edit:
        return {"file": self.file, "path": list(self.path), "old": self.old, "new": self.new}
