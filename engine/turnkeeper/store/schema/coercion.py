"""The schema, not YAML, decides what a scalar is. This is where loose spelling is forgiven.

Two schema keywords of our own help: `x-aliases` lists other spellings of a key, and
`x-synonyms` maps other spellings to an enum's values.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from turnkeeper.core.dates import read_date
from turnkeeper.core.languages import Name
from turnkeeper.core.names import closest, fold
from turnkeeper.core.problems import Problems, Step, Where
from turnkeeper.store.yaml.parser import typed

Schema = Mapping[str, Any]
MOST_ERRORS = 100
_NUMBER = re.compile(r"([+\-−–—]?) ?([0-9]{1,15}|[0-9]{1,3}(?: [0-9]{3}){1,4})(?:[.,]([0-9]*))?")
_TRUTH = {fold(word): True for word in ("true", "yes", "on", "да")}
_TRUTH |= {fold(word): False for word in ("false", "no", "off", "нет")}
_key_tables: dict[int, tuple[Schema, dict[str, str]]] = {}


class Coercion:
    """One pass over a file. Unknown keys and bad dates are reported; jsonschema finds the rest."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.spellings: dict[tuple[Step, ...], str] = {}

    def apply(self, value: Any, schema: Schema, where: Where) -> Any:
        if "anyOf" in schema:
            chosen = branch(schema, value)
            return typed(value) if chosen is None else self.apply(value, chosen, where)
        types = types_of(schema)
        if isinstance(value, dict) and "object" in types:
            return self._mapping(value, schema, where)
        if "array" in types and (isinstance(value, list) or not _fits_scalar(value, types)):
            items, inner = value if isinstance(value, list) else [value], schema.get("items", {})
            items = items[: schema.get("maxItems", len(items)) + 1]  # one over is enough to refuse
            return [self.apply(item, inner, where.at(n)) for n, item in enumerate(items)]
        if not isinstance(value, str) or not types:
            return typed(value)
        if schema.get("format") == "date":
            return str(read_date(value, where, self.problems) or value)
        return _scalar(value, schema, types)

    def _mapping(self, value: dict[str, Any], schema: Schema, where: Where) -> dict[str, Any]:
        properties, known = schema.get("properties", {}), key_table(schema)
        others = schema.get("additionalProperties", True)
        result: dict[str, Any] = {}
        seen: dict[str, str] = {}
        most = schema.get("maxProperties", len(value))
        for written, item in value.items():
            if len(result) > most or len(self.problems) >= MOST_ERRORS:
                break  # it will be refused whatever the rest holds
            key = written if written in properties else known.get(fold(written), written)
            if key in seen:
                first = seen[key]
                self.problems.error("file.same-key", where.at(written), key=written, other=first)
            elif key not in properties and others is False:
                near = closest(written, _spellings(properties)) or _offered_keys(properties)
                code = "file.no-space" if re.search(r":\S", written) else "file.unknown-key"
                self.problems.error(code, where.at(written), suggest=near, key=written)
            else:
                seen[key] = written
                if key != written:
                    self.spellings[(*where.path, key)] = written
                inner = properties.get(key, others if isinstance(others, dict) else {})
                if item is not None:
                    result[key] = self.apply(item, inner, where.at(key))
                elif key not in properties and "object" in types_of(inner):
                    result[key] = {}  # an entity with nothing but its id
        return result


def branch(schema: Schema, value: Any) -> Schema | None:
    """Returns the alternative that a value is meant as: by shape, and for a mapping by its verb.

    An alternative's verb is its first required key.
    """
    options: list[Schema] = schema["anyOf"]
    if isinstance(value, dict):
        objects = [option for option in options if "object" in types_of(option)]
        if objects:
            return _mapping_branch(objects, value)
    elif not isinstance(value, list):
        scalars = [option for option in options if _fits_scalar(value, types_of(option))]
        if scalars:
            return next((option for option in scalars if _takes(option, value)), scalars[0])
    return next((option for option in options if "array" in types_of(option)), None)


def _mapping_branch(options: list[Schema], value: dict[str, Any]) -> Schema | None:
    for written in value:
        for option in options:
            if verb_of(option) and verb_of(option) == key_table(option).get(fold(written)):
                return option
    return next((option for option in options if len(options) == 1 or not verb_of(option)), None)


def _takes(schema: Schema, scalar: Any) -> bool:
    """Whether the scalar can be read as a value of the schema's type and list."""
    types = types_of(schema)
    meant = _scalar(scalar, schema, types) if isinstance(scalar, str) else scalar
    kind = {bool: "boolean", int: "integer", float: "number"}.get(type(meant), "string")
    fits = kind in types or (kind == "integer" and "number" in types)
    return fits and meant in schema.get("enum", [meant])


def verb_of(schema: Schema) -> str:
    return str(next(iter(schema.get("required", ())), ""))


def types_of(schema: Schema) -> list[str]:
    if "anyOf" in schema:
        return [kind for option in schema["anyOf"] for kind in types_of(option)]
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def key_table(schema: Schema) -> dict[str, str]:
    """Every folded spelling of a mapping's keys."""
    if id(schema) not in _key_tables:
        table = {
            fold(spelling): key
            for key, inner in schema.get("properties", {}).items()
            for spelling in (key, *inner.get("x-aliases", ()))
        }
        _key_tables[id(schema)] = schema, table  # holding the schema keeps its id its own
    return _key_tables[id(schema)][1]


def _spellings(properties: Mapping[str, Schema]) -> list[str]:
    return [s for key, inner in properties.items() for s in (key, *inner.get("x-aliases", ()))]


def _offered_keys(properties: Mapping[str, Schema]) -> list[str | Name]:
    keys = [bilingual(key, inner.get("x-aliases", ())) for key, inner in properties.items()]
    return keys[:12]


def bilingual(word: str, others: Iterable[str]) -> str | Name:
    """Returns a key or a listed value with the first Russian one of its other spellings, if any."""
    russian = [other for other in others if not other.isascii()]
    return Name(word, russian[0]) if russian else word


def _fits_scalar(value: Any, types: list[str]) -> bool:
    return not isinstance(value, dict | list) and bool(set(types) - {"array", "object"})


def _scalar(text: str, schema: Schema, types: list[str]) -> Any:
    if ("integer" in types or "number" in types) and (number := _NUMBER.fullmatch(text.strip())):
        sign = 1 if number[1] in ("", "+") else -1
        whole = number[2].replace(" ", "")
        if not number[3] or number[3] == "0":
            return sign * int(whole)
        if "number" in types:
            return sign * float(f"{whole}.{number[3]}")
    if "boolean" in types and fold(text) in _TRUTH:
        return _TRUTH[fold(text)]
    if "enum" in schema and text not in schema["enum"]:
        meanings = {str(word): word for word in schema["enum"]} | schema.get("x-synonyms", {})
        return next((v for word, v in meanings.items() if fold(word) == fold(text)), str(text))
    return str(text)
