"""Starting a campaign, looking at it and closing its week."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Commit, DryRun, Formatted, Json, Lang, Out, Seal
from turnkeeper_cli.common.program import command, opened
from turnkeeper_cli.render import Format
from turnkeeper_cli.underhive.commands.options import Directory, FirstWeek, Starts

Title = Annotated[str | None, typer.Option("--name", help="The campaign's name.")]
Seed = Annotated[str | None, typer.Option(help="The seed of open dice. Default: a random one.")]


def new(
    directory: Directory = None,
    name: Title = None,
    starts: Starts = None,
    week: FirstWeek = 1,
    seed: Seed = None,
    seal: Seal = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
) -> None:
    """Start a campaign. --lang sets its language."""
    from turnkeeper_cli.underhive.creating import Plan, create_campaign

    with opened("underhive", directory or campaign or Path(), lang) as run:
        create_campaign(run, Plan(name, starts, week, seed, seal), dry_run)


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="YakTribe's campaign export.")],
    directory: Directory = None,
    name: Title = None,
    starts: Starts = None,
    week: FirstWeek = 1,
    seed: Seed = None,
    seal: Seal = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
) -> None:
    """Start from a YakTribe campaign export, in a new folder or a campaign with no gangs."""
    from turnkeeper_cli.underhive.creating import Plan, import_export

    with opened("underhive", directory or campaign, lang) as run:
        import_export(run, file, Plan(name, starts, week, seed, seal), dry_run)


def check(
    record: Annotated[
        bool,
        typer.Option("--record", help="Write mid-week rolls into the entries that lack them."),
    ] = False,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Find every problem in the state and in this week's entries."""
    from turnkeeper_cli.underhive.checking import check_week

    with opened("underhive", campaign, lang, as_json) as run:
        check_week(run, record, dry_run, as_json)


def status(campaign: Campaign = None, lang: Lang = None, as_json: Json = False) -> None:
    """Show the standings with this week's entries applied, and what is still owed."""
    from turnkeeper_cli.underhive.status import show_status

    with opened("underhive", campaign, lang, as_json) as run:
        show_status(run, as_json)


def board(
    gang: Annotated[str | None, typer.Argument(metavar="[GANG]", help="Only this gang.")] = None,
    format_: Formatted = Format.terminal,
    out: Out = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Show the queues, deadlines, claims, free slots, coming penalties and reports owed."""
    from turnkeeper_cli.underhive.status import show_board

    with opened("underhive", campaign, lang, as_json) as run:
        show_board(run, gang, format_, out, as_json)


def upkeep(
    week: Annotated[int, typer.Option(metavar="N", help="The open week, so none is run twice.")],
    commit: Commit = False,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Close the week: deadlines, idleness, income, recruits and the next event."""
    from turnkeeper_cli.underhive.checking import run_upkeep

    with opened("underhive", campaign, lang, as_json) as run:
        run_upkeep(run, week, dry_run=dry_run, commit=commit, as_json=as_json)


def why(
    subject: Annotated[
        list[str],
        typer.Argument(metavar="WHAT...", help="A gang, a stake, or both for one challenge."),
    ],
    week: Annotated[int | None, typer.Option(metavar="N", help="Only this week.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Explain what happened to a gang, a territory, a captive or a challenge, with the rules."""
    from turnkeeper_cli.underhive.why import explain

    with opened("underhive", campaign, lang, as_json) as run:
        explain(run, subject, week, as_json)


def rules(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORDS|NUMBER]", help="In either language; or 24, C8, R1."),
    ] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Look up a rule, a territory, an event or a table."""
    from turnkeeper_cli.underhive.lookup import show_rules

    with opened("underhive", campaign, lang, as_json) as run:
        show_rules(run, " ".join(words or ()), lang is not None, as_json)


def add_to(app: typer.Typer) -> None:
    command(app, "new", new, 'underhive new club --name "Sump Gate" --starts 2026-10-05')
    command(app, "import", import_, "underhive import campaign.json club --week 9")
    command(app, "check", check, "underhive check")
    command(app, "status", status, "underhive status")
    command(app, "board", board, "underhive board --format chat", "underhive board saints")
    command(app, "upkeep", upkeep, "underhive upkeep --week 12")
    command(app, "why", why, "underhive why saints", "underhive why vipers mine-1")
    command(app, "rules", rules, "underhive rules smoke", "underhive rules C8")
