"""The `rules` command: looking up the campaign's rulebook."""

from typing import Annotated

import typer

from turnkeeper.core.names import closest
from turnkeeper.core.problems import Problems
from turnkeeper.mandate.operations.outlooks import look_ahead, unsealed
from turnkeeper.mandate.operations.turns import player_named
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.common.views.search import best_first
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.views.rulebook import (
    articles,
    bare_state,
    entries,
    rule_blocks,
    tree_blocks,
)
from turnkeeper_cli.render import Format


@command("rules true flame", "rules tree", json=True)
def rules(
    run: Session,
    words: Annotated[list[str] | None, typer.Argument()] = None,
    empire: Annotated[str | None, typer.Option(metavar="EMPIRE")] = None,
    gm: bool = False,
    format_: Formatted = Format.terminal,
) -> None:
    """Look up any price, effect or rule as this campaign now has it."""
    state = state_of(run) if empire or run.has_campaign else bare_state(shipped_rules())
    run.learn(run.presenter.names(state))
    outlook = look_ahead(run.folder, state)[1][player_named(state, empire)] if empire else None
    if gm and run.has_campaign:
        state = unsealed(run.folder, state)
        run.learn(run.presenter.names(state))
    found = every = entries(state, run.speaker, outlook, gm)
    if words:
        places = best_first(articles(state, run.speaker, gm), " ".join(words))
        found = [every[place] for place in places]
    if words and not found:
        text, problems = " ".join(words), Problems()
        near = closest(text, (name for entry in every for name in (entry.id, entry.name)))
        problems.error("rulebook.not-found", suggest=near, text=text)
        problems.raise_errors()
    if run.as_json:
        run.json({"rules": [entry._asdict() for entry in found]})
    elif found == [entry for entry in every if entry.kind == "technology"]:
        run.show(tree_blocks(found, state.rules, run.speaker), format_)
    else:
        run.show(rule_blocks(found, run.speaker), format_)
