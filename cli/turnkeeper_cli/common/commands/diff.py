"""The `diff` command: what changed between two revisions, in the game's terms."""

from typing import Annotated

import typer

from turnkeeper.operations.revisions import Comparison
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted, Out
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.diff import diff_blocks, diff_topics, fitted
from turnkeeper_cli.render import Format


@command("diff", "diff main HEAD --format markdown", json=True)
def diff(
    run: Session,
    old: Annotated[str, typer.Argument(metavar="REV")] = "HEAD",
    new: Annotated[str | None, typer.Argument(metavar="REV")] = None,
    format_: Formatted = Format.terminal,
    out: Out = None,
) -> None:
    """Say in game terms what changed between two git revisions."""
    compared = Comparison(lambda: run.folder, run.game.layout, run.root, old, new)
    for_others = format_ is not Format.terminal and not run.as_json
    if for_others and (withheld := compared.withhold()):
        run.note("diff.withheld", count=withheld)
    values = compared.values()
    topics = diff_topics(run.presenter, compared, values, run.speaker)
    if run.as_json:
        listed = [topic.as_json() for topic in topics]
        run.json({"ok": True, "topics": listed, "values": [value.as_json() for value in values]})
    elif format_ is Format.markdown:
        run.present(fitted(topics, run.speaker), format_, out)
    else:
        run.present(diff_blocks(topics, run.speaker, fold=False), format_, out)
