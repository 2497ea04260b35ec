"""What a report is made of. All text is plain: each format escapes it, so none is ever markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from turnkeeper.core.text import one_line

Tone = Literal["", "good", "bad", "warn", "quiet"]

_NUMBER = re.compile(r"[+\-−]?[\d.,]+ ?%?|[-–—]?")


class Line(NamedTuple):
    """`lead` is stressed and comes first. `under` nests in a list. Only HTML has the rest."""

    text: str
    lead: str = ""
    tone: Tone = ""
    under: Sequence["Line | str"] = ()
    link: str = ""
    anchor: str = ""


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    line: Line | str


class Bullets(NamedTuple):
    lines: Sequence[Line | str]


class Table(NamedTuple):
    """Columns of numbers are set to the right. Keep it narrow enough for 80 columns."""

    head: Sequence[str]
    rows: Sequence[Sequence[Line | str | int]]

    def texts(self) -> list[list[str]]:
        return [[whole(as_line(cell)) for cell in row] for row in self.rows]

    def numeric(self) -> list[bool]:
        rows = self.texts()
        return [all(_NUMBER.fullmatch(row[n]) for row in rows) for n in range(len(self.head))]

    def named(self) -> int:
        """How many columns say whose a row is: its name, and a rank before that."""
        return 2 if len(self.head) > 2 and self.numeric()[:2] == [True, False] else 1


class Fold(NamedTuple):
    """Detail, which a format hides until it is asked for if it can."""

    title: str
    blocks: Sequence["Block"]


class Code(NamedTuple):
    """Text to copy, shown as it is."""

    text: str


Block = Heading | Paragraph | Bullets | Table | Fold | Code


def as_line(line: Line | str | int) -> Line:
    return line if isinstance(line, Line) else Line(str(line))


def whole(line: Line) -> str:
    return one_line(f"{line.lead} {line.text}".strip())


def nested(lines: Iterable[Line | str], depth: int = 0) -> Iterator[tuple[int, Line]]:
    for line in map(as_line, lines):
        yield depth, line
        yield from nested(line.under, depth + 1)


def filled(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, less empty lists, tables and folds."""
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
    """The blocks before the first heading of this level, and each such heading with its own."""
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
