"""The `upkeep` command: closing the open week."""

from functools import partial

from turnkeeper.underhive.operations.weeks import (
    closing_changes,
    has_late_entries,
    read_guarded,
    resolve_watched,
    unfiled,
)
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.finish_turn import finish, tell_next_step
from turnkeeper_cli.common.options import Commit, Full
from turnkeeper_cli.common.review import offer_review
from turnkeeper_cli.common.session import WRONG_USAGE, Session
from turnkeeper_cli.underhive.campaign import watcher


@command("upkeep --week 12", dry_run=True, json=True)
def upkeep(
    run: Session,
    week: int | None = None,
    commit: Commit = False,
    full: Full = False,
) -> None:
    """Close the week: deadlines, idleness, income, recruits and the next event."""
    if week is None:
        run.exit_code = WRONG_USAGE  # `read_guarded` refuses it, and names the open week
    if week == run.folder.open_number:
        offer_review(run, lambda: unfiled(run.folder))
    loaded = read_guarded(run.folder, week, watcher(run))
    if has_late_entries(loaded):
        from turnkeeper_cli.underhive.late import with_late_moved

        loaded = with_late_moved(run, loaded)
    result = resolve_watched(loaded, watcher(run))
    if run.may_ask and any(warning.code == "week.name-event" for warning in result.warnings):
        from turnkeeper_cli.underhive.questions import with_event_named

        result = with_event_named(run, result)
    run.folder.problems.extend(result.warnings)
    finish(run, result.closed, partial(closing_changes, result), commit, full)
    tell_next_step(run, full)
