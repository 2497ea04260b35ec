"""Taking a week from the club's chat: what is filed, what the rules refuse, and what is asked."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.dates import read_date
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, Problem, Problems, Where, refusal
from turnkeeper.operations.posts import open_export
from turnkeeper.reader.cards import Line
from turnkeeper.reader.readings import Entry, doubt
from turnkeeper.reader.sentences import Sentence
from turnkeeper.store.changes import Changes
from turnkeeper.underhive.operations.batches import Result, submit_all
from turnkeeper.underhive.operations.entry_writer import EntryWriter
from turnkeeper.underhive.operations.selection import Selection
from turnkeeper.underhive.operations.spellings import Spellings
from turnkeeper.underhive.operations.weeks import Campaign, Watcher, played, unwatched
from turnkeeper.underhive.storage.marks import Marks
from turnkeeper.underhive.words.answers import NO, SKIP, option_meant, word_of
from turnkeeper.underhive.words.battles import battles_of
from turnkeeper.underhive.words.chat import Chat, held_by, waiting
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.messages import REWORDED, ChatMessage
from turnkeeper.underhive.words.proposals import Proposal
from turnkeeper.underhive.words.questions import WORDS, YES, Question
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.vocabulary import Vocabulary

_ASIDE = {"date", "time"}
SHORT_MARK = 6  # characters, by which an answer names its question


class Submitted(NamedTuple):
    """A proposal, as it was put to the rules, and what came of it."""

    proposal: Proposal
    entry: Entry
    result: Result


@dataclass
class Import:
    """All that an export gives. Nothing is written before `changes` are.

    `left_out` are the lines with no tick on the cards that a guess took.
    """

    changes: Changes
    submitted: list[Submitted] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    talk: list[tuple[ChatMessage, Line]] = field(default_factory=list)
    only_talk: int = 0  # messages
    left_out: list[tuple[ChatMessage, Line]] = field(default_factory=list)
    # Answers are not stored, so those to a message that is still in question must be given again.
    repeat: list[tuple[str, str]] = field(default_factory=list)


class Intake:
    """One export and the open week. Call `read` again after each `answer`."""

    def __init__(
        self,
        campaign: Campaign,
        path: Path,
        since: str | None = None,
        watch: Watcher = unwatched,
        guess: Speaker | None = None,
    ) -> None:
        """With a speaker to `guess`, every tick is taken, and noted as unconfirmed."""
        self._campaign, self._watch, self._guess = campaign, watch, guess
        self._week = played(campaign, watch)
        self._week.problems.raise_errors()
        self.state = state = self._week.state
        self._marks = Marks(campaign.folder)
        self.export = open_export(
            campaign.folder, path, state.last_day(state.week), self._is_player
        )
        if not self.export.messages:
            raise refusal("intake.empty", self.export.where)
        self.selection = Selection(self.export, self._marks, state, self._day(since))
        self._warn_of_losses()
        self._given: list[tuple[ChatMessage, str, str]] = []
        self.needless: list[str] = []  # marks that were answered, though settled in an earlier run

    def _warn_of_losses(self) -> None:
        """An export may lack what an earlier one had, and the entry or question would live on."""
        problems = self._campaign.folder.problems
        if count := self.selection.absent_questions():
            problems.warn("intake.absent", count=count)
        for number, entry in enumerate(self._campaign.entries, 1):
            if entry.day and entry.time:
                minute = datetime.combine(entry.day, time.fromisoformat(entry.time.zfill(5)[:5]))
                if self.selection.has_lost(minute):
                    problems.warn("intake.vanished", Where(entry.where.file), number=number)

    def _day(self, typed: str | None) -> date | None:
        problems = Problems()
        day = read_date(str(Spellings(self._week).day(typed)), NOWHERE, problems) if typed else None
        problems.raise_errors()
        return day

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.state)

    @cached_property
    def _senders(self) -> Senders:
        return Senders(self._vocabulary, self.state, (m.author for m in self.export.messages))

    def read(self) -> Import:
        messages = self.selection.messages
        if not messages:
            return Import(Changes(self._campaign.folder))
        foresight = Foresight(self.state, self._campaign.start.opening)
        battles = battles_of(self._week, self._campaign.entries)
        chat = Chat(self._senders, foresight, battles, guess=bool(self._guess))
        chat.read(messages)
        found, held = self._settled(chat)
        found.repeat = [(mark, text) for first, mark, text in self._given if first in held]
        found.left_out = [pair for pair in chat.left_out if pair[0] not in held]
        used = {message for proposal in chat.proposals for message in proposal.messages}
        shown = [message for message in messages if message.fresh and message not in held]
        found.only_talk = sum(message not in used for message in shown)
        left_out = {line for _, line in found.left_out}
        talk = (
            (message, line)
            for message in shown
            for line in chat.cards[message].lines
            if line.is_talk or (line.is_order and message not in used and line not in left_out)
        )
        found.talk = sorted(talk, key=lambda pair: not pair[1].is_marked)
        has_senders = any(message.author for message in self.export.messages)
        if found.only_talk == len(messages) and not (self._given or has_senders):
            raise refusal("intake.no-chat", self.export.where)
        more: dict[date, dict[str, bool]] = defaultdict(dict)
        more[self.selection.first] = {}
        for message in (message for message in messages if message.fresh):
            more[self.selection.days[message]][message.mark] = message not in held
        self._marks.save(found.changes, more)
        return found

    def _settled(self, chat: Chat) -> tuple[Import, set[ChatMessage]]:
        """Puts the clear entries to the rules, again and again while that raises new questions."""
        questions, games = list(chat.questions), list[Submitted]()  # refused, and so held back
        order = {message: place for place, message in enumerate(self.selection.messages)}
        while True:
            held = waiting(chat.proposals, questions)
            found = self._submit([p for p in chat.proposals if held.isdisjoint(p.messages)])
            refused = [one for one in found.submitted if one.result.errors]
            if sum(self._takes_later_word(one, chat.proposals) for one in refused):
                continue
            asked = {one.proposal: self._about_refusal(one, questions, order) for one in refused}
            if not any(asked.values()):
                break
            questions += filter(None, asked.values())
            games += (o for o in refused if (q := asked[o.proposal]) and q.about == "refused")
        found.submitted += games
        found.questions = sorted(questions, key=lambda question: order[question.messages[0]])
        in_question = {message for question in questions for message in question.messages}
        for question, own in held_by(chat.proposals, questions).items():
            others = own - in_question
            question.waiting = sorted((one for one in others if one.fresh), key=order.__getitem__)
        return found, held

    def _takes_later_word(self, one: Submitted, proposals: list[Proposal]) -> bool:
        """A report that must say up to which week it is entered takes that from a later message."""
        gang = _unentered(one.result.errors).get("gang")
        following = proposals[proposals.index(one.proposal) + 1 :] if gang else ()
        words = (p for p in following if p.entry.keys() - _ASIDE == {"report", "entered"})
        later = next((p for p in words if p.entry["report"] == gang), None)
        if later:
            one.proposal.entry = _entered(one.proposal.entry, {str(gang): later.entry["entered"]})
            one.proposal.messages += later.messages
            one.proposal.is_unconfirmed |= later.is_unconfirmed
            proposals.remove(later)
        return later is not None

    def _about_refusal(
        self, one: Submitted, questions: Sequence[Question], order: Mapping[ChatMessage, int]
    ) -> Question | None:
        """A refusal may be only for want of an answer, and a game is too much to lose to one."""
        messages, errors = one.proposal.messages, one.result.errors
        if facts := _unentered(errors):
            own = [m for m in messages if facts["gang"] in self._senders.of(m)]
            if own and "entered" not in own[0].picks:
                return _about_entered(facts, own, messages)
        gangs = {gang for message in messages for gang in self._senders.of(message)}
        gangs.update(one.entry.get("battle", ()))
        earlier = (q for q in questions if order[q.messages[0]] < order[messages[0]])
        causes = [
            q for q in earlier if gangs.intersection(self._senders.of(q.messages[0]) or gangs)
        ]
        if causes:
            problem = doubt("premature", errors=errors, words=short_mark(causes[-1]))
            return Question("premature", (), list(messages), [problem])
        if "battle" in one.entry and errors[0].code != "battle.entered-twice":
            return Question("refused", (), list(messages), [doubt("refused")])
        return None

    def answer(self, question: Question, text: str) -> None:
        """One of its options, `skip`, or the message in clearer words. Raises CampaignError."""
        first, word = question.messages[0], word_of(text)
        option = option_meant(text, question, self.state)
        denies = word == NO and question.options == (YES,) and question.about != WORDS
        denies = denies and not (question.line and question.line.unused)  # «нет» to what, then?
        if option and question.about == "sender" and first.author:
            self._senders.introduce(first.author, option)
        if option:
            first.picks[question.key] = option
        elif word == SKIP or denies:
            for message in question.messages:
                message.text, message.rosters = "", ()
                message.picks.pop(REWORDED, None)
        elif len(text.split()) > 1:
            first.text, first.doubt = text.replace("\\n", "\n"), ""
            first.rosters = tuple(roster for roster in first.rosters if roster.path)
            first.picks = {k: v for k, v in first.picks.items() if k == "sender"} | {REWORDED: YES}
        else:
            raise refusal("intake.bare-no" if word == NO else "intake.bad-answer", text=text)
        self._given.append((first, short_mark(question), text))

    def answered(self, answers: Sequence[tuple[str, str]]) -> Import:
        """`read`, with answers that name their questions by the start of the message's mark."""
        found, left = self.read(), [(mark.lower(), text) for mark, text in answers]
        # One answer may bring up the question of another, wherever that stands on the line.
        while due := [(a, q) for a in left for q in found.questions if short_mark(q) == a[0]]:
            for question in dict.fromkeys(question for _, question in due):
                answer = next(answer for answer, asked in due if asked is question)
                if answer in left:
                    left.remove(answer)
                    self.answer(question, answer[1])
            found = self.read()
        settled = {mark[:SHORT_MARK] for mark in self._marks.settled}
        for mark, _ in left:
            if mark not in settled:
                raise refusal("intake.no-question", text=mark)
            self.needless.append(mark)
        return found

    def _is_player(self, name: str) -> bool:
        """For the bylines of a paste. A gang's own name may head its figures, so it is none."""
        gangs = self.state.active
        if any(fold(name) in map(fold, (gang.player, *gang.aliases)) for gang in gangs):
            return True
        spans = Sentence(name, self._vocabulary).spans if len(name) < 40 else []
        return len(spans) == 1 and bool(spans[0].ids("player")) and name[-1] not in "еуыию"

    def _submit(self, proposals: Sequence[Proposal]) -> Import:
        writer, rosters = EntryWriter(self._campaign, self._watch), self.selection.rosters

        def with_export(_: str, told: Entry) -> Entry:
            return told | ({"roster": rosters[told["roster"]]} if "roster" in told else {})

        entries = list(map(self._final, proposals))
        results = submit_all(writer, [_each_report(entry, with_export) for entry in entries])
        return Import(writer.changes, list(map(Submitted, proposals, entries, results)))

    def _final(self, proposal: Proposal) -> Entry:
        """With the arbitrator's word on each gang's upkeep, and the note of a guess."""
        answered = (message for message in proposal.messages if "entered" in message.picks)
        weeks = {g: int(m.picks["entered"]) for m in answered for g in self._senders.of(m)}
        entry = _entered(proposal.entry, weeks)
        if self._guess and proposal.is_unconfirmed:
            return entry | {"note": self._guess.say("intake.unconfirmed")}
        return entry


def _unentered(errors: Sequence[Problem]) -> Mapping[str, Any]:
    return next((error.facts for error in errors if error.code == "report.entered"), {})


def _about_entered(
    facts: Mapping[str, Any], own: list[ChatMessage], holds: list[ChatMessage]
) -> Question:
    """It is about the later of the two likely weeks, so that yes means "entered"."""
    likely = facts["likely"], facts["balance"]
    (earlier, if_no), (later, if_yes) = sorted([likely, (facts["other"], facts["other_balance"])])
    weeks = tuple(map(str, dict.fromkeys((later, earlier, 0, *facts["weeks"]))))
    told = {"gang": facts["gang"], "week": later, "if_yes": if_yes, "if_no": if_no}
    told["likely"] = "true" if later == facts["likely"] else "false"
    problem = Problem("error", "report.ask-entered", facts=told)
    return Question("entered", weeks, list(own), [problem], holds=list(holds))


def short_mark(question: Question) -> str:
    return question.messages[0].mark[:SHORT_MARK]


def _entered(entry: Entry, weeks: Mapping[str, int]) -> Entry:
    return _each_report(entry, lambda g, told: told | {"entered": weeks[g]} if g in weeks else told)


def _each_report(entry: Entry, change: Callable[[str, Entry], Entry]) -> Entry:
    if "report" in entry:
        return entry | change(entry["report"], entry)
    reports = {gang: change(gang, told) for gang, told in entry.get("reports", {}).items()}
    return entry | {"reports": reports} if reports else entry
