"""The `status` command: the standings in the open week."""

from turnkeeper.operations.dice import commitment_of
from turnkeeper.operations.seen_warnings import drop_seen_warnings
from turnkeeper.underhive.operations.weeks import unfiled
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.dice_line import dice_line
from turnkeeper_cli.underhive.campaign import week_of
from turnkeeper_cli.underhive.views.status import status_blocks, status_json


@command("status", json=True)
def status(run: Session) -> None:
    """Show the standings with this week's entries applied, and what is still owed."""
    week = week_of(run)
    left = unfiled(run.folder)
    is_first = run.as_json or not run.on_screen or drop_seen_warnings(run.folder, run.root)
    commitment, speaker = commitment_of(run.folder), run.speaker
    if run.as_json:
        run.json(status_json(week) | {"dice": "sealed" if commitment else "open"})
    else:
        run.show([*status_blocks(week, speaker), dice_line(commitment, is_first, speaker)])
    run.tell(left)
