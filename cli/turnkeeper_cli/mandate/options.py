"""Options that several Mandate commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from turnkeeper_cli.common import usage


class HexLayout(StrEnum):
    pointy = "pointy"
    flat = "flat"


Empire = Annotated[str, typer.Argument(help="help.empire-name")]
Players = Annotated[int, typer.Option(min=1, max=200, help="help.players")]
MapSize = Annotated[int | None, typer.Option(min=1, help="help.map-size")]
Shape = Annotated[HexLayout, typer.Option(case_sensitive=False, help="help.layout")]


def filled(text: str, option: str) -> str:
    """Returns the text without outer spaces, and refuses a blank one."""
    if not text.strip():
        raise usage.error("usage.empty-text", option)
    return text.strip()
