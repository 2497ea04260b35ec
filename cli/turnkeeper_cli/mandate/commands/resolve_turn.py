"""The `resolve-turn` command: closing the open turn."""

from functools import partial
from typing import Annotated

import typer

from turnkeeper.mandate.events import NO_EVENT
from turnkeeper.mandate.operations.checks import remind_of_event
from turnkeeper.mandate.operations.turns import closing_changes, resolve_guarded
from turnkeeper.operations.ledger.files import open_messages
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.finish_turn import finish, tell_next_step
from turnkeeper_cli.common.options import Commit, Full
from turnkeeper_cli.common.review import offer_review
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.ledgers import CHORES


@command("resolve-turn campaigns/dow", dry_run=True, json=True)
def resolve_turn(
    run: Session,
    turn: int | None = None,
    allow_missing: bool = False,
    skip_invalid: bool = False,
    autopilot: Annotated[list[str] | None, typer.Option(metavar="EMPIRE")] = None,
    commit: Commit = False,
    full: Full = False,
) -> None:
    """Resolve the open turn, and write its report."""
    offer_review(run, lambda: open_messages(run.folder, run.folder.open_number))
    result = resolve_guarded(
        run.folder,
        state_of(run),
        turn,
        autopilot or (),
        allow_missing=allow_missing,
        skip_invalid=skip_invalid,
    )
    finish(run, result.closed, partial(closing_changes, result), commit, full)
    for event in result.closed.events:
        if event.kind in CHORES:
            run.note("word.as-is", text=event_line(event, run.speaker).text)
    for _, due in NO_EVENT.among(result.closed.events):
        if due["turn"] > result.closed.number:
            remind_of_event(run.folder.problems, due["event"], due["turn"])
    tell_next_step(run, full)
