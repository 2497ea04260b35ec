"""Pieces of an orders file that stand in a post, and the file's keys in either language."""

from functools import cache
from typing import Any

import turnkeeper_schemas
from turnkeeper.core.data import Data
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Problem
from turnkeeper.store.schema.coercion import key_table, verb_of
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.yaml.emitter import as_written, inline

_SCHEMA = "mandate/orders"


def read_snippet(text: str) -> tuple[Data, list[Problem]]:
    """Returns a text's orders data and its errors. The data is sound only if there are none."""
    try:
        document = read_document(text, "post", _SCHEMA)
    except ImportError:  # a page has no jsonschema, which is called only on doubtful data
        return {}, [Problem("error", "doubt.yaml")]
    return document.data or {}, document.problems.errors


def flow_text(value: Any) -> str:
    return inline(as_written(value))


def file_key(text: str) -> str:
    """Returns the top-level key of an orders file that the text spells, or ""."""
    return key_table(turnkeeper_schemas.load(_SCHEMA)).get(fold(text), "")


def order_key(text: str, verb: str = "") -> str:
    """Returns the key of the verb's order that the text spells, or with no verb the verb."""
    for schema in turnkeeper_schemas.load(_SCHEMA)["properties"]["orders"]["items"]["anyOf"]:
        key = key_table(schema).get(fold(text), "")
        if key and verb_of(schema) == (verb or key):
            return key
    return ""


@cache
def key_names(language: str) -> dict[str, str]:
    """What a player of this language calls each key and listed value, where it differs."""
    names: dict[str, str] = {}

    def walk(schema: Any, depth: int) -> None:
        for key, inner in schema.get("properties", {}).items():
            for alias in inner.get("x-aliases", ()):
                if not alias.isascii():
                    names.setdefault(key, alias)
        for word, value in schema.get("x-synonyms", {}).items():
            if not word.isascii():
                names.setdefault(value, word)
        parts = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
        parts += [schema.get("items"), schema.get("additionalProperties")]
        for part in parts if depth else ():  # a condition holds conditions
            if isinstance(part, dict):
                walk(part, depth - 1)

    if language == "ru":
        walk(turnkeeper_schemas.load(_SCHEMA), 6)
    return names
