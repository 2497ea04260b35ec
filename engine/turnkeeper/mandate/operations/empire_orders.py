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
from turnkeeper.mandate.words.receipts import Question, Receipt, receipt_for
from turnkeeper.operations.ledger.records import Record, Status, digest
from turnkeeper.reader.decisions import GUESSED, LIKELY, SEEN
from turnkeeper.reader.readings import Entry
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Memory
from turnkeeper.store.folder import Folder

KEPT = "kept"  # the pick of `--keep-invalid`
SCHEMA = "mandate/orders"


class EmpireOrders:
    """`held` is the file's text now, and `note` what the ledger knows of it.

    A file that is not as it was last written is the GM's own. It is then the `base`, which stands
    for all the posts that were settled by then, and to which later ones add.
    """

    def __init__(
        self,
        thread: Thread,
        draft: Draft,
        records: Sequence[Record],
        held: str | None,
        note: dict[str, Any],
    ) -> None:
        self._thread, self._draft, self.note = thread, draft, note
        if held is None:
            note.clear()
        elif note.get("digest") != text_digest(held):
            settled = [record.mark for record in records if record.status is not Status.OPEN]
            note |= {"digest": text_digest(held), "base": held, "within": settled}
        self.records = [r for r in records if r.mark not in note.get("within", ())]
        self.base = entries_in(note["base"], draft) if "base" in note else ()
        self.unsure = [
            record
            for record in self.records
            if record.open_doubt not in ("", *LIKELY) and thread.order_rows(record)
        ]
        self.counted = [r for r in self.records if not r.is_skipped and r not in self.unsure]
        self.receipt = self._receipt(self.counted)

    def _receipt(self, records: Sequence[Record]) -> Receipt:
        """Posts that give all the orders of the base need no base."""
        posts = list(map(self._thread.post, records))
        alone = receipt_for(posts, self._draft)
        is_covered = not missing(self.base or (), alone.orders.known)
        return alone if is_covered else receipt_for(posts, self._draft, self.base or ())

    @property
    def doubted(self) -> list[Record]:
        """The posts that count as they are ticked, though all of each is in doubt."""
        ordering = {post.mark for post in self.receipt.orders.ordering}
        return [r for r in self.counted if r.open_doubt and r.mark in ordering]

    @property
    def is_held_up(self) -> bool:
        """Whether the GM has yet to see something. A line that was left open holds up no other."""
        unseen = (record for record in self.doubted if GUESSED not in record.decision.picks)
        would_pass = bool(self.open_questions) and not self.receipt.understood
        return would_pass or any(map(_holds_up, self.receipt.questions)) or any(unseen)

    @property
    def open_questions(self) -> list[Question]:
        return [q for q in self.receipt.questions if GUESSED not in q.post.decision.picks]

    def text(self, only: Container[str] | None = None) -> str | None:
        """The file, from all the posts or `only` those with these marks. None for no file."""
        some = [record for record in self.counted if only is None or record.mark in only]
        receipt = self.receipt if only is None else self._receipt(some)
        orders = receipt.orders
        if not any(post.mark for post in orders.ordering):
            return self.note.get("base")
        kept = {post for post in orders.ordering if KEPT in post.decision.picks or not post.mark}
        sound, sources = {id(one.entry) for one in receipt.understood}, orders.sources
        entries = [e for e in orders.entries if id(e) in sound or sources[id(e)].post in kept]
        if self.base and not any(revision.replaces for revision in orders.revisions):
            return _edited(self.note["base"], self.base, entries)
        return file_text(receipt, entries)

    def settle(self, *, is_filed: bool) -> None:
        """Gives each record its status. What was filed stays so while a later doubt is open."""
        asked = {question.post.mark for question in self.open_questions}
        asked |= {r.mark for r in (*self.unsure, *self.doubted) if GUESSED not in r.decision.picks}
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
    """Those of an orders file. None if it cannot be read."""
    with suppress(CampaignError):
        post = post_of(Message("", None, (Stretch(text),)), draft.sender.vocabulary, Where())
        orders = order_set([post], draft)
        return None if orders.open_lines else orders.entries
    return None


def _edited(text: str, before: Sequence[Entry], after: Sequence[Entry]) -> str:
    """With the GM's own spelling and comments."""
    path = "orders.yaml"
    changes = Changes(Folder(Memory({path: text.encode()}), LAYOUT))
    changes.folder.document(path, SCHEMA)
    changes.update(path, file_data(before), file_data(after))
    return changes.after().text(path) or ""
