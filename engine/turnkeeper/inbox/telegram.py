"""Telegram Desktop's `result.json`."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from turnkeeper.core.problems import Where, refusal
from turnkeeper.inbox.markup import Role, Stretch
from turnkeeper.inbox.messages import Message

_ROLES = {"blockquote": Role.QUOTED, "strikethrough": Role.STRUCK}


def telegram_messages(text: str, where: Where) -> list[Message]:
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        at = where.inside(error.lineno, error.colno)
        raise refusal("inbox.bad-json", at, cause=error.msg) from None
    except (RecursionError, ValueError):
        raise refusal("inbox.not-telegram", where) from None
    match export:
        case {"messages": list(listed)} | {"chats": {"list": [{"messages": list(listed)}]}}:
            return list(_messages(listed, where))
        case {"chats": {"list": list(chats)}}:
            raise refusal("inbox.several-chats", where, count=len(chats))
    raise refusal("inbox.not-telegram", where)


def _messages(listed: list[Any], where: Where) -> Iterator[Message]:
    for number, data in enumerate(listed, 1):
        try:
            if data.get("type") != "service":
                yield _message(data)
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError, OSError):
            raise refusal("inbox.bad-message", where, number=number) from None


def _message(data: dict[str, Any]) -> Message:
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
        reply_to=str(data.get("reply_to_message_id", "")),
        attachments=(str(file),) if file else (),
        edited=_moment(data, "edited") or False,
    )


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
