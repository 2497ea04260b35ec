"""`roster`."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.program import command
from turnkeeper_cli.underhive.options import (
    Entering,
    Fighters,
    Figure,
    Gang,
    names_option,
    typed_fighters,
)


def roster(
    gang: Gang,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="YakTribe JSON.")] = None,
    entered: Annotated[
        int | None,
        typer.Option(metavar="WEEK", help="The last week whose upkeep is in it; 0 for none."),
    ] = None,
    rating: Figure = None,
    wealth: Figure = None,
    credits: Figure = None,
    reputation: Figure = None,
    fighter: Fighters = None,
    recovery: Annotated[list[str] | None, names_option("Went into Recovery.")] = None,
    recovered: Annotated[list[str] | None, names_option("Is back from Recovery.")] = None,
    dead: Annotated[list[str] | None, names_option("Died.")] = None,
    maimed: Annotated[list[str] | None, names_option("Lost M, WS, BS, S or T.")] = None,
    dismissed: Annotated[list[str] | None, names_option("Was dismissed.")] = None,
    *,
    options: Entering,
) -> None:
    """Update a gang between battles, from its roster or from any of its figures."""
    from turnkeeper_cli.underhive.questions import file_asking

    data = {
        "report": gang,
        "roster": file,
        "entered": entered,
        "rating": rating,
        "wealth": wealth,
        "credits": credits,
        "reputation": reputation,
        "fighters": typed_fighters(fighter),
        "recovery": recovery,
        "recovered": recovered,
        "dead": dead,
        "maimed": maimed,
        "dismissed": dismissed,
        "date": options.date,
    }
    with options.opened() as run:
        file_asking(run, data, options.dry_run, options.as_json)


def add_to(app: typer.Typer) -> None:
    command(
        app,
        "roster",
        roster,
        "underhive roster saints saints.json --entered 11",
        "underhive roster saints --rating 1210",
        "underhive roster saints --entered 11",
    )
