"""The `review` command: settling the cards of the chat's messages."""

from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Answers, id_and_text
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.importing import review_cards


@command("review", "review --answer 3fa9c1=yes", json=True)
def review(run: Session, answer: Answers = None) -> None:
    """Open the cards of the messages that were read, to settle them or change a decision."""
    if not review_cards(run, id_and_text(answer)):
        run.exit_code = 1
