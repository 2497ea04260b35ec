"""One empire's posts of the open turn, and the orders file that follows from them."""

from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any

from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.operations.order_files import file_text
from turnkeeper.mandate.operations.threads import Thread
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import file_data, missing
from turnkeeper.mandate.words.order_sets import order_set
from turnkeeper.mandate.words.posts import post_of
from turnkeeper.mandate.words.receipts import KEPT, Question, Receipt, receipt_for
from turnkeeper.operations.ledger.records import Record, Status, digest
from turnkeeper.reader.decisions import EDITED, GUESSED, LIKELY, SEEN, UNDECIDED
from turnkeeper.reader.readings import Entry
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import read_document

_SCHEMA = "mandate/orders"


class EmpireOrders:
    """An empire's `records`. The `counted` make its receipt, and the `unsure` need a tick.

    A file that is not as this computer last wrote it is the GM's own. Its orders are then the
    `base`, to which later posts add. It stands for the posts `within` it, as they were settled.
    """

    def __init__(self, thread: Thread, draft: Draft, records: Sequence[Record], path: str) -> None:
        self._thread, self._draft, self.path = thread, draft, path
        self._note = self._noted(records)
        self.within = [record for record in records if record.mark in self._note.get("within", ())]
        self.records = [record for record in records if record not in self.within]
        self._doubt_the_earlier()
        self.base = entries_in(self._note["base"], draft) if "base" in self._note else ()
        self.unsure = [
            record
            for record in self.records
            if record.open_doubt not in ("", *LIKELY) and thread.order_rows(record)
        ]
        self.counted = [r for r in self.records if not r.is_skipped and r not in self.unsure]
        self.receipt = self._receipt(self.counted)

    def _noted(self, records: Sequence[Record]) -> dict[str, Any]:
        """What the ledger knows of the file, brought up to date with the file as it is."""
        ledger, held = self._thread.ledger, self._thread.folder.text(self.path)
        note: dict[str, Any] = ledger.notes.setdefault(self.path, {})
        posts = note.get("posts", [])
        if held is None:
            note.clear()
        elif note.get("digest") != text_digest(held) or not ledger.has_text(posts):
            for record in (r for r in records if r.mark in posts and r.status is Status.OPEN):
                record.doubt = "by-hand"  # the GM may have seen to its open lines, or may not
            settled = [
                r.mark
                for r in ledger.records
                if r.turn == ledger.turn and r.status is not Status.OPEN
            ]
            note |= {"digest": text_digest(held), "base": held, "within": settled, "posts": []}
        return note

    def _doubt_the_earlier(self) -> None:
        """Doubt each post that is older than one in the base, or edits one."""
        ledger, within = self._thread.ledger, set(self._note.get("within", ()))
        is_before_a_filed_post = False
        for record in reversed(ledger.records if self.records else ()):
            if self._thread.empire(record) != self._thread.empire(self.records[0]):
                continue
            if record.mark in within:
                is_before_a_filed_post |= record.status is Status.FILED
            elif record.open_doubt == EDITED and record.replaces in within:
                ledger.keep_first_wording(record)
            elif is_before_a_filed_post and record in self.records:
                record.doubt = record.doubt or "older"

    def _receipt(self, records: Sequence[Record]) -> Receipt:
        """Returns the posts' receipt, over the base unless they give all of its orders again."""
        posts = list(map(self._thread.post, records))
        alone = receipt_for(posts, self._draft)
        if not missing(self.base or (), alone.orders.known):
            return alone
        for post in posts:
            post.is_apart |= not self.within
        return receipt_for(posts, self._draft, self.base or ())

    @property
    def doubted(self) -> list[Record]:
        """The posts that count as they are ticked, though all of each is in doubt."""
        ordering = {post.mark for post in self.receipt.orders.ordering}
        return [r for r in self.counted if r.open_doubt and (r.mark in ordering or r.replaces)]

    @property
    def is_held_up(self) -> bool:
        """Whether the GM has yet to see something. A line that was left open holds up no other."""
        unseen = (record for record in self.doubted if GUESSED not in record.decision.picks)
        would_pass = bool(self.open_questions) and not self.receipt.understood
        return would_pass or any(map(_holds_up, self.receipt.questions)) or any(unseen)

    @property
    def open_questions(self) -> list[Question]:
        return [q for q in self.receipt.questions if GUESSED not in q.post.decision.picks]

    def file(self, changes: Changes, filed_before: Container[str] | None) -> bool:
        """Writes the orders file, and returns whether it now has the orders on the card.

        While that is held up the file stays, or goes back to the posts that were `filed_before` a
        decision that is undone.
        """
        is_held_up, records = self.is_held_up, self.counted
        if self.base is None or (is_held_up and filed_before is None):
            return False
        if is_held_up and filed_before is not None:
            records = [record for record in records if record.mark in filed_before]
            for record in (record for record in self.counted if record not in records):
                record.status = Status.OPEN
        text = self._text(self._receipt(records) if is_held_up else self.receipt)
        is_decided = filed_before is not None or any(r.decision != UNDECIDED for r in self.records)
        is_put = bool(text or is_decided) and self._put(changes, text, records)
        return is_put and bool(text) and not is_held_up

    def _text(self, receipt: Receipt) -> str | None:
        orders = receipt.orders
        if not any(post.mark for post in orders.ordering):
            return self._note.get("base")
        kept = {post for post in orders.ordering if KEPT in post.decision.picks or not post.mark}
        sound, sources = {id(one.entry) for one in receipt.understood}, orders.sources
        entries = [e for e in orders.entries if id(e) in sound or sources[id(e)].post in kept]
        if self.base and not any(revision.replaces for revision in orders.revisions):
            return _edited(self._note["base"], self.base, entries)
        return file_text(receipt, entries)

    def _put(self, changes: Changes, text: str | None, records: Sequence[Record]) -> bool:
        folder = changes.folder
        if text_digest(text or "") != text_digest(folder.text(self.path) or ""):
            document = read_document(text, self.path, _SCHEMA) if text else None
            if document and document.problems.errors:  # too many orders, or too long a name
                folder.problems.extend(map(document.locate, document.problems.errors))
                return False
            changes.put(self.path, text)
        self._note |= {"digest": text_digest(text or ""), "posts": [r.mark for r in records]}
        return True

    def settle(self, *, is_filed: bool) -> None:
        """Gives each record its status. What was filed stays so while a later doubt is open."""
        asked = {question.post.mark for question in self.open_questions}
        asked |= {r.mark for r in self.doubted if GUESSED not in r.decision.picks}
        ordering = {post.mark for post in self.receipt.orders.ordering}
        for record in self.records:
            if record.mark in asked or record in self.unsure:
                record.status = Status.OPEN
            elif record.mark not in ordering:
                record.status = Status.TALK
            elif is_filed or record.status is not Status.FILED:
                record.status = Status.FILED if is_filed else Status.OPEN


def _holds_up(question: Question) -> bool:
    picks = question.post.decision.picks
    is_left_open = SEEN in picks and not (question.is_ticked and question.line.is_order)
    return not (is_left_open or GUESSED in picks)


def text_digest(text: str) -> str:
    return digest(text.replace("\r\n", "\n"))


def entries_in(text: str, draft: Draft) -> tuple[Entry, ...] | None:
    """Returns the entries of an orders file, or None if it cannot be read."""
    with suppress(CampaignError):
        post = post_of(Message("", None, (Stretch(text),)), draft.sender.vocabulary, Where())
        orders = order_set([post], draft)
        return None if orders.open_lines else orders.entries
    return None


def _edited(text: str, before: Sequence[Entry], after: Sequence[Entry]) -> str:
    """Returns an orders file changed to hold `after`, with its spelling and comments kept."""
    path = "orders.yaml"
    changes = Changes(Folder(Memory({path: text.encode()}), LAYOUT))
    changes.folder.document(path, _SCHEMA)
    changes.update(path, file_data(before), file_data(after))
    return changes.after().text(path) or ""
