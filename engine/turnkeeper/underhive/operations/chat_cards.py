"""A chat's messages as cards, on which a battle is one however many messages told of it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problem
from turnkeeper.reader.cards import Line, doubts_about
from turnkeeper.reader.decisions import SENDER, SKIPPED, picking
from turnkeeper.reader.readings import Entry, doubt
from turnkeeper.reader.review import CardRow, Choice, Kind, ReviewCard, line_row, message_row
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.assumptions import Assumption, each_report
from turnkeeper.underhive.words.chat import Chat, Said
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.printer import Printer
from turnkeeper.underhive.words.proposals import Proposal
from turnkeeper.underhive.words.questions import CONFLICT, Question
from turnkeeper.underhive.words.senders import NO_PLAYER

Subject = Proposal | ChatMessage  # of a card: a battle, or else a message


class ChatCards:
    """Makes a chat's cards. `refusals` are the errors of the entries that were refused."""

    def __init__(
        self,
        chat: Chat,
        state: State,
        speaker: Speaker,
        assumptions: Sequence[Assumption] = (),
        refusals: Mapping[Proposal, Sequence[Problem]] | None = None,
    ) -> None:
        self._chat, self._state, self._speaker = chat, state, speaker
        self._printer, self._assumptions = Printer(state, speaker.language), assumptions
        files = (file for message in chat.said for file in message.rosters)
        self._figures: dict[object, Entry] = {
            f.path: dict(f.roster.figures) for f in files if f.roster
        }
        self._battles = {x: p for p in chat.proposals if "battle" in p.entry for x in p.lines}
        self._refused = {x: errors for p, errors in (refusals or {}).items() for x in p.lines[:1]}
        self._held = {
            line: question
            for question in chat.questions
            if question.proposal and not question.options
            for line in question.proposal.lines[:1]
        }
        self._asked = {
            question.messages[0]: question
            for question in (*chat.guessed, *chat.questions)
            if not question.proposal or question.about == CONFLICT
        }

    def cards(self) -> list[ReviewCard]:
        groups: dict[Subject, list[Said]] = defaultdict(list)
        homes: dict[ChatMessage, Subject] = {}
        for message, said in self._chat.said.items():
            has_a_say = message in self._asked or message.decision.lines or SKIPPED in message.picks
            is_first = message.fresh and message is said.messages[0]
            if is_first and (said.card.has_orders or has_a_say):
                battles = [self._battles[x] for x in said.card.lines if x in self._battles]
                followed = self._chat.follows.get(message, message)
                subjects = dict.fromkeys(battles) or [homes.get(followed, message)]
                for subject in subjects:
                    groups[subject].append(said)
                    homes.setdefault(message, subject)
        return [self._card(subject, group) for subject, group in groups.items()]

    def _card(self, subject: Subject, group: list[Said]) -> ReviewCard:
        """Returns a subject's card. Of a message about two battles it has only this one's lines."""
        rows = []
        for said in group:
            own = [x for x in said.card.lines if self._battles.get(x, subject) is subject]
            first = said.messages[0]
            rows.append(self.head(first))
            if first.first_text:
                rows.append(CardRow(first.mark, Kind.FOREIGN, first.first_text))
            rows += self.lines(said, own)
            rows += [
                self._assumed(one)
                for one in self._assumptions
                if one.message in said.messages and not set(own).isdisjoint(one.proposal.lines)
            ]
        if isinstance(subject, ChatMessage):
            return ReviewCard(subject.author or "…", rows)
        title, *facts = self._printer.message(self._with_figures(subject.entry)).split("\n")
        return ReviewCard(title, rows, _by_side(facts) if len(group) > 1 else "")

    def head(self, message: ChatMessage) -> CardRow:
        question = self._asked.get(message)
        about = question.about if question and not question.line else ""
        sent = message.sent if message.timed else None
        row = message_row(message.mark, message.author, sent, message.decision, about)
        is_named = about == SENDER or SENDER in message.picks
        choices = self._senders(message.mark) if is_named else ()
        return replace(
            row, choices=choices, problems=question.problems if question and about else ()
        )

    def _senders(self, mark: str) -> list[Choice]:
        names = {gang.id: self._printer.gang(gang.id) for gang in self._state.active}
        names[NO_PLAYER] = self._speaker.say(f"intake.option-{NO_PLAYER}")
        return [Choice(name, picking(mark, SENDER, id_)) for id_, name in names.items()]

    def lines(self, said: Said, lines: Sequence[Line]) -> Iterator[CardRow]:
        message = said.messages[0]
        question, open_lines = self._asked.get(message), said.card.open_lines
        for line in lines:
            if SKIPPED in message.picks or (question and question.about == SENDER):
                yield CardRow(message.mark, Kind.FOREIGN, line.text)
            else:
                is_open = bool(question) and (line in open_lines or _is_about(question, line))
                yield self._line(message, line, is_open)

    def _line(self, message: ChatMessage, line: Line, is_open: bool) -> CardRow:
        battle, question = self._battles.get(line), self._asked.get(message)
        problems = doubts_about(line) if is_open else []
        if question and question.cause and line is question.line:
            problems = [*(p for p in problems if p.code != "doubt.cue"), question.cause]
        if battle and is_open and message in battle.resent:
            problems = [doubt("resent"), *(p for p in problems if p.code != "doubt.guessed")]
        refusals = self._held[line].problems if line in self._held else self._refused.get(line, ())
        resent = battle.resent if battle else ()
        if any(m.author == message.author and m.sent > message.sent for m in resent):
            refusals = [doubt("superseded")]
        reading = (
            self._reading(line) if line.is_order else message.decision.replies.get(line.text, "")
        )
        row = line_row(message.mark, line, reading, problems, is_refused=bool(refusals))
        return replace(row, problems=[*problems, *refusals], is_open=is_open or line in self._held)

    def _reading(self, line: Line) -> str:
        """Returns the line's reading.

        A battle's omits who and when, which the card's title says.
        """
        entries = list(map(self._with_figures, line.readings[0].entries))
        reading = printed(entries, line, self._state, self._speaker)
        if line in self._battles and "battle" in entries[0]:
            title = self._printer.message(entries[0]).partition("\n")[0]
            return reading.removeprefix(f"{title}. ")
        return reading

    def _with_figures(self, entry: Entry) -> Entry:
        """Returns the entry with each roster's figures spelt out."""
        return each_report(entry, lambda _, own: self._figures.get(own.get("roster"), {}) | own)

    def _assumed(self, one: Assumption) -> CardRow:
        mark, gang = one.message.mark, self._printer.gang(one.facts["gang"])

        def worded(week: int) -> str:
            key = "intake.entered" if week else "intake.none-entered"
            return self._speaker.say(key, gang=gang, week=week)

        is_ticked, weeks = one.is_picked or not one.is_doubted, map(int, one.question.options)
        is_assumed = is_ticked and not one.is_picked
        return CardRow(
            mark,
            Kind.ASSUMED,
            reading=worded(one.week) + f" {self._speaker.say('intake.assumed')}" * is_assumed,
            is_ticked=is_ticked,
            is_open=one.is_open,
            problems=() if is_ticked else [doubt("upkeep-words")],
            choices=[Choice(worded(week), picking(mark, one.key, str(week))) for week in weeks],
        )


def _is_about(question: Question | None, line: Line) -> bool:
    """Whether the line may take an entry back, in talk that the question is about."""
    is_talk = question and question.line and not question.card.has_orders
    return bool(is_talk and line.may_retract)


def _by_side(facts: list[str]) -> str:
    """Joins a battle's facts into a line for each side, whose name ends with a colon."""
    text = "".join(f"\n{fact} " if fact.endswith(":") else f"{fact} · " for fact in facts)
    return "\n".join(line.removesuffix(" · ") for line in text.strip("\n").split("\n"))


def printed(entries: Sequence[Entry], line: Line | None, state: State, speaker: Speaker) -> str:
    """Returns the entries in one line, with the names as they stood when `line` was read."""
    printer = Printer(getattr(line and line.context, "state", state), speaker.language)
    messages = (
        speaker.say("intake.cancel", text=printer.message(entry["cancel"]))
        if "cancel" in entry
        else printer.message(entry)
        for entry in entries
    )
    return "; ".join(messages).replace(":\n", ": ").replace("…\n", "… ").replace("\n", ". ")
