"""The review of cards, the same in both games.

`screen` is the Textual app, with its `rows` and `prompts`. `listing` has the cards as text or JSON.
"""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from turnkeeper.core.problems import Problem
from turnkeeper_cli.common.session import Session

if TYPE_CHECKING:
    from turnkeeper.operations.inbox import Inbox


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def open_screen(run: Session, inbox: "Inbox") -> None:
    """Each decision is saved as it is made. Raises CampaignError if one cannot be."""
    from turnkeeper_cli.common.review.screen import ReviewApp

    if failure := ReviewApp(inbox, lambda: run.speaker).run():
        raise failure


def offer(
    run: Session, left: Callable[[], list[Problem]], review: Callable[[], object], *, asks: bool
) -> None:
    """Tells of open cards before a turn is closed, and at a terminal offers to settle them."""
    while problems := left():
        run.tell(problems)
        if not (asks and at_a_terminal() and run.confirm("review.offer")):
            return
        review()
        del run.folder  # it remembers the files, and their problems, as they were before
