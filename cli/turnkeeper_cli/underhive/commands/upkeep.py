"""`upkeep`."""

from functools import partial
from typing import Annotated

import typer

from turnkeeper_cli.common.misuse import usage_error
from turnkeeper_cli.common.options import Campaign, Commit, DryRun, Full, Json, Lang
from turnkeeper_cli.common.program import command, opened


def upkeep(
    week: Annotated[
        int | None, typer.Option(metavar="N", help="The open week, so none is run twice.")
    ] = None,
    commit: Commit = False,
    full: Full = False,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Close the week: deadlines, idleness, income, recruits and the next event."""
    from turnkeeper.underhive.operations.weeks import (
        closing_changes,
        has_late_entries,
        read_guarded,
        resolve_watched,
        unfiled,
    )
    from turnkeeper_cli.common.finish_turn import finish, tell_next_step
    from turnkeeper_cli.common.review import offer
    from turnkeeper_cli.underhive.campaign import watcher
    from turnkeeper_cli.underhive.questions import with_event_named

    def review() -> None:
        from turnkeeper_cli.underhive.importing import review_cards

        review_cards(run)

    with usage_error(week is None), opened("underhive", campaign, lang, as_json) as run:
        if week == run.folder.open_number:
            offer(run, lambda: unfiled(run.folder), review, asks=not (dry_run or as_json))
        loaded = read_guarded(run.folder, week, watcher(run))
        if has_late_entries(loaded):
            from turnkeeper_cli.underhive.late import with_late_moved

            loaded = with_late_moved(run, loaded, asks=not (dry_run or as_json), shows=not as_json)
        result = resolve_watched(loaded, watcher(run))
        if not (dry_run or as_json):
            result = with_event_named(run, result)
        run.folder.problems.extend(result.warnings)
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
        if short:
            tell_next_step(run, dry_run)


def add_to(app: typer.Typer) -> None:
    command(app, "upkeep", upkeep, "underhive upkeep --week 12")
