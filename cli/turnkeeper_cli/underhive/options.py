"""Arguments and options that several Underhive commands share."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common import usage

MOST = 1_000_000  # the largest figure that may be typed

Gang = Annotated[str, typer.Argument(help="help.gang-name")]
Gangs = Annotated[list[str], typer.Argument(metavar="GANG GANG", help="help.gangs")]
Stake = Annotated[str, typer.Argument(help="help.stake")]
Reason = Annotated[str, typer.Option(help="help.reason")]
NthGame = Annotated[int | None, typer.Option(min=1, max=99, help="help.nth-game")]

Figure = Annotated[int | None, typer.Option(help="help.figure")]
Names = Annotated[list[str] | None, typer.Option(metavar="NAME")]
Fighters = Annotated[list[str] | None, typer.Option(metavar="NAME:ROLE:COST", help="help.fighter")]

Directory = Annotated[Path | None, typer.Argument(metavar="DIR", help="help.directory")]
Title = Annotated[str | None, typer.Option(help="help.title")]
Starts = Annotated[str | None, typer.Option(metavar="DATE", help="help.starts")]
FirstWeek = Annotated[int, typer.Option(min=1, max=9999, help="help.first-week")]
Seed = Annotated[str | None, typer.Option(help="help.seed")]


def typed_fighters(typed: list[str] | None) -> list[dict[str, str]]:
    """Splits each `NAME:ROLE:COST`."""
    keys = ("name", "role", "cost")
    return [dict(zip(keys, map(str.strip, t.rsplit(":", 2)), strict=False)) for t in typed or ()]


def typed_numbers(text: str, least: int, most: int, option: str) -> list[int]:
    """Returns the numbers in an option's value, which commas or spaces separate."""
    words = text.replace(",", " ").split()
    if option == "--roll":
        words = list("".join(words))  # a D66 is written 46
    fits = all(w.isdecimal() and len(w) < 10 and least <= int(w) <= most for w in words)
    if not fits or len(words) > 200:
        raise usage.error("usage.numbers", option, least=least, most=most)
    return [int(word) for word in words]
