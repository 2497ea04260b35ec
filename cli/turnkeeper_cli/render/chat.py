"""Short lines with no tables, for WhatsApp, Telegram and Discord."""

import re
from collections.abc import Iterator, Sequence

from turnkeeper.core.text import harmless, one_line
from turnkeeper_cli.render import blocks as b

WIDTH = 100
# The chats share no escape, so their marks give way to characters that look the same.
_LOOK_ALIKES = str.maketrans("*_~`|", "∗ˍ∼ˋ∣")
_ACTIVE = re.compile(r"(?<=@)(?=\S)|(?<=\])(?=\()|(?<=<)(?=[@#:t])|^(?=[#>])")


def render(blocks: Sequence[b.Block], language: str = "en") -> str:
    return "\n".join(_lines(blocks)).strip("\n") + "\n"


def escape(text: str) -> str:
    return _ACTIVE.sub("\u200b", one_line(text).translate(_LOOK_ALIKES))


def _short(line: b.Line, opening: str) -> Iterator[str]:
    """A long line is broken after a clause if it can be, since phones wrap the rest themselves."""
    text, indent = escape(b.whole(line)), " " * len(opening)
    while len(opening + text) > WIDTH:
        room = WIDTH - len(opening)
        cuts = (text.rfind(mark, room // 3, room) + len(mark) for mark in (". ", "; ", ", ", " "))
        cut = next((cut for cut in cuts if cut > 2), room)
        yield opening + text[:cut].rstrip()
        text, opening = escape(text[cut:]), indent
    yield opening + text


def _lines(blocks: Sequence[b.Block]) -> Iterator[str]:
    for block in b.filled(blocks):
        match block:
            case b.Heading(text):
                yield from ("", f"*{escape(text).strip()}*")
            case b.Paragraph(line):
                yield from _short(b.as_line(line), "")
            case b.Bullets(lines):
                for depth, item in b.nested(lines):
                    yield from _short(item, "  " * depth + ("◦ " if depth else "• "))
            case b.Table():
                yield from _lines([b.Bullets(b.table_lines(block))])
            case b.Fold(title, inner):
                yield from _lines([b.Heading(title), *inner])
            case b.Code(text):
                yield from ("```", harmless(text).rstrip("\n").replace("```", "ˋˋˋ"), "```")
