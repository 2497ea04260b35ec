"""BBCode, in the few tags that most forums share. Tables become lists, as many have none."""

import re
from collections.abc import Sequence

from turnkeeper.core.text import harmless, one_line
from turnkeeper_cli.render import blocks as b

# BBCode has no escape, so an invisible space breaks the tag. `2[F]` is no forum's tag.
_TAG = re.compile(r"\[(?![FPTJ]\])")


def render(blocks: Sequence[b.Block], language: str = "en") -> str:
    parts = [
        "\n" * isinstance(block, b.Heading) + _block(block) + "\n" for block in b.filled(blocks)
    ]
    return "".join(parts).lstrip("\n")


def escape(text: str) -> str:
    return _TAG.sub("[\u200b", one_line(text))


def _line(line: b.Line) -> str:
    lead = f"[b]{escape(line.lead)}[/b] " if line.lead else ""
    return (lead + escape(line.text)).rstrip()


def _list(lines: Sequence[b.Line | str]) -> str:
    items = (
        f"[*]{_line(line)}\n" + (_list(line.under) + "\n" if line.under else "")
        for line in map(b.as_line, lines)
    )
    return f"[list]\n{''.join(items)}[/list]"


def _block(block: b.Block) -> str:
    match block:
        case b.Heading(text, level):
            bold = f"[b]{escape(text)}[/b]"
            return bold if level > 2 else f"[u]{bold}[/u]"
        case b.Paragraph(line):
            return _line(b.as_line(line))
        case b.Bullets(lines):
            return _list(lines)
        case b.Table():
            return _list(b.table_lines(block))
        case b.Fold(title, inner):
            label = one_line(title).translate(str.maketrans('[]"', "()'"))
            return f'[spoiler="{label}"]\n{render(inner)}[/spoiler]'
        case b.Code(text):
            text = re.sub(r"(?i)\[(?=/?code)", "[\u200b", harmless(text).rstrip("\n"))
            return f"[code]{text}[/code]"
