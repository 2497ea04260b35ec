"""Plain data, as the schema check gives it."""

from collections.abc import Mapping
from typing import Any

Data = Mapping[str, Any]


def picked(data: Data, *keys: str) -> dict[str, Any]:
    """Those of the keys that are given, so that a type's own defaults fill the rest."""
    return {key: data[key] for key in keys if key in data}


def given(**values: Any) -> dict[str, Any]:
    """Those that a file would spell out. A zero is a value; an empty text or list is not."""
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}
