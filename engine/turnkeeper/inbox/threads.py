"""Any saved or pasted text, as messages."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import date, datetime
from itertools import pairwise
from typing import Any

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.core.text import is_page
from turnkeeper.inbox import discord, telegram
from turnkeeper.inbox.chats import chat_messages
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import IsPlayer, Message, Source
from turnkeeper.inbox.pastes import cut_at_names, pasted_messages

__all__ = ["IsPlayer", "read_messages"]

# A fence or a comment above a chat's JSON makes it damaged JSON, and not a paste.
_JSON = re.compile(
    r'\s*\{\s*"(?:about|name|type|id|messages|chats|guild|channel)"\s*:'
    r'|\s*(?:(?:```|//).*\n)?\{\s*"(?s:.*?)"messages"\s*:\s*\['
)


def read_messages(
    text: str, where: Where, today: date, is_player: IsPlayer, problems: Problems
) -> list[Message]:
    """Returns the messages, oldest first. `today` fills in what their dates leave out."""
    source = Source(where, today, is_player, problems)
    if _JSON.match(text):
        return cut_at_names(_json_messages(text, where, is_player), is_player)
    if is_page(text):
        if telegram.PAGE.search(text):
            return cut_at_names(telegram.page_messages(text), is_player)
        from turnkeeper.inbox.forums import forum_messages  # bs4 is slow to load

        return _oldest_first(forum_messages(text, source))
    if (chat := chat_messages(text, source)) is not None:
        return cut_at_names(sorted(chat, key=lambda one: one.sent or datetime.min), is_player)
    return _oldest_first(pasted_messages([Stretch(text)], source))


def _json_messages(text: str, where: Where, is_player: IsPlayer) -> Iterator[Message]:
    try:
        export = json.loads(text)
    except json.JSONDecodeError as error:
        at = where.inside(error.lineno, error.colno)
        raise refusal("inbox.bad-json", at, cause=error.msg) from None
    except (RecursionError, ValueError):
        raise refusal("inbox.not-a-chat", where) from None
    read: Callable[[Any], Message | None]
    match export:
        case {"channel": dict(), "messages": list(listed)}:
            service, read = "DiscordChatExporter", lambda one: discord.json_message(one, is_player)
        case {"messages": list(listed)} | {"chats": {"list": [{"messages": list(listed)}]}}:
            service, read = "Telegram", telegram.json_message
        case {"chats": {"list": list(chats)}}:
            raise refusal("inbox.several-chats", where, count=len(chats))
        case _:
            raise refusal("inbox.not-a-chat", where)
    for number, data in enumerate(listed, 1):
        try:
            if message := read(data):
                yield message
        except (AttributeError, KeyError, TypeError, ValueError, OverflowError, OSError):
            raise refusal("inbox.bad-message", where, number=number, service=service) from None


def _oldest_first(posts: list[Message]) -> list[Message]:
    """Sorts by time. A post with none stays after its neighbour.

    A thread that mostly runs backwards is turned round first, so that equal times are too.
    """
    times = [post.sent for post in posts if post.sent]
    numbers = [int(post.id[-18:]) for post in posts if post.id]
    trend = sum((a < b) - (a > b) for a, b in pairwise(times))
    if (trend or sum((a < b) - (a > b) for a, b in pairwise(numbers))) < 0:
        posts = posts[::-1]
    keys = [datetime.min]
    for post in posts:
        keys.append(post.sent or keys[-1])
    return [posts[n] for n in sorted(range(len(posts)), key=lambda n: keys[n + 1])]
