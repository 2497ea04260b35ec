"""The end of `new` and `import`: ask about the dice, write, and say what to do next."""

import shlex
import sys
from pathlib import Path

from turnkeeper.core.problems import Problems
from turnkeeper.operations import Changes
from turnkeeper.operations.creation import (
    add_workflow,
    begin,
    furnish,
    install_source,
    place_in_repository,
)
from turnkeeper.operations.locations import shown_path
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Code, Paragraph


def create(run: Session, changes: Changes, sealed: bool | None, seed: str | None) -> None:
    """Writes a new campaign. With no `sealed` and no `seed`, a terminal is asked about the dice."""
    game = run.game_name
    if sealed is None and not seed and sys.stdin.isatty() and not run.dry_run:
        sealed = run.confirm("new.ask-seal")
    place = place_in_repository(run.root)
    furnish(changes, place, sealed=bool(sealed))
    run.write(changes)
    if run.dry_run:
        return
    add_workflow(place, game)
    run.say("new.created", directory=shown_path(run.root))
    run.say("new.sealed" if sealed else "dice.open")
    if (place.top / ".git").exists():  # to anyone else this is noise
        workflow = shown_path(place.workflow)
        run.say("new.workflow" if install_source() else "new.workflow-source", path=workflow)
        run.say("new.hook", path=shown_path(place.top, ".git/hooks/pre-commit"))
        run.show([Code(f"    #!/bin/sh\n    exec {game} check -C {shlex.quote(place.path)}")])
    if not Path.cwd().is_relative_to(run.root.resolve()):
        run.show(
            [Paragraph(run.speaker.say("new.enter")), Code(f'    cd "{shown_path(run.root)}"')]
        )


def empty_folder(run: Session) -> Changes:
    """Returns the changes that begin a campaign, and prints any problem with its folder."""
    problems = Problems()
    try:
        return begin(run.root, run.game.layout, problems)
    finally:
        run.tell(problems)
