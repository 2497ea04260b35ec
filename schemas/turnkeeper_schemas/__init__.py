"""Internal. The JSON Schemas (2020-12) of every campaign file, named like `mandate/empire`.

A schema may refer to `#/$defs/x`, to a neighbour's `defs.json#/$defs/x` or to
`../common/defs.json#/$defs/x`. Keywords beside a `$ref` win over those that it brings.
`russian.json` gives the keys and listed values of Mandate's rules their Russian spellings.
"""

import json
import posixpath
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

_HOME = Path(__file__).parent
_WITH_RUSSIAN = ("mandate/defs", "mandate/rules", "mandate/secret")


def names(game: str) -> list[str]:
    found = [*sorted((_HOME / game).glob("*.json")), *sorted((_HOME / "common").glob("*.json"))]
    return [f"{path.parent.name}/{path.stem}" for path in found if path.stem != "defs"]


@cache
def load(name: str) -> dict[str, Any]:
    """The schema with every reference replaced by its target, which checks twice as fast."""
    schema = _linked(name, "")
    return {key: value for key, value in schema.items() if key != "$schema"}


def bundled(name: str) -> dict[str, Any]:
    """The schema as one self-contained document, for editors."""
    schema = _source(name)
    parsed = cache(_source)  # `_file` will not do, as `load` changes those
    definitions: dict[str, Any] = {}
    schema.pop("$defs", None)
    waiting = [(name, schema)]
    while waiting:
        home, part = waiting.pop()
        for holder in _holders(part):
            file, pointer = _target(home, holder["$ref"])
            key = "-".join(filter(None, (*file.split("/"), *pointer.split("/")[2:])))
            holder["$ref"] = f"#/$defs/{key}"
            if key not in definitions:
                definitions[key] = deepcopy(_follow(parsed(file), pointer))
                definitions[key].pop("$defs", None)
                definitions[key].pop("$schema", None)
                waiting.append((file, definitions[key]))
    return schema | ({"$defs": dict(sorted(definitions.items()))} if definitions else {})


def _source(name: str) -> dict[str, Any]:
    hook = _with_russian if name in _WITH_RUSSIAN else None
    return dict(json.loads((_HOME / f"{name}.json").read_bytes(), object_hook=hook))


def _with_russian(part: dict[str, Any]) -> dict[str, Any]:
    """Adds Russian spellings to a schema's keys and listed values.

    A key keeps the Russian aliases that it has, and `"x-aliases": []` keeps it from any.
    """
    keys = _file("russian")["keys"]
    values = keys | _file("russian")["values"]  # a value may be a key's name
    for key, inner in part.get("properties", {}).items():
        own = inner.get("x-aliases")
        if key in keys and own != [] and all(map(str.isascii, own or ())):
            inner["x-aliases"] = [*(own or ()), keys[key]]
    if synonyms := {values[word]: word for word in part.get("enum", ()) if word in values}:
        part["x-synonyms"] = part.get("x-synonyms", {}) | synonyms
    return part


@cache
def _file(name: str) -> dict[str, Any]:
    return _source(name)


def _linked(name: str, pointer: str) -> dict[str, Any]:
    """Returns a part of a schema, with its references replaced in place by their targets."""
    part = _follow(_file(name), pointer)
    if pointer.startswith("/properties/"):  # linked with its file, and never walked again
        _linked(name, "")
        return part
    if (name, pointer) not in _done:
        _done.add((name, pointer))
        for holder in list(_holders(part)):
            if "$ref" in holder:
                target = _linked(*_target(name, holder.pop("$ref")))
                holder.update({k: v for k, v in target.items() if k not in (*holder, "$schema")})
    return part


_done: set[tuple[str, str]] = set()


def _holders(part: Any) -> Iterator[dict[str, Any]]:
    """Yields each mapping in the part that has a `$ref`."""
    if isinstance(part, dict):
        if "$ref" in part:
            yield part
        part = [value for key, value in part.items() if key != "$defs"]
    if isinstance(part, list):
        for item in part:
            yield from _holders(item)


def _target(home: str, reference: str) -> tuple[str, str]:
    file, _, pointer = reference.partition("#")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(home), file)) if file else home
    return path.removesuffix(".json"), pointer


def _follow(schema: dict[str, Any], pointer: str) -> dict[str, Any]:
    for step in pointer.split("/")[1:]:
        schema = schema[step]
    return schema
