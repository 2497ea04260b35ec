"""Which entries depend on an earlier card, and so wait for it."""

from collections.abc import Iterable, Sequence

from turnkeeper.core.problems import Problem
from turnkeeper.reader.readings import BLANK, Entry, doubt
from turnkeeper.underhive.words.battles import SAME_GAME
from turnkeeper.underhive.words.proposals import Proposal
from turnkeeper.underhive.words.questions import Question
from turnkeeper.underhive.words.senders import Senders

PREMATURE = "premature"


def for_a_battle(
    report: Proposal, questions: Iterable[Question], senders: Senders
) -> Question | None:
    """Figures or a roster may be a part of a battle whose sides or day are still in question."""
    sent = report.messages[0].sent
    causes = [
        question
        for question in questions
        if report.entry.get("report") in _gangs(question, senders, report.entry)
        and question.messages[0].sent <= sent <= question.messages[0].sent + SAME_GAME
        and any(BLANK in (*battle["battle"], battle["date"]) for battle in _battles(question))
    ]
    return _waiting(report, causes[-1], ()) if causes else None


def after_refusal(
    proposal: Proposal, errors: Sequence[Problem], questions: Iterable[Question], senders: Senders
) -> Question | None:
    """A refusal may be only for want of an answer, and a game is too much to lose to one."""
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
    message = cause.messages[0]
    problem = doubt("waits", id=cause.id, author=message.author or "…", text=message.text[:40])
    return Question(PREMATURE, (), list(proposal.messages), [*errors, problem], proposal=proposal)


def _battles(question: Question) -> list[Entry]:
    lines = (line for line in question.card.lines if line.is_order)
    entries = [entry for line in lines for entry in line.readings[0].entries]
    entries += [question.proposal.entry] if question.proposal else []
    return [entry for entry in entries if "battle" in entry]


def _gangs(question: Question, senders: Senders, entry: Entry) -> set[str]:
    """Those that it is about. A side that is still blank may be that of `entry`."""
    sides = {gang for battle in _battles(question) for gang in battle["battle"]}
    own = {str(next(iter(entry.values())))} if BLANK in sides else set()
    return {*senders.of(question.messages[0]), *sides, *own}
