"""One small document model and its formats. A format is a module here with a `render` function."""

from collections.abc import Sequence
from enum import StrEnum
from importlib import import_module

from turnkeeper_cli.render.blocks import Block


class Format(StrEnum):
    terminal = "terminal"
    markdown = "markdown"
    bbcode = "bbcode"
    html = "html"
    chat = "chat"


def render(blocks: Sequence[Block], format_: Format, language: str = "en") -> str:
    return str(import_module(f"{__name__}.{format_.value}").render(blocks, language))
