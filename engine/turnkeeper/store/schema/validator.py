"""The schema check, with jsonschema's findings turned into problems."""

from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from turnkeeper.core.names import closest
from turnkeeper.core.problems import Problems, Where
from turnkeeper.store.schema.coercion import (
    MOST_ERRORS,
    Schema,
    bilingual,
    branch,
    types_of,
    verb_of,
)

_LIMITS = {
    "minimum": "file.too-small",
    "maximum": "file.too-large",
    "minItems": "file.too-few",
    "maxItems": "file.too-many",
    "minProperties": "file.too-few",
    "maxProperties": "file.too-many",
    "minLength": "file.too-short",
    "maxLength": "file.too-long",
}


def _meant_branch(validator: Any, _: Any, value: Any, schema: Schema) -> Iterator[ValidationError]:
    """`anyOf`, tried only on the alternative that was meant, so its errors are to the point."""
    chosen = branch(schema, value)
    if chosen is None:
        yield ValidationError("no alternative")
    else:
        yield from validator.descend(value, chosen)


_Validator = validators.extend(Draft202012Validator, {"anyOf": _meant_branch})  # type: ignore[no-untyped-call]


def validate(data: Any, schema: Schema, where: Where, problems: Problems) -> None:
    reported = set()
    for error in _Validator(schema).iter_errors(data):
        if len(problems) >= MOST_ERRORS:  # the count by which the caller knows that it stopped
            break
        place = where.at(*error.absolute_path)
        if place not in reported or error.validator not in ("required", "enum"):
            _report(error, place, problems)
        reported.add(place)


def _report(error: Any, where: Where, problems: Problems) -> None:
    keyword, limit = error.validator, error.validator_value
    value, schema = error.instance, error.schema
    key = next((step for step in reversed(where.path) if isinstance(step, str)), where.file)
    text = "" if value is None else str(value)[:60]
    if isinstance(value, dict | list):
        text = "…"
    verbs = [verb for option in schema.get("anyOf", ()) if (verb := verb_of(option))]
    if keyword == "required":
        problems.error("file.missing-key", where, keys=[k for k in limit if k not in value])
    elif keyword == "anyOf" and verbs:
        written = next(iter(value), "") if isinstance(value, dict) else text
        near = closest(written, verbs) or verbs
        problems.error("file.no-verb", where, suggest=near, text=written)
    elif keyword in ("type", "anyOf"):
        problems.error("file.wrong-type", where, key=key, expected=types_of(schema)[0], text=text)
    elif keyword in ("enum", "const"):
        words = list(map(str, limit if keyword == "enum" else [limit]))
        synonyms = schema.get("x-synonyms", {})
        near = closest(text, [*words, *synonyms])
        listed = [bilingual(word, [s for s in synonyms if synonyms[s] == word]) for word in words]
        problems.error("file.bad-choice", where, suggest=near or listed, key=key, text=text)
    elif keyword in _LIMITS:
        problems.error(_LIMITS[keyword], where, key=key, limit=limit)
    else:
        examples = list(map(str, schema.get("examples", ())))
        problems.error("file.bad-value", where, suggest=examples, key=key, text=text)
