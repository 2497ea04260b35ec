"""Calculators and rolls for the gaming table."""

from typing import Annotated, Any

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Formatted, Json, Lang
from turnkeeper_cli.common.program import command, group, opened
from turnkeeper_cli.render import Format
from turnkeeper_cli.underhive.commands.options import Gang, Gangs, enter

MOST = 1_000_000
Label = Annotated[
    str | None,
    typer.Option(metavar="TEXT", help="Use the campaign's dice: one label, one result a week."),
]
Rolled = Annotated[
    str | None, typer.Option("--roll", metavar="FACES", help="What real dice showed, such as 4,6.")
]
Game = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=99, help="Which of their games this week."),
]


def prebattle(
    gangs: Gangs,
    stake: Annotated[str | None, typer.Option(help="Default: their first challenge.")] = None,
    game: Game = None,
    record: Annotated[
        bool, typer.Option("--record", help="Write the rolls as an entry, for all to see.")
    ] = False,
    format_: Formatted = Format.terminal,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Say whether gangs may play and for what; draw the attacker, field, scenario and favours."""
    from turnkeeper_cli.underhive.tabletop import show_prebattle

    data = {"prebattle": gangs, "stake": stake, "game": game}
    with opened("underhive", campaign, lang, as_json) as run:
        show_prebattle(run, data, format_, record=record, dry_run=dry_run, as_json=as_json)


def underdog(
    gangs: Annotated[
        list[str] | None, typer.Argument(metavar="[GANG GANG]", help="Or give --gap.")
    ] = None,
    gap: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=MOST, help="Default: by their ratings.")
    ] = None,
    fighter: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Took the field. Repeat for each.")
    ] = None,
    fielded: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=500, help="Or just how many did.")
    ] = None,
    leader_absent: Annotated[
        bool, typer.Option("--leader-absent", help="The leader is not among the --fielded.")
    ] = False,
    unpainted: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Loses its share. With --fielded, how many do."),
    ] = None,
    game: Game = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Deal the weaker gang's bonus experience, and count its free bounty hunters.

    It is for the two gangs' last game this week, by the ratings before it, or else their first.
    """
    from turnkeeper_cli.underhive.underdog import Crew, show_underdog

    if len(gangs or ()) > 2 or (gap is None and len(gangs or ()) < 2):
        raise typer.BadParameter("name two gangs, or give --gap")
    if fighter and fielded:
        raise typer.BadParameter("give --fighter or --fielded, not both")
    crew = Crew(fighter or [], fielded, leader_absent, unpainted or [])
    with opened("underhive", campaign, lang, as_json) as run:
        show_underdog(run, gangs or [], gap, crew, game, as_json)


def looters(
    owed: Annotated[int, typer.Argument(metavar="OWED", min=0, max=10_000, help="The loot.")],
    credits: Annotated[int | None, typer.Option(metavar="N", min=0, help="The defender's.")] = None,
    gang: Annotated[str | None, typer.Option(help="Or the defender, for its credits.")] = None,
    item: Annotated[
        list[str] | None,
        typer.Option("--item", "--items", metavar="PRICES", help="Its stash, such as 5,5,20."),
    ] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Work out what the defender hands over after Looters."""
    from turnkeeper_cli.underhive.tabletop import show_looters

    if credits is None and gang is None:
        raise typer.BadParameter("give --credits or --gang")
    stash = _numbers(" ".join(item or ()), 0, MOST, "--item")
    with opened("underhive", campaign, lang, as_json) as run:
        show_looters(run, owed, credits, gang, stash, as_json)


def horrors(
    crews: Annotated[list[int], typer.Argument(metavar="N...", help="Each gang's crew size.")],
    scenario: Annotated[bool, typer.Option("--scenario", help="It has the rule already.")] = False,
    arbitrator: Annotated[bool, typer.Option("--arbitrator", help="One is present.")] = False,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Say how often Horrors in the Dark triggers."""
    from turnkeeper_cli.underhive.tabletop import show_horrors

    with opened("underhive", campaign, lang, as_json) as run:
        show_horrors(run, crews, scenario, arbitrator, as_json)


def _rolling(name: str, help_: str, metavar: str, about: str, default: int | None = None) -> Any:
    def roll(
        number: int = typer.Argument(default or ..., metavar=metavar, min=1, max=100, help=about),
        faces: Rolled = None,
        label: Label = None,
        campaign: Campaign = None,
        lang: Lang = None,
        as_json: Json = False,
    ) -> None:
        from turnkeeper_cli.underhive import tabletop

        given = _numbers(faces or "", 1, 6, "--roll")
        with opened("underhive", campaign, lang, as_json) as run:
            tabletop.ROLLS[name](tabletop.Table(run, given, label, as_json), number)

    roll.__doc__ = help_
    return roll


def slopper(
    gang: Gang,
    faces: Rolled = None,
    label: Label = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Roll for each fighter in Recovery, if a Slopper or the week's event feeds the gang."""
    from turnkeeper_cli.underhive.tabletop import Table, roll_slopper

    given = _numbers(faces or "", 1, 6, "--roll")
    with opened("underhive", campaign, lang, as_json) as run:
        roll_slopper(Table(run, given, label, as_json), gang)


def prayer(
    gang: Gang,
    faces: Rolled = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """The leader prays after a battle. This is an entry, as its bonus waits for the next one."""
    given = _numbers(faces or "", 1, 6, "--roll")
    if len(given) > 1:
        raise typer.BadParameter("a prayer is one die", param_hint="--roll")
    enter({"prayer": gang, "rolled": given[0] if given else None}, campaign, lang, dry_run, as_json)


def _numbers(text: str, least: int, most: int, option: str) -> list[int]:
    words = text.replace(",", " ").split()
    if option == "--roll":
        words = list("".join(words))  # a D66 is written 46
    fits = all(w.isdecimal() and len(w) < 10 and least <= int(w) <= most for w in words)
    if not fits or len(words) > 200:
        raise typer.BadParameter(
            f"give up to 200 numbers from {least} to {most}", param_hint=option
        )
    return [int(word) for word in words]


def add_to(app: typer.Typer) -> None:
    command(app, "prebattle", prebattle, "underhive prebattle saints vipers")
    command(
        app,
        "underdog",
        underdog,
        "underhive underdog rats saints --fighter Wick --fighter Tallow --unpainted Tallow",
        "underhive underdog --gap 1270 --fielded 7 --leader-absent",
    )
    command(app, "looters", looters, "underhive looters 70 --credits 40 --items 5,5,20,100")
    table = group(app, "table", "Horrors, guards, stray blasts, injuries, Slopper and prayer.")
    command(table, "horrors", horrors, "underhive table horrors 15 12 --scenario")
    guards = _rolling("guards", "Roll for the guilder guards.", "ROUND", "The round.")
    command(table, "guards", guards, "underhive table guards 4")
    stray = _rolling("stray", "Find where a stray blast stops.", "OBSTACLES", "Those in its way.")
    command(table, "stray", stray, "underhive table stray 3")
    injury = _rolling("injury", "Roll on the lasting injury table.", "[N]", "How many times.", 1)
    command(table, "injury", injury, "underhive table injury", "underhive table injury --roll 52")
    command(table, "slopper", slopper, "underhive table slopper saints")
    command(table, "prayer", prayer, "underhive table prayer saints")
