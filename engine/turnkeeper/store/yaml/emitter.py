"""New pieces of YAML, in the style of a tidy hand-written file."""

import json
import re
import unicodedata
from datetime import date
from typing import Any

from turnkeeper.store.yaml.parser import Plain

WIDTH = 100
_SAFE = re.compile(r"[^\W_](?:[\w .'’()/+!%;*=&№«»—–-]*[\w.'’)!%»+])?")
_SAFE_IN_BLOCK = re.compile(r"[^\W_](?:[\w .,'’\"()\[\]/+!?%;*=&№«»—–-]*[\w.'’\")\]!?%»+])?")
# Other YAML readers, editors among them, would take these for something other than text.
_NOT_TEXT = re.compile(
    r"null|true|false|yes|no|on|off|y|n|[\d._-]+(e[+-]?\d+)?|0[xob][\da-f_]+", re.IGNORECASE
)
_UNPRINTABLE = re.compile(
    "[\x7f-\xa0\u2007\u2009\u200b\u2028\u2029\u202f\ufeff\ufffe\uffff]|(?<=[ \\[{])[“„«]"
)
_FIT_FOR_BLOCK = re.compile(r"\S(?:[^\n]*\S)?\n(?:(?:[^\n]*\S)?\n)*(?<!\n\n)")


class Flow(dict[str, Any]):
    """A mapping that is written on one line when it is new."""


class Stated(list[Any]):
    """A list that is written even if it is empty."""


def as_written(value: Any) -> Any:
    """The value as `parse` will give it back: every scalar is text."""
    if isinstance(value, Stated) and not value:
        return value
    if isinstance(value, dict):
        items = {as_written(str(key)): as_written(item) for key, item in value.items()}
        return Flow(items) if isinstance(value, Flow) else items
    if isinstance(value, list | tuple):
        return [as_written(item) for item in value]
    if isinstance(value, bool | int | float | date):
        return Plain(str(value).lower())
    if isinstance(value, str) and not value.isascii():
        return type(value)(unicodedata.normalize("NFC", value))
    return value


def to_yaml(data: Any) -> str:
    """Returns the text of a whole new file."""
    data = as_written(data)
    return (block(data, 0) if data and isinstance(data, dict | list) else inline(data)) + "\n"


def inline(value: Any, in_flow: bool = False) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key_text(k)}: {inline(v, True)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    if value is None:
        return "null"
    safe = (_SAFE if in_flow else _SAFE_IN_BLOCK).fullmatch(value)
    if isinstance(value, Plain) and (safe or re.fullmatch(r"[+-][\d.]+", value)):
        return str(value)
    if safe and not _NOT_TEXT.fullmatch(value):
        return str(value)
    quoted = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda char: f"\\u{ord(char[0]):04x}", quoted)


def key_text(key: str) -> str:
    return key if re.fullmatch(r"0|[1-9][0-9]*", key) else inline(key, True)


def block(value: Any, indent: int) -> str:
    """A block collection whose first line is already indented."""
    if isinstance(value, dict):
        entries = [f"{key_text(key)}:{after_key(item, indent)}" for key, item in value.items()]
    else:
        entries = [f"-{after_dash(item, indent)}" for item in value]
    return f"\n{' ' * indent}".join(entries)


def after_key(value: Any, indent: int, flow: bool = False) -> str:
    if isinstance(value, str) and _is_literal(value):
        return f" {literal(value, indent + 2)}"
    if isinstance(value, dict | list) and value:
        scalars = isinstance(value, list) and not any(isinstance(v, dict | list) for v in value)
        wanted = flow or scalars or isinstance(value, Flow)
        if not (wanted and len(inline(value)) + indent < WIDTH - 12):
            return f"\n{' ' * (indent + 2)}{block(value, indent + 2)}"
    return f" {inline(value)}"


def after_dash(value: Any, indent: int, flow: bool | None = None) -> str:
    if isinstance(value, dict | list) and value:
        flow = isinstance(value, Flow | list) if flow is None else flow
        if not (flow and len(inline(value)) + indent < WIDTH):
            return f" {block(value, indent + 2)}"
    return f" {inline(value)}"


def literal(text: str, indent: int) -> str:
    lines = text.removesuffix("\n").split("\n")
    return "|" + "".join(f"\n{' ' * indent}{line}" if line else "\n" for line in lines)


def _is_literal(text: str) -> bool:
    printable = "\n" in text and text.replace("\n", "").isprintable()
    return printable and bool(_FIT_FOR_BLOCK.fullmatch(text))
