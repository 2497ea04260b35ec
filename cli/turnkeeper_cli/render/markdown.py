"""Markdown as GitHub reads it."""

import re
from collections.abc import Sequence

from turnkeeper.core.text import harmless, one_line
from turnkeeper_cli.render import blocks as b

_MARKUP = re.compile(
    r"[\\`*|~$<]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|\[(?![FPTJ]\](?![(:]))|(?<=\w):(?=\w+:|//)"
)
_LINE_START = re.compile(r"^(?:(?=[#>=]|[+-](?:[ -]|$))|\d+(?=[.)](?: |$)))")
_MENTION = re.compile(r"(?<=[@#])(?=\w)|(?<=www)(?=\.)")  # these would notify people, or link


def render(blocks: Sequence[b.Block], language: str = "en") -> str:
    return "\n\n".join(map(_block, b.filled(blocks))) + "\n"


def escape(text: str) -> str:
    return _MENTION.sub("\u200b", _MARKUP.sub(r"\\\g<0>", one_line(text).strip()))


def _line(line: b.Line) -> str:
    if line.lead.strip():
        return f"**{escape(line.lead)}** {escape(line.text)}".rstrip()
    return _LINE_START.sub(r"\g<0>\\", escape(line.text))


def _block(block: b.Block) -> str:
    match block:
        case b.Heading(text, level):
            return f"{'#' * level} " + re.sub("#$", r"\\#", escape(text))
        case b.Paragraph(line):
            return _line(b.as_line(line))
        case b.Bullets(lines):
            return "\n".join(f"{'  ' * depth}- {_line(line)}" for depth, line in b.nested(lines))
        case b.Table(head):
            rule = ["--:" if numeric else "---" for numeric in block.numeric()]
            rows = [map(escape, head), rule, *(map(escape, row) for row in block.texts())]
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        case b.Fold(title, inner):
            summary = _MENTION.sub("\u200b", one_line(title))
            summary = summary.replace("&", "&amp;").replace("<", "&lt;")
            return f"<details><summary>{summary}</summary>\n\n{render(inner)}\n</details>"
        case b.Code(text):
            text = harmless(text).rstrip("\n")
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            return f"{fence}\n{text}\n{fence}"
