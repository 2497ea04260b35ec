"""What a report is made of. All text is plain: each format escapes it, so none is ever markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from turnkeeper.core.text import one_line

Tone = Literal["", "good", "bad", "warn", "quiet"]

_NUMBER = re.compile(r"[+\-−]?[\d.,]+ ?%?|[-–—]?")


class Line(NamedTuple):
    """A line of text. `lead` comes first, in bold, and `under` is a list nested below it.

    Only HTML shows `link` and `anchor`.
    """

    text: str
    lead: str = ""
    tone: Tone = ""
    under: Sequence["Line | str"] = ()
    link: str = ""
    anchor: str = ""


Row = list[Line | str | int]


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    line: Line | str


class Bullets(NamedTuple):
    lines: Sequence[Line | str]


class Table(NamedTuple):
    """A table, with its columns of numbers set to the right. It should fit 80 columns."""

    head: Sequence[str]
    rows: Sequence[Sequence[Line | str | int]]

    def texts(self) -> list[list[str]]:
        return [[whole(as_line(cell)) for cell in row] for row in self.rows]

    def numeric(self) -> list[bool]:
        rows = self.texts()
        return [all(_NUMBER.fullmatch(row[n]) for row in rows) for n in range(len(self.head))]

    def named(self) -> int:
        """The number of columns that name a row: one, or two if a rank comes before the name."""
        return 2 if len(self.head) > 2 and self.numeric()[:2] == [True, False] else 1


class Fold(NamedTuple):
    """Detail that is hidden until the reader opens it, in the formats that can do so."""

    title: str
    blocks: Sequence["Block"]


class Code(NamedTuple):
    """Text to copy, shown as it is."""

    text: str


Block = Heading | Paragraph | Bullets | Table | Fold | Code


def as_line(line: Line | str | int) -> Line:
    return line if isinstance(line, Line) else Line(str(line))


def whole(line: Line) -> str:
    """The line's lead and text as one string."""
    return one_line(f"{line.lead} {line.text}".strip())


def capital(text: str) -> str:
    """The text with a capital first letter. Unlike `str.capitalize`, it leaves the rest alone."""
    return text[:1].upper() + text[1:]


def nested(lines: Iterable[Line | str], depth: int = 0) -> Iterator[tuple[int, Line]]:
    """Yields each line and those under it, with their depths."""
    for line in map(as_line, lines):
        yield depth, line
        yield from nested(line.under, depth + 1)


def filled(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yields the blocks, leaving out empty lists, tables and folds."""
    for block in blocks:
        match block:
            case Bullets(lines=[]) | Table(rows=[]):
                continue
            case Fold(blocks=inner) if not any(filled(inner)):
                continue
        yield block


def section(title: str, lines: Sequence[Line | str], level: int = 2) -> list[Block]:
    """A heading over a list, or nothing if the list is empty."""
    return [Heading(title, level), Bullets(lines)] if lines else []


def split(
    blocks: Iterable[Block], level: int
) -> tuple[list[Block], list[tuple[Heading, list[Block]]]]:
    """Returns the blocks before the first heading of this level, and each heading with its own."""
    before: list[Block] = []
    parts: list[tuple[Heading, list[Block]]] = []
    for block in filled(blocks):
        if isinstance(block, Heading) and block.level == level:
            parts.append((block, []))
        else:
            (parts[-1][1] if parts else before).append(block)
    return before, parts


def table_lines(table: Table) -> list[Line]:
    """A table as one line a row, for formats that have no tables. A leading rank joins the lead."""
    named, lines = table.named(), []
    for row in table.texts():
        cells = zip(table.head[named:], row[named:], strict=True)
        text = "; ".join(f"{title} {cell}".strip() for title, cell in cells if cell)
        lines.append(Line(text, ". ".join(row[:named]) + ":" * bool(text)))
    return lines
