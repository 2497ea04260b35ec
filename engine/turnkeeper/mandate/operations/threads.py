"""Taking orders in from a post or a whole thread."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import chain
from pathlib import Path

from turnkeeper.core.problems import NOWHERE, CampaignError, Where, refusal
from turnkeeper.core.text import one_line
from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.holds import held_path, held_text, left_behind
from turnkeeper.mandate.operations.intake import path_of
from turnkeeper.mandate.operations.order_files import comment, file_text
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.storage.inputs import senders
from turnkeeper.mandate.words.bylines import bylines
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import missing
from turnkeeper.mandate.words.meanings import new_draft
from turnkeeper.mandate.words.order_sets import PostLine, order_set
from turnkeeper.mandate.words.posts import handle, players, post_of, sort_posts
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.receipts import Question, Receipt, receipt_for
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.posts import Export, open_export
from turnkeeper.reader.messages import read_text
from turnkeeper.reader.readings import Entry
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.schema.documents import read_document
from turnkeeper.store.text import decode

_LOOK_BACK = 5  # posts, and turns


class ThreadImport:
    """Reads at once. `receipts` are by empire, and nothing is written before `filing`'s changes."""

    def __init__(self, folder: Folder, state: State, file: Path, named: str, language: str) -> None:
        self.folder, self.state, self.language = folder, state, language
        self.gm, self._outlooks = look_ahead(folder, state)
        known = players(state)
        export = open_export(
            folder, file, date.today(), lambda name: bool(known.matches(handle(name)))
        )
        self.where, self._vocabulary = export.where, Vocabulary(state, self.gm.event, morphology())
        posts = [
            post_of(_with_files(m, export), self._vocabulary, self.where) for m in export.messages
        ]
        self._is_pasted = not any(message.sent or message.id for message in export.messages)
        self._sorted = sorted_ = sort_posts(posts, self._vocabulary, named)
        by_name = Directory(state).names["empire"].matches(file.stem)
        if sorted_.unsigned and len(by_name) == 1:
            self._sorted = sorted_ = sort_posts(posts, self._vocabulary, by_name[0])
        self.receipts: dict[str, Receipt] = {}
        for id_ in sorted({*sorted_.posts, *sorted_.past}):
            if state.empires[id_].retired and id_ in sorted_.posts:
                folder.problems.error("setup.retired", self.where, empire=id_)
            elif named in ("", id_) and id_ in self._outlooks:
                self._read(id_)
        self._tell_of_the_rest()

    def answer(self, empire: str, question: Question, entries: Sequence[Entry]) -> None:
        """The GM's word on what a line is. No entries make it talk."""
        question.post.answers[question.line.key] = tuple(entries)
        self._read(empire)

    def rewrite(self, empire: str, question: Question, text: str) -> bool:
        """Takes the GM's own words for a line. Unless they are certain, they answer nothing."""
        card = read_text(text, question.line.context or self._draft(empire))
        is_taken = card.has_orders and not card.open_lines
        if is_taken:
            self.answer(empire, question, card.entries)
        return is_taken

    def filing(
        self, root: Path, *, force: bool, lenient: bool, guess: bool = False
    ) -> tuple[Changes, dict[str, str]]:
        """The changes, and each filed empire's path. Why one is not filed goes to the problems.

        With `guess` or `lenient`, open cards are filed as they are ticked.
        """
        changes, filed, problems = Changes(self.folder), dict[str, str](), self.folder.problems
        stale = [id_ for id_, receipt in self.receipts.items() if self._is_last_turns(receipt)]
        is_old = len(stale) > 1 and not force  # one player may well repeat a turn's orders
        if stale:
            tell = problems.error if is_old else problems.warn
            tell("sheet.repeated", self.where, empires=stale, turn=self.state.turn)
        for id_, receipt in self.receipts.items():
            self._tell_of(receipt, lenient=lenient, guess=guess)
            if is_old or not receipt.orders.is_given:
                continue
            for caution in receipt.orders.cautions:
                problems.warn(f"sheet.{caution}", empire=id_)
            lacking, is_mended = left_behind(self.folder, receipt)
            if receipt.questions and not (lenient or guess):
                changes.put(held_path(receipt), held_text(receipt, lacking))
            elif lacking.lines and not (force or is_mended):
                problems.error("sheet.held", empire=id_, lines="; ".join(lacking.lines))
            elif path := self._file(receipt, changes, root, force=force, lenient=lenient):
                if lacking.lines:
                    problems.warn("sheet.dropped-held", empire=id_, lines="; ".join(lacking.lines))
                filed[id_] = path
        return changes, filed

    def _tell_of(self, receipt: Receipt, *, lenient: bool, guess: bool) -> None:
        problems, id_, questions = self.folder.problems, receipt.empire, receipt.questions
        left_out = [question for question in questions if question.is_left_out]
        if receipt.late:
            problems.warn("sheet.late", empire=id_)
        if guess and left_out and not lenient:
            problems.error(
                "sheet.left-out", self._place(left_out[0]), empire=id_, count=len(left_out)
            )
        elif questions:
            tell = problems.warn if lenient or guess else problems.error
            code = "sheet.open-kept" if lenient or guess else "sheet.open"
            tell(code, self._place(questions[0]), empire=id_, count=len(questions))
        self._tell_of_the_unfiled(id_)

    def _file(
        self, receipt: Receipt, changes: Changes, root: Path, *, force: bool, lenient: bool
    ) -> str:
        """Gives the file's path, or nothing if it may not be written."""
        problems, id_ = self.folder.problems, receipt.empire
        sent = senders(self.folder, Directory(self.state))
        path, text = path_of(self.state, sent, id_), file_text(receipt, keeps_refused=lenient)
        document = read_document(text, path, "mandate/orders")
        if document.problems.errors:  # too many orders, or too long a name
            problems.extend(map(document.locate, document.problems.errors))
            return ""
        if id_ in sent and not self._is_our_own(path, receipt, text):
            lost = self._displaced(path, receipt)
            facts = {"empire": id_, "path": shown_path(root, path), "lines": "; ".join(lost)}
            if not force:
                problems.error("sheet.would-drop" if lost else "sheet.exists", NOWHERE, **facts)
                return ""
            if lost:
                problems.warn("sheet.dropped", NOWHERE, **facts)
                self.receipts[id_] = receipt._replace(displaced=lost)
        changes.put(path, text)
        changes.put(held_path(receipt), None)
        return path

    def _displaced(self, path: str, receipt: Receipt) -> list[str]:
        """The filed orders that these posts neither give nor take back."""
        with suppress(CampaignError):
            text = decode(self.folder.files.read(path) or b"", path)
            post = post_of(Message("", None, (Stretch(text),)), self._vocabulary, Where(path))
            old, new = order_set([post], self._draft(receipt.empire)), receipt.orders
            known = [*new.entries, *(entry for one in new.revisions for entry in one.dropped)]
            return printed(missing(old.entries, known), old.draft)
        return []

    def _is_last_turns(self, receipt: Receipt) -> bool:
        """Last turn's lines are all here, with no turn shown, and one post orders nothing else."""
        rows = [row for post in receipt.posts if post.is_undated for row in post.rows]
        said = self._said(receipt.empire, self.state.turn - 1) if rows else set()
        if not said or not said <= set(map(comment, rows)):
            return False
        orders = [pair for pair in receipt.orders.lines if pair.line.is_order]
        new = {pair.post for pair in orders if not said >= set(map(comment, pair.rows))}
        return any(post.is_undated and post not in new for post, _ in orders)

    def _said(self, empire: str, turn: int) -> set[str]:
        """The player's lines, as that turn's file keeps them."""
        held = self.folder.files.read(f"{LAYOUT.directory(turn)}/orders/{empire}.yaml") or b""
        lines = {line.strip() for line in held.decode(errors="replace").splitlines()}
        return {line for line in lines if line.startswith("# ")}

    def _tell_of_the_unfiled(self, empire: str) -> None:
        """A post that is taken for a past turn's, and that no past turn took, may be this one's."""
        now, posts = self.state.turn, self._sorted.past.get(empire, [])[-_LOOK_BACK:]
        turns = range(max(now - _LOOK_BACK, 1), now) if posts else ()
        said = {line for turn in turns for line in self._said(empire, turn)}
        for post in reversed(posts):
            if 0 < post.turn < now - 1 or not said.isdisjoint(map(comment, post.rows)):
                return
            lines = order_set([post], self._draft(empire)).lines
            if first := next((pair for pair in lines if pair.line.is_order), None):
                where, text = self._place(first), one_line(first.rows[0].body)
                self.folder.problems.warn(
                    "sheet.never-filed", where, empire=empire, text=text, turn=now
                )
                return

    def _is_our_own(self, path: str, receipt: Receipt, text: str) -> bool:
        """A file that these posts gave, before the last few came, holds nothing of the GM's."""
        held, posts = self.folder.files.read(path) or b"", list(receipt.posts)
        cuts = [posts.index(post) for post in receipt.orders.ordering[:0:-1][:10]]
        earlier = (receipt_for(posts[:cut], self._draft(receipt.empire)) for cut in cuts)
        texts = chain([text], map(file_text, earlier))
        return any(one.encode() == held.replace(b"\r\n", b"\n") for one in texts)

    def _draft(self, empire: str) -> Draft:
        return new_draft(self._outlooks[empire], self._vocabulary, self.language)

    def _read(self, empire: str) -> None:
        posts = self._sorted.posts.get(empire, [])
        for post in posts if self._is_pasted else ():
            post.bylines = bylines(post.rows, empire, self._vocabulary) if post.author else {}
        receipt = receipt_for(posts, self._draft(empire))
        self.receipts[empire] = receipt._replace(earlier=len(self._sorted.past.get(empire, ())))

    def _place(self, source: PostLine | Question) -> Where:
        line = source.post.rows[source.line.rows[0]].line
        return self.where.inside(line) if line else self.where

    def _tell_of_the_rest(self) -> None:
        problems, sorted_ = self.folder.problems, self._sorted
        for author, count in sorted_.strangers.items():
            problems.warn("sheet.stranger", author=author, count=count)
        anyone = next(iter(self._outlooks), "")
        for post in sorted_.unsigned if anyone else ():
            orders = order_set([post], self._draft(anyone))
            if orders.is_given:
                problems.error("sheet.whose", self._place(orders.lines[0]))
        if not problems.errors and not any(r.orders.is_given for r in self.receipts.values()):
            if not self.receipts:
                raise refusal("sheet.no-orders", self.where)
            problems.error("sheet.no-orders", self.where)


def _with_files(message: Message, export: Export) -> Message:
    """A text that is attached is read as part of its post."""
    body, unread = list(message.body), []
    for name in message.attachments:
        raw = export.attached(name) if name.lower().endswith((".txt", ".yaml", ".yml")) else None
        if raw is None:
            unread.append(name)
        else:
            body.append(Stretch("\n" + decode(raw, name)))
    return replace(message, body=tuple(body), attachments=tuple(unread))
