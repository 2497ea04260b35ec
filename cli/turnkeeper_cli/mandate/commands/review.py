"""The `review` command: settling the cards of the players' posts."""

from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Answers, id_and_text
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.importing import review_cards


@command("review", "review --answer 3fa9c1-07b=yes", json=True)
def review(run: Session, answer: Answers = None) -> None:
    """Open the cards of the messages that were read, to settle them or change a decision."""
    review_cards(run, id_and_text(answer))
