"""The `verify` command: replaying closed turns against their files."""

from functools import partial
from typing import Annotated

import typer

from turnkeeper.operations.verify.verification import verify_history
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.presenter import reruns_of, stored_report
from turnkeeper_cli.common.views.verdict import verdict_blocks, verdict_json


@command("verify --base main", json=True)
def verify(
    run: Session,
    base: Annotated[str | None, typer.Option(metavar="REV")] = None,
    allow_edits: bool = False,
) -> None:
    """Replay what was resolved, and name any change that the rules do not explain."""
    reruns, problems = reruns_of(run.game_name), run.folder.problems
    report = partial(stored_report, run.presenter)
    verdict = verify_history(reruns, report, run.folder, run.root, base, allow_edits)
    if run.as_json:
        run.json_with_problems(**verdict_json(verdict))
    else:
        run.tell(problems.warnings)
        run.show(verdict_blocks(verdict, problems, run.speaker))
