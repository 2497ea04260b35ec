"""`review`."""

import typer

from turnkeeper_cli.common.options import Answers, Campaign, Json, Lang, id_and_text
from turnkeeper_cli.common.program import command, opened


def review(
    campaign: Campaign = None, answer: Answers = None, as_json: Json = False, lang: Lang = None
) -> None:
    """Open the cards of the messages that were read, to settle them or change a decision."""
    from turnkeeper_cli.underhive.importing import review_cards

    answers = id_and_text(answer)
    with opened("underhive", campaign, lang, as_json) as run:
        is_settled = review_cards(run, answers, as_json)
    if not is_settled:
        raise typer.Exit(1)


def add_to(app: typer.Typer) -> None:
    command(app, "review", review, "underhive review", "underhive review --answer 3fa9c1=yes")
