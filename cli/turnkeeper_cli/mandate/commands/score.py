"""`score`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Formatted, Json, Lang
from turnkeeper_cli.common.program import command, opened
from turnkeeper_cli.render import Format


def score(
    campaign: Campaign = None,
    turn: Annotated[
        int | None, typer.Option(metavar="N", help="As it was after this turn.")
    ] = None,
    format_: Formatted = Format.terminal,
    as_json: Json = False,
    lang: Lang = None,
) -> None:
    """Count the victory points, as if the Epoch ended now."""
    from turnkeeper.mandate.phases.scores import standings
    from turnkeeper.operations.past import state_after
    from turnkeeper_cli.mandate.views.score import score_blocks, score_json

    with opened("mandate", campaign, lang, as_json) as run:
        state = state_after(run.game, run.folder, turn)
        run.learn(run.presenter.names(state))
        if as_json:
            run.json(score_json(state, standings(state)))
        else:
            run.show(score_blocks(state, standings(state), run.speaker), format_)


def add_to(app: typer.Typer) -> None:
    command(app, "score", score, "mandate score campaigns/dow")
