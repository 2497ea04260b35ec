"""The `redo` command: resolving closed turns again after a correction."""

from typing import Annotated

import typer

from turnkeeper.operations.redo import redo as redo_turns
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted, Out
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.presenter import reruns_of, stored_report
from turnkeeper_cli.common.views.redo import redo_blocks, redo_json, redo_topics
from turnkeeper_cli.render import Format


@command("redo 3", "redo 3 --skip-invalid --format chat", dry_run=True, json=True)
def redo(
    run: Session,
    number: Annotated[int, typer.Argument(metavar="N")],
    skip_invalid: bool = False,
    format_: Formatted = Format.terminal,
    out: Out = None,
) -> None:
    """Resolve N and all since again, with the same dice. It prints what changed, to post."""
    presenter, language = run.presenter, run.campaign_language
    run.learn(presenter.names(run.game.state(run.folder)))
    redone = redo_turns(
        reruns_of(run.game_name),
        run.folder,
        number,
        lambda turn: stored_report(presenter, turn, language),
        skip_invalid=skip_invalid,
    )
    run.learn(presenter.names(redone.new))
    topics = redo_topics(redone, run.folder, presenter, run.speaker)
    blocks = redo_blocks(redone, topics, run.speaker) if redone.numbers else []
    if out and blocks:  # first, since the notice cannot be made again afterwards
        run.present(blocks, format_, out)
    run.write(redone.changes)
    if run.as_json:
        run.json_with_problems(**redo_json(redone, topics))
    elif not redone.numbers:
        run.say("redo.nothing", number=number)
    elif not out:
        run.show(blocks, format_)
    if redone.corrected and not run.as_json:
        run.note("redo.corrected", files=redone.corrected)
    if redone.numbers and not run.dry_run:
        run.note("redo.done")
