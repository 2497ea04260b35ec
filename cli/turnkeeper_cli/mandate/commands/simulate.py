"""The `simulate` command: games that bots play on from the open turn."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.mandate.operations.simulation import prepare_games
from turnkeeper.operations.workers import in_parallel
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.views.simulation import Summary, with_progress_bar
from turnkeeper_cli.mandate.views.words import state_names
from turnkeeper_cli.render import Format


@command("simulate campaigns/dow --turns 8 --games 30", json=True)
def simulate(
    run: Session,
    turns: Annotated[int | None, typer.Option(min=1, max=1000)] = None,
    games: Annotated[int, typer.Option(min=1, max=100_000)] = 30,
    rules: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    seed: str = "1",
    jobs: Annotated[int | None, typer.Option(min=1, max=60)] = None,
    format_: Formatted = Format.terminal,
) -> None:
    """Let bots play on from here, in memory, and sum up the games."""
    state, listed = prepare_games(run.folder, state_of(run), turns, games, seed, rules)
    outcomes = list(with_progress_bar(in_parallel(listed, jobs), len(listed), run.speaker))
    summary = Summary(state, outcomes[:games], outcomes[games:])
    if run.as_json:
        run.json({"ok": True, **summary.as_json()})
    else:
        run.show(summary.blocks(run.speaker.knowing(state_names(state)), turns), format_)
