"""The `undo` command: taking back the last resolution."""

from turnkeeper.operations.undo import take_back
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session


@command("undo", dry_run=True)
def undo(run: Session, force: bool = False) -> None:
    """Take back the last resolution. Its inputs stay, and so do its dice."""
    undone = take_back(run.folder, force)
    run.write(undone.changes)
    if not run.dry_run:
        run.say("undo.done", number=undone.number)
    if undone.revealed:
        run.note("undo.revealed")
