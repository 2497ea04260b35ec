"""A quick pass that clears sound data, so that jsonschema is loaded only to find what is wrong.

Loading and running it takes a fifth of a command's time. This pass may doubt sound data, and does
so at any keyword that it does not know, but it never clears what jsonschema would refuse.
"""

import re
from collections.abc import Callable
from typing import Any

from turnkeeper.store.schema.coercion import Schema, branch

_TYPES: dict[type, tuple[str, ...]] = {
    str: ("string",),
    int: ("integer", "number"),
    float: ("number",),
    bool: ("boolean",),
    list: ("array",),
    dict: ("object",),
}
_NOTES = frozenset({"description", "title", "default", "examples", "format", "$defs"})
_NOTES |= {"x-aliases", "x-cosmetic", "x-since", "x-synonyms"}
_NOTES |= {"additionalProperties"}  # it goes with the mapping


def surely_fits(value: Any, schema: Schema) -> bool:
    for keyword, limit in schema.items():
        if keyword not in _NOTES and not (keyword in _TESTS and _TESTS[keyword](value, limit)):
            return False
    if type(value) is dict:
        known, others = schema.get("properties", ()), schema.get("additionalProperties", True)
        if others is not True:
            rest = (item for key, item in value.items() if key not in known)
            return all(others is not False and surely_fits(item, others) for item in rest)
    return True


def _is_of_type(value: Any, wanted: str | list[str]) -> bool:
    own = _TYPES.get(type(value), ())
    return wanted in own if isinstance(wanted, str) else any(name in own for name in wanted)


def _fits_a_branch(value: Any, options: list[Schema]) -> bool:
    chosen = branch({"anyOf": options}, value)
    return chosen is not None and surely_fits(value, chosen)


def _same(value: Any, other: Any) -> bool:
    return type(value) is type(other) and type(value) in (str, int, bool) and value == other


_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "type": _is_of_type,
    "anyOf": _fits_a_branch,
    "enum": lambda value, options: any(_same(value, option) for option in options),
    "const": _same,
    "minimum": lambda value, n: type(value) not in (int, float) or value >= n,
    "maximum": lambda value, n: type(value) not in (int, float) or value <= n,
    "minLength": lambda value, n: not isinstance(value, str) or len(value) >= n,
    "maxLength": lambda value, n: not isinstance(value, str) or len(value) <= n,
    "pattern": lambda value, form: not isinstance(value, str) or bool(re.search(form, value)),
    "minItems": lambda value, n: type(value) is not list or len(value) >= n,
    "maxItems": lambda value, n: type(value) is not list or len(value) <= n,
    "items": lambda value, each: (
        type(value) is not list or all(surely_fits(v, each) for v in value)
    ),
    "minProperties": lambda value, n: type(value) is not dict or len(value) >= n,
    "maxProperties": lambda value, n: type(value) is not dict or len(value) <= n,
    "propertyNames": lambda value, each: (
        type(value) is not dict or all(surely_fits(key, each) for key in value)
    ),
    "required": lambda value, keys: type(value) is not dict or all(key in value for key in keys),
    "properties": lambda value, known: (
        type(value) is not dict
        or all(surely_fits(item, known[key]) for key, item in value.items() if key in known)
    ),
}
