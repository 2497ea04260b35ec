"""Reads a chat in order, and finds which of its entries are clear and which wait for an answer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from turnkeeper.reader.cards import Card, Line, Outcome
from turnkeeper.reader.decisions import BESIDE, EDITED, GUESSED, LIKELY, SENDER, SKIPPED, YES
from turnkeeper.reader.grammar import RETRACTION
from turnkeeper.reader.messages import Memory, MessageReader
from turnkeeper.reader.readings import BLANK, Entry, Reading, doubt
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.words.accounts import FiguresAccount
from turnkeeper.underhive.words.battle_accounts import BattleAccount
from turnkeeper.underhive.words.battles import SAME_EVENING, KnownBattle, merged, played_of
from turnkeeper.underhive.words.facts import Facts
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.meanings import meanings
from turnkeeper.underhive.words.message_cards import MOST_CHARACTERS, card_of, read_lines
from turnkeeper.underhive.words.messages import ChatMessage, announcements
from turnkeeper.underhive.words.proposals import Proposal, Proposals
from turnkeeper.underhive.words.questions import WORDS, Question, about_a_line
from turnkeeper.underhive.words.senders import NO_PLAYER, Senders
from turnkeeper.underhive.words.situation import Situation, is_entry

_SOON = timedelta(minutes=10)  # talk so soon after an entry may take it back
_A_DAY = timedelta(days=1)  # within which it can be taken back in so many words


class Said(NamedTuple):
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

    said: Said | None = None
    entry: Entry | None = None
    proposal: Proposal | None = None
    figures: Entry | None = None

    def within(self, span: timedelta, of: ChatMessage) -> Said | None:
        """Returns the author's latest card, if it came no longer than `span` before the message."""
        return self.said if of.author and self.said and self.said.is_within(span, of) else None


class Chat:
    """A chat as it is read: each message's card, the proposed entries, and the questions.

    `battles` are those that the week knows of already, and `memory` may be an earlier reading's.
    `follows` maps a message to an earlier one that it may take back or change.
    """

    def __init__(
        self,
        senders: Senders,
        foresight: Foresight,
        battles: dict[Played, KnownBattle],
        memory: Memory | None = None,
    ) -> None:
        self.senders, self._proposals = senders, Proposals(foresight, battles)
        self._memory = {} if memory is None else memory
        self.said: dict[ChatMessage, Said] = {}
        self.follows: dict[ChatMessage, ChatMessage] = {}
        self.questions: list[Question] = []
        self.guessed: list[Question] = []  # those that a guess passed over
        self._authors: dict[str, _Author] = defaultdict(_Author)
        self._in_battle: dict[str, Said] = {}  # the latest about a battle of each gang
        self.asked: dict[str, int] = {}  # the week whose upkeep each gang was asked about
        self._is_buried = False
        self._above: Entry | None = None  # the claim in the last message

    @property
    def proposals(self) -> list[Proposal]:
        return self._proposals.listed

    def read(self, messages: Sequence[ChatMessage]) -> None:
        posted = set(announcements(messages))
        for message in messages:
            is_unread = message in posted or SKIPPED in message.picks
            said = Said([message], Card(())) if is_unread else self._take(message)
            if message.text.strip() and not (said.card.has_orders or said.card.talk):
                said = said._replace(card=Card((Line((0,), message.text, Outcome.TALK),)))
            self.said |= dict.fromkeys(said.messages, said)
        doubted = {message for one in self.guessed for message in (*one.messages, *one.holds)}
        for proposal in self.proposals:
            proposal.is_unconfirmed = not doubted.isdisjoint(proposal.messages)

    def _take(self, message: ChatMessage) -> Said:
        earlier = self._authors[message.author].within(_SOON, message)
        said = (earlier and self._completed(earlier, message)) or self._read([message])
        if said.card.has_orders and self.senders.is_no_player(message):
            talk = Line((0,), message.text, Outcome.TALK, names_a_thing=True)
            said = Said([message], Card((talk,)))
        state, entries = self._proposals.foresight.state, said.card.entries
        claims = [e for e in entries if "challenge" in e and not state.holder_of(e["stake"])]
        self._above = claims[-1] if claims else None
        self._is_buried |= "?" in message.text
        for entry in (entry for entry in entries if "asking" in entry):
            self.asked |= dict.fromkeys(entry["asking"], entry["week"])
            self._is_buried = False
        if said.card.has_orders:
            self._enter(said)
        elif message.fresh and message.doubt in (EDITED, BESIDE):  # it takes its entry back
            self._ask(Question(message.doubt, (YES,), [message], [doubt(message.doubt)], said.card))
        elif message.fresh:
            self._reopen(said)
        return said

    def _read(self, messages: list[ChatMessage]) -> Said:
        message, foresight = messages[0], self._proposals.foresight
        author = self._authors[message.author]
        own = self.senders.of(message) or [gang.id for gang in foresight.state.active]
        self.senders.vocabulary.learn(foresight.state)
        club = Situation(
            self.senders.vocabulary,
            foresight,
            meanings,
            own=tuple(own),
            day=message.sent.date(),
            picks=message.picks,
            last=author.entry if author.within(_A_DAY, message) else None,
            above=self._above,
            asked=max((self.asked.get(gang, 0) for gang in own), default=0),
            is_buried=self._is_buried,
        )

        def readings_of(facts: Facts) -> list[Reading]:
            battles = self._proposals.by_gang
            if facts.is_of_a_battle:
                return BattleAccount(facts, club, message, battles).readings()
            return FiguresAccount(facts, club, message, battles).readings(author.figures)

        earlier = author.within(_SOON, message)
        orders = [line for line in earlier.card.lines if line.is_order] if earlier else []
        lent = orders[-1].readings[0].verb if orders else ""
        text = "\n".join(one.text for one in messages)
        key = (message.mark, text, lent, club.key)
        if key not in self._memory:
            self._memory[key] = read_lines(message, text, MessageReader(club, lent=lent))
        return Said(messages, card_of(message, self._memory[key], readings_of))

    def _completed(self, earlier: Said, message: ChatMessage) -> Said | None:
        """Reads two messages as one, if the later fills a blank: «вызываю на шахту», «псами»."""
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
        for asked in (self.questions, self.guessed):
            asked[:] = [one for one in asked if one.messages[0] not in earlier.messages]
        return both

    def _reopen(self, said: Said) -> None:
        """Asks about talk soon after an entry, as its author or an opponent may take it back."""
        (message,), talk = said.messages, [line for line in said.card.talk if line.may_retract]
        span = max(map(_reach, talk), default=_SOON)
        battles = (self._in_battle.get(gang) for gang in self.senders.of(message))
        near = [one for one in battles if one and one.is_within(span, message)]
        near += filter(None, [self._authors[message.author].within(span, message)])
        holds = [earlier for one in near for earlier in one.messages] if talk else []
        if holds:
            self._ask(
                Question(WORDS, (YES,), [message], [doubt("unread")], said.card, talk[0], holds)
            )
            self.follows[message] = holds[0]

    def _ask(self, question: Question) -> None:
        """Adds a question, unless `--guess` takes its card: one with a tick, and a sure sender."""
        has_a_tick = question.card.entries or question.about == WORDS
        may_guess = has_a_tick and (question.line or question.about in LIKELY)
        is_guessed = may_guess and GUESSED in question.messages[0].picks
        (self.guessed if is_guessed else self.questions).append(question)

    def _enter(self, said: Said) -> None:
        """Proposes the entries of a card that has orders, and asks what is open on it."""
        message, card = said.messages[0], said.card
        earlier = self._authors[message.author].within(max(map(_reach, card.lines)), message)
        question = self._question(said) if message.fresh else None
        if question:
            question.holds += earlier.messages if earlier and not message.is_seen else []
            self._ask(question)
        for line in card.lines:
            is_taken = line.is_ticked or question in self.guessed[-1:]
            for entry in line.entries if is_taken else _begun(line):
                if proposal := self._file(entry, said):
                    proposal.lines.append(line)
                if proposal and "cancel" in entry:
                    self.follows[message] = proposal.messages[0]
                    if question:
                        question.holds += proposal.messages
        self._authors[message.author].said = said

    def _question(self, said: Said) -> Question | None:
        """Returns the card's first question. One about the message comes before its lines'."""
        (message, *_), card = said.messages, said.card
        about = "long" if len(message.text) > MOST_CHARACTERS else message.doubt
        battles = (played_of(entry) for entry in card.entries if "battle" in entry)
        is_second_half = about == "overdue" and any(b in self._proposals.of_battle for b in battles)
        author = self._authors[message.author]
        if not self.senders.of(message):
            gangs = self._proposals.foresight.state.active
            about, options = SENDER, [*(gang.id for gang in gangs), NO_PLAYER]
        elif about and about not in message.picks and not is_second_half:
            options = [] if about == "long" else [YES]
        elif {"cancel": author.entry} in card.entries and not author.proposal:
            about, options = "filed", []
        else:
            return about_a_line(card, said.messages)
        return Question(about, tuple(options), said.messages, [doubt(about)], card)

    def _file(self, entry: Entry, said: Said) -> Proposal | None:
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
    return SAME_EVENING if line.is_marked or has_a_figure else _SOON


def _begun(line: Line) -> Iterable[Entry]:
    """Returns a line's battles whose gangs and day are known, so that their other halves wait."""
    entries = (e for reading in line.readings[:1] if not line.is_talk for e in reading.entries)
    return (e for e in entries if "battle" in e and BLANK not in (*e["battle"], e["date"]))
