"""What an import or a review came to: each player's receipt, and all that the GM should hear."""

from collections import Counter

from turnkeeper.core.problems import NOWHERE, Where
from turnkeeper.mandate.operations.inbox import OrderInbox
from turnkeeper.mandate.words.entries import missing
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.receipts import Question, Receipt
from turnkeeper.operations.ledger.records import Status


def receipts(inbox: OrderInbox) -> dict[str, Receipt]:
    """Returns the receipt of each empire that this run touched."""
    now, found = inbox.state.turn, {}
    earlier = Counter(inbox.thread.empire(record) for record in inbox.imported if record.turn < now)
    for id_ in sorted(inbox.touched):
        receipt = inbox.empires[id_].receipt
        lost = missing(inbox.displaced.get(id_, ()), receipt.orders.known)
        lines = printed(lost, receipt.draft) if id_ in inbox.filed else []
        found[id_] = receipt._replace(earlier=earlier[id_], displaced=lines)
    return found


def add_problems(inbox: OrderInbox, *, is_guess: bool) -> None:
    """Adds the run's problems to the folder. After a guess, a line left out is an error."""
    problems, imported, empire_of = inbox.folder.problems, inbox.imported, inbox.thread.empire
    for receipt in receipts(inbox).values():
        _add_warnings(inbox, receipt)
        _add_open(inbox, receipt, is_guess)
    strangers = (r for r in imported if r in inbox.ledger.new and not empire_of(r))
    for author, count in Counter(record.author for record in strangers).items():
        problems.warn("sheet.stranger", author=author, count=count)
    others = sum(record.turn != inbox.state.turn for record in imported)
    has_cards = any(own.receipt.orders.is_given or own.unsure for own in inbox.empires.values())
    is_farewell = any(r.sides and r.sides[0] not in inbox.state.playing for r in imported)
    if others and not inbox.touched:
        problems.warn("sheet.other-turns", count=others, turn=inbox.state.turn)
    elif imported and not (others or has_cards or problems.errors):
        tell = problems.warn if is_farewell else problems.error
        tell("sheet.no-orders", Where(imported[0].where.file))


def _add_warnings(inbox: OrderInbox, receipt: Receipt) -> None:
    problems, id_ = inbox.folder.problems, receipt.empire
    for caution in (*["late"] * bool(receipt.late), *receipt.orders.cautions):
        problems.warn(f"sheet.{caution}", empire=id_)
    if receipt.displaced:
        problems.warn("sheet.dropped", empire=id_, lines="; ".join(receipt.displaced))


def _add_open(inbox: OrderInbox, receipt: Receipt, is_guess: bool) -> None:
    problems, id_ = inbox.folder.problems, receipt.empire
    orders, left_out = inbox.empires[id_], [q for q in receipt.questions if q.is_left_out]
    for record in (r for r in (*orders.unsure, *orders.doubted) if r.status is Status.OPEN):
        problems.error("sheet.post-in-doubt", record.where, empire=id_, about=record.doubt)
    if orders.base is None or (receipt.orders.by_hand and orders.is_held_up):
        problems.error("sheet.by-hand", NOWHERE, empire=id_, path=orders.path)
    elif is_guess and left_out:
        problems.error(
            "sheet.left-out", _place(inbox, left_out[0]), empire=id_, count=len(left_out)
        )
    elif asked := orders.open_questions:
        code = "sheet.open-kept" if id_ in inbox.filed else "sheet.open"
        problems.error(code, _place(inbox, asked[0]), empire=id_, count=len(asked))
    elif asked := receipt.questions:
        problems.warn("sheet.open-kept", _place(inbox, asked[0]), empire=id_, count=len(asked))


def _place(inbox: OrderInbox, question: Question) -> Where:
    where = inbox.ledger.by_mark[question.post.mark].where
    line = question.post.rows[question.line.rows[0]].line
    return where.inside(line) if line else where
