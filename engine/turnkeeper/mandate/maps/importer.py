"""Maps from Text Mapper and from spreadsheets."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, takewhile

from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.mandate.maps.sheets import Cell, Sheet
from turnkeeper.mandate.maps.terrains import SCENERY, SYMBOLS
from turnkeeper.mandate.model.map import NEUTRAL, WATER, Map, Terrain
from turnkeeper.mandate.rules.hexes import column_letters, geometry
from turnkeeper.mandate.rules.rulebook import BRIGHTEST, DARKEST, Rules

MOST_KINDS = 200
_MOST_TITLE_ROWS = 10
_SURELY_LETTERS = 4  # no map has a row that reads a, b, c, d
_COORDINATES = (
    r"(-?[0-9]{2})(-?[0-9]{2})(?:[0-9]{2})?|(-?[0-9]{1,6})\.(-?[0-9]{1,6})(?:\.[0-9]{1,6})?"
)
_HEX_LINE = re.compile(rf"(?:{_COORDINATES})(?:\s+(.*))?")
_PATH_LINE = re.compile(r"-?[0-9.]+(?:-+[0-9.]+)+(?:\s|$)")
# A label, with the key before it or the size and transforms after it.
_LABEL = re.compile(r"(?:\b[a-z]+=)?[\"“„«][^\"“”»]*[\"“”»]?(?:\s+\d+\b)?(?:\s*[a-z]+\([^)]*\))*")
_FENCE = re.compile(r"```\S*|\[/?code\]")
# Text Mapper's Gnomeyland tiles name a background colour before the terrain.
_COLOURS = re.compile(r"(light-|dark-|blue-)?(green|gr[ae]y|soil)|white|rock|dust")
Rows = list[tuple[int, list[str]]]  # each with its line in the file


def read_sheet(text: str, where: Where, most: int, problems: Problems) -> Sheet:
    """Read a Text Mapper file or a spreadsheet, of at `most` so many hexes."""
    text = text.replace("\u00a0", " ").replace("−", "-")
    lines = ["" if _FENCE.fullmatch(line.strip()) else line for line in text.split("\n")]
    if not any(line.strip() for line in lines):
        raise refusal("file.empty", where.inside(1))
    if any(_HEX_LINE.fullmatch(line.strip()) for line in lines[:5000]):
        sheet = _text_mapper(lines, where, most, problems)
    else:
        sheet = _spreadsheet(lines, where, most, problems)
    problems.raise_errors()
    return sheet


def _text_mapper(lines: Sequence[str], where: Where, most: int, problems: Problems) -> Sheet:
    cells: dict[tuple[int, int], Cell] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if match := _HEX_LINE.fullmatch(line):
            x, y = (int(part) for part in match.groups()[:4] if part)
            words = tuple(_LABEL.sub(" ", match[5] or "").split())
            earlier = cells.get((x, y), Cell((), where.inside(number)))
            cells[x, y] = Cell(earlier.words + words, earlier.where)
        elif re.match(r"-?\d", line) and not _PATH_LINE.match(line) and len(problems) < 20:
            problems.error("atlas.bad-line", where.inside(number))
        if len(cells) > most:
            raise refusal("grid.too-big", where, most=most)
    left, top = (min(axis) for axis in zip(*cells, strict=True))
    left -= 1 - left % 2  # odd columns are the high ones, as column A is here
    placed = {(x - left, y - top): cell for (x, y), cell in cells.items()}
    width, height = (max(axis) + 1 for axis in zip(*placed, strict=True))
    if width * height > most:
        raise refusal("grid.too-big", where, most=most)
    return Sheet(width, height, placed, "flat")


def _spreadsheet(lines: Sequence[str], where: Where, most: int, problems: Problems) -> Sheet:
    text = "\n".join(lines)
    delimiter = max(",;\t", key=text.count)
    if text.count(delimiter) + len(lines) > 3 * most:
        raise refusal("grid.too-big", where, most=most)
    if delimiter not in text:
        raise refusal("atlas.unknown-format", where.inside(1))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error:
        raise refusal("file.unclosed", where.inside(reader.line_num)) from None
    rows = [(line, row) for line, row in rows if row not in ([], [""]) and row[0][:4] != "sep="]
    rows = _without_rulers(rows, where)
    if not rows or not rows[0][1]:
        raise refusal("grid.empty", where.inside(1))
    width = Counter(len(row) for _, row in rows).most_common(1)[0][0]
    if width * len(rows) > most:
        raise refusal("grid.too-big", where, most=most)
    cells: dict[tuple[int, int], Cell] = {}
    for y, (line, row) in enumerate(rows):
        if len(row) != width and len(problems) < 20:
            problems.error("atlas.ragged", where.inside(line), row=y + 1, has=len(row), needs=width)
        cells |= {(x, y): Cell((cell,), where.inside(line)) for x, cell in enumerate(row) if cell}
    return Sheet(width, len(rows), cells)


def _without_rulers(rows: Rows, where: Where) -> Rows:
    """The rows without their numbers, the column letters, and all above or beside those."""
    for place, (line, row) in enumerate(rows[:_MOST_TITLE_ROWS]):
        for left in (0, 1):
            cells = row[left:]
            letters = (fold(cell) == fold(column_letters(n)) for n, cell in enumerate(cells))
            width = sum(takewhile(bool, letters))
            # A few small letters may well be terrain, unless the corner is empty.
            marked = "".join(cells[:width]).isupper() or (left and not row[0])
            if width >= (2 if marked else _SURELY_LETTERS):
                below = [(n, r[: left + width]) for n, r in rows[place + 1 :] if not left or any(r)]
                return _without_numbers(below, where) if left else below
        if _are_misplaced_letters(row, rows[place + 1 : place + 3]):
            raise refusal("atlas.columns", where.inside(line))
    numbered = len(rows) > 1 and all(_number(row[0]) == n for n, (_, row) in enumerate(rows, 1))
    return _without_numbers(rows, where) if numbered else rows


def _are_misplaced_letters(row: list[str], below: Rows) -> bool:
    letters = {fold(column_letters(n)) for n in range(len(row))}
    if len(row) >= _SURELY_LETTERS and set(map(fold, row)) == letters:
        return True
    lettered = len(row) > 2 and all(re.fullmatch("[A-Z]{0,3}", cell) for cell in row)
    return lettered and any(row) and [_number(r[0]) for _, r in below] == [1, 2]


def _without_numbers(rows: Rows, where: Where) -> Rows:
    for expected, (line, row) in enumerate(rows, 1):
        if _number(row[0]) != expected:
            raise refusal("grid.row-number", where.inside(line), expected=expected)
    return [(line, row[1:]) for line, row in rows]


def _number(cell: str) -> float | None:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return None


def terrain_map(
    sheet: Sheet, layout: str, water: Iterable[str], rules: Rules, problems: Problems
) -> Map:
    """The sheet as a map. A hex with no cell is water, and a deposit's name places one."""
    shape = geometry(sheet.width, sheet.height, layout)
    symbols = SYMBOLS | {fold(word): WATER for word in (WATER, *water)}
    known = set(symbols)
    terrain, deposits = [WATER] * shape.size, {}
    legend: dict[str, Terrain] = {}
    for (x, y), cell in sheet.cells.items():
        hex_, words = y * shape.width + x, []
        for word in cell.words:
            if found := rules.names["deposit"].matches(word):
                deposits[hex_] = found[0]
            elif not _COLOURS.fullmatch(word):
                words.append(word)
        if sheet.layered:  # a ship or a tower is no terrain, and the tile under it may be
            words = [word for word in words if fold(word) in known] or words[::-1]
        word = words[0] if words else "plains"
        if fold(word) not in symbols:
            if len(legend) >= MOST_KINDS:
                raise refusal("atlas.too-many-kinds", cell.where, most=MOST_KINDS)
            symbols[fold(word)] = _symbol(word, {*symbols.values(), *legend})
            if len(word) > 1:
                legend[symbols[fold(word)]] = Terrain(Name(word[:200]))
        symbol = terrain[hex_] = symbols[fold(word)]
        if symbol in SCENERY and fold(word) in SYMBOLS:
            legend.setdefault(symbol, SCENERY[symbol])
    if unknown := [terrain.name.en for symbol, terrain in legend.items() if symbol not in SCENERY]:
        problems.warn("atlas.as-land", words=unknown[:20])
    if missing := shape.size - len(sheet.cells):
        problems.warn("atlas.gaps", count=missing)
    return Map(shape, terrain, [0] * shape.size, [NEUTRAL] * shape.size, deposits, legend)


def _symbol(word: str, taken: set[str]) -> str:
    if len(word) == 1 and word.isprintable():
        return word
    stem = "".join(filter(str.isalpha, word.lower()))[:2].ljust(2, "x")
    return next(s for n in count() if (s := f"{stem}{n or ''}") not in taken)


def with_glow(map_: Map, sheet: Sheet, problems: Problems) -> Map:
    levels = {text: n for n in range(DARKEST, BRIGHTEST + 1) for text in (str(n), f"{n:+}")}
    glow, places = [0] * map_.geometry.size, _places(map_, sheet)
    for hex_, cell in places.items():
        glow[hex_] = levels.get(text := " ".join(cell.words), 0)
        if text not in levels and text != "." and len(problems) < 20:
            problems.error("atlas.bad-glow", cell.where, text=text, hex=map_.geometry.name(hex_))
    problems.raise_errors()
    for hex_, around in enumerate(map_.geometry.neighbours):
        for other in around:
            if glow[other] > glow[hex_] + 1 and len(problems) < 20:
                where = (places.get(hex_) or places[other]).where
                names = map(map_.geometry.name, (hex_, other))
                problems.error("atlas.glow-step", where, hexes=list(names))
    return replace(map_, glow=glow)


def with_deposits(map_: Map, sheet: Sheet, rules: Rules, problems: Problems) -> Map:
    deposits = {}
    for hex_, cell in sorted(_places(map_, sheet).items()):
        text = " ".join(cell.words)
        if text not in (".", "-", "0") and len(problems) < 20:
            deposits[hex_] = rules.names["deposit"].find(text, cell.where, problems) or ""
    return replace(map_, deposits=deposits)


def _places(map_: Map, sheet: Sheet) -> dict[int, Cell]:
    shape = map_.geometry
    if (sheet.width, sheet.height) != (shape.width, shape.height):
        has, needs = f"{sheet.width} x {sheet.height}", f"{shape.width} x {shape.height}"
        raise refusal("atlas.other-shape", has=has, needs=needs)
    return {y * shape.width + x: cell for (x, y), cell in sheet.cells.items()}
