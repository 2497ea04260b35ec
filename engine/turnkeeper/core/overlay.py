"""A campaign's own rules, laid over the shipped ones."""

from collections.abc import Container
from typing import Any

from turnkeeper.core.names import fold


def overlay(base: Any, patch: Any, whole: Container[str] = ()) -> Any:
    """Returns `base` with `patch` merged in.

    Mappings merge key by key. Anything else is replaced, and so are the keys in `whole`.
    """
    if not (isinstance(base, dict) and isinstance(patch, dict)):
        return patch
    merged = dict(base)
    known = {fold(key): key for key in base}
    for key, value in patch.items():
        key = key if key in base else known.get(fold(key), key)
        merged[key] = value if key in whole else overlay(base.get(key), value, whole)
    return merged
