"""What `orders import` and `review` do once the posts are in the ledger."""

from collections.abc import Sequence
from pathlib import Path

from turnkeeper.mandate.operations import import_outcome
from turnkeeper.mandate.operations.inbox import OrderInbox
from turnkeeper_cli.common import review
from turnkeeper_cli.common.review.listing import cards_json, open_cards
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.campaign import state_of
from turnkeeper_cli.mandate.views.maps.picture import orders_png
from turnkeeper_cli.mandate.views.receipt import receipt_text


def settle(
    run: Session,
    inbox: OrderInbox,
    *,
    opens_screen: bool,
    is_guess: bool = False,
    pictures: Path | None = None,
) -> None:
    """Files what is settled, lets the GM decide the rest, and prints the receipts."""
    opened = review.save_and_open(run, inbox, opens_screen and not run.as_json)
    import_outcome.add_problems(inbox, is_guess=is_guess)
    receipts = {
        id_: receipt_text(receipt, is_filed=id_ in inbox.filed)
        for id_, receipt in import_outcome.receipts(inbox).items()
        if receipt.orders.is_given or not inbox.empires[id_].unsure
    }
    if pictures and not run.dry_run:
        for id_, receipt in import_outcome.receipts(inbox).items():
            if receipt.orders.is_given:
                run.export(pictures / f"{id_}.png", orders_png(receipt))
    if run.as_json:
        run.json_with_problems(
            filed=[{"empire": id_, "file": path} for id_, path in inbox.filed.items()],
            receipts=[{"empire": id_, "text": text} for id_, text in receipts.items()],
            cards=cards_json(inbox, run.speaker),
        )
        return
    for text in receipts.values():
        run.print(text + "\n")
    if not run.dry_run:
        for id_, path in inbox.filed.items():
            run.note("sheet.filed", empire=id_, path=path)
    review.print_notes(run, inbox, opened)


def review_cards(run: Session, answers: Sequence[tuple[str, str]] = ()) -> None:
    """Opens the review screen at a terminal, and lists the open cards anywhere else."""
    inbox = OrderInbox(run.folder, state_of(run), run.speaker)
    inbox.read()
    inbox.touch_unsettled()
    inbox.answer(answers)
    opens_screen = review.at_a_terminal() and bool(inbox.cards) and not answers
    settle(run, inbox, opens_screen=opens_screen)
    if not (run.as_json or opens_screen):
        run.show(open_cards(inbox, run.speaker))
    if not (run.as_json or inbox.open_empires() or inbox.count_absent()):
        run.note("review.none-open")
