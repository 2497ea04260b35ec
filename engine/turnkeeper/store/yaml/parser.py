"""YAML as a tree that knows where each value stands. Every scalar stays text."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from turnkeeper.core.problems import CampaignError, Problem
from turnkeeper.store.yaml.repairs import (
    diagnose,
    error_at,
    mend,
    position,
    straighten_quotes,
    unquote,
)

MOST_DEPTH = 50
MOST_NODES = 50_000
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_WHOLE_NUMBER = re.compile(r"[+-]?(0|[1-9][0-9]{0,14})")
_COLON = re.compile(r" *:")
_CUT_SHORT = re.compile(r"(?<=[^\W\d]|:) #(\d|[0-9a-fA-F]{6}\b)")  # Squad #1, or a bare colour
_KINDS: dict[type, Literal["map", "list", "scalar", "end"]] = {
    events.ScalarEvent: "scalar",
    events.AliasEvent: "scalar",  # refused for its anchor
    events.MappingStartEvent: "map",
    events.SequenceStartEvent: "list",
    events.MappingEndEvent: "end",
    events.SequenceEndEvent: "end",
}


class Plain(str):
    """A scalar without quotes. It alone may be read as a number where no schema decides."""

    __slots__ = ()


@dataclass(slots=True)
class Node:
    kind: Literal["map", "list", "scalar"]
    start: int
    end: int
    style: str = ""  # a scalar's quote or block sign; "[" for any flow collection
    value: Any = None  # dict, list, str or None
    keys: list["Node"] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return self.kind != "scalar" and not self.style


def parse(text: str, file: str = "") -> Node:
    """Returns the text's tree. It is cached, so never change it or its values."""
    try:
        return _parse(text)
    except CampaignError as error:
        raise CampaignError(
            Problem("error", p.code, p.where._replace(file=file), p.facts) for p in error.problems
        ) from None


def typed(value: Any) -> Any:
    """A copy in which unquoted whole numbers, `true` and `false` are no longer text."""
    if isinstance(value, dict):
        return {str(key): typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [typed(item) for item in value]
    if not isinstance(value, Plain):
        return value
    if _WHOLE_NUMBER.fullmatch(value):
        return int(value)
    return {"true": True, "false": False}.get(value, str(value))


def read_data(text: str) -> Any:
    """Returns the data of a file that ships with the tool, unchecked: tests check it."""
    return typed(parse(text).value)


@lru_cache(maxsize=256)
def _parse(text: str) -> Node:
    mended = mend(text)
    try:
        return _build(mended)
    except YAMLError as error:
        try:
            return _build(straighten_quotes(mended))
        except YAMLError:
            raise diagnose(mended, error) from None


@lru_cache(maxsize=1)
def _yaml() -> YAML:
    return YAML(typ="safe")


def _build(text: str) -> Node:
    top = Node("list", 0, 0, "[", [])
    stack = [top]
    for count, event in enumerate(_yaml().parse(text)):
        kind, parent = _KINDS.get(type(event)), stack[-1]
        if kind is None:
            continue
        if kind == "end":
            has_mark = parent.style or not parent.children
            stack.pop().end = event.end_mark.index if has_mark else parent.children[-1].end
            continue
        start, end = event.start_mark.index, event.end_mark.index
        if event.anchor or event.ctag:
            raise error_at(text, start, "file.alias")
        if count > MOST_NODES:
            raise error_at(text, start, "file.too-many-values", most=MOST_NODES)
        if kind == "scalar":
            node = _scalar(text, start, end, event, parent)
        else:
            style = "[" if event.flow_style else ""
            node = Node(kind, start, end, style, {} if kind == "map" else [])
            stack.append(node)
            if len(stack) > MOST_DEPTH + 1:
                raise error_at(text, start, "file.too-deep", most=MOST_DEPTH)
        _attach(text, node, parent)
    written = [node for node in top.children if node.value is not None]
    if len(written) > 1:
        raise error_at(text, written[1].start, "file.two-documents")
    return written[0] if written else Node("scalar", len(text), len(text))


def _attach(text: str, node: Node, parent: Node) -> None:
    """Add the node to its parent as the next item, value or key."""
    if parent.kind == "list":
        parent.children.append(node)
        parent.value.append(node.value)
    elif len(parent.keys) > len(parent.children):
        parent.children.append(node)
        parent.value[parent.keys[-1].value] = node.value
    elif node.kind != "scalar":
        raise error_at(text, node.start, "file.odd-key")
    else:
        node.value = text[node.start : node.end] if node.value is None else str(node.value)
        if node.value in parent.value:
            first = next(key for key in parent.keys if key.value == node.value)
            line = position(text, first.start)[0]
            raise error_at(text, node.start, "file.duplicate-key", key=node.value, first=line)
        parent.keys.append(node)


def _scalar(text: str, start: int, end: int, event: Any, parent: Node) -> Node:
    value, style = event.value, event.style or ""
    if start == end and not parent.style and len(parent.keys) > len(parent.children):
        # The pure parser puts an empty value at the next key.
        colon = _COLON.match(text, parent.keys[-1].end)
        start = end = colon.end() if colon else start
    if not style and text[end : end + 2] == " #" and _CUT_SHORT.match(text, end):
        raise error_at(text, end + 1, "file.hash")
    if not value.isascii():
        value = unicodedata.normalize("NFC", value)
    if style in ("|", ">"):
        end = start + len(text[start:end].rstrip("\n "))
    elif not style:
        value = None if value in _NULLS else unquote(value) or Plain(value)
    return Node("scalar", start, end, style, value)


@cache
def read_shipped(directory: Path) -> dict[str, Any]:
    """Returns the tables of all the files in a folder of a game's own rules."""
    tables: dict[str, Any] = {}
    for file in sorted(directory.glob("*.yaml")):
        tables |= read_data(file.read_text(encoding="utf-8"))
    return tables
