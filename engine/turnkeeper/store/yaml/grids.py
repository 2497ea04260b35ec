"""Text grids: each row has its number, `|`, and then cells parted by spaces."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from turnkeeper.core.problems import Problems, Where

MOST_CELLS = 100_000
_ROW = re.compile(r"\s*(\d{1,6}|[-–—]+)\s*\|(.*)")
_CELL = re.compile(r"\S+")
_STEP = 4


@dataclass(frozen=True)
class Grid:
    """Rows of cells. With `shifted`, a new text sets even rows half a cell to the right."""

    rows: Sequence[Sequence[str]]
    shifted: bool = False

    def text(self) -> str:
        digits = max(2, len(str(len(self.rows))))
        ruler = [column_name(column) for column in range(len(self.rows[0]))]
        lines = [f"{'-' * digits}| {_spaced(ruler)}"]
        for number, row in enumerate(self.rows, 1):
            shift = "  " if self.shifted and number % 2 == 0 else ""
            lines.append(f"{number:0{digits}}| {shift}{_spaced(row)}")
        return "\n".join(lines) + "\n"


def column_name(column: int) -> str:
    """Returns a column's letters: A for 0, up to Z, then AA."""
    return (column_name(column // 26 - 1) if column > 25 else "") + chr(ord("A") + column % 26)


def read_grid(text: str, where: Where, problems: Problems) -> list[list[str]] | None:
    """Returns the rows, all of one length, or None with errors."""
    rows: list[list[str]] = []
    lines: list[int] = []
    found, width, cells = len(problems), 0, 0
    for number, line in enumerate(text.split("\n"), 1):
        match = _ROW.fullmatch(line)
        if match is None:
            if line.strip():
                problems.error("grid.bad-line", where.inside(number))
                return None
        elif not match[1].isdecimal():
            width = width or len(match[2].split())
        else:
            rows.append(match[2].split())
            lines.append(number)
            cells += len(rows[-1]) or 1
            if cells > MOST_CELLS:
                problems.error("grid.too-big", where, most=MOST_CELLS)
                return None
            if int(match[1]) != len(rows):
                problems.error("grid.row-number", where.inside(number), expected=len(rows))
                return None
    if not any(rows):
        problems.error("grid.empty", where)
        return None
    lengths = [len(row) for row in rows]
    width = width if width in lengths else max(sorted(set(lengths)), key=lengths.count)
    for row, (length, number) in enumerate(zip(lengths, lines, strict=True), 1):
        if length != width and len(problems) < found + 20:
            problems.error("grid.ragged", where.inside(number), row=row, has=length, needs=width)
    return rows if len(problems) == found else None


def cell_place(text: str, where: Where, row: int, column: int) -> Where:
    """Where a cell of a sound grid stands. Both count from 0."""
    number, match = list(_rows(text))[row]
    cell = list(_CELL.finditer(match.string, match.start(2)))[column]
    return where.inside(number + 1, cell.start() + 1)


def named_cells(text: str) -> dict[str, str]:
    return {
        f"{column_name(column)}{int(match[1])}": cell
        for _, match in _rows(text)
        for column, cell in enumerate(match[2].split())
    }


def redraw(written: str, before: Grid, after: Grid) -> str:
    """The written grid with only the changed cells replaced."""
    rows = list(_rows(written))
    shape = [len(match[2].split()) for _, match in rows]
    if any(shape != [len(row) for row in grid.rows] for grid in (before, after)):
        return after.text()
    lines = written.split("\n")
    for (number, match), old, new in zip(rows, before.rows, after.rows, strict=True):
        if old == new:
            continue
        line = match.string
        cells = zip(_CELL.finditer(line, match.start(2)), old, new, strict=True)
        for cell, was, now in reversed(list(cells)):
            if was != now:
                rest = line[cell.end() :]
                room = len(cell[0]) + len(rest) - len(rest.lstrip())
                line = line[: cell.start()] + f"{now} ".ljust(room) + rest.lstrip()
        lines[number] = line.rstrip()
    return "\n".join(lines)


def _rows(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    for number, line in enumerate(text.split("\n")):
        if (match := _ROW.fullmatch(line)) and match[1].isdecimal():
            yield number, match


def _spaced(cells: Sequence[str]) -> str:
    return "".join(f"{cell} ".ljust(_STEP) for cell in cells).rstrip()
