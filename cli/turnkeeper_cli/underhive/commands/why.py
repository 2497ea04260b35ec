"""`why`."""

from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, Json, Lang
from turnkeeper_cli.common.program import command, opened


def why(
    subject: Annotated[
        list[str],
        typer.Argument(
            metavar="WHAT",
            help="A gang, a fighter or a stake. A gang and a stake name one challenge.",
        ),
    ],
    week: Annotated[int | None, typer.Option(metavar="N", help="Only this week.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Explain what happened to a gang, a fighter, a territory or a challenge, with the rules."""
    from turnkeeper_cli.underhive.campaign import week_of
    from turnkeeper_cli.underhive.views.why import explain

    with opened("underhive", campaign, lang, as_json) as run:
        explain(run, week_of(run), subject, week, as_json)


def add_to(app: typer.Typer) -> None:
    command(app, "why", why, "underhive why saints", "underhive why vipers mine-1")
