"""What a GM does with messages in both games: look at the cards, decide, and take that back."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.text import one_line
from turnkeeper.operations.ledger.book import Ledger, UndoStep
from turnkeeper.operations.ledger.records import Record, Status
from turnkeeper.reader.cards import Line, offers
from turnkeeper.reader.decisions import (
    NO,
    SEEN,
    SENDER,
    SKIP,
    SKIPPED,
    YES,
    Change,
    Decision,
    answer_word,
    picking,
)
from turnkeeper.reader.readings import Entry
from turnkeeper.reader.review import (
    SHORT_MARK,
    CardRow,
    Choice,
    Kind,
    ReviewCard,
    Slot,
    line_row,
    message_row,
)
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Disk
from turnkeeper.store.folder import Folder

_MOST_READINGS = 9  # each has a digit's key


class Inbox(ABC):
    """The open turn's messages as `cards`. What is filed follows from them and the decisions.

    Nothing is written before `save`. `speaker` has the campaign's language for what is filed.
    """

    def __init__(self, folder: Folder, turn: int, speaker: Speaker) -> None:
        self.folder, self.speaker, self.ledger = folder, speaker, Ledger(folder, turn)
        self.cards: list[ReviewCard] = []
        self.needless: list[str] = []  # the ids of answers to questions that were settled already

    @abstractmethod
    def read(self) -> None:
        """Makes the cards, and sets each record's status."""

    @abstractmethod
    def filing(self) -> Changes:
        """Returns the changes that make the turn's inputs follow from the cards."""

    @abstractmethod
    def printed(self, row: CardRow, entries: Sequence[Entry]) -> str:
        """A reading of the row's line, in words that read back as the same."""

    @abstractmethod
    def slots(self, row: CardRow) -> list[Slot]:
        """The parts of the row's reading that can be changed. If one is blank, only that."""

    @abstractmethod
    def fillings(self, card: ReviewCard, row: CardRow, slot: Slot) -> list[Choice]:
        """What is legal in the slot."""

    @abstractmethod
    def retyped(self, row: CardRow, text: str) -> tuple[list[CardRow], Change]:
        """How the text would be read in place of the row's line, and the change that takes it."""

    def decide(self, change: Change) -> None:
        self.ledger.decide(change)
        self.read()

    def take_back(self) -> UndoStep:
        step = self.ledger.take_back()
        self.read()
        return step

    def save(self) -> None:
        """Write the inputs and the ledger, all or nothing, so that they stay in step."""
        changes = self.changes()
        changes.write()
        if isinstance(self.folder.files, Disk):
            self.folder.files.renew(changes.contents)

    def changes(self) -> Changes:
        changes = self.filing()
        self.ledger.save(changes)
        return changes

    def choices(self, row: CardRow) -> list[Choice]:
        if row.choices or not row.line:
            return list(row.choices)
        found = (
            Choice(self.printed(row, reading.entries), row.taken_for(reading.entries))
            for reading in offers(row.line)[:_MOST_READINGS]
        )
        return [choice for choice in found if choice.label]

    def as_talk(self, row: CardRow) -> Change:
        """Returns the change that calls the line, or the message that the row heads, talk."""
        if row.line:
            return row.taken_for(())
        return picking(row.mark, SKIPPED) if row.kind is Kind.MESSAGE else []

    def toggled(self, row: CardRow) -> Change:
        """Returns the change that takes the tick off, or ticks the first reading if it is whole."""
        if row.kind is Kind.ASSUMED:  # one week or another must stand
            ways = (c for c in row.choices if row.reading.startswith(c.label) != row.is_ticked)
            return next(ways).change
        if row.kind is Kind.MESSAGE and not row.is_ticked:
            about = [problem.code.partition(".")[2] for problem in row.problems[:1]]
            picks = {SKIPPED: ""} | dict.fromkeys(about, YES)
            return [] if SENDER in picks else [(row.mark, Decision(picks=picks))]
        if row.kind is Kind.MESSAGE or (row.line and row.line.is_ticked):
            return self.as_talk(row) if row.is_ticked else []  # the rules refuse it
        first = row.line.readings[0] if row.line and row.line.readings else None
        return row.taken_for(first.entries) if first and first.entries and not first.lack else []

    def answer(self, answers: Sequence[tuple[str, str]]) -> None:
        """Takes pairs of an id and a text. A wrong one is an error, and the others still count."""
        records = {record.mark[:SHORT_MARK]: record for record in self.ledger.records}
        given = Counter(one for record in records.values() for one in record.decision.given)
        left = []
        for id_, text in answers:
            given[f"{id_}={text}"] -= 1
            if given[f"{id_}={text}"] < 0:
                left.append((id_, text))
        firsts = dict(reversed(left)).items()  # a repeated id answers its message's next question
        listed = {id_: self.meant_by(id_, text) for id_, text in firsts if self.is_asked(id_, text)}
        # One answer may bring up the question of another, wherever that stands on the line.
        while due := next((answer for answer in left if self.is_asked(*answer)), None):
            left.remove(due)
            mark, noted = records[due[0][:SHORT_MARK]].mark, Decision(given=("=".join(due),))
            if due[0] in listed and not self.meant_by(*due) <= listed.pop(due[0]):
                self.folder.problems.error("intake.changed", id=due[0])
            elif not self.take_answer(*due, [(mark, noted)]):
                code = "intake.bare-no" if answer_word(due[1]) == NO else "intake.bad-answer"
                self.folder.problems.error(code, id=due[0], text=due[1])
        for id_, _ in left:
            if id_[:SHORT_MARK] in records:
                self.needless.append(id_)
            else:
                self.folder.problems.error("intake.no-question", text=id_)

    def is_asked(self, id_: str, text: str) -> bool:
        return self._asked(id_, text) is not None

    def meant_by(self, id_: str, text: str) -> set[str]:
        """Returns the readings that a `yes` or a number would take now."""
        asked, word = self._asked(id_, text), answer_word(text)
        if isinstance(asked, CardRow) and word.isdecimal():
            choice = self._numbered(asked, word)
            return {choice.label} if choice else set()
        if asked is None or word != YES:
            return set()
        if isinstance(asked, CardRow):
            return {asked.reading}
        return {row.reading for row in asked.rows if row.is_open and row.is_ticked}

    def take_answer(self, id_: str, text: str, noted: Change) -> bool:
        """Applies the answer with the change `noted`. Returns False if the text is no answer."""
        asked, word = self._asked(id_, text), answer_word(text)
        assert asked is not None
        if isinstance(asked, ReviewCard):
            change = asked.accepted() if word == YES else []
        elif word == YES:
            change = asked.accept or ([] if asked.is_ticked else self.toggled(asked))
        elif word == SKIP:
            change = self.as_talk(asked)
        elif word.isdecimal():
            choice = self._numbered(asked, word)
            change = choice.change if choice else []
        else:
            change = self.retyped(asked, text)[1]
        if change:
            self.decide([*change, *noted])
        return bool(change)

    def _numbered(self, row: CardRow, number: str) -> Choice | None:
        return {str(n): choice for n, choice in enumerate(self.choices(row), 1)}.get(number)

    def _asked(self, id_: str, text: str) -> ReviewCard | CardRow | None:
        """Returns the card or row that takes this answer. A settled line takes any but `yes`."""
        for card in self.cards:
            if card.id == id_ and card.is_open:
                return card
            for row in (row for row in card.rows if row.id == id_):
                if row.is_open or (row.line and answer_word(text) != YES):
                    return row
        return None

    def count_absent(self) -> int:
        """Counts the open messages whose text is not on this computer."""
        own = (record for record in self.ledger.records if record.turn == self.ledger.turn)
        return sum(record.status is Status.OPEN and not record.has_text for record in own)

    def warn_of_losses(self, export: Sequence[Record]) -> None:
        """Warn of filed messages that the export lacks, and of doubtful repeats."""
        problems, ledger = self.folder.problems, self.ledger
        for old in ledger.missing_from(export):
            problems.warn("intake.vanished", author=old.author, when=str(old.minute)[:16])
        for new, old in ledger.in_other_zone:
            problems.warn("intake.other-zone", new.where, when=str(old.minute)[:16])

    def reply_to(self, row: CardRow) -> str:
        return self.ledger.by_mark[row.mark].decision.replies.get(row.text, "")

    def replied(self, row: CardRow, text: str) -> Change:
        return [*row.accept, (row.mark, Decision(replies={row.text: one_line(text)}))]

    def replies(self, record: Record, name: str) -> list[str]:
        """The GM's replies to a message, as the report has them. `name` stands for its author."""
        return [
            without_phones(self.speaker.say("review.reply", who=name, question=line, reply=reply))
            for line, reply in record.decision.replies.items()
        ]

    def head(self, record: Record, about: str = "", choices: Sequence[Choice] = ()) -> CardRow:
        row = message_row(record.mark, record.author, record.sent, record.decision, about)
        return replace(row, choices=choices)

    def talk_cards(self, talk: Iterable[tuple[CardRow, list[Line]]]) -> list[ReviewCard]:
        """Questions to the GM, and then the talk that no other card makes the GM read."""
        shown = {row.mark for card in self.cards if card.is_open for row in card.rows}
        rows: dict[str, list[CardRow]] = {"questions": [], "talk": []}
        for head, lines in talk:
            decision = self.ledger.by_mark[head.mark].decision
            is_shown, replies = head.mark in shown or SEEN in decision.picks, decision.replies
            lines = [line for line in lines if line.asks_the_gm or not is_shown]
            for key, listed in rows.items():
                own = [line for line in lines if line.asks_the_gm == (key == "questions")]
                listed += [head] if own else []
                listed += [line_row(head.mark, x, replies.get(x.text, ""), ()) for x in own]
        return [
            ReviewCard(self.speaker.say(f"review.{key}"), listed, is_talk=True)
            for key, listed in rows.items()
            if listed
        ]
