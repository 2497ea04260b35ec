"""Telegram's messages: Desktop's exports `result.json` and `messages*.html`, and the Bot API's."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from typing import Any

from turnkeeper.inbox.markup import Role, Stretch
from turnkeeper.inbox.messages import Message

# A program writes the pages and escapes all text, so patterns are enough. A year of chat would
# take an HTML parser ten times as long.
PAGE = re.compile(r'<div class="message (default|service)[^"<]*" id="message(-?\d+)"[^<>]*>')
_DATE = re.compile(r'date details" title="(\d\d)\.(\d\d)\.(\d{4}) ([\d:]{5,8})')
_NAME = re.compile(r'<div class="from_name">([^<]*)')
_TEXT = re.compile(r'<div class="text">(.*?)(?:</div>|\Z)', re.DOTALL)
_FILE = re.compile(r'media_file" href="([^"]+)"|media_file">.{0,400}?"title bold">([^<]*)', re.S)
_TAG = re.compile(r"<(/?)(\w++)[^<>]*+>")
_ROLES = {"blockquote": Role.QUOTED, "strikethrough": Role.STRUCK, "s": Role.STRUCK}


def page_messages(text: str) -> Iterator[Message]:
    """Reads an HTML export. A message that names no sender has that of the one above."""
    parts, author, origin = PAGE.split(text), "", ""
    for kind, id_, block in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if kind == "service":
            continue
        own, is_forwarded, forwarded = block.partition('<div class="forwarded body">')
        author, origin = _name(own) or author, _name(forwarded) or origin
        found = _TEXT.search(block)
        body = list(_page_stretches(found[1].strip() if found else ""))
        if is_forwarded and origin != author:
            body = [part._replace(role=Role.QUOTED) for part in body]
        yield Message(
            author,
            _page_moment(own),
            tuple(body),
            id=id_,
            attachments=tuple(html.unescape("".join(f)).strip() for f in _FILE.findall(block)),
        )


def _name(block: str) -> str:
    found = _NAME.search(block)
    return html.unescape(found[1]).partition(" via @")[0].strip() if found else ""


def _page_moment(block: str) -> datetime | None:
    if found := _DATE.search(block):
        with suppress(ValueError):
            return datetime.fromisoformat(found.expand(r"\3-\2-\1T\4"))
    return None


def _page_stretches(markup: str) -> Iterator[Stretch]:
    """Cuts a message at each tag, as its JSON is cut, so that both have one mark."""
    first, *rest = _TAG.split(re.sub(r"<br ?/?>", "\n", markup))
    yield Stretch(html.unescape(first))
    depth = dict.fromkeys([*_ROLES, "pre"], 0)
    for closes, tag, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        depth[tag] = depth.get(tag, 0) + (-1 if closes else 1)
        role = next((role for name, role in _ROLES.items() if depth[name] > 0), Role.SAID)
        yield Stretch(html.unescape(text), role, depth["pre"] > 0)


def json_message(data: dict[str, Any]) -> Message | None:
    """Reads one message of `result.json`. Returns None for a notice."""
    if data.get("type") == "service":
        return None
    author, text = str(data.get("from") or ""), data.get("text", "")
    if data.get("type") == "unsupported" or "rich_message" in data:
        body = [Stretch(" ".join(_texts(data.get("rich_message"))) or "…", Role.DOUBTFUL)]
    else:
        body = [_stretch(part) for part in ([text] if isinstance(text, str) else text)]
    if data.get("forwarded_from", author) != author:
        body = [part._replace(role=Role.QUOTED) for part in body]
    file = data.get("file", "")
    file = data.get("file_name", "") if file.startswith("(File ") else file
    return Message(
        author,
        _moment(data, "date"),
        tuple(body),
        id=str(data.get("id", "")),
        attachments=(str(file),) if file else (),
        edited=_edited(data),
        account=f"telegram:{data['from_id']}" if data.get("from_id") else "",
    )


def api_message(data: dict[str, Any]) -> Message:
    """Reads a message that the bot got. It is in local time, and cut up as its export is."""
    text = data.get("text", data.get("caption", "")).encode("utf-16-le")
    entities = data.get("entities", data.get("caption_entities", ()))
    spans = [(e["offset"] * 2, (e["offset"] + e["length"]) * 2, e["type"]) for e in entities]
    body = []
    for start, end in pairwise(sorted({0, len(text), *(n for span in spans for n in span[:2])})):
        kinds = [kind.removeprefix("expandable_") for low, up, kind in spans if low <= start < up]
        role = next((_ROLES[kind] for kind in kinds if kind in _ROLES), Role.SAID)
        body.append(Stretch(text[start:end].decode("utf-16-le", "replace"), role, "pre" in kinds))
    id_ = str(data["message_id"])
    return Message(
        "",
        datetime.fromtimestamp(data["date"]),
        tuple(body),
        id=f"private {id_}" if data["chat"]["type"] == "private" else id_,
        edited="edit_date" in data and datetime.fromtimestamp(data["edit_date"]),
        account=f"telegram:user{data['from']['id']}",
    )


def _edited(data: dict[str, Any]) -> datetime | bool:
    """Returns when it was edited, or False. Telegram also sets `edited` for a reaction."""
    edited = _moment(data, "edited")
    reactions = (one for kind in data.get("reactions") or () for one in kind.get("recent") or ())
    times = filter(None, (_moment(one, "date") for one in reactions))
    if edited is None or any(abs(time - edited).total_seconds() <= 5 for time in times):
        return False
    return edited


def _stretch(part: Any) -> Stretch:
    if isinstance(part, str):
        return Stretch(part)
    return Stretch(str(part["text"]), _ROLES.get(part["type"], Role.SAID), part["type"] == "pre")


def _moment(data: dict[str, Any], key: str) -> datetime | None:
    if key in data:
        return datetime.fromisoformat(data[key]).replace(tzinfo=None)
    seconds = data.get(f"{key}_unixtime")
    return datetime.fromtimestamp(int(seconds), UTC).replace(tzinfo=None) if seconds else None


def _texts(value: Any) -> Iterator[str]:
    """The words of a rich message, whose layout is not published."""
    left = [value]
    while left:
        match left.pop():
            case dict(inner):
                left += reversed(
                    [v for k, v in inner.items() if k == "text" or not isinstance(v, str)]
                )
            case list(inner):
                left += reversed(inner)
            case str(text):
                yield text
