"""The open turn's posts as cards, one for each empire, and the orders that are filed from them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE, Where
from turnkeeper.inbox.forms import morphology
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.empire_orders import (
    KEPT,
    SCHEMA,
    EmpireOrders,
    entries_in,
    text_digest,
)
from turnkeeper.mandate.operations.intake import path_of
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.operations.threads import Thread
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.storage.inputs import senders
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.empire_cards import ReceiptRows
from turnkeeper.mandate.words.entries import missing
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.printer import in_one_line, printed
from turnkeeper.mandate.words.receipts import Question, Receipt
from turnkeeper.mandate.words.slots import options
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.operations.inbox import Inbox
from turnkeeper.operations.ledger.book import Step
from turnkeeper.operations.ledger.records import Record, Status
from turnkeeper.reader.cards import Line, Outcome, doubts_about
from turnkeeper.reader.decisions import GUESSED, SENDER, SKIPPED, YES, Change, Decision, picking
from turnkeeper.reader.messages import read_text
from turnkeeper.reader.readings import BLANK, Entry
from turnkeeper.reader.review import CardRow, Choice, ReviewCard, Slot, line_row
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import read_document

_MOST_REHEARSED = 30  # fillings of a slot. Longer lists are of sites, and legal as they are
_TURN_DOUBTS = ("turn", "again")


class OrderInbox(Inbox):
    """`empires` are those with posts. Only the `touched` ones, of this run, have files written."""

    def __init__(self, folder: Folder, state: State, speaker: Speaker) -> None:
        super().__init__(folder, state.turn, speaker)
        gm, outlooks = look_ahead(folder, state)
        vocabulary = Vocabulary(state, gm.event, morphology())
        self.state, self._sent = state, senders(folder, Directory(state))
        self._drafts = {
            id_: new_draft(outlook, vocabulary, speaker.language)
            for id_, outlook in outlooks.items()
        }
        self.thread = Thread(folder, self.ledger, vocabulary, self._drafts)
        self.empires: dict[str, EmpireOrders] = {}
        self.touched: set[str] = set()
        self.filed: dict[str, str] = {}  # the path of each empire whose file follows from its card
        self._read: dict[str, tuple[object, ReviewCard]] = {}
        self._imported: list[Record] = []
        self._displaced: dict[str, Sequence[Entry]] = {}
        self._undone: Step | None = None
        self._is_guess = self._is_the_file = False

    def add(self, paths: Sequence[Path], named: str = "", *, force: bool = False) -> None:
        """With `force`, these posts take the place of all else that their empires have."""
        self._imported = self.thread.add(paths, named, anew=force)
        own = [record for record in self._imported if record.turn == self.state.turn]
        self.touched |= self._drafts.keys() & map(self.thread.empire, own)
        self._is_the_file = bool(own) and all(map(self._is_as_filed, own))
        if force or self._is_the_file:
            ordering = {self.thread.empire(r) for r in own if self.thread.order_rows(r)}
            for id_ in ordering & self.touched:
                self._clear(id_, set(own))

    def _is_as_filed(self, record: Record) -> bool:
        """Whether its export is its empire's orders file, which is then only checked."""
        held = record.sides and self.folder.text(self._path(record.sides[0]))
        return held == self.folder.read[record.where.file].text

    def save(self) -> None:
        if self._is_the_file:
            self.filing()
        else:
            super().save()

    def _clear(self, empire: str, kept: set[Record]) -> None:
        held = self.folder.text(self._path(empire)) or ""
        self._displaced[empire] = entries_in(held, self._drafts[empire]) or ()
        self.ledger.notes[self._path(empire)] = {"digest": text_digest(held)}
        for record in self._own_records()[empire]:
            record.status = Status.OPEN if record in kept else Status.REPLACED
            if record in kept and record.doubt in (*_TURN_DOUBTS, "edited"):
                self.ledger.apply(picking(record.mark, record.doubt))

    def guess(self, *, keeps_refused: bool) -> None:
        """Takes every tick of this run's empires, as unconfirmed."""
        self._is_guess = not keeps_refused
        picks = Decision(picks={GUESSED: YES} | ({KEPT: YES} if keeps_refused else {}))
        for orders in (self.empires[id_] for id_ in self.touched & self.empires.keys()):
            marks = [question.post.mark for question in orders.receipt.questions]
            self.ledger.apply([(m, picks) for m in (*marks, *(r.mark for r in orders.doubted))])
        self.read()

    def open_empires(self) -> set[str]:
        return {id_ for id_, (_, card) in self._read.items() if card.is_open}

    def touch_unsettled(self) -> None:
        own = self._own_records().items()
        self.touched |= self.open_empires()
        self.touched |= {
            id_
            for id_, records in own
            if id_ in self._drafts and any(r.status is Status.OPEN for r in records)
        }

    def decide(self, change: Change) -> None:
        before = {self.thread.empire(self.ledger.by_mark[mark]) for mark, _ in change}
        self.ledger.decide(change)
        self._touch([mark for mark, _ in change], before)

    def take_back(self) -> Step:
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
        self.read()

    def _path(self, empire: str) -> str:
        return path_of(self.state, self._sent, empire)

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
        """An empire's posts are read again only if they or their decisions have changed."""
        key = [(record, record.decision) for record in records]
        if self._read.get(empire, [None])[0] != key:
            path = self._path(empire)
            held, note = self.folder.text(path), self.ledger.notes.setdefault(path, {})
            if not self.ledger.has_text(note.get("posts", ())):
                note.clear()
            orders = EmpireOrders(self.thread, self._drafts[empire], records, held, note)
            self.empires[empire], self._read[empire] = orders, (key, self._new_card(orders))
        return self._read[empire][1]

    def _new_card(self, orders: EmpireOrders) -> ReviewCard:
        receipt, rows, listed = orders.receipt, ReceiptRows(orders.receipt), list[CardRow]()
        for record in orders.records:
            is_asked = record in orders.unsure or record in orders.doubted
            about, post = record.open_doubt * is_asked, self.thread.post(record)
            listed += [self.head(record, about, self._turn_choices(record)), *rows.of(post)]
        say = receipt.speaker.say
        summary = [say("review.by-hand", orders=rows.by_hand)] if rows.by_hand else []
        left = str(receipt.left)
        summary.append(say("receipt.left", amount=left) if receipt.left else say("receipt.spent"))
        title = say("receipt.title", empire=receipt.empire, turn=self.state.turn)
        return ReviewCard(title, listed, "\n".join(summary), names=receipt.speaker.names)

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
        for record in orders.counted:
            lines = (line for post, line in orders.receipt.orders.lines if post.mark == record.mark)
            yield self.head(record), [line for line in lines if line.is_talk]

    def _others_talk(self, record: Record) -> tuple[CardRow, list[Line]]:
        """The GM's, a stranger's or a retired player's. Only its start is shown."""
        record.status = Status.TALK
        senders = [
            Choice(self.speaker.name("empire", id_), picking(record.mark, SENDER, id_))
            for id_ in self._drafts
        ]
        rows = islice((row for row in self.thread.post(record).rows if row.counts), 3)
        lines = [Line((place,), row.body, Outcome.TALK) for place, row in enumerate(rows)]
        return self.head(record, choices=senders), lines

    def filing(self) -> Changes:
        changes = Changes(self.folder)
        for id_, orders in self.empires.items():
            self.filed.pop(id_, None)
            is_filed = id_ in self.touched and self._file(id_, orders, changes)
            orders.settle(is_filed=is_filed)
        self._undone = None
        self._file_replies(changes)
        return changes

    def _file(self, empire: str, orders: EmpireOrders, changes: Changes) -> bool:
        """While its card is held up the file stays, unless a decision that filed it is undone."""
        path, undone = self._path(empire), self._undone
        is_undone = undone and not undone.decisions.keys().isdisjoint(
            record.mark for record in orders.records
        )
        if orders.base is None or (orders.is_held_up and not is_undone):
            return False
        only = undone.filed if undone and orders.is_held_up else None
        for record in (r for r in orders.records if only is not None and r.mark not in only):
            record.status = Status.OPEN
        text, held = orders.text(only), self.folder.text(path)
        if text is None and not any(r.decision.picks or r.decision.lines for r in orders.records):
            return False
        document = read_document(text, path, SCHEMA) if text and text != held else None
        if document and document.problems.errors:  # too many orders, or too long a name
            self.folder.problems.extend(map(document.locate, document.problems.errors))
            return False
        if text_digest(text or "") != text_digest(held or ""):
            changes.put(path, text)
        orders.note |= {
            "digest": text_digest(text or ""),
            "posts": [r.mark for r in orders.counted],
        }
        if text and only is None:
            self.filed[empire] = path
        return only is None

    def _file_replies(self, changes: Changes) -> None:
        """As lines at the end of the turn's news."""
        path = f"{LAYOUT.directory(self.state.turn)}/gm.yaml"
        old = self.ledger.notes.get(path, [])
        new = [
            reply
            for id_, records in self._own_records().items()
            for record in records
            for reply in self.replies(record, self.speaker.name("empire", id_) or record.author)
        ]
        if new != old:
            document = self.folder.document(path, "mandate/gm", required=False, report=False)
            data = document.data if document else {}
            before = {key: data.get(key) for key in ("news", *data.keys() & {"news_ru"})}
            after = {}
            for key, news in before.items():
                own = [line for line in (news or "").split("\n") if line not in old]
                after[key] = "\n".join([*own, *new]).strip("\n") or None
            changes.update(path, before, after)
            self.ledger.notes[path] = new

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
        return [
            Slot(key, self.printed(row, [entry]), place)
            for place, entry in enumerate(readings[0].entries)
            for key in dict.fromkeys((*entry, *["city"] * ("recruit" in entry)))
            if any(options(entry, key, draft))
        ]

    def fillings(self, card: ReviewCard, row: CardRow, slot: Slot) -> list[Choice]:
        draft = self._context(row)
        assert draft and row.line
        reading, place = row.line.readings[0], slot.place
        entries = reading.entries
        if reading.lack:
            values = [*options(entries[-1], slot.key, draft)] if reading.lack.options else []
            ways = [reading.filled(value).entries for value in values or reading.lack.options]
        else:
            changed = (
                entries[place] | {slot.key: v} for v in options(entries[place], slot.key, draft)
            )
            ways = [(*entries[:place], entry, *entries[place + 1 :]) for entry in changed]
        legal = [way for way in ways if len(ways) > _MOST_REHEARSED or not draft.refusals(way)]
        return [Choice(self.printed(row, way), row.taken_for(way)) for way in legal]

    def retyped(self, row: CardRow, text: str) -> tuple[list[CardRow], Change]:
        draft = self._context(row)
        if not (draft and row.line):
            return [], []
        card = read_text(text, draft)
        rows = [
            line_row(
                row.mark,
                line,
                in_one_line(line.readings[0].entries, draft) if line.is_order else "",
                doubts_about(line) if line in card.open_lines else (),
            )
            for line in card.lines
        ]
        is_read = card.has_orders and all(x.is_ticked for x in card.lines if x.is_order)
        return rows, row.taken_for(card.entries) if is_read else []

    def receipts(self) -> dict[str, Receipt]:
        """Those of this run's empires."""
        earlier = Counter(self.thread.empire(r) for r in self._imported if r.turn < self.state.turn)
        found = {}
        for id_ in sorted(self.touched):
            receipt = self.empires[id_].receipt
            lost = missing(self._displaced.get(id_, ()), receipt.orders.known)
            lines = printed(lost, self._drafts[id_]) if id_ in self.filed else []
            found[id_] = receipt._replace(earlier=earlier[id_], displaced=lines)
        return found

    def tell(self) -> None:
        """Puts all that the GM should hear of this run among the folder's problems."""
        problems, imported = self.folder.problems, self._imported
        for id_, receipt in self.receipts().items():
            self._tell_of(self.empires[id_], receipt)
        strangers = (r for r in imported if r in self.ledger.new and not self.thread.empire(r))
        for author, count in Counter(record.author for record in strangers).items():
            problems.warn("sheet.stranger", author=author, count=count)
        has_cards = any(o.receipt.orders.is_given or o.unsure for o in self.empires.values())
        is_accounted = has_cards or any(
            record.turn != self.state.turn
            or (record.sides and self.thread.empire(record) not in self._drafts)
            for record in imported
        )
        if others := [r for r in imported if r.turn != self.state.turn and not self.touched]:
            problems.warn("sheet.other-turns", count=len(others), turn=self.state.turn)
        if imported and not (is_accounted or problems.errors):
            problems.error("sheet.no-orders", Where(imported[0].where.file))

    def _tell_of(self, orders: EmpireOrders, receipt: Receipt) -> None:
        problems, id_ = self.folder.problems, receipt.empire
        path, left_out = self._path(id_), [q for q in receipt.questions if q.is_left_out]
        if receipt.late:
            problems.warn("sheet.late", empire=id_)
        for caution in receipt.orders.cautions:
            problems.warn(f"sheet.{caution}", empire=id_)
        if receipt.displaced:
            problems.warn("sheet.dropped", empire=id_, lines="; ".join(receipt.displaced))
        for record in (r for r in (*orders.unsure, *orders.doubted) if r.status is Status.OPEN):
            problems.error("sheet.post-in-doubt", record.where, empire=id_, about=record.doubt)
        if orders.base is None or (receipt.orders.by_hand and orders.is_held_up):
            problems.error("sheet.by-hand", NOWHERE, empire=id_, path=path)
        elif self._is_guess and left_out:
            problems.error(
                "sheet.left-out", self._place(left_out[0]), empire=id_, count=len(left_out)
            )
        elif asked := orders.open_questions:
            code = "sheet.open-kept" if id_ in self.filed else "sheet.open"
            problems.error(code, self._place(asked[0]), empire=id_, count=len(asked))
        elif asked := receipt.questions:
            problems.warn("sheet.open-kept", self._place(asked[0]), empire=id_, count=len(asked))

    def _place(self, question: Question) -> Where:
        where = self.ledger.by_mark[question.post.mark].where
        line = question.post.rows[question.line.rows[0]].line
        return where.inside(line) if line else where
