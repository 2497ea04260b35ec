"""`resolve-turn`."""

from functools import partial
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Commit, DryRun, Full, Json, Lang
from turnkeeper_cli.common.program import command, opened


def resolve_turn(
    campaign: Campaign = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="Refuse unless this is the open turn.")
    ] = None,
    allow_missing: Annotated[
        bool, typer.Option("--allow-missing", help="An empire that sent no orders passes.")
    ] = False,
    skip_invalid: Annotated[
        bool, typer.Option("--skip-invalid", help="Drop wrong orders; the report lists them.")
    ] = False,
    autopilot: Annotated[
        list[str] | None,
        typer.Option(metavar="EMPIRE", help="A bot plays for this absent empire. May be repeated."),
    ] = None,
    dry_run: DryRun = False,
    commit: Commit = False,
    full: Full = False,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Resolve the open turn, and write its report."""
    from turnkeeper.mandate.events import NO_EVENT
    from turnkeeper.mandate.operations.checks import remind_of_event
    from turnkeeper.mandate.operations.turns import closing_changes, resolve_guarded
    from turnkeeper.operations.ledger.files import open_messages
    from turnkeeper_cli.common.finish_turn import finish, tell_next_step
    from turnkeeper_cli.common.review import offer
    from turnkeeper_cli.mandate.campaign import state_of
    from turnkeeper_cli.mandate.views.events import event_line
    from turnkeeper_cli.mandate.views.ledgers import CHORES

    def review() -> None:
        from turnkeeper_cli.mandate.importing import review_cards

        review_cards(run)

    with opened("mandate", campaign, lang, as_json) as run:
        offer(
            run,
            lambda: open_messages(run.folder, run.folder.open_number),
            review,
            asks=not (dry_run or as_json),
        )
        result = resolve_guarded(
            run.folder,
            state_of(run),
            turn,
            autopilot or (),
            allow_missing=allow_missing,
            skip_invalid=skip_invalid,
        )
        short = run.on_screen and not (full or as_json)
        finish(
            run,
            result.closed,
            partial(closing_changes, result),
            dry_run=dry_run,
            commit=commit,
            as_json=as_json,
            short=short,
        )
        for event in result.closed.events:
            if event.kind in CHORES:
                run.note("word.as-is", text=event_line(event, run.speaker).text)
        for _, due in NO_EVENT.among(result.closed.events):
            if due["turn"] > result.closed.number:
                remind_of_event(run.folder.problems, due["event"], due["turn"])
        if short:
            tell_next_step(run, dry_run)


def add_to(app: typer.Typer) -> None:
    command(app, "resolve-turn", resolve_turn, "mandate resolve-turn campaigns/dow")
