"""The shipped rules, and `rules.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any

from turnkeeper.core.problems import Problems, Where
from turnkeeper.mandate.rules.reader import read_rules
from turnkeeper.mandate.rules.rulebook import Rules
from turnkeeper.mandate.storage import RULES
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import Document
from turnkeeper.store.yaml.parser import read_shipped

_RULES = Path(__file__).parent.parent / "rules"


def shipped_data() -> dict[str, Any]:
    return read_shipped(_RULES / "data")


def pack_data() -> dict[str, Any]:
    """The optional technologies and events, as `secret.yaml` holds them."""
    return read_shipped(_RULES / "packs")


@cache
def shipped_rules() -> Rules:
    return read_rules(shipped_data(), {}, Where(), Problems())


def rules_from(document: Document | None, problems: Problems) -> Rules:
    """The shipped rules under an overlay that was read against `mandate/rules`."""
    if document is None or not document.sound() or not document.data:
        return shipped_rules()
    return read_rules(shipped_data(), document.data, document.where, problems)


def own_rules(folder: Folder) -> dict[str, Any]:
    """Returns the data of the `rules.yaml` that the folder's state was loaded with."""
    document = folder.read.get(folder.find(RULES) or "")
    return document.data if document else {}
