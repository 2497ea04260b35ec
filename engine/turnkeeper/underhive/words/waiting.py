"""Which entries depend on an earlier card, and so wait for it."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from textwrap import shorten

from turnkeeper.core.problems import Problem
from turnkeeper.reader.readings import BLANK, Entry, doubt
from turnkeeper.underhive.words.battles import SAME_GAME
from turnkeeper.underhive.words.proposals import Proposal
from turnkeeper.underhive.words.questions import Question
from turnkeeper.underhive.words.senders import Senders

PREMATURE = "premature"
_SOON = timedelta(minutes=30)


def note_causes(questions: Sequence[Question], senders: Senders) -> None:
    """Notes on each unticked line an open battle that may give it a captive or a territory."""
    battles: dict[str, Question] = {}
    for question in questions:
        own = _gangs(question, senders)
        if _battles(question):
            battles |= dict.fromkeys(own, question)
        elif _is_unticked(question) and (waiting := own & battles.keys()):
            question.cause = _waits(battles[min(waiting)])


def for_a_battle(
    report: Proposal, questions: Iterable[Question], senders: Senders
) -> Question | None:
    """Holds a report that may belong to an open card: one just sent, or a battle with a blank."""
    causes = []
    for question in questions:
        is_vague = any(BLANK in (*one["battle"], one["date"]) for one in _battles(question))
        if question.messages[0] in report.messages or not (is_vague or _is_unticked(question)):
            continue
        since = report.messages[0].sent - question.messages[0].sent
        is_near = timedelta() <= since <= (SAME_GAME if is_vague else _SOON)
        if is_near and report.entry["report"] in _gangs(question, senders, report.entry):
            causes.append(question)
    return _waiting(report, causes[-1], ()) if causes else None


def after_refusal(
    proposal: Proposal, errors: Sequence[Problem], questions: Iterable[Question], senders: Senders
) -> Question | None:
    """Holds a refused entry if an earlier question may be the cause, or if it is a battle."""
    first, entry = proposal.messages[0], proposal.entry
    gangs = {*senders.of(first), *entry.get("battle", ())}
    causes = [
        question
        for question in questions
        if question.messages[0].sent <= first.sent
        and question.messages[0] is not first
        and not gangs.isdisjoint(_gangs(question, senders, entry) or gangs)
    ]
    if causes:
        return _waiting(proposal, causes[-1], errors)
    if "battle" in entry and errors[0].code != "battle.entered-twice":
        problems = [*errors, doubt("refused")]
        return Question("refused", (), list(proposal.messages), problems, proposal=proposal)
    return None


def _waiting(proposal: Proposal, cause: Question, errors: Sequence[Problem]) -> Question:
    problems = [*errors, _waits(cause)]
    return Question(PREMATURE, (), list(proposal.messages), problems, proposal=proposal)


def _waits(cause: Question) -> Problem:
    message = cause.messages[0]
    names = (file.name for file in message.rosters)
    text = shorten(message.text or ", ".join(names), 40, placeholder="…")
    return doubt("waits", id=cause.id, author=message.author or "…", text=text)


def _is_unticked(question: Question) -> bool:
    return bool(question.line and question.line.is_order and not question.line.is_ticked)


def _battles(question: Question) -> list[Entry]:
    lines = (line for line in question.card.lines if line.is_order)
    entries = [entry for line in lines for entry in line.readings[0].entries]
    entries += [question.proposal.entry] if question.proposal else []
    return [entry for entry in entries if "battle" in entry]


def _gangs(question: Question, senders: Senders, entry: Entry | None = None) -> set[str]:
    """Returns the gangs that a question is about. A blank side may be that of `entry`."""
    sides = {gang for battle in _battles(question) for gang in battle["battle"]}
    own = {str(next(iter(entry.values())))} if entry and BLANK in sides else set()
    return {*senders.of(question.messages[0]), *sides, *own}
