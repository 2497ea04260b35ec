"""Arguments and options that several Underhive commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from turnkeeper_cli.common import usage

Gang = Annotated[str, typer.Argument(metavar="GANG", help="The gang's id or name.")]
Stake = Annotated[
    str, typer.Argument(metavar="STAKE", help="A territory, a captive or `unexplored`.")
]
Gangs = Annotated[list[str], typer.Argument(metavar="GANG GANG", help="Who fights.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Why. The report shows it.")]
Figure = Annotated[int | None, typer.Option(metavar="N", help="As on the roster.")]
Starts = Annotated[
    str | None,
    typer.Option(metavar="DATE", help="The first day of week 1. Default: so that the week is now."),
]
FirstWeek = Annotated[int, typer.Option("--week", min=1, max=9999, help="The week to open.")]
Directory = Annotated[Path | None, typer.Argument(metavar="DIR", help="The campaign's folder.")]


Title = Annotated[str | None, typer.Option("--name", help="The campaign's name.")]

Seed = Annotated[str | None, typer.Option(help="The seed of open dice. Default: a random one.")]

Fighters = Annotated[
    list[str] | None,
    typer.Option(
        "--fighter", metavar="NAME:ROLE:COST", help="Such as Rivet:champion:170. Repeat for each."
    ),
]


def names_option(help_: str) -> Any:
    return typer.Option(metavar="NAME", help=f"{help_} Repeat for each.")


def typed_fighters(typed: list[str] | None) -> list[dict[str, str]]:
    keys = ("name", "role", "cost")
    return [dict(zip(keys, map(str.strip, t.rsplit(":", 2)), strict=False)) for t in typed or ()]


MOST = 1_000_000

NthGame = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=99, help="Which of their games this week.")
]


def typed_numbers(text: str, least: int, most: int, option: str) -> list[int]:
    words = text.replace(",", " ").split()
    if option == "--roll":
        words = list("".join(words))  # a D66 is written 46
    fits = all(w.isdecimal() and len(w) < 10 and least <= int(w) <= most for w in words)
    if not fits or len(words) > 200:
        raise usage.error("usage.numbers", option, least=least, most=most)
    return [int(word) for word in words]
