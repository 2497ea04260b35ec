"""YAML in a post: with braces or without, under any bullet, and with its indentation lost."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from turnkeeper.core.data import Data
from turnkeeper.core.names import Names
from turnkeeper.core.problems import Problem
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.orders import type_of
from turnkeeper.mandate.rules.amounts import read_amount
from turnkeeper.mandate.storage.snippets import file_key, order_key, read_snippet
from turnkeeper.mandate.words.rows import PostRow
from turnkeeper.mandate.words.wording import Edict, Realm

KEYED = re.compile(
    r"""(?P<brace>\{\s*)?["']?(?P<key>[^\W\d][\w -]{0,30}?)["']? ?:\s*(?P<value>.*)"""
)
_MOST_ROWS = 600


class Snippet(NamedTuple):
    """`size` is the number of its rows."""

    size: int
    edicts: list[Edict]
    problems: list[Problem]


def snippet_at(
    rows: Sequence[PostRow], at: int, realm: Realm, directory: Directory
) -> Snippet | None:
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
    edicts = [Edict(k, v) for k, v in data.items() if k != "orders"]
    edicts += [Edict("orders", entry) for entry in data.get("orders", ())]
    edicts = [_with_ids(edict, realm, directory, is_flow) for edict in edicts]
    if is_sure or (edicts and all(_is_exact(d, key, realm, directory) for d in edicts)):
        return Snippet(len(lines), edicts, [])
    return None


def _balanced(body: str, rest: Sequence[PostRow]) -> list[str]:
    """Up to the row that closes its brackets. One that is never closed stands alone."""
    lines, depth = list[str](), 0
    for text in (body, *(row.text.strip() if row.counts else "" for row in rest)):
        lines.append(text)
        bare = re.sub(r'"[^"]*"| #.*', "", text)
        depth += sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
        if depth <= 0:
            return lines
    return [body]


def _order_lines(first: PostRow, rest: Sequence[PostRow], verb: str) -> list[str]:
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


def _block(first: PostRow, rest: Sequence[PostRow]) -> list[str]:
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


def _is_exact(edict: Edict, key: str, realm: Realm, directory: Directory) -> bool:
    """Whether, with no brackets to tell, its value is a name as it stands."""
    if type_ := type_of(edict.order):
        what, is_alone = edict.value[type_.verb], len(edict.value) == 1
        names = directory.names.get(type_.names)
        if names is None:
            return type_.verb == "custom" or not is_alone or key == type_.verb
        places = [edict.value["at"]] if "at" in edict.value else []
        fits = all(realm.state.map.geometry.find(at) is not None for at in places)
        return bool(names.matches(what)) and fits and (key.islower() or not is_alone)
    value = edict.value
    if edict.key in ("choice", "vote"):
        return realm.event is not None and value in realm.event.options
    if edict.key == "any":
        return isinstance(value, dict) or read_amount(value) is not None
    if edict.key in ("access", "purity"):
        known = realm.state.empires if edict.key == "access" else realm.empire.cities
        return key.islower() and all(id_ in known for id_ in value)
    return key.islower() or edict.key in ("empire", "turn")


def _with_ids(edict: Edict, realm: Realm, directory: Directory, is_flow: bool) -> Edict:
    """Names become ids where that is sure. The rest is left for the check to judge."""

    def id_of(names: Names | None, text: Any) -> Any:
        if isinstance(text, list):
            return [id_of(names, item) for item in text]
        found = names.matches(text) if names and isinstance(text, str) else []
        return found[0] if len(found) == 1 else text

    names = directory.names | {
        "city": directory.cities_of(realm.empire.id),
        "design": Names("design", ((id_, d.name) for id_, d in realm.designs.items())),
        "option": Names(
            "option", ((i, o.name) for i, o in realm.event.options.items()) if realm.event else ()
        ),
    }
    kinds = {"choice": "option", "vote": "option", "access": "empire", "purity": "city"}
    if not (type_ := type_of(edict.order)):
        return Edict(edict.key, id_of(names.get(kinds.get(edict.key, edict.key)), edict.value))
    kinds = {type_.verb: "" if type_.introduces else type_.names, "replace": "doctrine"}
    kinds |= {"city": "city", "design": "design", "god": "god", "empire": "god", "hunt": "empire"}
    data: Data = {k: id_of(names.get(kinds.get(k, "")), v) for k, v in edict.value.items()}
    if "at" in data and (at := realm.state.map.geometry.find(data["at"])) is not None:
        data = {**data, "at": realm.name(at)}
    what = data.get("recruit", "")
    design = id_of(names["design"], what)
    if (
        design != what and "design" not in data and not is_flow
    ):  # «набрать: Дружина, служба: патруль»
        data = {"recruit": realm.new_squad(what, ()), "design": design} | {
            k: v for k, v in data.items() if k != "recruit"
        }
    return Edict("orders", data)
