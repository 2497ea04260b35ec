"""Options that several Mandate commands share."""

from enum import StrEnum
from typing import Annotated

import typer

from turnkeeper_cli.common import usage


class HexLayout(StrEnum):
    pointy = "pointy"
    flat = "flat"


Players = Annotated[int, typer.Option(min=1, max=200, help="How many start sites.")]
Width = Annotated[int | None, typer.Option(min=1, help="In hexes. Default: to suit the players.")]
Height = Annotated[int | None, typer.Option(min=1, help="In hexes. Default: to suit the players.")]
Shape = Annotated[HexLayout, typer.Option(case_sensitive=False, help="Which way the hexes point.")]


def filled(text: str, option: str) -> str:
    """Refuses a blank text."""
    if not text.strip():
        raise usage.error("usage.empty-text", option)
    return text.strip()
