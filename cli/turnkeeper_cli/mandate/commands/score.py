"""The `score` command: each empire's victory points."""

from turnkeeper.mandate.phases.scores import standings
from turnkeeper.operations.past import state_after
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.views.score import score_blocks, score_json
from turnkeeper_cli.render import Format


@command("score campaigns/dow", json=True)
def score(run: Session, turn: int | None = None, format_: Formatted = Format.terminal) -> None:
    """Count the victory points, as if the Epoch ended now."""
    state = state_after(run.game, run.folder, turn)
    run.learn(run.presenter.names(state))
    if run.as_json:
        run.json(score_json(state, standings(state)))
    else:
        run.show(score_blocks(state, standings(state), run.speaker), format_)
