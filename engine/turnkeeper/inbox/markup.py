"""BBCode and chat markup, taken off a message so that only its author's own words count."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    SAID = "said"
    QUOTED = "quoted"  # a forwarded message too
    STRUCK = "struck"
    SIGNATURE = "signature"
    DOUBTFUL = "doubtful"  # after a quotation that is never closed, or hidden from the saved page


class Stretch(NamedTuple):
    """Text as its source gives it, with line ends and any markup that the source left in."""

    text: str
    role: Role = Role.SAID
    code: bool = False


class Passage(NamedTuple):
    """A line, or the part of one that has one role. `line` counts from 0 in its message.

    The indentation is kept, for YAML. A blank line is a passage with no text.
    """

    line: int
    text: str
    role: Role = Role.SAID
    code: bool = False


_ROLES = {"quote": Role.QUOTED, "s": Role.STRUCK, "strike": Role.STRUCK, "del": Role.STRUCK}
_FENCES = ("code", "```", "~~~")
_DECORATION = (
    "spoiler|ispoiler|hide|list|size|color|font|center|left|right|justify|align|indent|url|"
    "table|tr|td|th|ul|ol|sub|sup|mark|heading|user|hr|add|b|i|u"
)
_TAG = re.compile(
    rf"\[(?P<closes>/?)(?P<name>{'|'.join(_ROLES)}|code|{_DECORATION}|\*|li)"
    r"""(?:(?:=|[ ](?=\w+=))(?:"[^"\n]{0,200}"|[^\]\n"]){0,300})?\]"""
    r"|(?P<fence>```|~~~)(?:[a-z]*[ ]*$)?",
    re.IGNORECASE | re.MULTILINE,
)
_STRUCK = re.compile(r"(?<![\w~])(~~|~(?!\d))(?=[^\s~])([^~]{1,500}?)(?<=\S)\1(?![\w~])")
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*\*?|__?|\|\||`)(?=[^\s*_|])([^*`|]{1,500}?)(?<=\S)\1(?![\w*])"
)
_CITATION = re.compile(
    r"[^:]{1,60} (?:(?:на)?писал\(а\)|сказал\(а\)|wrote|said):(?: ?↑.{0,40})?", re.IGNORECASE
)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#[xX][\da-fA-F]{1,6});")
_SPACES = "\u00a0\u202f\u2007\u2009\u3000"
_UNSEEN = "\u200b\u200c\u200e\u200f\u2060\ufeff\u00ad"
_DIRECTIONS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_PLAIN = str.maketrans(_SPACES, " " * len(_SPACES), _UNSEEN + _DIRECTIONS)


def plain(text: str) -> str:
    """Returns the text with ordinary spaces, and without invisible marks."""
    return text if text.isascii() else text.translate(_PLAIN)


def passages(body: Iterable[Stretch]) -> Iterator[Passage]:
    """Yields a message's passages. Those after «Аня написал(а):» may be a quotation."""
    quoting = ""  # `next`, or `on` once it has begun
    for passage in lines_of(body):
        if passage.role is not Role.SAID:
            quoting = ""
        elif _CITATION.fullmatch(passage.text):
            quoting, passage = "next", passage._replace(role=Role.QUOTED)
        elif quoting and passage.text:
            quoting, passage = "on", passage._replace(role=Role.DOUBTFUL)
        elif quoting == "on":
            quoting = ""
        yield passage


def lines_of(body: Iterable[Stretch]) -> Iterator[Passage]:
    """Yields a message's passages, with the roles that its markup gives them."""
    number, parts = 0, list[Stretch]()
    for stretch in (inner for outer in body for inner in _untagged(outer)):
        for index, text in enumerate(stretch.text.split("\n")):
            if index:
                yield from _line(number, parts)
                number, parts = number + 1, []
            if parts and parts[-1][1:] == stretch[1:]:
                text = parts.pop().text + text
            if text:
                parts.append(stretch._replace(text=text))
    yield from _line(number, parts)


def _untagged(stretch: Stretch) -> Iterator[Stretch]:
    """Cuts a stretch at its tags. All that follows a quotation that is never closed is doubtful."""
    if stretch.code or stretch.role is not Role.SAID:
        yield stretch
        return
    opened: list[str] = []
    done, doubtful, is_code = 0, False, False
    for tag, name, closes, closers in _tags(stretch.text):
        role = _ROLES[opened[0]] if opened else Role.SAID
        yield Stretch(
            stretch.text[done : tag.start()], Role.DOUBTFUL if doubtful else role, is_code
        )
        done = tag.end()
        if name in _FENCES:
            is_code = not closes
        elif name in ("*", "li") and not closes:
            yield Stretch("- " if _starts_a_line(tag) else "; ", role)
        elif name in ("td", "th") and closes:
            yield Stretch(" ", role)
        elif name in _ROLES and not closes:
            doubtful |= closers <= opened.count(name)
            opened.append(name)
        elif name in opened:
            del opened[len(opened) - 1 - opened[::-1].index(name)]
    yield Stretch(stretch.text[done:], Role.DOUBTFUL if doubtful or opened else Role.SAID, is_code)


def _tags(text: str) -> Iterator[tuple[re.Match[str], str, bool, int]]:
    """Yields each tag outside code, its name, whether it closes, and how many later close it."""
    tags, fence = list(_TAG.finditer(text)), ""
    closers = Counter(tag["name"].lower() for tag in tags if tag["closes"])
    for tag in tags:
        name = (tag["name"] or tag["fence"]).lower()
        closes = bool(tag["closes"]) or name == fence
        closers[name] -= bool(tag["closes"])
        is_a_list = name in ("b", "i", "u", "s") and not closes and _is_a_list(tag, closers[name])
        if fence in ("", name) and not is_a_list:
            if name in _FENCES:
                fence = "" if closes else name
            yield tag, name, closes, closers[name]


def _is_a_list(tag: re.Match[str], closers: int) -> bool:
    """`access: [b]` is YAML, unless something closes it."""
    before = tag.string[max(tag.start() - 2, 0) : tag.start()]
    after = tag.string[tag.end() : tag.end() + 1]
    return closers < 1 or (before == ": " and after in ("\n", "}", ",", ""))


def _starts_a_line(tag: re.Match[str]) -> bool:
    before = tag.string[max(tag.start() - 40, 0) : tag.start()].rpartition("\n")[2]
    return not _TAG.sub("", before).strip()


def _line(number: int, parts: list[Stretch]) -> Iterator[Passage]:
    parts = [part._replace(text=_unescaped(part.text)) for part in parts]
    parts = [part for part in parts if part.text.strip()]
    if not parts:
        yield Passage(number, "")
    for text, role, code in parts:
        if code or role is not Role.SAID:
            yield Passage(number, text.rstrip(), role, code)
        elif text.lstrip().startswith(">"):
            yield Passage(number, text.strip().lstrip("> "), Role.QUOTED)
        else:
            yield from _chat_markup(number, text)


def _chat_markup(number: int, text: str) -> Iterator[Passage]:
    for _ in range(2):  # one kind may lie inside another
        text = _EMPHASIS.sub(r"\2", text)
    for index, part in enumerate(_STRUCK.split(text)):
        if index % 3 != 1 and part.strip():
            yield Passage(number, part.rstrip(), Role.STRUCK if index % 3 else Role.SAID)


def _unescaped(text: str) -> str:
    return plain(_ENTITY.sub(lambda entity: html.unescape(entity[0]), text).replace("\n", " "))
