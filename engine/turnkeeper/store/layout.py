"""Which files a campaign has, and where they lie."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

Held = TypeVar("Held")


class Layout(NamedTuple):
    """A game's files: `state` lies in the campaign, and `inputs` in each turn's folder.

    A directory ends with `/`. `period` is `turn` or `week`. `grids` are the keys of `map.yaml` that
    hold text grids.
    """

    game: str
    period: str
    state: tuple[str, ...]
    inputs: tuple[str, ...]
    grids: tuple[str, ...] = ()

    def directory(self, number: int) -> str:
        return f"{self.period}s/{number:03}"

    def record_path(self, number: int) -> str:
        return f"{self.directory(number)}/record.json"

    def dice_path(self, number: int) -> str:
        return f"{self.directory(number)}/dice.yaml"

    def schema_of(self, path: str) -> str | None:
        """A state file's schema: `empires/a.yaml` has `mandate/empire`."""
        top, slash, _ = usual_name(path).lower().partition("/")
        if top + slash not in self.state:
            return None
        return f"{self.game}/{top.removesuffix('s' if slash else '.yaml')}"

    def number_of(self, path: str) -> int | None:
        """The turn in whose folder a path lies."""
        found = re.match(rf"{self.period}s/([0-9]{{1,9}})/", path)
        return int(found[1]) if found else None


FORMAT = 1
CAMPAIGN = "campaign.yaml"
SECRET = "secret.yaml"
# For git: the secret in every spelling that is read, and its backups.
SECRET_PATTERN = "[Ss][Ee][Cc][Rr][Ee][Tt]*.[Yy]*"
SKIPPED = "skipped/"  # in a turn's folder: inputs that `redo` has left out
OUTPUTS = ("record.json", "journal.jsonl", "report.md")
YAML_ENDING = re.compile(r"\.ya?ml$", re.IGNORECASE)


def usual_name(path: str) -> str:
    """Returns the path with composed letters and the usual ending: `map.YML` is `map.yaml`."""
    return YAML_ENDING.sub(".yaml", unicodedata.normalize("NFC", path))


def by_usual_name(files: Mapping[str, Held]) -> dict[str, Held]:
    """Returns the same mapping with each path in its usual spelling."""
    return {usual_name(path): held for path, held in files.items()}
