"""Finding orders in a forum post: among prose, in a code fence or in [code] tags."""

import re
import textwrap
from collections.abc import Callable, Iterator
from typing import NamedTuple

_FENCED = re.compile(
    r"\[code(?:=\w+)?\](?P<tags>(?:(?!\[/?code).)*)\[/code\]"
    r"|^[ ]*(?P<mark>```|~~~)(?:\w*[ ]*$)?(?P<fence>(?:(?!(?P=mark)).)*)(?P=mark)",
    re.DOTALL | re.IGNORECASE | re.MULTILINE,
)
_SPOILER = re.compile(r"\[/?spoiler[^\]\n]{0,100}\]", re.IGNORECASE)


# The key of an orders file that starts a line, `-` for an order, or nothing.
Opener = Callable[[str], str]


class Piece(NamedTuple):
    """`text` is a whole orders file. Adding the offsets to its positions gives the post's."""

    text: str
    lines: int
    columns: int


def find_orders(post: str, opens: Opener) -> list[Piece]:
    post = _SPOILER.sub("", post.replace("\u00a0", " ").replace("\ufeff", ""))
    pieces = []
    for match in _FENCED.finditer(post):
        group = "tags" if match["tags"] is not None else "fence"
        lines = match[group].split("\n")
        if any(map(opens, lines)):
            pieces.append(_piece(lines, post.count("\n", 0, match.start(group)), opens))
    return pieces or list(_unfenced(post.split("\n"), opens))


def _unfenced(lines: list[str], opens: Opener) -> Iterator[Piece]:
    """Each run of lines that starts as an orders file does, and goes on like YAML."""
    number = 0
    while number < len(lines):
        start, number = number, number + 1
        if not opens(lines[start]):
            continue
        indent, keys = _indent(lines[start]), {opens(lines[start])}
        while number < len(lines):
            line = lines[number]
            if line.strip() and _indent(line) <= indent:
                key = opens(line)
                if not (key or line.lstrip().startswith(("#", "- "))) or (
                    key == "empire" and key in keys
                ):
                    break
                keys.add(key)
            number += 1
        if keys - {"", "empire", "turn", "note"}:
            while start and lines[start - 1].lstrip().startswith("#"):
                start -= 1
            yield _piece(lines[start:number], start, opens)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _piece(lines: list[str], start: int, opens: Opener) -> Piece:
    while not lines[0].strip():
        lines, start = lines[1:], start + 1
    text = textwrap.dedent("\n".join(lines)).rstrip() + "\n"
    columns = len(lines[0].rstrip()) - len(text.partition("\n")[0].rstrip())
    if next(filter(None, map(opens, lines))) == "-":
        return Piece("orders:\n" + text, start - 1, columns)
    return Piece(text, start, columns)
