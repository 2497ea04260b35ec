"""Reads a chat in order, and finds which of its entries are clear and which wait for an answer."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta

from turnkeeper.core.problems import Problem
from turnkeeper.reader.cards import Card, Line, MessageReader, Outcome, doubts_about
from turnkeeper.reader.readings import BLANK, Entry, Reading, doubt
from turnkeeper.reader.suggester import RETRACTION
from turnkeeper.underhive.model.stakes import Played
from turnkeeper.underhive.words.accounts import readings_of
from turnkeeper.underhive.words.announcements import announcements
from turnkeeper.underhive.words.battles import KnownBattle, beyond, merged, played_of
from turnkeeper.underhive.words.facts import Fact, Facts
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.meanings import meanings
from turnkeeper.underhive.words.message_cards import MOST_CHARACTERS, read_message
from turnkeeper.underhive.words.messages import REWORDED, ChatMessage
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.situation import Situation, is_entry

YES, READING = "yes", "reading"
_SOON = timedelta(minutes=10)  # talk so soon after an entry may take it back
_A_DAY = timedelta(days=1)


@dataclass(eq=False)
class Proposal:
    """An entry to be filed, with the messages that gave it. A guess is `is_unconfirmed`."""

    entry: Entry
    messages: list[ChatMessage]
    is_unconfirmed: bool = False


@dataclass(eq=False)
class Question:
    """A question about the first of its `messages`. It also `holds` the others that it may change.

    `about` is the key of its answer among the message's picks.
    """

    about: str
    options: tuple[str, ...]
    messages: list[ChatMessage]
    problems: Sequence[Problem]
    card: Card = field(default_factory=lambda: Card(()))
    line: Line | None = None
    holds: list[ChatMessage] = field(default_factory=list)

    @property
    def is_ticked(self) -> bool:
        """Whether its first option takes the card as it is shown, and leaves no order out."""
        orders = (line for line in self.card.lines if line.is_order)
        is_plain = self.about in (READING, "words") and bool(self.options)
        return is_plain and all(line.is_ticked for line in orders)


@dataclass(eq=False)
class _Turn:
    """What one message came to, with any short ones that went on from it."""

    messages: list[ChatMessage]
    card: Card


class Chat:
    """`battles` are those that the week knows of already. With `guess`, every tick is taken."""

    def __init__(
        self,
        senders: Senders,
        foresight: Foresight,
        battles: dict[Played, KnownBattle],
        guess: bool = False,
    ) -> None:
        self.senders, self.foresight, self.guess = senders, foresight, guess
        self.proposals: list[Proposal] = []
        self.questions: list[Question] = []
        self.left_out: list[tuple[ChatMessage, Line]] = []  # by a guess
        self.cards: dict[ChatMessage, Card] = {}
        self._battles = {played: replace(known, heard={}) for played, known in battles.items()}
        self._filed = {played: known.told for played, known in battles.items()}
        self._by_gang: dict[str, list[KnownBattle]] = defaultdict(list)
        for known in self._battles.values():
            self._list(known)
        self._of_battle: dict[Played, Proposal] = {}
        self._last: dict[str, _Turn] = {}  # by author: the latest with an order in it
        self._entries: dict[str, tuple[Entry, Proposal | None]] = {}  # by author: the latest
        self._figures: dict[str, Entry] = {}  # by author: the latest entry with any
        self._in_battle: dict[str, _Turn] = {}  # by gang
        self._asked: dict[str, int] = {}
        self._above: Entry | None = None

    def read(self, messages: Sequence[ChatMessage]) -> None:
        posted = set(announcements(messages))
        for message in messages:
            if message in posted:
                self.cards[message] = Card((Line((0,), message.text, Outcome.TALK),))
            else:
                self._take(message)
        self.proposals = [proposal for proposal in self.proposals if proposal.entry]

    def _take(self, message: ChatMessage) -> None:
        turn, earlier = _Turn([message], self._card(message, message.text)), self._recent(message)
        if earlier and self._completes(earlier, turn):
            turn = _Turn([*earlier.messages, message], self._joined(earlier, message))
            self.questions = [q for q in self.questions if q.messages[0] not in earlier.messages]
        claims = [e for e in turn.card.entries if self._is_a_claim(e)]
        self._above = claims[-1] if claims else None
        for entry in (entry for entry in turn.card.entries if "asking" in entry):
            self._asked |= dict.fromkeys(entry["asking"], entry["week"])
        is_idle = message.text.strip() and not (turn.card.has_orders or turn.card.talk)
        as_talk = Card((Line((0,), message.text, Outcome.TALK),))  # «ага» may answer a question
        self.cards[message] = as_talk if is_idle else turn.card
        if turn.card.has_orders:
            self._enter(turn, earlier)
        elif REWORDED in message.picks:
            self.questions.append(Question("words", (), [message], [doubt("no-entry")], turn.card))
        elif message.fresh and not (message.is_confirmed or self.guess):
            self._reopen(turn, earlier)

    def _recent(self, message: ChatMessage) -> _Turn | None:
        last = self._last.get(message.author) if message.author else None
        return last if last and message.sent - last.messages[-1].sent <= _SOON else None

    def _card(self, message: ChatMessage, text: str) -> Card:
        own = self.senders.of(message) or [gang.id for gang in self.foresight.state.active]
        last = self._entries.get(message.author) if self._is_same_day(message) else None
        at = Situation(
            self.senders.vocabulary,
            self.foresight,
            meanings,
            tuple(own),
            message.sent.date(),
            message.picks,
            last and last[0],
            self._above,
            max(self._asked.get(gang, 0) for gang in own) if own else 0,
        )
        self.senders.vocabulary.learn(self.foresight.base)

        def account(facts: Sequence[Fact]) -> list[Reading]:
            latest = self._figures.get(message.author)
            return readings_of(Facts(facts), at, message, self._by_gang, latest)

        earlier = self._recent(message)
        orders = [line for line in earlier.card.lines if line.is_order] if earlier else []
        lent = orders[-1].readings[0].verb if orders else ""
        return read_message(message, text, MessageReader(at, lent=lent), account)

    def _is_same_day(self, message: ChatMessage) -> bool:
        last = self._last.get(message.author)
        return last is not None and message.sent - last.messages[-1].sent <= _A_DAY

    def _joined(self, earlier: _Turn, message: ChatMessage) -> Card:
        text = "\n".join(one.text for one in (*earlier.messages, message))
        return self._card(earlier.messages[0], text)

    def _completes(self, earlier: _Turn, turn: _Turn) -> bool:
        """«Псами» says nothing alone, and fills the blank of «вызываю на шахту»."""
        first, message = earlier.messages[0], turn.messages[0]
        if not first.fresh or earlier.card.entries or message.rosters:
            return False
        lines = self._joined(earlier, message).lines
        return all(line.is_ticked for line in lines if line.is_order or line.is_marked) and any(
            line.is_order for line in lines
        )

    def _is_a_claim(self, entry: Entry) -> bool:
        return "challenge" in entry and not self.foresight.state.holder_of(entry["stake"])

    def _reopen(self, turn: _Turn, earlier: _Turn | None) -> None:
        """Talk soon after an entry, from its author or an opponent, may take it back."""
        message = turn.messages[0]
        told = (self._in_battle.get(gang) for gang in self.senders.of(message))
        near = [one for one in told if one and message.sent - one.messages[-1].sent <= _SOON]
        if self._is_same_day(message) and any(RETRACTION in line.cues for line in turn.card.talk):
            earlier = self._last[message.author]
        talk = [line for line in turn.card.talk if line.may_retract]
        if talk and (earlier or near):
            holds = [m for one in (earlier, *near) if one for m in one.messages]
            problems, line = [doubt("unread")], talk[0]
            self.questions.append(
                Question("words", (YES,), [message], problems, turn.card, line, holds)
            )

    def _enter(self, turn: _Turn, earlier: _Turn | None) -> None:
        message, card = turn.messages[0], _answered(turn.card, turn.messages[0])
        question = self._question(turn, card) if message.fresh else None
        is_guess = bool(self.guess and question and question.line and card.entries)
        if question and is_guess:
            self.left_out += [(message, x) for x in card.lines if x.is_order and not x.is_ticked]
        elif question:
            question.holds += earlier.messages if earlier else []  # it may take that back
            self.questions.append(question)
        self._last[message.author] = turn
        for line in card.lines:
            for entry in line.entries if line.is_ticked or is_guess else _begun(line):
                held = self._file(entry, turn, is_guess and line in card.open_lines)
                if question:
                    question.holds += held

    def _question(self, turn: _Turn, card: Card) -> Question | None:
        message, gangs = turn.messages[0], tuple(gang.id for gang in self.foresight.state.active)
        about = "long" if len(message.text) > MOST_CHARACTERS else message.doubt
        if not self.senders.of(message):
            return Question("sender", gangs, turn.messages, [doubt("sender")], card)
        halves = (played_of(e) in self._of_battle for e in card.entries if "battle" in e)
        if about and about not in message.picks and not (about == "overdue" and any(halves)):
            return Question(about, (YES,) * (about != "long"), turn.messages, [doubt(about)], card)
        if any(
            "cancel" in e and not self._entries.get(message.author, (e, e))[1] for e in card.entries
        ):
            return Question("filed", (), turn.messages, [doubt("filed")], card)
        lines = [line for line in card.open_lines if not _is_confirmed(line, message)]
        line = next((x for x in lines if x.is_order and not x.is_ticked), next(iter(lines), None))
        if line is None:
            return None
        lack = line.readings[0].lack if line.readings else None
        numbers = tuple(str(n) for n in range(1, len(line.readings) + 1))
        options = tuple(map(str, lack.options)) if lack else numbers if numbers[1:] else (YES,)
        problems = doubts_about(line)
        if problems[0].code in (
            "doubt.roster",
            "doubt.gone",
        ):  # these can only be skipped or reworded
            return Question(
                problems[0].code.partition(".")[2], (), turn.messages, problems[:1], card
            )
        return Question(lack.key if lack else READING, options, turn.messages, problems, card, line)

    def _file(self, entry: Entry, turn: _Turn, is_guess: bool) -> list[ChatMessage]:
        """Adds the entry to the proposals. Gives the other messages whose entries it changes."""
        message = turn.messages[0]
        if "cancel" in entry:
            _, proposal = self._entries.pop(message.author, (entry, None))
            self.foresight = self.foresight.without(entry["cancel"])
            return self._cancel(proposal, turn) if proposal else []
        if not is_entry(entry):
            return []
        when = {"date": str(message.sent.date())}
        when |= {"time": f"{message.sent:%H:%M}"} if message.timed else {}
        if "battle" in entry:
            proposal = self._add_to_battle(entry, turn, when)
        elif proposal := self._amended(entry, message):
            proposal.entry |= merged(proposal.entry, entry)
            proposal.messages += turn.messages
        else:
            proposal = Proposal(entry | when, list(turn.messages)) if message.fresh else None
            self.proposals += [proposal] if proposal else []
            is_foreseen = proposal and not entry.keys() & {"report", "choose"}
            self.foresight = self.foresight.plus(entry) if is_foreseen else self.foresight
        self._entries[message.author] = entry, proposal
        if entry.keys() & {"report", "reports"}:
            self._figures[message.author] = entry
        if proposal:
            proposal.is_unconfirmed |= is_guess
        return proposal.messages if proposal else []

    def _amended(self, entry: Entry, message: ChatMessage) -> Proposal | None:
        """The report that these figures put right, if the same player has only just sent it."""
        _, last = self._entries.get(message.author, (entry, None))
        if last and "report" in entry and last.entry.get("report") == entry["report"]:
            return last if message.sent - last.messages[-1].sent <= _SOON else None
        return None

    def _cancel(self, proposal: Proposal, turn: _Turn) -> list[ChatMessage]:
        if "battle" in proposal.entry:
            played = played_of(proposal.entry)
            self._battles[played].told = self._filed.get(played, {})
            self._battles[played].is_gone = played not in self._filed
            del self._of_battle[played]
        proposal.entry = {}
        return proposal.messages

    def _add_to_battle(self, entry: Entry, turn: _Turn, when: Entry) -> Proposal | None:
        """A battle is one proposal, however many messages tell of it."""
        message, played = turn.messages[0], played_of(entry)
        if played not in self._battles:
            self._list(
                self._battles.setdefault(played, KnownBattle(played, is_gone=not message.fresh))
            )
        known = self._battles[played]
        known.heard |= dict.fromkeys(self.senders.of(message), message.sent)
        self._in_battle |= dict.fromkeys(played.gangs, turn)
        if not message.fresh:
            return None
        if played not in self._of_battle:
            time = (
                {"time": when["time"]} if "time" in when and when["date"] == entry["date"] else {}
            )
            self._of_battle[played] = Proposal(known.head | {"battle": entry["battle"]} | time, [])
            self.proposals.append(self._of_battle[played])
        proposal, before = self._of_battle[played], _outcome(known)
        proposal.messages += [one for one in turn.messages if one not in proposal.messages]
        known.told = merged(known.told, {k: v for k, v in entry.items() if k not in known.head})
        proposal.entry |= beyond(known.told, self._filed.get(played, {}))
        outcome = _outcome(known)
        if "winner" in outcome and outcome != before and BLANK not in outcome.values():
            self.foresight = self.foresight.without(before).plus(outcome)
        return proposal

    def _list(self, known: KnownBattle) -> None:
        for gang in known.played.gangs:
            self._by_gang[gang].append(known)


def _outcome(known: KnownBattle) -> Entry:
    """The battle as one that counts, with only what later messages depend on."""
    told = {key: known.told[key] for key in ("stake", "winner") if key in known.told}
    captures = {
        gang: {key: report[key] for key in ("captured", "lost", "recovery") if report.get(key)}
        for gang, report in known.told.get("reports", {}).items()
    }
    return known.head | told | {"accepted": "?", "reports": captures}


def _begun(line: Line) -> Iterable[Entry]:
    """A battle in question is known by its gangs and day, so that its other half waits."""
    entries = (entry for reading in line.readings[:1] for entry in reading.entries)
    return (e for e in entries if "battle" in e and BLANK not in (*e["battle"], e["date"]))


def _is_confirmed(line: Line, message: ChatMessage) -> bool:
    """An answer covers all but a card's unticked lines, and a rewording those that use it all."""
    if message.is_confirmed:
        return line.is_ticked or not line.is_order
    return REWORDED in message.picks and line.is_ticked and not line.unused


def _answered(card: Card, message: ChatMessage) -> Card:
    """The arbitrator's answer ticks the reading that it picks, or that it has completed."""
    if not message.is_confirmed:
        return card
    number = message.picks.get(READING, "")
    lines = []
    for line in card.lines:
        place = int(number) - 1 if number.isdecimal() and int(number) <= len(line.readings) else 0
        picked = line.readings[place:][:1]
        is_sound = len(line.readings) == 1 and line.readings[0].is_good
        may_tick = bool(picked) and not picked[0].lack and (bool(number) or is_sound)
        is_picked = may_tick and line.outcome is Outcome.SUGGESTED and not line.is_ticked
        lines.append(replace(line, readings=picked, is_ticked=True) if is_picked else line)
    return Card(tuple(lines))


def waiting(proposals: Iterable[Proposal], questions: Iterable[Question]) -> set[ChatMessage]:
    """The messages that are in question, and all that share an entry with one that is."""
    held = {message for one in questions for message in (*one.messages, *one.holds)}
    groups = [set(proposal.messages) for proposal in proposals]
    while joined := [group for group in groups if group & held and not group <= held]:
        held.update(*joined)
    return held
