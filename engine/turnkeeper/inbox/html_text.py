"""The text of a piece of HTML, with its quotations and signatures marked."""

import re
from collections.abc import Iterator

from bs4 import Tag
from bs4.element import NavigableString, PreformattedString

from turnkeeper.inbox.markup import Role, Stretch, plain

# These three are looked for in a tag's classes.
_QUOTE = re.compile(r"quote(?:[-_]?(?:box|header|container))?(?: |$)", re.IGNORECASE)
_SIGNATURE = re.compile(r"signature(?: |$)|\bsig\b", re.IGNORECASE)
_POST = re.compile("message|post", re.IGNORECASE)  # some forums put every post in a blockquote
_OWN_BOXES = {"spoiler-box", "hide-box"}  # mybb.ru draws these as quotations too
_FURNITURE = {"notice", "lastedit", "bbCodeBlock-title", "bbCodeBlock-expandLink", "legend"}
_FURNITURE |= {"acchide", "post-rating", "post-vote"}
_UNSHOWN = {"script", "style", "button", "cite", "noscript", "template"}
_UNSHOWN |= {"title", "nav", "select", "textarea", "svg"}
_BLOCKS = {"p", "div", "li", "ul", "ol", "tr", "table", "blockquote", "pre", "hr", "dl", "dd"}
_BLOCKS |= {"h1", "h2", "h3", "h4", "h5", "h6", "dt", "article", "section", "aside", "header"}
_LOCKED = re.compile("для просмотра скрытого текста|to view (the )?hidden", re.IGNORECASE)
_WHITE = re.compile(r"[ \t\n\r\f]+")
_EDGE = "\0"  # where a block starts or ends: a line end, unless one is already there


def laid_out(tag: Tag) -> list[Stretch]:
    """The text, in the lines that a browser would show."""
    return _lines(_stretches(tag, Role.SAID, False))


def one_line_text(tag: Tag) -> str:
    text = "".join(part.text for part in laid_out(tag))
    return " ".join(plain(text).replace("&amp;", "&").split())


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
    """Whether the forum added the tag itself, as it does a box's title."""
    around = _classes(tag.parent)
    title = ("codebox" in around and tag.name == "p" and not tag.find("code")) or (
        "spoiler-box" in around and tag.name == "div" and tag.has_attr("onclick")
    )
    return title or tag.name in _UNSHOWN or bool(_classes(tag) & _FURNITURE)


def _role(tag: Tag) -> Role:
    classes = _classes(tag)
    if classes & _OWN_BOXES:
        return Role.DOUBTFUL if _LOCKED.search(tag.get_text()) else Role.SAID
    named = " ".join([*classes, str(tag.get("data-role", ""))])
    if _SIGNATURE.search(named):
        return Role.SIGNATURE
    if tag.name in ("s", "strike", "del") or "line-through" in str(tag.get("style", "")):
        return Role.STRUCK
    in_a_box = _classes(tag.parent) & {*_OWN_BOXES, "blockcode", "code-box"}
    if _QUOTE.search(named) or (tag.name == "blockquote" and not (in_a_box or _POST.search(named))):
        return Role.QUOTED
    return Role.SAID


def _lines(stretches: Iterator[Stretch]) -> list[Stretch]:
    """Lays the text out in lines, and joins neighbours of one role so that their tags pair."""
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
