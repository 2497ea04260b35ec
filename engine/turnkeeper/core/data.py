"""Plain data, as the schema check gives it."""

from collections.abc import Mapping
from typing import Any

Data = Mapping[str, Any]


def picked(data: Data, *keys: str) -> dict[str, Any]:
    """Returns the given ones of these keys, so that a type's own defaults fill the rest."""
    return {key: data[key] for key in keys if key in data}


def given(**values: Any) -> dict[str, Any]:
    """Returns the values that are not None or empty. A zero is kept."""
    return {key: value for key, value in values.items() if value not in (None, "", [], {})}
