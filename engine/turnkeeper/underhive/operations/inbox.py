"""The club's chat as cards, and the week's entries that are filed from them."""

import heapq
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from turnkeeper.core.dates import read_date
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.operations.inbox import Inbox
from turnkeeper.operations.ledger.records import Status
from turnkeeper.reader.cards import Line
from turnkeeper.reader.decisions import GUESSED, SKIPPED, YES, Change, Decision, picking
from turnkeeper.reader.messages import Memory
from turnkeeper.reader.readings import BLANK, Entry, doubt
from turnkeeper.reader.review import SHORT_MARK, CardRow, Choice, ReviewCard, Slot
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.underhive.operations.backdating import Backdated, Reporter
from turnkeeper.underhive.operations.batches import Result
from turnkeeper.underhive.operations.chat_cards import ChatCards, printed
from turnkeeper.underhive.operations.chat_entries import ChatEntries, Offered
from turnkeeper.underhive.operations.chat_files import ChatFiles
from turnkeeper.underhive.operations.selection import Selection
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.operations.weeks import Watcher, read_week
from turnkeeper.underhive.words import slots, waiting
from turnkeeper.underhive.words.answers import decision_meant
from turnkeeper.underhive.words.assumptions import each_report, fill_in
from turnkeeper.underhive.words.battles import battles_of, played_of
from turnkeeper.underhive.words.chat import Chat
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.messages import Attachment, ChatMessage
from turnkeeper.underhive.words.printer import Printer
from turnkeeper.underhive.words.proposals import Proposal
from turnkeeper.underhive.words.questions import CONFLICT, Question, held_by
from turnkeeper.underhive.words.situation import Situation

_CONTEXT = timedelta(days=2)  # how far back a message may lean on one that stands for good


class Submitted(NamedTuple):
    """A proposal, as it was put to the rules, and what came of it."""

    proposal: Proposal
    entry: Entry
    result: Result


class ChatInbox(Inbox):
    """Underhive's inbox. `submitted` has all the entries not `held` by one of the `questions`.

    `unsettled` are the marks of the messages that were new or open when the run began. While
    some entries are `late`, only decisions are saved, until the arbitrator lets it `file_late`.
    """

    def __init__(self, folder: Folder, speaker: Speaker, watch: Watcher, report: Reporter) -> None:
        super().__init__(folder, folder.open_number, speaker)
        self._files = ChatFiles(folder, self.ledger)
        self._campaign = read_week(self._files.base, watch)
        self._entries = ChatEntries(folder, self._campaign, report, watch)
        self._week = self._entries.week
        self._week.problems.raise_errors()
        self.state = self._week.state
        self.selection = Selection(folder, self.ledger, self.state)
        self._foresight = Foresight(self.state, self._campaign.start.opening)
        self._memory: Memory = {}
        self._senders = self.selection.senders()
        self._files_late = False
        self.unsettled = {r.mark for r in self.ledger.records if r.status is Status.OPEN}

    def add(self, paths: Sequence[Path], since: str | None = None) -> None:
        problems = Problems()
        day = read_date(str(Spellings(self._week).day(since)), NOWHERE, problems) if since else None
        problems.raise_errors()
        self.warn_of_losses(self.selection.add(paths, day))
        self._senders = self.selection.senders()
        self.unsettled = {r.mark for r in self.ledger.records if r.status is Status.OPEN}
        exports = self.selection.exports
        if not any(message.author for export in exports for message in export.messages):
            self.read()
            if self.ledger.new and all(card.is_talk for card in self.cards):
                raise refusal("intake.no-chat", exports[0].where)

    def guess(self) -> None:
        """Takes every tick, as unconfirmed."""
        marks = [row.mark for card in self.cards for row in card.rows if row.is_open]
        self.ledger.apply([step for mark in set(marks) for step in picking(mark, GUESSED)])
        self.read()

    def _messages(self) -> list[ChatMessage]:
        """Returns the messages that are read afresh, after those that give them their context."""
        ledger, introduced = self.ledger, self.ledger.introduced()
        ledger.mark_replaced()
        records = [r for r in ledger.records if r.has_text and r.status is not Status.REPLACED]
        live = set(filter(self._files.is_live, records))
        self._files.keep_live(live)
        first = min((record.sent.date() for record in live if record.sent), default=date.max)
        return [
            self.selection.message(record, introduced, fresh=record in live)
            for record in (records if live else ())
            if record in live or not record.sent or record.sent.date() >= first - _CONTEXT
        ]

    def _chat(self, messages: Sequence[ChatMessage]) -> Chat:
        battles = battles_of(self._week, self._campaign.entries)
        chat = Chat(self._senders, self._foresight, battles, self._memory)
        chat.read(messages)
        return chat

    def read(self) -> None:
        self.messages = self._messages()
        self.chat = chat = self._chat(self.messages)
        rosters = {file.path: file for message in self.messages for file in message.rosters}
        self._assumptions = list(fill_in(chat, self.state, rosters))
        self.questions = self._settle(chat, rosters)
        refused = {s.proposal: s.result.errors for s in self.submitted if s.result.errors}
        cards = ChatCards(chat, self.state, self.speaker, self._assumptions, refused)
        talk = ((cards.head(message), lines) for message, lines in self.talk())
        self.cards = cards.cards()
        self.cards += self.talk_cards(talk)
        self._set_statuses()

    def _settle(self, chat: Chat, rosters: dict[str, Attachment]) -> list[Question]:
        """Puts the entries that wait for nothing to the rules, and gives all the questions."""
        questions, senders = chat.questions, self._senders
        waiting.note_causes(questions, senders)
        held = held_by(chat.proposals, questions)
        reports = (p for p in chat.proposals if "report" in p.entry and p not in held)
        questions += filter(None, [waiting.for_a_battle(p, questions, senders) for p in reports])
        held = held_by(chat.proposals, questions)
        questions += (a.question for a in self._assumptions if a.is_open and a.proposal not in held)
        held = held_by(chat.proposals, questions)
        places = {message: place for place, message in enumerate(self.messages)}
        clear = [proposal for proposal in chat.proposals if proposal not in held]
        clear += self._standing(clear, held, questions)
        clear.sort(key=lambda proposal: places[proposal.messages[0]])
        self.submitted = self._submit(clear, rosters, questions)
        for proposal, _, result in self.submitted:
            one = result.errors and waiting.after_refusal(
                proposal, result.errors, questions, senders
            )
            if one:
                questions.append(one)
        self.held = held_by(chat.proposals, questions)
        return sorted(questions, key=lambda question: places[question.messages[0]])

    def _standing(
        self, clear: list[Proposal], held: Iterable[Proposal], questions: list[Question]
    ) -> Iterator[Proposal]:
        """Yields the filed entries that stay, as only a later message or an edit is in doubt."""
        messages, by_mark = {m.mark: m for m in self.messages}, self.ledger.by_mark
        asked = {message.mark for question in questions for message in question.messages}
        waits = {message.mark for proposal in held for message in proposal.messages}
        waits |= {message.mark for question in questions for message in question.holds}
        edits = {by_mark[mark].replaces: messages[mark] for mark in asked}
        given = {message.mark for proposal in clear for message in proposal.messages}
        for marks, entry in self._files.filed:
            if {*marks} <= (waits | edits.keys()) - asked - given:
                yield Proposal(entry, [edits.get(mark) or messages[mark] for mark in marks])

    def _submit(
        self, proposals: list[Proposal], rosters: dict[str, Attachment], questions: list[Question]
    ) -> list[Submitted]:
        """Puts the proposals to the rules. A late one that undoes an entry adds to `questions`."""

        def with_export(_: str, told: Entry) -> Entry:
            file = rosters.get(told.get("roster", ""))
            return told | {"roster": file.text} if file and file.path else told

        note = {"note": self.speaker.say("intake.unconfirmed")}
        entries = {p: p.entry | (note if p.is_unconfirmed else {}) for p in proposals}
        told = ((str(proposal.messages[0].sent), proposal) for proposal in proposals)
        merged: Iterable[tuple[str, Proposal | Entry]]
        merged = heapq.merge(told, self._files.tables, key=itemgetter(0))
        steps = [one for _, one in merged]
        by_place = {n: one for n, one in enumerate(steps) if isinstance(one, Proposal)}
        offered = [
            Offered(each_report(entries[one], with_export), CONFLICT in one.messages[-1].picks)
            if isinstance(one, Proposal)
            else Offered(one)
            for one in steps
        ]
        offered += [
            Offered({"ruling": "note", "reason": reply})
            for message in self.messages
            if message.fresh
            for reply in self.replies(self.ledger.by_mark[message.mark], message.author)
        ]
        self._entries.submit(offered)
        for place, undone in self._entries.conflicts.items():
            proposal, problems = by_place[place], [doubt(CONFLICT, entries=undone)]
            last = proposal.messages[-1:]
            questions.append(Question(CONFLICT, (YES,), last, problems, proposal=proposal))
        results = self._entries.results
        return [Submitted(p, entries[p], results[n]) for n, p in by_place.items() if n in results]

    @property
    def late(self) -> Backdated | None:
        return self._entries.late

    def file_late(self) -> None:
        """Lets the next `save` write everything, which then stands for good."""
        self._files_late = True

    def _set_statuses(self) -> None:
        statuses = dict.fromkeys(self.messages, Status.TALK)
        for proposal in self.held:
            statuses |= dict.fromkeys(proposal.messages, Status.OPEN)
        for question in self.questions:
            statuses |= dict.fromkeys(question.holds, Status.OPEN)
        for proposal, _, result in sorted(self.submitted, key=lambda one: not one.result.errors):
            if proposal not in self.held:
                status = Status.REFUSED if result.errors else Status.FILED
                statuses |= dict.fromkeys(proposal.messages, status)
        for question in self.questions:
            statuses |= dict.fromkeys(question.messages, Status.OPEN)
        for message in (message for message in self.messages if message.fresh):
            record = self.ledger.by_mark[message.mark]
            record.status = statuses[message]
            if record.turn < self.ledger.turn and record.status is not Status.OPEN:
                record.turn, record.doubt = self.ledger.turn, record.doubt or message.doubt

    def filing(self) -> Changes:
        self._set_statuses()
        if self.late and not self._files_late:
            self._files.leave_open(message.mark for message in self.messages if message.fresh)
            return Changes(self.folder)
        filed = [
            ([message.mark for message in one.proposal.messages], one.entry)
            for one in self.submitted
            if one.result.filed
        ]
        changes = self._files.changes(self._entries.changes.contents, json.loads(json.dumps(filed)))
        if self.late:
            changes.put_all(Changes(self.late.folder).with_staged())
        return changes

    def talk(self) -> list[tuple[ChatMessage, list[Line]]]:
        said = ((m, one) for m, one in self.chat.said.items() if m.fresh and m is one.messages[0])
        return [(m, one.card.talk) for m, one in said if SKIPPED not in m.picks]

    def left_out(self) -> list[tuple[ChatMessage, Line]]:
        """The lines with no tick on the cards that a guess has taken in this run."""
        own = (one for one in self.chat.guessed if one.messages[0].mark in self.unsettled)
        lines = ((one.messages[0], line) for one in own for line in one.card.lines)
        return [(message, line) for message, line in lines if line.is_order and not line.is_ticked]

    def news(self) -> list[Submitted]:
        """What this run has filed, or has had refused."""
        return list(filter(self._is_news, self.submitted))

    def _is_news(self, one: Submitted) -> bool:
        if json.loads(json.dumps(one.entry)) in self._files.entries:
            return bool(one.result.errors)
        marks = (message.mark for message in one.proposal.messages)
        return bool(one.result.filed) or not self.unsettled.isdisjoint(marks)

    def taken_back(self) -> list[Entry]:
        """The entries that the chat had filed before this run, and no longer gives."""
        now = json.loads(json.dumps([one.entry for one in self.submitted if one.result.filed]))
        battles = {played_of(entry) for entry in now if "battle" in entry}
        gone = (entry for entry in self._files.entries if entry not in now)
        return [entry for entry in gone if "battle" not in entry or played_of(entry) not in battles]

    def printed(self, row: CardRow, entries: Sequence[Entry]) -> str:
        return printed(entries, row.line, self.state, self.speaker)

    def choices(self, row: CardRow) -> list[Choice]:
        """Returns the row's readings, or the values for its blank, on which the rest may depend."""
        lack = row.line and row.line.readings and row.line.readings[0].lack
        if not lack:
            return super().choices(row)
        printer = Printer(self.state, self.speaker.language)
        return [
            Choice(printer.option(str(value)), picking(row.mark, lack.key, str(value)))
            for value in lack.options
        ]

    def slots(self, row: CardRow) -> list[Slot]:
        line = row.line
        if not (line and line.readings and isinstance(line.context, Situation)):
            return []
        if lack := line.readings[0].lack:
            return [Slot(lack.key, BLANK)]
        printer = Printer(line.context.state, self.speaker.language)
        return [
            Slot(key, printer.option(str(entry.get(key, BLANK))), place)
            for place, entry in enumerate(line.readings[0].entries)
            for key in slots.options(entry, line.context)
        ]

    def fillings(self, card: ReviewCard, row: CardRow, slot: Slot) -> list[Choice]:
        """Returns the slot's legal values. A battle's changes in every message that tells of it."""
        assert row.line and isinstance(row.line.context, Situation)
        at, entries = row.line.context, row.line.readings[0].entries
        if row.line.readings[0].lack:
            return self.choices(row)
        entry, printer, found = entries[slot.place], Printer(at.state, self.speaker.language), []
        halves = {
            other: other.line.entries[0]
            for other in (card.rows if "battle" in entry else ())
            if other.line and other is not row and any("battle" in e for e in other.line.entries)
        }
        for value in slots.options(entry, at)[slot.key]:
            new = list(entries)
            new[slot.place] = slots.changed(entry, slot.key, value)
            if "battle" in entry or not at.refusals(new):
                change = row.taken_for(new)
                for other, half in halves.items():
                    if slot.key in half:
                        change += other.taken_for([half | {slot.key: value}])
                found.append(Choice(printer.option(value), change))
        return found

    def retyped(self, row: CardRow, text: str) -> tuple[list[CardRow], Change]:
        place = next((n for n, m in enumerate(self.messages) if m.mark == row.mark), None)
        if place is None or not row.line:
            return [], []
        old = self.messages[place].text
        if row.line.text in old:
            return self._reworded(place, old.replace(row.line.text, text, 1))
        first, *rest = row.line.rows
        new = {first: text} | dict.fromkeys(rest, "")
        rows = (new.get(n, own) for n, own in enumerate(old.split("\n")))
        return self._reworded(place, "\n".join(rows))

    def _reworded(self, place: int, text: str) -> tuple[list[CardRow], Change]:
        """The rows of the message with this text, and the change, if it then has an entry."""
        record, decision = self.ledger.by_mark[self.messages[place].mark], Decision(text=text)
        tried = replace(record, decision=record.decision.plus(decision))
        message = self.selection.message(tried, self.ledger.introduced(), fresh=True)
        chat = self._chat([*self.messages[:place], message])
        said = chat.said[message]
        rows = [
            replace(row, reading=self.printed(row, row.line.readings[0].entries))
            if row.line and row.reading
            else row
            for row in ChatCards(chat, self.state, self.speaker).lines(said, said.card.lines)
        ]
        return rows, [(record.mark, decision)] if said.card.has_orders else []

    def is_asked(self, id_: str, text: str) -> bool:
        return bool(self._question(id_)) or super().is_asked(id_, text)

    def _question(self, id_: str) -> Question | None:
        """Returns the question with this id. A message's id stands for its next question."""
        assumed = (one for one in self._assumptions if not one.is_picked)
        later = [one.question for one in assumed if one.message.decision.given]
        questions = (*self.questions, *later)
        return next((q for q in questions if id_ in (q.id, q.messages[0].mark[:SHORT_MARK])), None)

    def meant_by(self, id_: str, text: str) -> set[str]:
        """Any answer to a question also takes what is ticked in its message."""
        question = self._question(id_)
        if question is None:
            return super().meant_by(id_, text)
        mark = question.messages[0].mark
        rows = (row for card in self.cards for row in card.rows if row.mark == mark)
        return {row.reading for row in rows if row.is_open}

    def take_answer(self, id_: str, text: str, noted: Change) -> bool:
        """Applies an answer. One to a question also accepts all that is ticked in its message."""
        question = self._question(id_)
        if question is None:
            return super().take_answer(id_, text, noted)
        first = question.messages[0]
        change = decision_meant(text, question, self.state)
        is_reworded = any(decision.text for _, decision in change)
        if is_reworded and not self._reworded(self.messages.index(first), change[0][1].text)[1]:
            return False
        if not change:
            return False
        self.decide([*change, *noted])
        rows = [row for card in self.cards for row in card.rows if row.mark == first.mark]
        is_unread = any(r.is_open and r.line and (r.is_talk or r.line.unused) for r in rows)
        if not (is_reworded and is_unread):
            self.ledger.apply(ReviewCard("", rows).accepted())
            self.read()
        return True
