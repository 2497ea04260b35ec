"""YAML in a post: with braces or without, under any bullet, and with its indentation lost."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from turnkeeper.core.names import Names, make_id
from turnkeeper.core.problems import Problem
from turnkeeper.mandate.orders import ORDERS
from turnkeeper.mandate.rules.amounts import read_amount
from turnkeeper.mandate.storage.snippets import file_key, order_key, read_snippet
from turnkeeper.mandate.words.draft import Draft, unused
from turnkeeper.mandate.words.entries import entries_of, verb_of
from turnkeeper.reader.readings import Entry
from turnkeeper.reader.rows import Row

_KEYED = re.compile(
    r"""(?P<brace>\{\s*)?["']?(?P<key>[^\W\d][\w -]{0,30}?)["']? ?:\s*(?P<value>.*)"""
)
_BRACKET = re.compile(r"\{|\[(?![FPTJ]\])")  # `[F]` is a Force
_MORE_KEYS = re.compile(r", *[^\W\d][\w ]*: ")
_MOST_ROWS = 600
# The kind of thing that each key names: of an order, and of the file itself.
_NAMED = {"replace": "doctrine", "city": "city", "design": "design", "god": "god", "empire": "god"}
_NAMED |= {"hunt": "empire"}
_CHOSEN = {"choice": "option", "vote": "option", "access": "empire", "empire": "empire"}
_CHOSEN |= {"purity": "city"}
_TYPES = {str(verb): type_ for verb, type_ in ORDERS.items()}


class Snippet(NamedTuple):
    """Some YAML that was read, from `size` rows."""

    size: int
    entries: list[Entry]
    problems: list[Problem]


def snippet_at(rows: Sequence[Row], at: int, draft: Draft) -> Snippet | None:
    """Reads the YAML that starts at a row. None if it may as well be words: «Чудо: Озарение»."""
    body = rows[at].body
    found, is_flow = _KEYED.fullmatch(body), body.startswith("{")
    if not (found or is_flow):
        return None
    key, value = (found["key"], found["value"]) if found else ("", "")
    has_brackets = is_flow or (key.islower() and bool(_BRACKET.match(value)))
    size, text = _yaml_text(rows[at : at + _MOST_ROWS], key, value, has_brackets)
    if not size:
        return None
    data, problems = read_snippet(text + "\n")
    is_sure = has_brackets or (size > 1 and key.islower())
    if problems:
        return Snippet(size, [], problems) if is_sure else None
    entries = [_with_ids(entry, draft, is_flow) for entry in entries_of(dict(data))]
    if data.get("orders") == []:
        entries.append({"heading": True, "list": True})
    if is_sure or (entries and all(_is_exact(entry, key, draft) for entry in entries)):
        return Snippet(size, entries, [])
    return None


def _yaml_text(rows: Sequence[Row], key: str, value: str, has_brackets: bool) -> tuple[int, str]:
    """Returns how many rows go with the first, `key: value`, and their text as an orders file."""
    first, *rest = rows
    verb, table = order_key(key), file_key(key)
    if first.body.startswith("{"):
        lines = _balanced(first.body, rest)
        text = "\n  ".join(lines).rstrip(",.;")
        return len(lines), text if table and not verb else f"orders:\n- {text}"
    if verb:
        lines = _order_lines(first, rest, verb)
        if len(lines) == 1 and _MORE_KEYS.search(value) and verb != "custom":
            return 1, f"orders:\n- {{{first.body}\n  }}"
        if len(lines) > 1 or key.islower():  # unlike «Построить: Лагерь на G6»
            return len(lines), "orders:\n- " + "\n  ".join(lines)
    elif has_brackets or (table and (value or table != "orders")):
        lines = _balanced(first.body, rest) if value else _block(first, rest)
        return len(lines), "\n  ".join(lines)
    return 0, ""


def _balanced(body: str, rest: Sequence[Row]) -> list[str]:
    """Returns the lines up to the one that closes the first's brackets, or else the first."""
    lines, depth = list[str](), 0
    for text in (body, *(row.text.strip() if row.counts else "" for row in rest)):
        lines.append(text)
        bare = re.sub(r'"[^"]*"| #.*', "", text)
        depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
        if depth <= 0:
            return lines
    return [body]


def _order_lines(first: Row, rest: Sequence[Row], verb: str) -> list[str]:
    """Returns an order's lines: those with its verb's keys, however they are indented."""
    lines, margin = [first.body], 0
    for row in rest:
        keyed = None if row.marker or not row.counts else _KEYED.fullmatch(row.body)
        key = keyed["key"] if keyed and not keyed["brace"] else ""
        is_deeper = row.indent > first.indent
        is_nested = row.counts and (row.indent > margin or (row.marker and is_deeper))
        if is_nested and len(lines) > 1 and (lines[-1].endswith(":") or lines[-1].startswith(" ")):
            lines.append(" " * max(row.indent - margin, 1) + row.text.strip())
        elif row.is_comment and is_deeper:
            lines.append("")
        elif key and (is_deeper or _is_only_of(verb, key)):
            lines.append(row.body)
            margin = row.indent
        else:
            break
    return lines


def _is_only_of(verb: str, key: str) -> bool:
    """Whether the key is one of this verb's, and could not start another order or table."""
    return order_key(key, verb) not in ("", verb) and not (order_key(key) or file_key(key))


def _block(first: Row, rest: Sequence[Row]) -> list[str]:
    """Returns the lines of a table or list that the first row opens."""
    lines = [first.body]
    for row in rest:
        keyed = _KEYED.fullmatch(row.body) if not row.marker else None
        is_entry = keyed and keyed["value"].startswith("{") and not file_key(keyed["key"])
        is_item = row.marker.startswith("-") and row.indent == first.indent and ":" not in row.body
        belongs = row.indent > first.indent or is_entry or (is_item and " " not in row.body)
        if not (belongs and (row.counts or row.is_comment)):
            break
        lines.append(row.text)
    return lines


def _is_exact(entry: Entry, key: str, draft: Draft) -> bool:
    """Whether an entry with no brackets is YAML all the same, as its value is an exact name."""
    verb, sender = verb_of(entry), draft.sender
    value = entry[verb]
    if type_ := _TYPES.get(verb):
        names, is_alone = sender.directory.names.get(type_.names), len(entry) == 1
        if names is None:
            return verb == "custom" or not is_alone or key == verb
        fits = "at" not in entry or sender.state.map.geometry.find(entry["at"]) is not None
        return bool(names.matches(value)) and fits and (key.islower() or not is_alone)
    if verb in ("choice", "vote"):
        return sender.event is not None and value in sender.event.options
    if verb == "any":
        return isinstance(value, dict) or read_amount(value) is not None
    if verb == "access":
        return key.islower() and all(id_ in sender.state.empires for id_ in value)
    if verb == "purity":
        return key.islower() and value in draft.empire.cities
    return key.islower()


def _with_ids(entry: Entry, draft: Draft, is_flow: bool) -> Entry:
    """Turns names into ids where that is sure. The rest is left for the check to judge."""

    def id_of(kind: str, text: Any) -> Any:
        if isinstance(text, list):
            return [id_of(kind, item) for item in text]
        found = names[kind].matches(text) if kind in names and isinstance(text, str) else []
        return found[0] if len(found) == 1 else text

    sender, verb = draft.sender, verb_of(entry)
    options = sender.event.options if sender.event else {}
    names = sender.directory.names | {
        "city": sender.directory.cities_of(draft.empire.id),
        "design": Names("design", ((id_, design.name) for id_, design in draft.designs.items())),
        "option": Names("option", ((id_, option.name) for id_, option in options.items())),
    }
    if not (type_ := _TYPES.get(verb)):
        return entry | {verb: id_of(_CHOSEN.get(verb, ""), entry[verb])}
    kinds = _NAMED | {verb: "" if type_.introduces else type_.names}
    entry = {key: id_of(kinds.get(key, ""), value) for key, value in entry.items()}
    if "at" in entry and (at := sender.state.map.geometry.find(entry["at"])) is not None:
        entry["at"] = sender.state.map.geometry.name(at)
    design = id_of("design", entry.get("recruit"))
    if design != entry.get("recruit") and "design" not in entry and not is_flow:
        id_ = unused(draft.squads, make_id(entry["recruit"]))  # «набрать: Дружина, служба: патруль»
        return {"recruit": id_, "design": design} | {k: v for k, v in entry.items() if k != verb}
    return entry
