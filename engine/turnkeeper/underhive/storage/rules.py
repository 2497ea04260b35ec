"""The shipped rules, and `rules.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any

from turnkeeper.core.overlay import overlay
from turnkeeper.core.problems import Problems, Where
from turnkeeper.store.folder import Folder
from turnkeeper.store.yaml.parser import read_shipped
from turnkeeper.underhive.rules.reader import read_rules
from turnkeeper.underhive.rules.rulebook import Rules


def shipped_data() -> dict[str, Any]:
    return read_shipped(Path(__file__).parent.parent / "rules" / "data")


@cache
def shipped_rules() -> Rules:
    return read_rules(shipped_data(), Where(), Problems())


def load_rules(folder: Folder) -> Rules:
    document = folder.document("rules.yaml", "underhive/rules", required=False)
    if document is None or not document.sound():
        return shipped_rules()
    return read_rules(overlay(shipped_data(), document.data), document.where, folder.problems)
