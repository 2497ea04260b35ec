"""Where a GM posts: each place's limit and markup. One renderer serves them all."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from turnkeeper.core.text import harmless, one_line, without_mentions
from turnkeeper_cli.render import blocks as b

# BBCode has no escape, so an invisible space breaks the tag. `2[F]` is no forum's tag.
_TAG = re.compile(r"\[(?![FPTJ]\])")
# Nor do the chats share one, so their marks give way to characters that look the same.
_LOOK_ALIKES = str.maketrans("*_~`|", "∗ˍ∼ˋ∣")
_ACTIVE = re.compile(r"(?<=\])(?=\()|(?<=<)(?=[@#:t])|^(?=[#>])")


def _for_forums(text: str) -> str:
    return without_mentions(_TAG.sub("[\u200b", one_line(text)))


def _for_chats(text: str) -> str:
    return without_mentions(_ACTIVE.sub("\u200b", one_line(text).translate(_LOOK_ALIKES)))


class Place(NamedTuple):
    """A chat's or forum's limit and markup. Each mark is for `str.format`, or empty for none."""

    limit: int
    escape: Callable[[str], str]
    bold: str = "{}"
    heading: str = ""
    spoiler: str = ""  # takes the title and the text
    code: str = "```\n{}\n```"
    lists: bool = False
    tables: bool = False
    in_bytes: bool = False
    line_spoiler: str = ""  # for clients that end a spoiler with its line
    most_marks: int = 0  # bold pieces and spoilers in one post; further ones would be lost

    def size(self, text: str) -> int:
        """The text's size as the place counts it. An emoji is two characters, as is a line end."""
        units = len(text.encode()) if self.in_bytes else len(text.encode("utf-16-le")) // 2
        return units + text.count("\n")

    def holds(self, text: str, room: int) -> bool:
        marks = (text.count("**") + text.count("||")) // 2
        return self.size(text) <= room and (not self.most_marks or marks <= self.most_marks)


_FORUM = Place(0, _for_forums, "[b]{}[/b]", "[u][b]{}[/b][/u]", code="[code]{}[/code]")
_SPOILER = '[spoiler="{}"]\n{}\n[/spoiler]'
PLACES = {
    "whatsapp": Place(65_536, _for_chats, "*{}*"),
    "telegram": Place(4096, _for_chats, "**{}**", line_spoiler="||{}||", most_marks=100),
    "discord": Place(2000, _for_chats, "**{}**", "## {}", "**{}**\n||{}||"),
    "vk": Place(9000, _for_chats, heading="— {} —", code="{}"),
    "phpbb": _FORUM._replace(limit=60_000, lists=True),
    "xenforo": _FORUM._replace(limit=10_000, spoiler=_SPOILER, lists=True, tables=True),
    "mybb": _FORUM._replace(limit=65_535, spoiler=_SPOILER, tables=True, in_bytes=True),
}


def written_for(place: Place, blocks: Sequence[b.Block]) -> str:
    """Writes the blocks in the place's markup. No line is wrapped, as a phone does that better."""
    return "\n".join(_lines(place, blocks)).strip("\n") + "\n"


def _lines(place: Place, blocks: Sequence[b.Block]) -> Iterator[str]:
    for block in b.filled(blocks):
        match block:
            case b.Heading(text, level):
                is_major = level < 3 or place.bold == "{}"
                form = place.heading if place.heading and is_major else place.bold
                yield from ("", form.format(place.escape(text).strip()))
            case b.Paragraph(line):
                yield _line(place, b.as_line(line))
            case b.Bullets(lines) if place.lists:
                yield _list(place, lines)
            case b.Bullets(lines):
                for depth, item in b.nested(lines):
                    yield "\u2003" * depth + ("◦ " if depth else "• ") + _line(place, item)
            case b.Table(head) if place.tables:
                rows = [[place.bold.format(place.escape(cell)) if cell else "" for cell in head]]
                rows += [[*map(place.escape, row)] for row in block.texts()]
                cells = ("".join(f"[td]{cell}[/td]" for cell in row) for row in rows)
                yield "[table]" + "".join(f"[tr]{row}[/tr]" for row in cells) + "[/table]"
            case b.Table():
                yield from _lines(place, [b.Bullets(b.table_lines(block))])
            case b.Fold(title, inner) if place.spoiler:
                label = place.escape(one_line(title).translate(str.maketrans('[]"', "()'"))).strip()
                text = written_for(place._replace(spoiler=""), inner).strip()  # they do not nest
                yield place.spoiler.format(label, text)
            case b.Fold(title, inner) if place.line_spoiler:
                text = written_for(place._replace(line_spoiler=""), inner)
                yield place.bold.format(place.escape(title).strip())
                yield from map(place.line_spoiler.format, filter(None, text.split("\n")))
            case b.Fold(title, inner):
                yield from _lines(place, [b.Heading(title, 3), *inner])
            case b.Code(text):
                # VK has no such block. A sheet comes back as orders, so it gets no look-alikes.
                text = without_mentions(harmless(text)).rstrip("\n").replace("```", "ˋˋˋ")
                yield place.code.format(re.sub(r"(?i)\[(?=/?code)", "[\u200b", text))


def _line(place: Place, line: b.Line) -> str:
    lead = place.escape(line.lead).strip()
    return f"{place.bold.format(lead) if lead else ''} {place.escape(line.text)}".strip()


def _list(place: Place, lines: Sequence[b.Line | str]) -> str:
    items = (
        f"[*]{_line(place, line)}\n" + (_list(place, line.under) + "\n" if line.under else "")
        for line in map(b.as_line, lines)
    )
    return f"[list]\n{''.join(items)}[/list]"
