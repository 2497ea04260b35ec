"""`prebattle`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Formatted, Json, Lang
from turnkeeper_cli.common.program import command, opened
from turnkeeper_cli.render import Format
from turnkeeper_cli.underhive.dates import Day
from turnkeeper_cli.underhive.options import Gangs, NthGame


def prebattle(
    gangs: Gangs,
    stake: Annotated[str | None, typer.Option(help="Default: their first challenge.")] = None,
    game: NthGame = None,
    record: Annotated[
        bool, typer.Option("--record", help="Write the rolls as an entry, for all to see.")
    ] = False,
    format_: Formatted = Format.terminal,
    date: Day = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Say whether gangs may play and for what; draw the attacker, field, scenario and favours."""
    from turnkeeper.underhive.operations.entries import brief
    from turnkeeper_cli.underhive.filing import entry_writer
    from turnkeeper_cli.underhive.views.tabletop import prebattle_blocks

    with opened("underhive", campaign, lang, as_json) as run:
        submission, filed = brief(
            entry_writer(run),
            {"prebattle": gangs, "stake": stake, "game": game, "date": date},
            record,
        )
        if filed:
            run.write(filed.changes, dry_run)
        if as_json:
            events = [event.as_json() for event in submission.events]
            run.json({"ok": True, "file": filed.path if filed else None, "events": events})
        else:
            run.show(prebattle_blocks(submission, run.speaker), format_)


def add_to(app: typer.Typer) -> None:
    command(app, "prebattle", prebattle, "underhive prebattle saints vipers")
