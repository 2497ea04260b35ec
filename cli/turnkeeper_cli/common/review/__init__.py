"""The review of cards, the same in both games.

`screen` is the Textual app, with its `rows` and `prompts`. `listing` has the cards as text or JSON.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

from turnkeeper.core.problems import Problem
from turnkeeper_cli.common.session import Session

if TYPE_CHECKING:
    from turnkeeper.operations.inbox import Inbox


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def save_and_open(run: Session, inbox: "Inbox", opens_screen: bool) -> bool:
    """Saves what is settled, and returns whether the review screen was then opened.

    Raises CampaignError if a decision cannot be saved.
    """
    if count := inbox.count_absent():
        run.folder.problems.warn("intake.absent", count=count)
    if run.dry_run:
        run.write(inbox.changes())
        return False
    inbox.save()
    if opens_screen:
        from turnkeeper_cli.common.review.screen import ReviewApp  # Textual is slow to load

        if failure := ReviewApp(inbox, lambda: run.speaker).run():
            raise failure
    return opens_screen


def print_notes(run: Session, inbox: "Inbox", was_opened: bool) -> None:
    """Tells of answers that were not needed, and of questions to the GM that no screen showed."""
    if inbox.needless:
        run.note("review.needless", ids=inbox.needless)
    rows = (row for card in inbox.cards if card.is_talk and not was_opened for row in card.rows)
    if count := sum(bool(row.line and row.line.asks_the_gm and not row.reading) for row in rows):
        run.note("review.asked", count=count)


def offer_review(run: Session, left: Callable[[], list[Problem]]) -> None:
    """Tells of open cards before a turn is closed, and at a terminal offers to settle them."""
    while problems := left():
        run.tell(problems)
        if not (run.may_ask and at_a_terminal() and run.confirm("review.offer")):
            return
        # Loaded only now, since the reader is slow to load and most turns close without it.
        import_module(f"turnkeeper_cli.{run.game_name}.importing").review_cards(run)
        del run.folder  # it remembers the files, and their problems, as they were before
