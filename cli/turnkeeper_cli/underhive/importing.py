"""What `inbox` and `review` do once the messages are in the ledger."""

from collections.abc import Sequence

from turnkeeper.underhive.operations.inbox import ChatInbox
from turnkeeper_cli.common import review
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import watcher
from turnkeeper_cli.underhive.views import inbox as views


def settle(
    run: Session, inbox: ChatInbox, *, opens_screen: bool, dry_run: bool, as_json: bool
) -> bool:
    """Files what is settled, and lets the arbitrator decide the rest. Gives whether all is."""
    opened = review.save_and_open(run, inbox, opens_screen and not as_json, dry_run)
    if as_json:
        run.json(views.as_json(inbox, run))
    else:
        run.show(views.outcome(inbox, run.speaker, written=not dry_run, brief=opened))
        review.add_notes(run, inbox, opened)
    return not (inbox.questions or inbox.left_out())


def review_cards(
    run: Session, answers: Sequence[tuple[str, str]] = (), as_json: bool = False
) -> bool:
    inbox = ChatInbox(run.folder, run.speaker, watcher(run))
    inbox.read()
    inbox.answer(answers)
    opens_screen = review.at_a_terminal() and bool(inbox.cards) and not answers
    return settle(run, inbox, opens_screen=opens_screen, dry_run=False, as_json=as_json)
