"""Blocks for the terminal. They read well at 80 columns, without colour and in a pipe."""

import io
from collections.abc import Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table as RichTable
from rich.text import Text

from turnkeeper.core.text import harmless, one_line
from turnkeeper_cli.render import blocks as b

WIDEST = 110
_BOLD = Style(bold=True)
_TONES = {
    "": Style(),
    "good": Style(color="green"),
    "bad": Style(color="red"),
    "warn": Style(color="yellow"),
    "quiet": Style(dim=True),
}


def render(blocks: Sequence[b.Block], language: str) -> str:
    text = io.StringIO()
    show(blocks, Console(file=text, width=80, color_system=None))
    return text.getvalue()


def show(blocks: Sequence[b.Block], console: Console) -> None:
    width = max(min(console.width, WIDEST), 20)
    console.print(Group(*_parts(blocks, width, first=True)), crop=False, width=width)


def _parts(blocks: Sequence[b.Block], width: int, first: bool) -> Iterator[RenderableType]:
    for block in b.filled(blocks):
        match block:
            case b.Heading(text, level):
                gap = [] if first else [Segment.line()]
                lines = _wrapped(b.Line("", text), "", "", width)
                if level < 3:
                    length = min(cell_len(one_line(text)), width)
                    lines += [Segment("=-"[level - 1] * length, _TONES["quiet"]), Segment.line()]
                yield Segments(gap + lines)
            case b.Paragraph(line):
                yield Segments(_wrapped(b.as_line(line), "", "", width))
            case b.Bullets(items):
                lines = []
                for depth, item in b.nested(items):
                    lines += _wrapped(item, "  " * depth + "- ", "  " * (depth + 1), width)
                yield Segments(lines)
            case b.Table():
                yield _table(block)
            case b.Fold(title, inner):
                yield from _parts([b.Heading(title, 3), *inner], width, first)
            case b.Code(text):
                yield Segments([Segment(harmless(text).rstrip("\n") + "\n")])
        first = False


def _wrapped(line: b.Line, opening: str, indent: str, width: int) -> list[Segment]:
    # rich's own wrapping would take longer than resolving the turn.
    text, style = b.whole(line), _TONES[line.tone]
    stressed, room = len(one_line(line.lead.strip())), max(width - len(indent), 10)
    segments = []
    while True:
        cut = len(text) if len(text) <= room else text.rfind(" ", 1, room + 1)
        cut = room if cut < 0 else cut
        split = min(max(stressed, 0), cut)
        segments += [Segment(opening), Segment(text[:split], style + _BOLD)]
        segments += [Segment(text[split:cut], style), Segment.line()]
        rest = text[cut:].lstrip(" ")
        text, stressed, opening = rest, stressed - len(text) + len(rest), indent
        if not text:
            return [segment for segment in segments if segment.text]


def _table(table: b.Table) -> RichTable:
    drawn = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for title, numeric in zip(table.head, table.numeric(), strict=True):
        drawn.add_column(
            Text(one_line(title)), justify="right" if numeric else "left", overflow="fold"
        )
    for row in table.rows:
        lines = map(b.as_line, row)
        drawn.add_row(*(Text(b.whole(line), _TONES[line.tone]) for line in lines))
    return drawn
