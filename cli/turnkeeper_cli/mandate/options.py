"""Options that several Mandate commands share."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.common.options import Campaign, DryRun, Lang
from turnkeeper_cli.common.program import opened

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from turnkeeper_cli.common.session import Session


class HexLayout(StrEnum):
    pointy = "pointy"
    flat = "flat"


Players = Annotated[int, typer.Option(min=1, max=200, help="How many start sites.")]
Width = Annotated[int | None, typer.Option(min=1, help="In hexes. Default: to suit the players.")]
Height = Annotated[int | None, typer.Option(min=1, help="In hexes. Default: to suit the players.")]
Shape = Annotated[HexLayout, typer.Option(case_sensitive=False, help="Which way the hexes point.")]


class Editing(NamedTuple):
    """The options of the commands by which the GM changes the campaign."""

    campaign: Campaign = None
    lang: Lang = None
    dry_run: DryRun = False

    def opened(self) -> "AbstractContextManager[Session]":
        return opened("mandate", self.campaign, self.lang)


def filled(text: str, option: str) -> str:
    """Refuses a blank text."""
    if not text.strip():
        raise usage.error("usage.empty-text", option)
    return text.strip()
