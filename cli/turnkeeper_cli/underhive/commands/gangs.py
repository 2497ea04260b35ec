"""Gangs joining and leaving, their rosters, captives and standing choices."""

from pathlib import Path
from typing import Annotated, Any

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command, group
from turnkeeper_cli.underhive.commands.options import Figure, Gang, Reason, enter

Captive = Annotated[str, typer.Argument(metavar="CAPTIVE", help="The captive's name or id.")]
Fighters = Annotated[
    list[str] | None,
    typer.Option(
        "--fighter", metavar="NAME:ROLE:COST", help="Such as Rivet:champion:170. Repeat for each."
    ),
]


def _names(help_: str) -> Any:
    return typer.Option(metavar="NAME", help=f"{help_} Repeat for each.")


def _fighters(typed: list[str] | None) -> list[dict[str, str]]:
    keys = ("name", "role", "cost")
    return [dict(zip(keys, map(str.strip, t.rsplit(":", 2)), strict=False)) for t in typed or ()]


def join(
    gang: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="A short id. Default: made from the name.")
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
    veteran: Annotated[list[str] | None, _names("A fighter of the old gang.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Add a gang, from its roster or from typed figures."""
    if not (gang or name or roster):
        raise typer.BadParameter("give the gang's id, --name or --roster")
    data = {
        "join": gang or "",
        "name": name,
        "name_ru": name_ru,
        "player": player,
        "house": house,
        "heir_of": heir_of,
        "veterans": veteran,
        "roster": roster,
        "rating": rating,
        "wealth": wealth,
        "credits": credits,
        "reputation": reputation,
        "fighters": _fighters(fighter),
    }
    enter(data, campaign, lang, dry_run, as_json)


def _leaving(verb: str, help_: str) -> Any:
    def leave(
        gang: Gang,
        reason: Reason = "",
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
        as_json: Json = False,
    ) -> None:
        enter({verb: gang, "reason": reason}, campaign, lang, dry_run, as_json)

    leave.__doc__ = help_
    return leave


def roster(
    gang: Gang,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="YakTribe JSON.")] = None,
    entered: Annotated[
        int | None,
        typer.Option(metavar="WEEK", help="The last week whose upkeep is in it; 0 for none."),
    ] = None,
    rating: Figure = None,
    wealth: Figure = None,
    credits: Figure = None,
    reputation: Figure = None,
    fighter: Fighters = None,
    recovery: Annotated[list[str] | None, _names("Went into Recovery.")] = None,
    recovered: Annotated[list[str] | None, _names("Is back from Recovery.")] = None,
    dead: Annotated[list[str] | None, _names("Died.")] = None,
    maimed: Annotated[list[str] | None, _names("Lost M, WS, BS, S or T.")] = None,
    dismissed: Annotated[list[str] | None, _names("Was dismissed.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Update a gang between battles, from its roster or from typed figures."""
    data = {
        "report": gang,
        "roster": file,
        "entered": entered,
        "rating": rating,
        "wealth": wealth,
        "credits": credits,
        "reputation": reputation,
        "fighters": _fighters(fighter),
        "recovery": recovery,
        "recovered": recovered,
        "dead": dead,
        "maimed": maimed,
        "dismissed": dismissed,
    }
    enter(data, campaign, lang, dry_run, as_json)


def work(
    captive: Captive,
    mine: Annotated[str | None, typer.Option(metavar="ID", help="If there are several.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Put a captive to work in the holder's Mine. That bars a sale for good."""
    enter({"captive": captive, "action": "work", "mine": mine}, campaign, lang, dry_run, as_json)


def sell(
    captive: Captive,
    confirm: Annotated[
        str | None, typer.Option(metavar="REASON", help="Allow it though a rescue is live.")
    ] = None,
    cost: Annotated[int | None, typer.Option(metavar="N", help="If no roster gives it.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Sell a captive to the guilders. The money comes with this week's upkeep."""
    data = {"captive": captive, "action": "sell", "cost": cost, "confirmed": confirm}
    enter(data, campaign, lang, dry_run, as_json)


def free(
    captive: Captive,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Let a captive go home."""
    enter({"captive": captive, "action": "free"}, campaign, lang, dry_run, as_json)


def choose(
    territory: Annotated[str, typer.Argument(metavar="TERRITORY", help="A Dome or a Den.")],
    dice: Annotated[int | None, typer.Option(metavar="N", help="For a Collapsed Dome.")] = None,
    suit: Annotated[str | None, typer.Option(help="For a Gambling Den.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Set a holder's standing choice: a Collapsed Dome's dice or a Gambling Den's suit."""
    enter({"choose": territory, "dice": dice, "suit": suit}, campaign, lang, dry_run, as_json)


def add_to(app: typer.Typer) -> None:
    gang = group(app, "gang", "A gang joins, retires or disbands.")
    command(
        gang,
        "join",
        join,
        "underhive gang join saints --player player-1 --roster saints.json",
        "underhive gang join rats --player player-2 --house cawdor --fighter Wick:leader:190",
        "underhive gang join cinders --heir-of saints --veteran Rivet",
    )
    retire = _leaving("retire", "Retire a gang with a triumph. Its land turns neutral.")
    command(gang, "retire", retire, 'underhive gang retire saints --reason "Rating 4100"')
    disband = _leaving("disband", "Disband a gang. Its land turns neutral.")
    command(gang, "disband", disband, "underhive gang disband rats")
    command(app, "roster", roster, "underhive roster saints saints.json --entered 11")
    captive = group(app, "captive", "Put a captive to work, sell or free one.")
    command(captive, "work", work, "underhive captive work Rusk")
    command(captive, "sell", sell, "underhive captive sell Rusk")
    command(captive, "free", free, "underhive captive free Rusk")
    command(app, "choose", choose, "underhive choose dome-1 --dice 3")
