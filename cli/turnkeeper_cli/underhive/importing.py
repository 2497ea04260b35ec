"""What `inbox` and `review` do once the messages are in the ledger."""

from collections.abc import Sequence

from turnkeeper.underhive.operations.inbox import ChatInbox
from turnkeeper_cli.common import review
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.late import reporter, show_changes
from turnkeeper_cli.underhive.views import inbox as views


def settle(run: Session, inbox: ChatInbox, *, asks: bool, has_cards: bool) -> bool:
    """Files what is settled and asks about the rest. Returns whether nothing is left open."""
    asks = asks and run.may_ask and review.at_a_terminal()
    if run.dry_run:
        inbox.file_late()
    opened = review.save_and_open(run, inbox, asks and has_cards)
    is_declined = False
    if inbox.late and not run.as_json:
        show_changes(run, inbox.late)
        is_declined = asks and not run.confirm("late.confirm")
    writes = not (run.dry_run or is_declined)
    if inbox.late and writes:
        inbox.file_late()
        inbox.save()
    if run.as_json:
        run.json(views.as_json(inbox, run))
    else:
        run.show(views.outcome(inbox, run.speaker, written=writes, brief=opened))
        review.print_notes(run, inbox, opened)
    if is_declined:
        run.note("late.chat-declined")
    return not (inbox.questions or inbox.left_out() or is_declined)


def review_cards(run: Session, answers: Sequence[tuple[str, str]] = ()) -> bool:
    """Opens the review screen at a terminal. Returns whether nothing is left open."""
    inbox = ChatInbox(run.folder, run.speaker, watcher(run), reporter(run))
    inbox.read()
    inbox.answer(answers)
    has_cards = bool(inbox.cards) and not answers
    return settle(run, inbox, asks=True, has_cards=has_cards)
