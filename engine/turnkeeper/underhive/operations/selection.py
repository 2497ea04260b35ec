"""Adding the club's chat to the ledger, less what is too old, and the ledger's messages to read."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cached_property
from pathlib import Path, PurePosixPath

from turnkeeper.core.names import fold
from turnkeeper.core.problems import CampaignError, Where, refusal
from turnkeeper.inbox.markup import Role
from turnkeeper.inbox.messages import Message
from turnkeeper.operations.ledger.book import Ledger
from turnkeeper.operations.ledger.records import Record, Status, record_of
from turnkeeper.operations.posts import Export, open_exports
from turnkeeper.reader.decisions import BESIDE
from turnkeeper.reader.sentences import Sentence
from turnkeeper.store.folder import Folder
from turnkeeper.store.json_text import read_json
from turnkeeper.store.text import decode
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.storage.marks import read_marks
from turnkeeper.underhive.storage.yaktribe import read_roster
from turnkeeper.underhive.words.messages import Attachment, ChatMessage
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.vocabulary import Vocabulary

_SLACK = timedelta(days=1)  # by which an export's clock may differ from the ledger's


class Selection:
    """Adds exports to the ledger. Messages from before `first` are only counted, as `older`.

    `known` counts those that were read before.
    """

    def __init__(self, folder: Folder, ledger: Ledger, state: State) -> None:
        self._folder, self._ledger, self._state = folder, ledger, state
        self._opens = self.first = state.first_day(state.week)
        self._attachments: dict[tuple[str, str | None], Attachment] = {}
        self.older = self.known = 0
        self.exports: list[Export] = []

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._state)

    def senders(self) -> Senders:
        authors = {message.author for export in self.exports for message in export.messages}
        authors.update(record.author for record in self._ledger.records)
        return Senders(self.vocabulary, self._state, authors)

    def add(self, paths: Sequence[Path], since: date | None) -> list[Record]:
        """Adds the exports' messages. Returns their records if there is only one export."""
        ledger, state, marks = self._ledger, self._state, read_marks(self._folder)
        self.exports = open_exports(
            self._folder, paths, state.last_day(state.week), self._is_player
        )
        if not any(export.messages for export in self.exports):
            raise refusal("intake.empty", self.exports[0].where)
        recent = self._set_first(marks, since)
        asked = {day for day, own in marks.items() if not all(own.values())}
        asked.update(r.sent.date() for r in ledger.records if r.sent and r.status is Status.OPEN)
        senders, present = self.senders(), set[Record]()
        for export in self.exports:
            messages = [m for m in export.messages if self._may_count(m, asked)]
            self.older += len(export.messages) - len(messages)
            records = [self._record(message, export, senders) for message in messages]
            ledger.identify(records)
            present.update(ledger.add([r for r in records if r.has_text], export.stamp))
        old = {record for record in ledger.new if not self._place(record, marks, recent)}
        ledger.forget(old)
        self.older += len(old)
        self.known = sum(record.status is not Status.OPEN for record in present - old)
        return list(present - old) if len(self.exports) == 1 else []

    def _set_first(self, marks: dict[date, dict[str, bool]], since: date | None) -> date:
        """Sets `first`. Returns the day from which a closed week's message needs no question."""
        ledger, opens = self._ledger, self._opens
        days = [*marks, *map(self._state.first_day, ledger.turns)]
        # What came before the first run was typed in by hand, and must not be filed again.
        recent = since or min(max(min(days, default=opens), opens - timedelta(weeks=1)), opens)
        # Weeks may have closed with no reading, and what came since the last one is still owed.
        days += (record.sent.date() for record in ledger.records[-1:] if record.sent)
        self.first = since or min(recent, max(days, default=opens))
        return recent

    def _may_count(self, message: Message, asked: set[date]) -> bool:
        day = message.sent and message.sent.date()
        return not day or day >= self.first - _SLACK or day in asked

    def _record(self, message: Message, export: Export, senders: Senders) -> Record:
        record, state = record_of(message, export.where), self._state
        if not record.sent:
            record.received = str(min(max(date.today(), self._opens), state.last_day(state.week)))
        record.files = {name: None for name in record.files if _is_json(name)}
        for name in record.files:
            with suppress(CampaignError, OSError):
                record.files[name] = decode(export.attached(name) or b"", name) or None
        roles = {passage.role for passage in record.passages if passage.text.strip()}
        if roles == {Role.QUOTED}:  # forwarded, perhaps from a player's private message
            record.author = record.account = ""
        record.doubt = "quotation" if Role.DOUBTFUL in roles else record.doubt
        record.sides = tuple(senders.named(record.author))
        return record

    def _place(self, record: Record, marks: dict[date, dict[str, bool]], recent: date) -> bool:
        """Returns whether a new message belongs in the ledger, and applies `inbox.txt` to it."""
        day = record.sent.date() if record.sent else self._opens
        listed = marks.get(day, {})
        if listed.get(record.mark):
            record.status, record.turn = Status.FILED, min(self._state.week_of(day), record.turn)
        elif not record.sent and any(own.get(record.mark) for own in marks.values()):
            record.doubt = "again"
        elif record.edited and any(d and m not in self._ledger.by_mark for m, d in listed.items()):
            record.doubt = BESIDE
        elif day < self._opens and (day < recent or record.mark in listed):
            record.doubt = record.doubt or "overdue"
        return day >= self.first or record.mark in listed

    def _is_player(self, name: str) -> bool:
        """Whether a line of a paste names its author.

        A gang's name may head its figures instead.
        """
        gangs = self._state.active
        if any(fold(name) in map(fold, (gang.player, *gang.aliases)) for gang in gangs):
            return True
        spans = Sentence(name, self.vocabulary).spans if len(name) < 40 else []
        return len(spans) == 1 and bool(spans[0].ids("player")) and name[-1] not in "еуыию"

    def message(self, record: Record, introduced: dict[str, str], *, fresh: bool) -> ChatMessage:
        """Returns a record as a message. `introduced` are the gangs that were named for authors."""
        named = introduced.get(record.account or record.author)
        gangs = (named,) if named else record.sides
        own = [p.text for p in record.passages if p.role in (Role.SAID, Role.DOUBTFUL)]
        is_forwarded = not (record.author or "".join(own).strip())
        text = "\n".join((p.text for p in record.passages) if is_forwarded else own)
        rosters = [self._attachment(*file) for file in record.files.items() if fresh]
        if record.decision.text:  # the arbitrator's own words leave out a file that is in doubt
            rosters = [r for r in rosters if r.path and not set(gangs).isdisjoint(r.gangs or gangs)]
        # What was filed from a paste keeps its day, whatever an export has said since.
        sent = record.sent if fresh or not record.received else None
        sent = sent or datetime.combine(date.fromisoformat(record.received), time())
        is_late = record.turn < self._ledger.turn and sent.date() < self._opens
        return ChatMessage(
            record.mark,
            record.author,
            sent,
            record.decision.text or text,
            fresh,
            timed=bool(record.sent),
            line=record.where.line,
            doubt=record.open_doubt or "overdue" * is_late,
            rosters=tuple(rosters),
            gangs=gangs,
            decision=record.decision,
            first_text=text if record.decision.text else "",
        )

    def _attachment(self, name: str, text: str | None) -> Attachment:
        if (name, text) not in self._attachments:
            found, gangs = Attachment(PurePosixPath(name).name), self._state.active
            with suppress(CampaignError):
                roster = read_roster(read_json(text or "", name), self._state.rules, Where(name))
                same = [g.id for g in gangs if roster.yaktribe and g.yaktribe == roster.yaktribe]
                named = [
                    g.id for g in gangs if fold(roster.name) in map(fold, (*g.name, *g.aliases))
                ]
                path = f"{roster.digest[:8]}/{found.name}"  # players' files often share a name
                found = Attachment(found.name, path, tuple(same or named), roster, text or "")
            self._attachments[name, text] = found
        return self._attachments[name, text]


def _is_json(name: str) -> bool:
    return name.lower().endswith((".json", ".json.txt"))
