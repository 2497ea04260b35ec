"""Taking orders in from a post or a whole thread."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import chain
from pathlib import Path

from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import NOWHERE, CampaignError, Where, refusal
from turnkeeper.core.text import one_line
from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.markup import Stretch
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.operations.holds import held_path, held_text, left_behind
from turnkeeper.mandate.operations.intake import path_of
from turnkeeper.mandate.operations.outlooks import look_ahead
from turnkeeper.mandate.storage import LAYOUT
from turnkeeper.mandate.storage.inputs import senders
from turnkeeper.mandate.storage.snippets import flow_text
from turnkeeper.mandate.words.bylines import bylines
from turnkeeper.mandate.words.dossiers import gather, missing, singly
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.letters import handle, headed, letter_of, players, sort_mail
from turnkeeper.mandate.words.printer import printed
from turnkeeper.mandate.words.receipts import Holdup, Receipt, receipt_for
from turnkeeper.mandate.words.rows import Fate, PostRow
from turnkeeper.mandate.words.wording import Realm
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.posts import Export, open_export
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
        self.where, self._glossary = export.where, Glossary(state, self.gm.event, morphology())
        letters = [
            letter_of(_with_files(m, export), self._glossary, self.where) for m in export.messages
        ]
        self._is_pasted = not any(message.sent or message.id for message in export.messages)
        self._bag = bag = sort_mail(letters, self._glossary, named)
        by_name = Directory(state).names["empire"].matches(file.stem)
        if bag.unsigned and len(by_name) == 1:
            self._bag = bag = sort_mail(letters, self._glossary, by_name[0])
        self.receipts: dict[str, Receipt] = {}
        for id_ in sorted({*bag.letters, *bag.past}):
            if state.empires[id_].retired and id_ in bag.letters:
                folder.problems.error("setup.retired", self.where, empire=id_)
            elif named in ("", id_) and id_ in self._outlooks:
                self._read(id_)
        self._tell_of_the_rest()

    def answer(self, empire: str, query: Holdup, text: str | None) -> bool:
        """The GM's word on a question: a line in place of its rows, or None if they are talk.

        A line that is itself only talk, as a slip of the finger is, answers nothing.
        """
        rows, (first, *others) = query.letter.rows, query.finding.places
        before = list(rows)
        for place in query.finding.places:
            rows[place] = rows[place]._replace(talk=True)
        if text is not None:
            rows[first] = PostRow(rows[first].line, text)
            for place in others:
                rows[place] = PostRow(rows[place].line, "")
        headed(query.letter, self._glossary)
        self._read(empire)
        if text is None or not any(
            letter is query.letter and first in found.places and found.fate is Fate.TALK
            for letter, found in self.receipts[empire].dossier.findings
        ):
            return True
        rows[:] = before
        headed(query.letter, self._glossary)
        self._read(empire)
        return False

    def filing(self, root: Path, *, force: bool, lenient: bool) -> tuple[Changes, dict[str, str]]:
        """The changes, and each filed empire's path. Why one is not filed goes to the problems."""
        changes, filed, problems = Changes(self.folder), dict[str, str](), self.folder.problems
        sent = senders(self.folder, Directory(self.state))
        stale = [id_ for id_, receipt in self.receipts.items() if self._is_last_turns(receipt)]
        is_old = len(stale) > 1 and not force  # one player may well repeat a turn's orders
        if stale:
            tell = problems.error if is_old else problems.warn
            tell("sheet.repeated", self.where, empires=stale, turn=self.state.turn)
        for id_, receipt in self.receipts.items():
            if receipt.late:
                problems.warn("sheet.late", empire=id_)
            if receipt.queries:
                tell = problems.warn if lenient else problems.error
                where = self._place(receipt.queries[0].finding.rows[0].line)
                tell(
                    "sheet.open-kept" if lenient else "sheet.open",
                    where,
                    empire=id_,
                    count=len(receipt.queries),
                )
            self._tell_of_the_unfiled(id_)
            if is_old or not receipt.dossier.is_given:
                continue
            for caution in receipt.dossier.cautions:
                problems.warn(f"sheet.{caution}", empire=id_)
            lacking, is_mended = left_behind(self.folder, receipt)
            if receipt.queries and not lenient:
                changes.put(held_path(receipt), held_text(receipt, lacking))
                continue
            path, text = path_of(self.state, sent, id_), _text(receipt)
            document = read_document(text, path, "mandate/orders")
            if document.problems.errors:  # too many orders, or too long a name
                problems.extend(map(document.locate, document.problems.errors))
                continue
            if lacking.lines:
                is_refused = not (force or is_mended)
                tell = problems.error if is_refused else problems.warn
                code = "sheet.held" if is_refused else "sheet.dropped-held"
                tell(code, NOWHERE, empire=id_, lines="; ".join(lacking.lines))
                if is_refused:
                    continue
            if id_ in sent and not self._is_our_own(path, receipt):
                lost = self._displaced(path, receipt)
                facts = {"empire": id_, "path": shown_path(root, path), "lines": "; ".join(lost)}
                if not force:
                    problems.error("sheet.would-drop" if lost else "sheet.exists", NOWHERE, **facts)
                    continue
                if lost:
                    problems.warn("sheet.dropped", NOWHERE, **facts)
                    self.receipts[id_] = receipt._replace(displaced=lost)
            changes.put(path, text)
            changes.put(held_path(receipt), None)
            filed[id_] = path
        return changes, filed

    def _displaced(self, path: str, receipt: Receipt) -> list[str]:
        """The filed orders that these posts neither give nor take back."""
        with suppress(CampaignError):
            text = decode(self.folder.files.read(path) or b"", path)
            letter = letter_of(Message("", None, (Stretch(text),)), self._glossary, Where(path))
            outlook, new = self._outlooks[receipt.empire], receipt.dossier
            old = receipt_for([letter], outlook, self._glossary, self.language).dossier
            known = [*new.edicts, *(edict for one in new.revisions for edict in one.dropped)]
            return printed(missing(singly(old.edicts), singly(known)), old.realm)
        return []

    def _is_last_turns(self, receipt: Receipt) -> bool:
        """Last turn's lines are all here, with no turn shown, and one post orders nothing else."""
        rows = [row for letter in receipt.letters if letter.is_undated for row in letter.rows]
        said = self._said(receipt.empire, self.state.turn - 1) if rows else set()
        if not said or not said <= set(map(_comment, rows)):
            return False
        orders = [
            p for p in receipt.dossier.findings if p[1].fate in (Fate.UNDERSTOOD, Fate.QUESTION)
        ]
        new = {id(letter) for letter, found in orders if not said >= set(map(_comment, found.rows))}
        return any(letter.is_undated and id(letter) not in new for letter, _ in orders)

    def _said(self, empire: str, turn: int) -> set[str]:
        """The player's lines, as that turn's file keeps them."""
        held = self.folder.files.read(f"{LAYOUT.directory(turn)}/orders/{empire}.yaml") or b""
        lines = {line.strip() for line in held.decode(errors="replace").splitlines()}
        return {line for line in lines if line.startswith("# ")}

    def _tell_of_the_unfiled(self, empire: str) -> None:
        """A post that is taken for a past turn's, and that no past turn took, may be this one's."""
        now, letters = self.state.turn, self._bag.past.get(empire, [])[-_LOOK_BACK:]
        turns = range(max(now - _LOOK_BACK, 1), now) if letters else ()
        said = {line for turn in turns for line in self._said(empire, turn)}
        for letter in reversed(letters):
            if 0 < letter.turn < now - 1 or not said.isdisjoint(map(_comment, letter.rows)):
                return
            realm = Realm(self._outlooks[empire], self.language)
            if standing := gather([letter], realm, self._glossary).standing:
                first = standing[0][1]
                where = self._place(first.rows[0].line)
                self.folder.problems.warn(
                    "sheet.never-filed", where, empire=empire, text=one_line(first.text), turn=now
                )
                return

    def _is_our_own(self, path: str, receipt: Receipt) -> bool:
        """A file that these posts gave, before the last few came, holds nothing of the GM's."""
        held, letters = self.folder.files.read(path) or b"", list(receipt.letters)
        outlook, later = self._outlooks[receipt.empire], receipt.dossier.ordering[:0:-1][:10]
        cuts = (next(n for n, one in enumerate(letters) if one is last) for last in later)
        earlier = (receipt_for(letters[:n], outlook, self._glossary, self.language) for n in cuts)
        text = held.replace(b"\r\n", b"\n")
        return any(_text(one).encode() == text for one in chain([receipt], earlier))

    def _read(self, empire: str) -> None:
        letters, outlook = self._bag.letters.get(empire, []), self._outlooks[empire]
        for letter in letters if self._is_pasted else ():
            letter.bylines = bylines(letter.rows, empire, self._glossary) if letter.author else {}
        receipt = receipt_for(letters, outlook, self._glossary, self.language)
        self.receipts[empire] = receipt._replace(earlier=len(self._bag.past.get(empire, ())))

    def _place(self, line: int) -> Where:
        return self.where.inside(line) if line else self.where

    def _tell_of_the_rest(self) -> None:
        problems, bag = self.folder.problems, self._bag
        for author, count in bag.strangers.items():
            problems.warn("sheet.stranger", author=author, count=count)
        anyone = next(iter(self._outlooks.values()), None)
        for letter in bag.unsigned:
            if (
                anyone
                and receipt_for([letter], anyone, self._glossary, self.language).dossier.is_given
            ):
                problems.error("sheet.whose", self._place(letter.rows[0].line))
        if not problems.errors and not any(r.dossier.is_given for r in self.receipts.values()):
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


def _comment(row: PostRow) -> str:
    text = "".join(char if char.isprintable() else " " for char in one_line(row.body))
    return f"# {without_phones(text)}".rstrip()


def _text(receipt: Receipt) -> str:
    return "".join(f"{line}\n" for line in _file(receipt))


def _file(receipt: Receipt) -> Iterator[str]:
    """Each entry stands under the player's own line."""
    dossier, data = receipt.dossier, receipt.data

    def said(rows: list[PostRow], indent: str = "") -> Iterator[str]:
        return (indent + _comment(row) for row in rows)

    yield f"empire: {flow_text(receipt.empire)}"
    yield f"turn: {dossier.realm.state.turn}"
    for key in (key for key in data if key != "orders"):
        for finding in dict.fromkeys(f for edict, f in dossier.standing if edict.key == key):
            yield from said(finding.rows)
        yield f"{key}: {flow_text(data[key])}"
    yield "orders:" if data["orders"] else "orders: []"
    last = None
    for edict, finding in dossier.standing:
        if edict.key == "orders":
            yield from said(finding.rows, "  ") if finding is not last else ()
            yield f"  - {flow_text(edict.value)}"
            last = finding
    unread = [row for _, f in dossier.findings if f.fate is Fate.QUESTION for row in f.rows]
    if unread:
        yield f"# {receipt.speaker.say('sheet.unread')}"
        yield from said(unread)
