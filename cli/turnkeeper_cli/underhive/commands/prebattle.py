"""The `prebattle` command: the checks and rolls before a game."""

from typing import Annotated

import typer

from turnkeeper.underhive.operations.entries import brief
from turnkeeper_cli.common.options import Formatted
from turnkeeper_cli.render import Format
from turnkeeper_cli.underhive.filing import Entering, entry_command, entry_writer
from turnkeeper_cli.underhive.options import Gangs, NthGame
from turnkeeper_cli.underhive.views.tabletop import prebattle_blocks


@entry_command("prebattle saints vipers")
def prebattle(
    options: Entering,
    gangs: Gangs,
    stake: Annotated[str | None, typer.Option(metavar="STAKE")] = None,
    game: NthGame = None,
    record: bool = False,
    format_: Formatted = Format.terminal,
) -> None:
    """Say whether gangs may play and for what; draw the attacker, field, scenario and favours."""
    run = options.run
    submission, filed = brief(
        entry_writer(run),
        {"prebattle": gangs, "stake": stake, "game": game, "date": options.date},
        record,
    )
    if filed:
        run.write(filed.changes)
    if run.as_json:
        events = [event.as_json() for event in submission.events]
        run.json({"ok": True, "file": filed.path if filed else None, "events": events})
    else:
        run.show(prebattle_blocks(submission, run.speaker), format_)
