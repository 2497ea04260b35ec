"""Which values change no result. The schema says, since an id may be spelt like any key."""

from collections.abc import Iterator, Sequence
from typing import Any

import turnkeeper_schemas
from turnkeeper.core.differences import Difference
from turnkeeper.core.problems import Step
from turnkeeper.store.layout import Layout

_PROSE = ("description", "description_ru")


def is_cosmetic(layout: Layout, difference: Difference) -> bool:
    schema = layout.schema_of(difference.file)
    if not schema or any(isinstance(v, dict | list) for v in (difference.old, difference.new)):
        return False
    found = list(_verdicts(turnkeeper_schemas.load(schema), difference.path))
    return bool(found) and all(found)


def _verdicts(schema: Any, path: Sequence[Step]) -> Iterator[bool]:
    """One for each alternative of the schema that has such a path."""
    if not (isinstance(schema, dict) and path):
        return
    for option in schema.get("anyOf", ()):
        yield from _verdicts(option, path)
    step, rest = path[0], path[1:]
    named = schema.get("properties", {}).get(step)
    inner = named or schema.get("items" if isinstance(step, int) else "additionalProperties")
    if rest:
        yield from _verdicts(inner, rest)
    elif inner:
        yield bool(named and (named.get("x-cosmetic") or step in _PROSE))
