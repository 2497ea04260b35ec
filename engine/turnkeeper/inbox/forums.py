"""Saved pages of phpBB, XenForo and mybb.ru."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from turnkeeper.core.problems import refusal
from turnkeeper.inbox.clocks import thread_times, zone_shift
from turnkeeper.inbox.html_text import laid_out, one_line_text
from turnkeeper.inbox.markup import plain
from turnkeeper.inbox.messages import Message, Source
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


def forum_messages(text: str, source: Source) -> list[Message]:
    """Returns the posts in the page's order. Refuses a page that has none."""
    page = BeautifulSoup(text.replace("<?xml", "<?", 1), "html.parser")  # or it warns of XML
    with suppress(RecursionError):
        for forum in FORUMS:
            posts = [post for post in page.select(forum.post) if post.select_one(forum.body)]
            if any(_author(forum, post)[0] for post in posts):
                times = zip(posts, _times(forum, posts, source), strict=True)
                return [_message(forum, post, sent) for post, sent in times]
        if found := unknown_page_messages(page, source):
            return found
    raise refusal("inbox.not-a-thread", source.where)


def _message(forum: Forum, post: Tag, sent: datetime | None) -> Message:
    name, account = _author(forum, post)
    (body,) = post.select(forum.body, limit=1)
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


def _times(forum: Forum, posts: list[Tag], source: Source) -> Iterator[datetime | None]:
    """Yields each post's time as the page shows it, as deadlines are set in that zone.

    For «Сегодня 19:00» or "5 minutes ago", the markup's exact time is moved to that zone.
    """
    tags = [post.select_one(forum.date) for post in posts]
    texts = [plain(tag.get_text(" ")).rpartition("»")[2].strip() if tag else "" for tag in tags]
    exact = list(map(_exact_time, posts, tags))
    shifts = [zone_shift(t, text) if t else None for t, text in zip(exact, texts, strict=True)]
    usual = next(filter(None, shifts), timedelta())
    lines = [post.sourceline or 0 for post in posts]
    shown = thread_times(list(zip(texts, lines, strict=True)), source)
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
