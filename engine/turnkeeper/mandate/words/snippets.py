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
from turnkeeper.mandate.words.entries import entries_of
from turnkeeper.reader.readings import Entry
from turnkeeper.reader.rows import Row

KEYED = re.compile(
    r"""(?P<brace>\{\s*)?["']?(?P<key>[^\W\d][\w -]{0,30}?)["']? ?:\s*(?P<value>.*)"""
)
_MOST_ROWS = 600
# The kind of thing that each key names: of an order, and of the file itself.
_NAMED = {"replace": "doctrine", "city": "city", "design": "design", "god": "god", "empire": "god"}
_NAMED |= {"hunt": "empire"}
_CHOSEN = {"choice": "option", "vote": "option", "access": "empire", "empire": "empire"}
_CHOSEN |= {"purity": "city"}
_TYPES = {str(verb): type_ for verb, type_ in ORDERS.items()}


class Snippet(NamedTuple):
    """`size` is the number of its rows."""

    size: int
    entries: list[Entry]
    problems: list[Problem]


def snippet_at(rows: Sequence[Row], at: int, draft: Draft) -> Snippet | None:
    """None if the row is no YAML, or may as well be words: «Чудо: Бастион Веры на столицу»."""
    body, rest = rows[at].body, rows[at + 1 : at + _MOST_ROWS]
    found = KEYED.fullmatch(body)
    if found is None and not body.startswith("{"):
        return None
    key, value = (found["key"], found["value"]) if found else ("", "")
    verb, is_flow = order_key(key), body.startswith("{")
    is_top = not verb and (bool(file_key(key)) or not is_flow)
    is_sure = is_flow or bool(re.match(r"\{|\[(?![FPTJ]\])", value) and key.islower())
    if is_flow:
        lines = _balanced(body, rest)
        text = "\n  ".join(lines).rstrip(",.;")
        text = text if is_top else f"orders:\n- {text}"
    elif verb:
        lines = _order_lines(rows[at], rest, verb)
        wrapped = len(lines) == 1 and re.search(r", *[^\W\d][\w ]*: ", value) and verb != "custom"
        if len(lines) == 1 and not (wrapped or is_sure or key.islower()):
            return None  # «Построить: Лагерь на G6»
        text = "orders:\n- " + (f"{{{body}\n  }}" if wrapped else "\n  ".join(lines))
    elif is_sure or (file_key(key) and (value or file_key(key) != "orders")):
        lines = _balanced(body, rest) if value else _block(rows[at], rest)
        text = "\n  ".join(lines)
    else:
        return None
    data, problems = read_snippet(text + "\n")
    is_sure = is_sure or (len(lines) > 1 and key.islower())
    if problems:
        return Snippet(len(lines), [], problems) if is_sure else None
    entries = [_with_ids(entry, draft, is_flow) for entry in entries_of(dict(data))]
    if data.get("orders") == []:
        entries.append({"heading": True, "list": True})
    if is_sure or (entries and all(_is_exact(entry, key, draft) for entry in entries)):
        return Snippet(len(lines), entries, [])
    return None


def _balanced(body: str, rest: Sequence[Row]) -> list[str]:
    """Up to the row that closes its brackets. One that is never closed stands alone."""
    lines, depth = list[str](), 0
    for text in (body, *(row.text.strip() if row.counts else "" for row in rest)):
        lines.append(text)
        bare = re.sub(r'"[^"]*"| #.*', "", text)
        depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
        if depth <= 0:
            return lines
    return [body]


def _order_lines(first: Row, rest: Sequence[Row], verb: str) -> list[str]:
    """Its further keys are those that the verb has, however they are indented."""
    lines, margin = [first.body], 0
    for row in rest:
        keyed = None if row.marker or not row.counts else KEYED.fullmatch(row.body)
        key = keyed["key"] if keyed and not keyed["brace"] else ""
        is_deeper = row.indent > first.indent
        is_nested = (
            len(lines) > 1 and row.counts and (row.indent > margin or (row.marker and is_deeper))
        )
        if is_nested and (lines[-1].endswith(":") or lines[-1].startswith(" ")):
            lines.append(" " * max(row.indent - margin, 1) + row.text.strip())
        elif row.is_comment and is_deeper:
            lines.append("")
        elif key and (
            is_deeper
            or (order_key(key, verb) not in ("", verb) and not (order_key(key) or file_key(key)))
        ):
            lines.append(row.body)
            margin = row.indent
        else:
            break
    return lines


def _block(first: Row, rest: Sequence[Row]) -> list[str]:
    lines = [first.body]
    for row in rest:
        keyed = KEYED.fullmatch(row.body) if not row.marker else None
        is_entry = keyed and keyed["value"].startswith("{") and not file_key(keyed["key"])
        is_item = row.marker.startswith("-") and row.indent == first.indent and ":" not in row.body
        if not (row.counts or row.is_comment) or not (
            row.indent > first.indent or is_entry or (is_item and " " not in row.body)
        ):
            break
        lines.append(row.text)
    return lines


def _is_exact(entry: Entry, key: str, draft: Draft) -> bool:
    """Whether, with no brackets to tell, its value is a name as it stands."""
    (verb, value), sender = next(iter(entry.items())), draft.sender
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
    """Names become ids where that is sure. The rest is left for the check to judge."""

    def id_of(kind: str, text: Any) -> Any:
        if isinstance(text, list):
            return [id_of(kind, item) for item in text]
        found = names[kind].matches(text) if kind in names and isinstance(text, str) else []
        return found[0] if len(found) == 1 else text

    sender, verb = draft.sender, next(iter(entry))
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
