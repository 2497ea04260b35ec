"""Saved pages of phpBB, XenForo and mybb.ru."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString

from turnkeeper.core.problems import Where, refusal
from turnkeeper.inbox.clocks import shown_moment
from turnkeeper.inbox.markup import Role, Stretch, plain
from turnkeeper.inbox.messages import Message


class Forum(NamedTuple):
    """CSS selectors. Each but `post` is looked for inside a post."""

    post: str
    body: str
    author: str
    date: str


FORUMS = (
    Forum("article[data-content^=post-]", ".message-body .bbWrapper", ".username", "time"),
    Forum("div.post", ".post-content", ".pa-author a, .pa-author:not(:has(a))", "h3 .permalink"),
    Forum(
        "div.post",
        "div.content",
        ".postprofile dt [class^=username], .postprofile dt:not(:has([class^=username]))",
        "p.author",
    ),
)
_QUOTES = {"bbCodeBlock--quote", "quote-box", "quotebox"}
_OWN_BOXES = {"spoiler-box", "hide-box"}  # mybb.ru draws these as quotations too
_SIGNATURES = {"signature", "post-sig", "sig-content", "message-signature"}
_FURNITURE = {"notice", "lastedit", "bbCodeBlock-title", "bbCodeBlock-expandLink", "legend"}
_FURNITURE |= {"acchide", "post-rating", "post-vote"}
_UNSHOWN = {"script", "style", "button", "cite", "noscript", "template"}
_BLOCKS = {"p", "div", "li", "ul", "ol", "tr", "table", "blockquote", "pre", "hr", "dl", "dd"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6"}
_LOCKED = re.compile("для просмотра скрытого текста|to view (the )?hidden", re.IGNORECASE)
_WHITE = re.compile(r"[ \t\n\r\f]+")


def forum_messages(text: str, where: Where) -> list[Message]:
    page = BeautifulSoup(text, "html.parser")
    try:
        for forum in FORUMS:
            posts = [(post, post.select_one(forum.body)) for post in page.select(forum.post)]
            if found := [_message(forum, post, body) for post, body in posts if body]:
                return found
    except RecursionError:
        raise refusal("inbox.not-a-thread", where) from None
    raise refusal("inbox.not-a-thread", where)


def _message(forum: Forum, post: Tag, body: Tag) -> Message:
    named = post.select_one(forum.author)
    author = post.get("data-author") or (_own_text(named) if named else "")
    return Message(
        " ".join(plain(str(author)).split()),
        _sent(post, post.select_one(forum.date)),
        tuple(_lines(_stretches(body, Role.SAID, False))),
        body.sourceline or 0,
        id=re.sub(r"\D", "", str(post.get("data-content") or post.get("id") or "")),
    )


def _own_text(tag: Tag) -> str:
    return "".join(part.text for part in _stretches(tag, Role.SAID, False))


def _sent(post: Tag, shown: Tag | None) -> datetime | None:
    """The page's own words come first, since they are in the zone that the GM sets deadlines in."""
    time = shown if shown is None or shown.name == "time" else shown.select_one("time")
    text = plain(shown.get_text(" ")).rpartition("»")[2] if shown else ""
    stamp = str(time.get("datetime", "")) if time else ""
    for source in (text if ":" in text else "", stamp.replace("T", " "), text):
        if moment := shown_moment(source):
            return moment
    posted = str(post.get("data-posted", ""))
    if posted.isdecimal() and len(posted) <= 10:
        return datetime.fromtimestamp(int(posted), UTC).replace(tzinfo=None)
    return None


_EDGE = "\0"  # where a block starts or ends: a line end, unless one is already there


def _stretches(tag: Tag, role: Role, code: bool) -> Iterator[Stretch]:
    for child in tag.children:
        if isinstance(child, NavigableString) and not isinstance(child, PreformattedString):
            text = str(child).replace(_EDGE, "")
            # The page's entities are decoded by now, and must not be decoded again.
            yield Stretch(
                (text if code else _WHITE.sub(" ", text)).replace("&", "&amp;"), role, code
            )
        elif isinstance(child, Tag) and not _is_furniture(child):
            edge = [Stretch(_EDGE, role)] if child.name in _BLOCKS else []
            inner = _role(child) if role is Role.SAID else role
            yield from edge
            if text := {"br": "\n", "li": "- ", "td": " ", "th": " "}.get(child.name, ""):
                yield Stretch(text, inner, code)
            is_code = child.name == "pre" or "codebox" in _classes(child)
            yield from _stretches(child, inner, code or is_code)
            yield from edge


def _classes(tag: Tag | None) -> set[str]:
    return set(tag.get_attribute_list("class")) if tag else set()


def _is_furniture(tag: Tag) -> bool:
    """What the forum adds itself, such as a box's title."""
    around = _classes(tag.parent)
    title = ("codebox" in around and tag.name == "p" and not tag.find("code")) or (
        "spoiler-box" in around and tag.name == "div" and tag.has_attr("onclick")
    )
    return title or tag.name in _UNSHOWN or bool(_classes(tag) & _FURNITURE)


def _role(tag: Tag) -> Role:
    classes = _classes(tag)
    if classes & _OWN_BOXES:
        return Role.DOUBTFUL if _LOCKED.search(tag.get_text()) else Role.SAID
    if classes & _SIGNATURES:
        return Role.SIGNATURE
    if tag.name in ("s", "strike", "del") or "line-through" in str(tag.get("style", "")):
        return Role.STRUCK
    in_a_box = _classes(tag.parent) & {*_OWN_BOXES, "blockcode", "code-box"}
    if classes & _QUOTES or (tag.name == "blockquote" and not in_a_box):
        return Role.QUOTED
    return Role.SAID


def _lines(stretches: Iterator[Stretch]) -> list[Stretch]:
    """As a browser lays them out, with neighbours of one role joined so that their tags pair."""
    joined: list[tuple[list[str], Role, bool]] = []
    fresh, bullet = True, False
    for text, role, code in stretches:
        if text == _EDGE:
            text = "" if fresh or bullet else "\n"
        elif (fresh or bullet) and not code:
            text = text.lstrip(" ")
        if text:
            fresh, bullet = text.endswith("\n"), text == "- "
            if not joined or joined[-1][1:] != (role, code):
                joined.append(([], role, code))
            joined[-1][0].append(text)
    return [Stretch("".join(texts), role, code) for texts, role, code in joined]
