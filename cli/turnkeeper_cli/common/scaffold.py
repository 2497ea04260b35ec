"""The end of `new` and `import`: ask about the dice, write, and say what to do next."""

import shlex
import sys

import typer

from turnkeeper.core.problems import Problems
from turnkeeper.operations import Changes
from turnkeeper.operations.creation import add_workflow, begin, furnish, install_source, lodging_of
from turnkeeper.operations.locations import shown_path
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Code, Paragraph


def create(run: Session, changes: Changes, *, sealed: bool | None, dry_run: bool) -> None:
    game, say = run.game.layout.game, run.speaker.say
    if sealed is None and sys.stdin.isatty() and not dry_run:
        sealed = typer.confirm(say("new.ask-seal"), default=True, err=True)
    lodging = lodging_of(run.root)
    furnish(changes, lodging, sealed=bool(sealed))
    run.write(changes, dry_run)
    if dry_run:
        return
    add_workflow(lodging, game)
    workflow, hook = shown_path(lodging.workflow), shown_path(lodging.top, ".git/hooks/pre-commit")
    notes = [
        say("new.created", directory=shown_path(run.root)),
        say("new.sealed" if sealed else "dice.open", game=game),
        say("new.workflow" if install_source() else "new.workflow-source", path=workflow),
        say("new.hook", path=hook),
    ]
    check = f"{game} check -C {shlex.quote(lodging.path)}"
    run.show([*map(Paragraph, notes), Code(f"    #!/bin/sh\n    exec {check}")])


def empty_folder(run: Session) -> Changes:
    problems = Problems()
    try:
        return begin(run.root, run.game.layout, problems)
    finally:
        run.tell(problems)
