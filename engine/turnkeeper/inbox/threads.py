"""Any saved or pasted text, as messages."""

import re
from collections.abc import Callable, Iterator
from datetime import date

from turnkeeper.core.problems import Problems, Where
from turnkeeper.inbox.chats import chat_messages
from turnkeeper.inbox.clocks import shown_moment
from turnkeeper.inbox.markup import Passage, Role, Stretch, passages
from turnkeeper.inbox.messages import Message

IsPlayer = Callable[[str], bool]

_PAGE = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|div|article)", re.IGNORECASE)
_JSON = re.compile(r'\s*\{\s*"(?:about|name|type|id|messages|chats)"\s*:')
_BYLINES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:(?:(?:unread )?post ?)?by|(?:непрочитанное )?сообщение) ?(?P<name>.+?) » (?P<date>.*)",
        r"(?:автор|author|от|from): (?P<name>.+)",
        r"@?(?P<name>[^:]+?)(?:,| [-–—])? [(\[]?"
        r"(?P<date>(?:\d|[a-z]{3} \d)[^a-z]*?.{0,20}\d[ apm]*)[)\]]?:?",
        r"@?(?P<name>[^:]+):?",
        r"(?P<name>[^:]+): (?P<text>.+)",
    )
]


def read_messages(
    text: str, where: Where, today: date, is_player: IsPlayer, problems: Problems
) -> list[Message]:
    """In the source's order. `today` is a day near them, for dates that leave something out."""
    if _JSON.match(text):
        from turnkeeper.inbox.telegram import telegram_messages

        return telegram_messages(text, where)
    if _PAGE.match(text):
        from turnkeeper.inbox.forums import forum_messages

        return forum_messages(text, where)
    chat = chat_messages(text, where, today, problems)
    return list(_pasted(text, is_player)) if chat is None else chat


def _pasted(text: str, is_player: IsPlayer) -> Iterator[Message]:
    """A line that names a player, as a forum or a person heads a post, opens that player's."""
    lines, head = text.split("\n"), Message("", None, (), 1)
    start, previous = 0, -1
    for passage in passages([Stretch(text)]):
        first, previous = passage.line != previous, passage.line
        if not (first and (byline := _byline(passage, is_player))):
            continue
        yield from _headed(head, lines[start : passage.line])
        start = passage.line
        if byline.get("text"):
            lines[start] = re.sub(r"^[^:]*:(?:\[/\w+\]|[*_]+(?= ))? *", "", lines[start])
        else:
            start += 1
        head = Message(byline["name"], shown_moment(byline.get("date", "")), (), start + 1)
    yield from _headed(head, lines[start:])


def _byline(passage: Passage, is_player: IsPlayer) -> dict[str, str] | None:
    if passage.role is not Role.SAID or passage.code or passage.text[:1].isspace():
        return None
    for pattern in _BYLINES if len(passage.text) < 200 else _BYLINES[-1:]:
        found = pattern.fullmatch(passage.text)
        parts = found.groupdict() if found else {}
        # A byline has nothing but a name and a date: anything more may be an order.
        bare = "date" not in parts or "»" in passage.text or shown_moment(parts["date"])
        # A forum's byline opens a post whoever wrote it, or it would pass for the last player's.
        if found and bare and (pattern is _BYLINES[0] or is_player(parts["name"])):
            return parts
    return None


def _headed(head: Message, lines: list[str]) -> Iterator[Message]:
    if any(line.strip() for line in lines):
        yield Message(head.author, head.sent, (Stretch("\n".join(lines)),), head.line)
