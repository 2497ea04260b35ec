"""`rules`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Json, Lang
from turnkeeper_cli.common.program import command, opened


def rules(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORDS|NUMBER", help="In either language; or 24, C8, R1."),
    ] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Look up a rule, a territory, an event or a table."""
    from turnkeeper_cli.underhive.campaign import rules_of
    from turnkeeper_cli.underhive.views.lookup import show_rules

    with opened("underhive", campaign, lang, as_json) as run:
        show_rules(run, rules_of(run), " ".join(words or ()), lang is not None, as_json)


def add_to(app: typer.Typer) -> None:
    command(app, "rules", rules, "underhive rules smoke", "underhive rules C8")
