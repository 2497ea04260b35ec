"""A gang joins, gets an alias, retires or disbands."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.underhive.filing import Entering, entry_command
from turnkeeper_cli.underhive.options import (
    Fighters,
    Figure,
    Gang,
    Reason,
    names_option,
    typed_fighters,
)


@entry_command(
    "gang join saints --player player-1 --roster saints.json",
    "gang join rats --player player-2 --house cawdor --fighter Wick:leader:190",
    "gang join cinders --heir-of saints --veteran Rivet",
)
def join(
    gang: Annotated[
        str | None, typer.Argument(metavar="ID", help="A short id. Default: made from the name.")
    ] = None,
    player: Annotated[str | None, typer.Option(help="Who runs it.")] = None,
    roster: Annotated[Path | None, typer.Option(metavar="FILE", help="YakTribe JSON.")] = None,
    name: Annotated[str | None, typer.Option(help="Default: the roster's.")] = None,
    name_ru: Annotated[str | None, typer.Option(help="For Russian reports.")] = None,
    house: Annotated[str | None, typer.Option(help="Default: the roster's.")] = None,
    rating: Figure = None,
    wealth: Figure = None,
    credits: Figure = None,
    reputation: Figure = None,
    fighter: Fighters = None,
    heir_of: Annotated[str | None, typer.Option(metavar="GANG", help="Whom it succeeds.")] = None,
    veteran: Annotated[list[str] | None, names_option("A fighter of the old gang.")] = None,
    alias: Annotated[list[str] | None, names_option("What players also call it.")] = None,
    *,
    options: Entering,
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
    gang: Gang,
    names: Annotated[list[str], typer.Argument(metavar="NAME", help="What players call it.")],
    remove: Annotated[bool, typer.Option("--remove", help="Take these names away.")] = False,
    *,
    options: Entering,
) -> None:
    """Give a gang other names to answer to, in commands and in the chat."""
    options.enter({"alias": gang, "names": names, "remove": remove or None})


@entry_command('gang retire saints --reason "Rating 4100"')
def retire(gang: Gang, reason: Reason = "", *, options: Entering) -> None:
    """Retire a gang with a triumph. Its land turns neutral."""
    options.enter({"retire": gang, "reason": reason})


@entry_command("gang disband rats")
def disband(gang: Gang, reason: Reason = "", *, options: Entering) -> None:
    """Disband a gang. Its land turns neutral."""
    options.enter({"disband": gang, "reason": reason})
