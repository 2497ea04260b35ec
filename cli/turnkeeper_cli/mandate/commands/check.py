"""The `check` command: every problem in the campaign and its open turn."""

from typing import Annotated

import typer

from turnkeeper.mandate.operations.checks import check_files
from turnkeeper.mandate.operations.turns import player_named
from turnkeeper.mandate.rules.dead_ends import DEAD_ENDS
from turnkeeper.operations.hazards import inspect
from turnkeeper.operations.ledger.files import open_messages
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.views.report import rehearsal_blocks
from turnkeeper_cli.mandate.views.words import state_names


@command("check campaigns/dow --empire aurelia", json=True)
def check(
    run: Session,
    empire: Annotated[str | None, typer.Option(metavar="EMPIRE")] = None,
    gm: bool = False,
) -> None:
    """Find every problem in the campaign and the open turn's orders. It rolls no dice."""
    run.folder.quotes_secret = gm
    state, problems = state_of(run), run.folder.problems
    only = player_named(state, empire) if empire else None
    rehearsal = check_files(run.folder, state, only)
    if not only:
        inspect(run.folder, run.root)
        problems.make_errors_of(DEAD_ENDS)
        problems.extend(open_messages(run.folder, state.turn))
    if rehearsal:
        run.learn(state_names(rehearsal.state))
    problems.raise_errors()
    if run.as_json:
        run.json_with_problems()
        return
    if rehearsal and only:
        run.show(rehearsal_blocks(rehearsal.refusals.journal.events, only, run.speaker))
    run.tell(problems)
    run.say("turn.sound", number=state.turn, count=len(problems.warnings))
