"""`review`."""

import typer

from turnkeeper_cli.common.options import Answers, Campaign, Json, Lang, id_and_text
from turnkeeper_cli.common.program import command, opened


def review(
    campaign: Campaign = None, answer: Answers = None, as_json: Json = False, lang: Lang = None
) -> None:
    """Open the cards of the messages that were read, to settle them or change a decision."""
    from turnkeeper_cli.mandate.importing import review_cards

    answers = id_and_text(answer)
    with opened("mandate", campaign, lang, as_json) as run:
        review_cards(run, answers, as_json)


def add_to(app: typer.Typer) -> None:
    command(app, "review", review, "mandate review", "mandate review --answer 3fa9c1-07b=yes")
