"""Describing an order's keys, in the terms of JSON Schema. `orders.json` is made from them."""

from collections.abc import Iterable, Mapping
from typing import Any

Key = dict[str, Any]


def key(shape: Key, about: str, *aliases: str) -> Key:
    """`aliases` are other spellings of the key."""
    return {**shape, "description": about} | ({"x-aliases": list(aliases)} if aliases else {})


def text(longest: int = 200) -> Key:
    return {"type": "string", "maxLength": longest}


def number(least: int, most: int) -> Key:
    return {"type": "integer", "minimum": least, "maximum": most}


def listed(item: Key, most: int) -> Key:
    return {"type": "array", "items": item, "maxItems": most}


def one_of(words: Iterable[str], synonyms: Mapping[str, str]) -> Key:
    return {"type": "string", "enum": list(words), "x-synonyms": dict(synonyms)}


def mapping(keys: Mapping[str, Key], *needed: str) -> Key:
    return {
        "type": "object",
        "required": list(needed),
        "additionalProperties": False,
        "properties": dict(keys),
    }


HEX = {"$ref": "defs.json#/$defs/hex"}
AMOUNT = {"$ref": "defs.json#/$defs/amount"}
SITE = key(HEX, "Its site.", "hex", "где", "гекс")
NOTE = key(text(4000), "A remark. It changes nothing.", "заметка", "примечание")
