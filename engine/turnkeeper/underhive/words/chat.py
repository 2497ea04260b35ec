"""Reads a chat in order, and finds which of its entries are clear and which wait for an answer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from turnkeeper.reader.cards import Card, Line, Outcome
from turnkeeper.reader.messages import MessageReader
from turnkeeper.reader.readings import BLANK, Entry, Reading, doubt
from turnkeeper.reader.suggester import RETRACTION
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.words.accounts import readings_of
from turnkeeper.underhive.words.announcements import announcements
from turnkeeper.underhive.words.battles import KnownBattle, merged, played_of
from turnkeeper.underhive.words.facts import Fact, Facts
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.meanings import meanings
from turnkeeper.underhive.words.message_cards import MOST_CHARACTERS, read_message
from turnkeeper.underhive.words.messages import REWORDED, ChatMessage
from turnkeeper.underhive.words.proposals import Proposal, Proposals
from turnkeeper.underhive.words.questions import WORDS, YES, Question, about_a_line, answered
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.situation import Situation, is_entry

_SOON = timedelta(minutes=10)  # talk so soon after an entry may take it back
_AN_EVENING = timedelta(hours=2)  # or so soon, if it has a thing, a figure or the arbitrator in it
_A_DAY = timedelta(days=1)  # within which it can be taken back in so many words


class _Said(NamedTuple):
    """A message's card, with any short messages that went on from it."""

    messages: list[ChatMessage]
    card: Card

    def is_within(self, span: timedelta, of: ChatMessage) -> bool:
        return of.sent - self.messages[-1].sent <= span


@dataclass
class _Author:
    """The latest that one author gave: a card with an order, an entry, and an entry with figures.

    The entry has no `proposal` if an earlier run filed it.
    """

    said: _Said | None = None
    entry: Entry | None = None
    proposal: Proposal | None = None
    figures: Entry | None = None

    def within(self, span: timedelta, of: ChatMessage) -> _Said | None:
        return self.said if of.author and self.said and self.said.is_within(span, of) else None


class Chat:
    """`battles` are those that the week knows of already. With `guess`, every tick is taken."""

    def __init__(
        self,
        senders: Senders,
        foresight: Foresight,
        battles: dict[Played, KnownBattle],
        guess: bool = False,
    ) -> None:
        self.senders, self.guess, self._proposals = senders, guess, Proposals(foresight, battles)
        self.cards: dict[ChatMessage, Card] = {}
        self.questions: list[Question] = []
        self.left_out: list[tuple[ChatMessage, Line]] = []  # by a guess
        self.doubted: set[ChatMessage] = set()  # by later talk, which a guess passed over
        self._authors: dict[str, _Author] = defaultdict(_Author)
        self._in_battle: dict[str, _Said] = {}  # the latest about a battle of each gang
        self._asked: dict[str, int] = {}  # the week whose upkeep each gang was asked about
        self._is_buried = False
        self._above: Entry | None = None  # the claim in the last message

    @property
    def proposals(self) -> list[Proposal]:
        return self._proposals.listed

    def read(self, messages: Sequence[ChatMessage]) -> None:
        posted = set(announcements(messages))
        for message in messages:
            card = Card(()) if message in posted else self._take(message)
            is_idle = message.text.strip() and not (card.has_orders or card.talk)
            as_talk = Card((Line((0,), message.text, Outcome.TALK),))  # «ага» may answer a question
            self.cards[message] = as_talk if is_idle else card
        for proposal in self.proposals:
            proposal.is_unconfirmed |= not self.doubted.isdisjoint(proposal.messages)

    def _take(self, message: ChatMessage) -> Card:
        earlier = self._authors[message.author].within(_SOON, message)
        said = (earlier and self._completed(earlier, message)) or self._read([message])
        state, entries = self._proposals.foresight.state, said.card.entries
        claims = [e for e in entries if "challenge" in e and not state.holder_of(e["stake"])]
        self._above = claims[-1] if claims else None
        self._is_buried |= "?" in message.text
        for entry in (entry for entry in entries if "asking" in entry):
            self._asked |= dict.fromkeys(entry["asking"], entry["week"])
            self._is_buried = False
        if said.card.has_orders:
            self._enter(said._replace(card=answered(said.card, said.messages[0])))
        elif REWORDED in message.picks:
            self.questions.append(Question(WORDS, (), [message], [doubt("no-entry")], said.card))
        elif message.fresh and not message.is_confirmed:
            self._reopen(said)
        return said.card

    def _read(self, messages: list[ChatMessage]) -> _Said:
        message, foresight = messages[0], self._proposals.foresight
        author = self._authors[message.author]
        own = self.senders.of(message) or [gang.id for gang in foresight.state.active]
        self.senders.vocabulary.learn(foresight.state)
        at = Situation(
            self.senders.vocabulary,
            foresight,
            meanings,
            own=tuple(own),
            day=message.sent.date(),
            picks=message.picks,
            last=author.entry if author.within(_A_DAY, message) else None,
            above=self._above,
            asked=max((self._asked.get(gang, 0) for gang in own), default=0),
            is_buried=self._is_buried,
        )

        def account(facts: Sequence[Fact]) -> list[Reading]:
            return readings_of(Facts(facts), at, message, self._proposals.by_gang, author.figures)

        earlier = author.within(_SOON, message)
        orders = [line for line in earlier.card.lines if line.is_order] if earlier else []
        reader = MessageReader(at, lent=orders[-1].readings[0].verb if orders else "")
        text = "\n".join(one.text for one in messages)
        return _Said(messages, read_message(message, text, reader, account))

    def _completed(self, earlier: _Said, message: ChatMessage) -> _Said | None:
        """The two as one, if the later fills a blank: «вызываю на шахту», and then «псами»."""
        if not earlier.messages[0].fresh or earlier.card.entries or message.rosters:
            return None
        both = self._read([*earlier.messages, message])
        telling = [line for line in both.card.lines if line.is_order or line.is_marked]
        if not (telling and all(line.is_ticked for line in telling)):
            return None
        begun = (entry for line in earlier.card.lines for entry in _begun(line))
        blanks = {key for entry in begun for key, value in entry.items() if value == BLANK}
        if blanks.difference(*both.card.entries):
            return None
        self.questions = [one for one in self.questions if one.messages[0] not in earlier.messages]
        return both

    def _reopen(self, said: _Said) -> None:
        """Talk soon after an entry, from its author or an opponent, may take it back."""
        (message,), talk = said.messages, [line for line in said.card.talk if line.may_retract]
        span = max(map(_reach, talk), default=_SOON)
        battles = (self._in_battle.get(gang) for gang in self.senders.of(message))
        near = [one for one in battles if one and one.is_within(span, message)]
        near += filter(None, [self._authors[message.author].within(span, message)])
        holds = [earlier for one in near for earlier in one.messages] if talk else []
        if self.guess:
            self.doubted.update(holds)
        elif holds:
            asked = Question(WORDS, (YES,), [message], [doubt("unread")], said.card, talk[0], holds)
            self.questions.append(asked)

    def _enter(self, said: _Said) -> None:
        message, card = said.messages[0], said.card
        earlier = self._authors[message.author].within(max(map(_reach, card.lines)), message)
        question = self._question(said) if message.fresh else None
        is_guess = bool(self.guess and question and question.line and card.entries)
        if is_guess:
            self.left_out += [(message, x) for x in card.lines if x.is_order and not x.is_ticked]
        elif question:
            question.holds += earlier.messages if earlier else []  # it may take that back
            self.questions.append(question)
        for line in card.lines:
            for entry in line.entries if line.is_ticked or is_guess else _begun(line):
                if proposal := self._file(entry, said):
                    proposal.is_unconfirmed |= is_guess
                    if question:
                        question.holds += proposal.messages
        self._authors[message.author].said = said

    def _question(self, said: _Said) -> Question | None:
        """What is in doubt about the message itself comes before its lines."""
        (message, *_), card = said.messages, said.card
        about = "long" if len(message.text) > MOST_CHARACTERS else message.doubt
        battles = (played_of(entry) for entry in card.entries if "battle" in entry)
        is_second_half = about == "overdue" and any(b in self._proposals.of_battle for b in battles)
        author = self._authors[message.author]
        if not self.senders.of(message):
            about, options = "sender", [gang.id for gang in self._proposals.foresight.state.active]
        elif about and about not in message.picks and not is_second_half:
            options = [] if about == "long" else [YES]
        elif {"cancel": author.entry} in card.entries and not author.proposal:
            about, options = "filed", []
        else:
            return about_a_line(card, said.messages)
        return Question(about, tuple(options), said.messages, [doubt(about)], card)

    def _file(self, entry: Entry, said: _Said) -> Proposal | None:
        """Gives the proposal that the entry makes, adds to or takes back."""
        message = said.messages[0]
        author = self._authors[message.author]
        last = author.proposal
        if "cancel" in entry:
            author.entry = author.proposal = None
            if last:
                self._proposals.cancel(last, entry["cancel"])
            return last
        if not is_entry(entry):
            return None
        is_soon = author.within(_SOON, message)
        if "battle" in entry:
            self._in_battle |= dict.fromkeys(entry["battle"], said)
            last = self._proposals.add_to_battle(entry, said.messages, self.senders.of(message))
        elif last and is_soon and last.entry.get("report", "") == entry.get("report"):
            last.entry, last.messages = merged(last.entry, entry), last.messages + said.messages
        else:
            last = self._proposals.add(entry, said.messages) if message.fresh else None
        author.entry, author.proposal = entry, last
        author.figures = entry if entry.keys() & {"report", "reports"} else author.figures
        return last


def _reach(line: Line) -> timedelta:
    """How long after an entry such a line may change it."""
    entries = (entry for reading in line.readings for entry in reading.entries)
    if RETRACTION in line.cues or any("cancel" in entry for entry in entries):
        return _A_DAY
    has_a_figure = line.is_talk and any(map(str.isdigit, line.text))
    return _AN_EVENING if line.is_marked or has_a_figure else _SOON


def _begun(line: Line) -> Iterable[Entry]:
    """A battle in question is known by its gangs and day, so that its other half waits."""
    entries = (entry for reading in line.readings[:1] for entry in reading.entries)
    return (e for e in entries if "battle" in e and BLANK not in (*e["battle"], e["date"]))


def waiting(proposals: Iterable[Proposal], questions: Iterable[Question]) -> set[ChatMessage]:
    """The messages that are in question, and all that share an entry with one that is."""
    return set().union(*held_by(proposals, questions).values())


def held_by(
    proposals: Iterable[Proposal], questions: Iterable[Question]
) -> dict[Question, set[ChatMessage]]:
    """What waits for each question."""
    groups: dict[ChatMessage, set[ChatMessage]] = {}
    for proposal in proposals:
        group = set[ChatMessage]().union(*(groups.get(one, {one}) for one in proposal.messages))
        groups |= dict.fromkeys(group, group)
    return {
        asked: set().union(*(groups.get(one, {one}) for one in (*asked.messages, *asked.holds)))
        for asked in questions
    }
