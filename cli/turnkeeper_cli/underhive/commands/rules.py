"""The `rules` command: looking up the campaign's rulebook."""

from typing import Annotated

import typer

from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import rules_of
from turnkeeper_cli.underhive.views.lookup import show_rules


@command("rules smoke", "rules C8", json=True)
def rules(
    run: Session,
    words: Annotated[list[str] | None, typer.Argument(metavar="WORDS|NUMBER")] = None,
) -> None:
    """Look up a rule, a territory, an event or a table."""
    show_rules(run, rules_of(run), " ".join(words or ()))
