"""Adding a post or a whole thread to the ledger: whose each post is, and which turn it is for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cached_property
from pathlib import Path

from turnkeeper.core.problems import NOWHERE, Problems
from turnkeeper.core.text import one_line
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.operations.order_files import comment
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.storage.gm import gm_document, read_deadline
from turnkeeper.mandate.words.bylines import bylines
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.order_sets import PostLine, order_set
from turnkeeper.mandate.words.posts import (
    Post,
    boundary,
    by_heading,
    check_length,
    handle,
    headed,
    owners,
    players,
    post_of,
)
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.operations.ledger.book import Ledger
from turnkeeper.operations.ledger.records import Record, Status, record_of
from turnkeeper.operations.posts import Export, open_exports
from turnkeeper.reader.decisions import SENDER
from turnkeeper.reader.rows import Row, rows_of
from turnkeeper.store.folder import Folder
from turnkeeper.store.text import decode

_LOOK_BACK = 5  # posts, and turns
# So long after a deadline a post may still be for that turn, from one who sent orders or none.
_LATE, _LATE_AFTER_NONE = timedelta(hours=3), timedelta(days=1)


class Thread:
    """The ledger's messages as posts. `drafts` are the playing empires', with no orders."""

    def __init__(
        self, folder: Folder, ledger: Ledger, vocabulary: Vocabulary, drafts: dict[str, Draft]
    ) -> None:
        self.folder, self.ledger, self._vocabulary = folder, ledger, vocabulary
        self._state, self._drafts = vocabulary.state, drafts
        self._posts: dict[Record, Post] = {}

    def post(self, record: Record) -> Post:
        """Returns the record as a post, with its current decision."""
        if record not in self._posts:
            rows, files = rows_of(record.passages, record.where.line), tuple(record.files)
            post = Post(rows, record.author, record.sent, files, mark=record.mark)
            post.edited = record.edited if isinstance(record.edited, datetime) else None
            post.is_edit = bool(record.replaces)
            post.is_apart = record.is_apart
            self._posts[record] = headed(post, self._vocabulary)
            is_cut_by_names = record.doubt == "page" or not (record.sent or record.id)
            if is_cut_by_names and record.author and record.sides:
                post.bylines = bylines(rows, record.sides[0], self._vocabulary)
        self._posts[record].decision = record.decision
        return self._posts[record]

    def empire(self, record: Record) -> str:
        """Returns the post's empire, or "" if it is the GM's or a stranger's."""
        return record.decision.picks.get(SENDER) or "".join(record.sides[:1])

    def lines(self, record: Record) -> list[PostLine]:
        """Returns the post's lines as they are read with no other post."""
        draft = self._drafts.get(self.empire(record)) or next(iter(self._drafts.values()), None)
        return order_set([self.post(record)], draft).lines if draft else []

    def order_rows(self, record: Record) -> list[Row]:
        return [row for pair in self.lines(record) if pair.line.is_order for row in pair.rows]

    def add(self, paths: Sequence[Path], named: str, *, anew: bool) -> list[Record]:
        """Adds exports to the ledger and returns their records.

        With `anew`, none counts as reread.
        """
        known, found = players(self._state), []
        exports = open_exports(
            self.folder, paths, date.today(), lambda name: bool(known.matches(handle(name)))
        )
        for export in exports:
            records = list(self._records(export, named))
            self.ledger.identify(records)
            records = [r for r in records if not (named and r.sides) or r.sides == (named,)]
            found += self.ledger.add(records, "" if anew else export.stamp)
        self._settle_turns()
        return list(dict.fromkeys(found))

    def _records(self, export: Export, named: str) -> Iterator[Record]:
        """Yields a record for each post. `named` is the empire of those that have no author."""
        by_name = Directory(self._state).names["empire"].matches(Path(export.where.file).stem)
        is_alone = len({message.author for message in export.messages}) == 1
        introduced = self.ledger.introduced()
        for message in export.messages:
            check_length(message, export.where)
        for message in (_with_files(message, export) for message in export.messages):
            post = post_of(message, self._vocabulary, export.where)
            ids = owners(post, self._state) if message.author else []
            own = introduced.get(message.account or message.author) or _sole(ids)
            if own or (message.author and not (is_alone and named)):
                parts = [(own, message)]
            elif named or len(post.empires) < 2:
                parts = [(named or next(iter(post.empires.values()), _sole(by_name)), message)]
            else:
                parts = [(id_, _part(message, rows)) for id_, rows in by_heading(post)]
            for id_, part in parts:
                record = record_of(part, export.where)
                record.sides = (id_,) if id_ else ()
                if not (id_ or part.author):
                    self._tell_of_unsigned(record)
                elif record.has_text:
                    yield record

    def _tell_of_unsigned(self, record: Record) -> None:
        for row in self.order_rows(record)[:1]:
            self.folder.problems.error("sheet.whose", record.where.inside(row.line))

    def _settle_turns(self) -> None:
        """Gives each new post its turn: the open one, unless the thread or the ledger differs."""
        ledger, now = self.ledger, self._state.turn
        for edit in (record for record in ledger.new if record.turn < now):
            edit.status = Status.EARLIER
        thread = [r for r in ledger.records if r.turn == now and r.has_text]
        posts = [self.post(record) for record in thread]
        past, sure = boundary(posts, [not self.empire(record) for record in thread], now)
        outside = self._outside_the_turn()
        for number, (record, post) in enumerate(zip(thread, posts, strict=True)):
            is_unsettled = record in ledger.new or record.open_doubt == "turn"
            if not is_unsettled or record.replaces:
                continue
            if post.turn < now and number < (sure if post.turn else past):
                record.turn, record.status = now - 1, Status.EARLIER
            elif record.doubt in ("", "turn", "page") and not post.turn:
                is_unsure = number < sure and (past >= 0 or self._may_be_last_turns(record))
                if is_unsure or record in outside:
                    record.doubt = "turn"
                elif record.doubt == "turn":
                    record.doubt = ""
        self._tell_of_the_unfiled()

    def _outside_the_turn(self) -> set[Record]:
        """What came before an order of a closed turn, or after the first sign of a later turn."""
        records, now = self.ledger.records, self._state.turn
        closed = [n for n, r in enumerate(records) if r.turn < now and r.status is Status.FILED]
        later = (
            n
            for n, r in enumerate(records)
            if (r.turn > now and r.sent)
            or (r.turn == now and not self.empire(r) and self.post(r).opens > now)
        )
        return {*records[: max(closed, default=0)], *records[next(later, len(records)) :]}

    def _may_be_last_turns(self, record: Record) -> bool:
        """Whether it came by last turn's deadline or soon after, or repeats that turn's words."""
        last, empire, due = self._state.turn - 1, self.empire(record), self._last_deadline
        said = self._said(empire, last) if empire else set()
        if due and record.sent and record.sent <= due + (_LATE if said else _LATE_AFTER_NONE):
            return True
        is_known = any(r.turn == last and r.status is Status.FILED for r in self.ledger.records)
        may_repeat = bool(said) and (record.doubt == "page" or not is_known)
        return may_repeat and said.issuperset(map(comment, self.order_rows(record)))

    @cached_property
    def _last_deadline(self) -> datetime | None:
        gm = gm_document(self.folder, self._state.turn - 1)
        data = gm.data if gm and not gm.problems.errors else {}
        return read_deadline(data.get("deadline", ""), NOWHERE, Problems())[0]

    def _said(self, empire: str, turn: int) -> set[str]:
        """The player's lines, as that turn's file keeps them."""
        held = self.folder.files.read(f"{LAYOUT.directory(turn)}/orders/{empire}.yaml") or b""
        lines = {line.strip() for line in held.decode(errors="replace").splitlines()}
        return {line for line in lines if line.startswith("# ")}

    def _tell_of_the_unfiled(self) -> None:
        """Warn of orders that are taken for a past turn's, though no past turn filed them."""
        now, ledger = self._state.turn, self.ledger
        past = [r for r in ledger.records if r in ledger.new and r.status is Status.EARLIER]
        for empire in self._drafts if past else ():
            turns = range(max(now - _LOOK_BACK, 1), now)
            said = {line for turn in turns for line in self._said(empire, turn)}
            for record in [r for r in reversed(past) if self.empire(r) == empire][:_LOOK_BACK]:
                post = self.post(record)
                if 0 < post.turn < now - 1 or not said.isdisjoint(map(comment, post.rows)):
                    break
                if rows := self.order_rows(record):
                    where, text = record.where.inside(rows[0].line), one_line(rows[0].body)
                    self.folder.problems.warn(
                        "sheet.never-filed", where, empire=empire, text=text, turn=now
                    )
                    break


def _sole(ids: Sequence[str]) -> str:
    return ids[0] if len(ids) == 1 else ""


def _part(message: Message, rows: list[Row]) -> Message:
    body = tuple(Stretch(f"{row.text}\n", row.role, code=True) for row in rows)
    return replace(message, body=body, line=rows[0].line)


def _with_files(message: Message, export: Export) -> Message:
    """Returns the message with each attached text as a part of it."""
    body, unread = list(message.body), []
    for name in message.attachments:
        raw = export.attached(name) if name.lower().endswith((".txt", ".yaml", ".yml")) else None
        if raw is None:
            unread.append(name)
        else:
            body.append(Stretch("\n" + decode(raw, name)))
    return replace(message, body=tuple(body), attachments=tuple(unread))
