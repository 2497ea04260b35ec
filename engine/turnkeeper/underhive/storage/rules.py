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

_RULES = Path(__file__).parent.parent / "rules"


def shipped_data() -> dict[str, Any]:
    return read_shipped(_RULES / "data")


def event_pack() -> str:
    """The text of a `rules.yaml` with the optional weekly events."""
    return (_RULES / "packs" / "events.yaml").read_text(encoding="utf-8")


@cache
def shipped_rules() -> Rules:
    return read_rules(shipped_data(), Where(), Problems())


def load_rules(folder: Folder) -> Rules:
    document = folder.document("rules.yaml", "underhive/rules", required=False)
    if document is None or not document.sound():
        return shipped_rules()
    return read_rules(overlay(shipped_data(), document.data), document.where, folder.problems)
