"""The open turn's posts as cards, one for each empire, and the orders that are filed from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice
from pathlib import Path

from turnkeeper.core.messages import Speaker
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.empire_orders import EmpireOrders, entries_in, text_digest
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.operations.threads import Thread
from turnkeeper.mandate.storage.gm import gm_document, gm_path
from turnkeeper.mandate.storage.inputs import orders_path, senders
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.empire_cards import ReceiptRows
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.printer import in_one_line, printed
from turnkeeper.mandate.words.receipts import KEPT
from turnkeeper.mandate.words.slots import changeable, legal_ways
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.operations.inbox import Inbox
from turnkeeper.operations.ledger.book import UndoStep
from turnkeeper.operations.ledger.records import Record, Status
from turnkeeper.reader.cards import Line, Outcome, doubts_about
from turnkeeper.reader.decisions import (
    BESIDE,
    EDITED,
    GUESSED,
    SENDER,
    SKIPPED,
    YES,
    Change,
    Decision,
    picking,
)
from turnkeeper.reader.messages import read_text
from turnkeeper.reader.readings import BLANK, Entry, doubt
from turnkeeper.reader.review import CardRow, Choice, Kind, ReviewCard, Slot, line_row
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder

_TURN_DOUBTS = ("turn", "again", "deadline")
_FILE_DOUBTS = (EDITED, BESIDE, "by-hand", "older")  # about what is filed already


class OrderInbox(Inbox):
    """Mandate's inbox. `empires` have posts, and only those `touched` in this run are filed."""

    def __init__(self, folder: Folder, state: State, speaker: Speaker) -> None:
        super().__init__(folder, state.turn, speaker)
        gm, outlooks = look_ahead(folder, state)
        vocabulary = Vocabulary(state, gm.event, morphology())
        self.state, self._sent = state, senders(folder, Directory(state))
        self.deadline = gm.deadline
        self._drafts = {
            id_: new_draft(outlook, vocabulary, speaker.language)
            for id_, outlook in outlooks.items()
        }
        self.thread = Thread(folder, self.ledger, vocabulary, self._drafts)
        self.empires: dict[str, EmpireOrders] = {}
        self.touched: set[str] = set()
        self.filed: dict[str, str] = {}  # the path of each empire whose file follows from its card
        self._read: dict[str, tuple[object, ReviewCard]] = {}
        self.imported: list[Record] = []
        self.displaced: dict[str, Sequence[Entry]] = {}  # what `force` found filed
        self._undone: UndoStep | None = None
        self._only_checks = False

    def add(self, paths: Sequence[Path], named: str = "", *, force: bool = False) -> None:
        """Imports posts. With `force`, they replace all else that their empires have."""
        self.imported = self.thread.add(paths, named, anew=force)
        self.warn_of_losses(self.imported if len(paths) == 1 else ())
        own = [record for record in self.imported if record.turn == self.state.turn]
        self.touched |= self._drafts.keys() & map(self.thread.empire, own)
        self._only_checks = bool(own) and all(map(self._is_as_filed, own))
        if force or self._only_checks:
            ordering = {self.thread.empire(r) for r in own if self.thread.order_rows(r)}
            for id_ in ordering & self.touched:
                self._clear(id_, set(own))

    def receive(self, record: Record, opened: datetime) -> bool:
        """Adds a post from the bot, and returns whether it is new. The turn began at `opened`."""
        if not self.ledger.receive(record):
            return False
        if record.turn < self.state.turn:
            record.status = Status.EARLIER
        elif self.deadline and record.minute and record.minute > self.deadline:
            self.ledger.hold(record, "deadline")
        elif record.sent and record.sent < opened:
            self.ledger.hold(record, "turn")
        self.touched.add(record.sides[0])
        return True

    def _is_as_filed(self, record: Record) -> bool:
        """Whether the imported file is its empire's own orders file, which is only checked."""
        held = record.sides and self.folder.text(self._path(record.sides[0]))
        return held == self.folder.read[record.where.file].text

    def save(self) -> None:
        if self._only_checks:
            self.filing()
        else:
            super().save()

    def _clear(self, empire: str, kept: set[Record]) -> None:
        """Let the `kept` posts replace an empire's other posts and its orders file."""
        held = self.folder.text(self._path(empire)) or ""
        self.displaced[empire] = entries_in(held, self._drafts[empire]) or ()
        self.ledger.notes[self._path(empire)] = {"digest": text_digest(held)}
        for record in self._own_records()[empire]:
            record.status = Status.OPEN if record in kept else Status.REPLACED
            if record in kept and record.doubt in (*_TURN_DOUBTS, *_FILE_DOUBTS):
                self.ledger.apply(picking(record.mark, record.doubt))

    def guess(self, *, keeps_refused: bool) -> None:
        """Takes every tick of this run's empires, as unconfirmed."""
        picks = Decision(picks={GUESSED: YES} | ({KEPT: YES} if keeps_refused else {}))
        for orders in (self.empires[id_] for id_ in self.touched & self.empires.keys()):
            marks = [question.post.mark for question in orders.receipt.questions]
            self.ledger.apply([(m, picks) for m in (*marks, *(r.mark for r in orders.doubted))])
        self.read()

    def open_empires(self) -> set[str]:
        return {id_ for id_, (_, card) in self._read.items() if card.is_open}

    def touch_unsettled(self) -> None:
        """Count each empire with an open post as this run's, for a review."""
        self.touched |= self.open_empires()
        for id_, records in self._own_records().items():
            if id_ in self._drafts and any(record.status is Status.OPEN for record in records):
                self.touched.add(id_)

    def decide(self, change: Change) -> None:
        before = {self.thread.empire(self.ledger.by_mark[mark]) for mark, _ in change}
        self.ledger.decide(change)
        self._touch([mark for mark, _ in change], before)

    def take_back(self) -> UndoStep:
        marks = list(self.ledger.steps[-1].decisions)
        before = {self.thread.empire(self.ledger.by_mark[mark]) for mark in marks}
        self._undone = self.ledger.take_back()
        self._touch(marks, before)
        return self._undone

    def _touch(self, marks: list[str], before: set[str]) -> None:
        for record in map(self.ledger.by_mark.__getitem__, marks):
            record.turn = self.state.turn + (record.decision.picks.get(record.doubt) == "next")
            before.add(self.thread.empire(record))
        self.touched |= before & self._drafts.keys()
        self._only_checks = False
        self.read()

    def _path(self, empire: str) -> str:
        return orders_path(self.state, self._sent, empire)

    def _own_records(self) -> dict[str, list[Record]]:
        found = defaultdict[str, list[Record]](list)
        for record in self.ledger.records:
            if record.turn == self.state.turn and record.has_text:
                found[self.thread.empire(record)].append(record)
        return found

    def read(self) -> None:
        self.ledger.mark_replaced()
        own, talk = self._own_records(), list[tuple[CardRow, list[Line]]]()
        self.cards = []
        for id_ in sorted({*own, *self.touched}):
            records = [record for record in own[id_] if record.status is not Status.REPLACED]
            if id_ in self._drafts:
                card = self._card(id_, records)
                self.cards += [card] if card.rows else []
                talk += self._players_talk(self.empires[id_])
            else:
                talk += map(self._others_talk, records)
        self.cards += self.talk_cards(talk)

    def _card(self, empire: str, records: list[Record]) -> ReviewCard:
        """Returns an empire's card. It is made again only if its posts or decisions changed."""
        key = [(record, record.decision) for record in records]
        if self._read.get(empire, [None])[0] != key:
            orders = EmpireOrders(self.thread, self._drafts[empire], records, self._path(empire))
            self.empires[empire], self._read[empire] = orders, (key, self._new_card(orders))
        return self._read[empire][1]

    def _new_card(self, orders: EmpireOrders) -> ReviewCard:
        receipt, rows, listed = orders.receipt, ReceiptRows(orders.receipt), list[CardRow]()
        for record in (*orders.within, *orders.records)[:1] if orders.base else ():
            reading = "\n".join(printed(orders.base or (), receipt.draft))
            listed.append(CardRow(record.mark, Kind.FOREIGN, orders.path, reading, rows.keeps_file))
        for record in orders.records:
            is_asked = record in orders.unsure or record in orders.doubted
            post = self.thread.post(record)
            head = self.head(record, record.open_doubt * is_asked, self._turn_choices(record))
            late = [doubt("late")] if post in receipt.late else []
            listed += [replace(head, problems=[*head.problems, *late]), *rows.of(post)]
        say, left = receipt.speaker.say, str(receipt.left)
        summary = say("receipt.left", amount=left) if receipt.left else say("receipt.spent")
        title = say("receipt.title", empire=receipt.empire, turn=self.state.turn)
        return ReviewCard(title, listed, summary, names=receipt.speaker.names)

    def _turn_choices(self, record: Record) -> list[Choice]:
        ways = {
            "this": {record.doubt: YES, SKIPPED: ""},
            "earlier": {SKIPPED: YES},
            "next": {record.doubt: "next", SKIPPED: ""},
        }
        return [
            Choice(self.speaker.say(f"review.{way}-turn"), [(record.mark, Decision(picks=picks))])
            for way, picks in (ways.items() if record.doubt in _TURN_DOUBTS else ())
        ]

    def _players_talk(self, orders: EmpireOrders) -> Iterator[tuple[CardRow, list[Line]]]:
        for record in orders.within:
            yield self.head(record), [x for _, x in self.thread.lines(record) if x.asks_the_gm]
        for record in orders.counted:
            lines = (line for post, line in orders.receipt.orders.lines if post.mark == record.mark)
            yield self.head(record), [line for line in lines if line.is_talk]

    def _others_talk(self, record: Record) -> tuple[CardRow, list[Line]]:
        """Returns the first lines of a post by the GM, a stranger or a retired player."""
        record.status = Status.TALK
        senders = [
            Choice(self.speaker.name("empire", id_), picking(record.mark, SENDER, id_))
            for id_ in self._drafts
        ]
        rows = islice((row for row in self.thread.post(record).rows if row.counts), 3)
        lines = [Line((place,), row.body, Outcome.TALK) for place, row in enumerate(rows)]
        return self.head(record, choices=senders), lines

    def filing(self) -> Changes:
        changes, undone = Changes(self.folder), self._undone
        self.filed, self._undone = {}, None
        for id_, orders in self.empires.items():
            is_undone = undone and any(record.mark in undone.decisions for record in orders.records)
            filed_before = undone.filed if undone and is_undone else None
            if id_ in self.touched and orders.file(changes, filed_before):
                self.filed[id_] = orders.path
            orders.settle(is_filed=id_ in self.filed)
        self._put_replies(changes)
        return changes

    def _put_replies(self, changes: Changes) -> None:
        """End the turn's news with the GM's replies, in place of those that were there before."""
        replies = [
            reply
            for id_, records in self._own_records().items()
            for record in records
            for reply in self.replies(record, self.speaker.name("empire", id_) or record.author)
        ]
        path = gm_path(self.state.turn)
        old = self.ledger.notes.get(path, [])
        if replies == old:
            return
        document = gm_document(self.folder, self.state.turn)
        data = document.data if document else {}
        before = {key: data.get(key) for key in ("news", *data.keys() & {"news_ru"})}
        after = {}
        for key, news in before.items():
            own = [line for line in (news or "").split("\n") if line not in old]
            after[key] = "\n".join([*own, *replies]).strip("\n") or None
        changes.update(path, before, after)
        self.ledger.notes[path] = replies

    def _context(self, row: CardRow) -> Draft | None:
        context = row.line and row.line.context
        empire = self.thread.empire(self.ledger.by_mark[row.mark])
        return context if isinstance(context, Draft) else self._drafts.get(empire)

    def printed(self, row: CardRow, entries: Sequence[Entry]) -> str:
        draft = self._context(row)
        return in_one_line(entries, draft) if draft else ""

    def slots(self, row: CardRow) -> list[Slot]:
        draft, readings = self._context(row), row.line.readings if row.line else ()
        if not (draft and readings):
            return []
        if lack := readings[0].lack:
            return [Slot(lack.key, BLANK)]
        entries = readings[0].entries
        return [
            Slot(key, self.printed(row, [entries[n]]), n) for n, key in changeable(entries, draft)
        ]

    def fillings(self, card: ReviewCard, row: CardRow, slot: Slot) -> list[Choice]:
        draft = self._context(row)
        assert draft and row.line
        ways = legal_ways(row.line.readings[0], slot, draft)
        return [Choice(self.printed(row, way), row.taken_for(way)) for way in ways]

    def retyped(self, row: CardRow, text: str) -> tuple[list[CardRow], Change]:
        draft = self._context(row)
        if not (draft and row.line):
            return [], []
        card = read_text(text, draft)
        rows = []
        for line in card.lines:
            reading = in_one_line(line.readings[0].entries, draft) if line.is_order else ""
            refusals = draft.refusals(line.entries)
            problems = [*(doubts_about(line) if line in card.open_lines else ()), *refusals]
            rows.append(line_row(row.mark, line, reading, problems, is_refused=bool(refusals)))
            draft = draft.after(line.entries)
        is_read = card.has_orders and all(x.is_ticked for x in card.lines if x.is_order)
        return rows, row.taken_for(card.entries) if is_read else []
