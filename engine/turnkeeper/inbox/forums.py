"""Saved pages of phpBB, XenForo and mybb.ru."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.inbox.clocks import shown_moments, zone_shift
from turnkeeper.inbox.html_text import laid_out, one_line_text
from turnkeeper.inbox.markup import plain
from turnkeeper.inbox.messages import Message
from turnkeeper.inbox.pastes import IsPlayer
from turnkeeper.inbox.unknown_pages import unknown_page_messages


class Forum(NamedTuple):
    """CSS selectors. Each but `post` is looked for inside a post, and `authors` in their order."""

    post: str
    body: str
    authors: tuple[str, ...]
    date: str


FORUMS = (
    Forum("article[data-content^=post-]", ".message-body .bbWrapper", (".username",), "time"),
    Forum("div.post", ".post-content", (".pa-author a", ".pa-author"), "h3 .permalink"),
    Forum(
        ".post",
        "div.content",
        (":is(.postprofile, .author) :is(.username, .username-coloured)", ".postprofile dt"),
        ".author",
    ),
)
_USER = re.compile(r"(?:[?&]u=|profile\.php\?id=)(\d+)")


def forum_messages(
    text: str, where: Where, today: date, is_player: IsPlayer, problems: Problems
) -> list[Message]:
    """In the page's order. A page in which no forum's authors are found is read as unknown."""
    page = BeautifulSoup(text.replace("<?xml", "<?", 1), "html.parser")  # or it warns of XML
    try:
        for forum in FORUMS:
            posts = [
                (p, body) for p in page.select(forum.post) if (body := p.select_one(forum.body))
            ]
            authors = [_author(forum, post) for post, _ in posts]
            if any(name for name, _ in authors):
                times = _times(forum, [post for post, _ in posts], where, today, problems)
                return list(map(_message, posts, authors, times))
        if found := unknown_page_messages(page, where, today, is_player, problems):
            return found
    except RecursionError:
        raise refusal("inbox.not-a-thread", where) from None
    raise refusal("inbox.not-a-thread", where)


def _message(tags: tuple[Tag, Tag], author: tuple[str, str], sent: datetime | None) -> Message:
    (post, body), (name, account) = tags, author
    return Message(
        name,
        sent,
        tuple(laid_out(body)),
        body.sourceline or 0,
        id=re.sub(r"\D", "", str(post.get("data-content") or post.get("id") or "")),
        account=account,
        doubt="" if name else "page",
    )


def _author(forum: Forum, post: Tag) -> tuple[str, str]:
    """The name and the account. Either is empty if the page does not give it."""
    tags = (tag for selector in forum.authors for tag in post.css.iselect(selector))
    tag = next(filter(one_line_text, tags), None)
    name = " ".join(plain(str(post.get("data-author", ""))).split())
    if tag is None or (name and name != one_line_text(tag)):
        return name, ""
    linked = _USER.search(str(tag.get("href", "")))
    user = linked[1] if linked else str(tag.get("data-user-id", ""))
    return one_line_text(tag), f"forum:{user}" if user.strip("0") else ""


def _times(
    forum: Forum, posts: list[Tag], where: Where, today: date, problems: Problems
) -> Iterator[datetime | None]:
    """The page's own words come first, since they are in the zone that the GM sets deadlines in.

    For «Сегодня 19:00» or "5 minutes ago", the markup's exact time is moved to that zone.
    """
    tags = [post.select_one(forum.date) for post in posts]
    texts = [plain(tag.get_text(" ")).rpartition("»")[2].strip() if tag else "" for tag in tags]
    exact = list(map(_exact_time, posts, tags))
    shifts = [zone_shift(t, text) if t else None for t, text in zip(exact, texts, strict=True)]
    usual = next(filter(None, shifts), timedelta())
    lines = [post.sourceline or 0 for post in posts]
    shown = shown_moments(list(zip(texts, lines, strict=True)), where, today, problems)
    for moment, text, time, shift in zip(shown, texts, exact, shifts, strict=True):
        if time and not (moment and ":" in text):
            moment = time + (usual if shift is None else shift)
        yield moment


def _exact_time(post: Tag, shown: Tag | None) -> datetime | None:
    time = shown if shown is None or shown.name == "time" else shown.select_one("time")
    with suppress(ValueError, OverflowError, OSError):
        if time and time.has_attr("datetime"):
            exact = datetime.fromisoformat(str(time["datetime"]))
        else:
            exact = datetime.fromtimestamp(int(str(post.get("data-posted"))), UTC)
        return exact.replace(tzinfo=None) if 1970 < exact.year < 3000 else None
    return None
