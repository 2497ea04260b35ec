"""A gang joins, gets an alias, retires or disbands."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import Fighters, Figure, Gang, Names, Reason, typed_fighters


@entry_command(
    "gang join saints --player player-1 --roster saints.json",
    "gang join rats --player player-2 --house cawdor --fighter Wick:leader:190",
    "gang join cinders --heir-of saints --veteran Rivet",
)
def join(
    options: Entering,
    gang: Annotated[str | None, typer.Argument(metavar="ID")] = None,
    player: str | None = None,
    roster: Annotated[Path | None, typer.Option(metavar="FILE", help="help.yaktribe-file")] = None,
    name: Annotated[str | None, typer.Option(help="help.from-roster")] = None,
    name_ru: str | None = None,
    house: Annotated[str | None, typer.Option(help="help.from-roster")] = None,
    rating: Figure = None,
    wealth: Figure = None,
    credits: Figure = None,
    reputation: Figure = None,
    fighter: Fighters = None,
    heir_of: Annotated[str | None, typer.Option(metavar="GANG")] = None,
    veteran: Names = None,
    alias: Names = None,
) -> None:
    """Add a gang, from its roster or from typed figures."""
    if not (gang or name or roster):
        raise usage.error("usage.no-gang")
    data = {
        "join": gang or "",
        "name": name,
        "name_ru": name_ru,
        "aliases": alias,
        "player": player,
        "house": house,
        "heir_of": heir_of,
        "veterans": veteran,
        "roster": roster,
        "rating": rating,
        "wealth": wealth,
        "credits": credits,
        "reputation": reputation,
        "fighters": typed_fighters(fighter),
    }
    options.enter(data)


@entry_command('gang alias saints Miners "the bikers"')
def alias(
    options: Entering,
    gang: Gang,
    names: Annotated[list[str], typer.Argument(metavar="NAME")],
    remove: bool = False,
) -> None:
    """Give a gang other names to answer to, in commands and in the chat."""
    options.enter({"alias": gang, "names": names, "remove": remove or None})


@entry_command('gang retire saints --reason "Rating 4100"')
def retire(options: Entering, gang: Gang, reason: Reason = "") -> None:
    """Retire a gang with a triumph. Its land turns neutral."""
    options.enter({"retire": gang, "reason": reason})


@entry_command("gang disband rats")
def disband(options: Entering, gang: Gang, reason: Reason = "") -> None:
    """Disband a gang. Its land turns neutral."""
    options.enter({"disband": gang, "reason": reason})
