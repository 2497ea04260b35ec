"""Cuts a document into posts that each fit a place's limit."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from turnkeeper_cli.render import blocks as b
from turnkeeper_cli.render.places import Place, written_for

LEAST_LIMIT = 500
_LABEL = "({}/{})\n"
_NO_CUT = 9


class _Atom(NamedTuple):
    """The smallest piece that is never cut.

    `cut` ranks a cut just before it, and lower is better: a heading by its level, then a gap
    between blocks, then a list's items by their depth.
    """

    block: b.Block
    cut: int
    fold: str = ""
    depth: int = 0


def parts(place: Place, blocks: Sequence[b.Block]) -> list[str]:
    """Returns the posts, numbered if there are several. It cuts between sections if it can."""
    if place.holds(whole := written_for(place, blocks), place.limit):
        return [whole]
    room = place.limit - place.size(_LABEL.format(999, 999))
    longest = room // (4 if place.in_bytes else 2) - 60
    atoms, texts = list(_atoms(blocks, "", longest)), []
    for index, atom in enumerate(atoms[:-1]):
        if isinstance(atom.block, b.Heading):  # a heading never ends a part
            atoms[index + 1] = atoms[index + 1]._replace(cut=_NO_CUT)
    while atoms:
        most = range(1, min(len(atoms), room) + 1)
        fit = bisect_right(
            most, False, key=lambda n: not place.holds(_text(place, atoms[:n]), room)
        )
        end = len(atoms) if fit == len(atoms) else _best_cut(atoms, max(fit, 1))
        texts.append(_text(place, atoms[:end]))
        del atoms[:end]
    return [_LABEL.format(number, len(texts)) + text for number, text in enumerate(texts, 1)]


def _best_cut(atoms: list[_Atom], fit: int) -> int:
    """Picks the best cut among the `fit` first atoms, but none so early as to leave a scrap."""
    return min(range(fit, fit // 3, -1), key=lambda end: atoms[end].cut)


def _atoms(blocks: Sequence[b.Block], fold: str, longest: int) -> Iterator[_Atom]:
    for block in b.filled(blocks):
        match block:
            case b.Heading(text, level):
                for part in _cut(text, longest):
                    yield _Atom(b.Heading(part, level), max(level, 2), fold)
            case b.Paragraph(line):
                yield from (_Atom(b.Paragraph(p), 4, fold) for p in _pieces(line, longest))
            case b.Bullets(lines):
                for depth, item in b.nested(lines):
                    for piece in _pieces(item, longest):
                        yield _Atom(b.Bullets([piece]), min(5 + depth, 8), fold, depth)
            case b.Table(head, rows):
                if max(len(str([head, row])) + 30 * len(head) for row in block.texts()) > longest:
                    yield from _atoms([b.Bullets(b.table_lines(block))], fold, longest)
                else:
                    for n, row in enumerate(rows):
                        yield _Atom(b.Table(head, [row]), 7 if n else 4, fold)
            case b.Fold(title, inner):
                inside = [b.Heading(title, 3), *inner] if fold else inner  # folds do not nest
                first, *rest = _atoms(inside, fold or title[:50], longest)
                yield from (first._replace(cut=4), *rest)
            case b.Code(text):
                pieces = (piece for line in text.splitlines() for piece in _code(line, longest))
                for n, code in enumerate(pieces):
                    yield _Atom(b.Code(code), 7 if n else 4, fold)


def _pieces(given: b.Line | str, longest: int) -> list[b.Line]:
    line = b.as_line(given)._replace(under=())
    if len(line.lead) + len(line.text) <= longest:
        return [line]
    return [b.Line(text) for text in _cut(b.whole(line), longest)]


def _code(line: str, longest: int) -> list[str]:
    """Cuts a line of code. Each piece of a comment keeps its `#`, so as not to read as an order."""
    mark = "# " if line.startswith("# ") else ""
    return [mark + piece for piece in _cut(line.removeprefix(mark), longest - len(mark))]


def _cut(text: str, longest: int) -> Iterator[str]:
    """Cuts a text into pieces, after a sentence, clause or word where it can."""
    while len(text) > longest:
        ends = (text.rfind(mark, longest // 3, longest) + len(mark) for mark in (". ", "; ", " "))
        end = next((end for end in ends if end > 2), longest)
        yield text[:end].rstrip()
        text = text[end:]
    yield text


def _text(place: Place, atoms: Sequence[_Atom]) -> str:
    blocks: list[b.Block] = []
    for fold, inside in groupby(atoms, lambda atom: atom.fold):
        inner = _joined(list(inside))
        blocks += [b.Fold(fold, inner)] if fold else inner
    return written_for(place, blocks)


def _joined(atoms: list[_Atom]) -> list[b.Block]:
    """Puts atoms together again as whole lists, tables and blocks of code."""
    blocks: list[b.Block] = []
    levels: list[list[b.Line | str]] = []  # the open list, and those nested in its last items
    for block, _, _, depth in atoms:
        match block, blocks[-1] if blocks else None:
            case b.Bullets([line]), last:
                if not isinstance(last, b.Bullets):
                    levels = [[]]
                    blocks.append(b.Bullets(levels[0]))
                del levels[depth + 1 :]
                levels.append([])
                levels[-2].append(b.as_line(line)._replace(under=levels[-1]))
            case b.Table(head, rows), b.Table() as last if last.head == head:
                blocks[-1] = b.Table(head, [*last.rows, *rows])
            case b.Code(text), b.Code(earlier):
                blocks[-1] = b.Code(f"{earlier}\n{text}")
            case _:
                blocks.append(block)
    return blocks
