"""Which values change no result. The schema says, since an id may be spelt like any key."""

from collections.abc import Iterator, Sequence
from typing import Any

import turnkeeper_schemas
from turnkeeper.core.differences import Difference
from turnkeeper.core.problems import Step
from turnkeeper.store.layout import Layout
from turnkeeper.store.schema.coercion import Schema

_PROSE = ("description", "description_ru")


def is_cosmetic(layout: Layout, difference: Difference) -> bool:
    """Whether the difference is in a name, a description or the like."""
    if any(isinstance(v, dict | list) for v in (difference.old, difference.new)):
        return False
    found = _keys(layout, difference)
    return bool(found) and all(
        key and (key.get("x-cosmetic") or difference.path[-1] in _PROSE) for key in found
    )


def kept_since(layout: Layout, difference: Difference) -> str:
    """Returns the first version that wrote this key, if earlier ones left it out."""
    return next((key["x-since"] for key in _keys(layout, difference) if "x-since" in key), "")


def _keys(layout: Layout, difference: Difference) -> list[Schema]:
    schema = layout.schema_of(difference.file)
    return list(_described(turnkeeper_schemas.load(schema), difference.path)) if schema else []


def _described(schema: Any, path: Sequence[Step]) -> Iterator[Schema]:
    """Yields the key's schema in each alternative that has the path, or {} if unnamed."""
    if not (isinstance(schema, dict) and path):
        return
    for option in schema.get("anyOf", ()):
        yield from _described(option, path)
    step, rest = path[0], path[1:]
    named = schema.get("properties", {}).get(step)
    inner = named or schema.get("items" if isinstance(step, int) else "additionalProperties")
    if rest:
        yield from _described(inner, rest)
    elif inner:
        yield named or {}
