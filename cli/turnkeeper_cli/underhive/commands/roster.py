"""The `roster` command: entering a gang's figures between battles."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import Fighters, Figure, Gang, Names, typed_fighters
from turnkeeper_cli.underhive.questions import file_asking


@entry_command(
    "roster saints saints.json --entered 11",
    "roster saints --rating 1210",
    "roster saints --entered 11",
)
def roster(
    options: Entering,
    gang: Gang,
    file: Annotated[Path | None, typer.Argument(help="help.yaktribe-file")] = None,
    entered: Annotated[int | None, typer.Option(metavar="WEEK")] = None,
    rating: Figure = None,
    wealth: Figure = None,
    credits: Figure = None,
    reputation: Figure = None,
    fighter: Fighters = None,
    recovery: Names = None,
    recovered: Names = None,
    dead: Names = None,
    maimed: Names = None,
    dismissed: Names = None,
) -> None:
    """Update a gang between battles, from its roster or from any of its figures."""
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
    file_asking(options.run, data)
