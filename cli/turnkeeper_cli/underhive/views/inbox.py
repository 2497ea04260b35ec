"""What `inbox` filed, what was refused, and its questions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from turnkeeper.core.events import ROLL
from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import Problem, advice, message
from turnkeeper.core.text import one_line
from turnkeeper.reader import cards
from turnkeeper.reader.readings import Reading
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.operations.inbox import Import, Intake, Submitted, short_mark
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.printer import Printer
from turnkeeper.underhive.words.questions import READING, Question
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Block, Code, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views.changes import entry_line
from turnkeeper_cli.underhive.views.events import episode_line, with_asides
from turnkeeper_cli.underhive.views.words import day

_LONGEST_QUOTATION, _LONGEST_TALK = 300, 100
# Their advice says from when the challenge is allowed. Other advice is for the arbitrator.
_PASSING = {f"challenge.{why}" for why in ("twice", "ended-this-week", "protected", "no-slot")}


def outcome(found: Import, intake: Intake, speaker: Speaker, *, written: bool) -> list[Block]:
    say = speaker.say
    filed = [_filed(one, speaker) for one in found.submitted if not one.result.errors]
    blocks = section(say("intake.filed" if written else "intake.to-file"), filed)
    if refused := [one for one in found.submitted if one.result.errors]:
        blocks.append(Heading(say("intake.refused")))
        blocks += [Code(reply(one, speaker)) for one in refused]
    questions: list[Line | str] = [question(query, intake, speaker) for query in found.questions]
    blocks += section(say("intake.questions"), questions)
    if found.questions:
        blocks.append(Paragraph(say("intake.questions-left", mark=short_mark(found.questions[0]))))
    blocks += section(say("intake.left-out"), [_said(pair, speaker) for pair in found.left_out])
    blocks += section(say("intake.talk"), [_said(pair, speaker) for pair in found.talk])
    if found.repeat:
        answers = " ".join(_as_typed(*answer) for answer in found.repeat)
        blocks += [Paragraph(say("intake.repeat")), Code(answers)]
    if intake.needless:
        blocks.append(Paragraph(say("intake.needless", marks=[*dict.fromkeys(intake.needless)])))
    selection = intake.selection
    fresh = sum(sent.fresh for sent in selection.messages)
    counts = [say("intake.counts", fresh=fresh, talk=found.only_talk, known=selection.known)]
    if selection.older:
        counts.append(say("intake.older", count=selection.older, day=day(speaker, selection.first)))
    return [*blocks, Paragraph(Line(" ".join(counts), tone="quiet"))]


def _as_typed(mark: str, text: str) -> str:
    answer = f"{mark}={one_line(text)}".replace('"', "'")
    return f"--answer {answer}" if text.isalnum() else f'--answer "{answer}"'


def reply(one: Submitted, speaker: Speaker) -> str:
    """For the player. It opens with words by which the next reading knows it for talk."""
    first = one.proposal.messages[0]
    refusal = speaker.say(
        "intake.reply",
        author=without_phones(first.author) or "…",
        text=without_phones(_quotation([first], 80)),
        why=_why(one.result.errors, speaker),
    )
    waits = (error for error in one.result.errors if error.code in _PASSING)
    return " ".join([refusal, *(line for error in waits for line in advice(error, speaker))])


def _why(errors: Sequence[Problem], speaker: Speaker) -> str:
    return "; ".join(dict.fromkeys(message(problem, speaker) for problem in errors))


def question(query: Question, intake: Intake, speaker: Speaker, *, to_paste: bool = True) -> Line:
    """The message, each of its lines as it is read, what is in doubt, and the answers."""
    say = speaker.say
    under = [
        f"{tick} {one_line(words)}" for tick, words in _readings(query, intake, speaker) if words
    ]
    under += [say("intake.waits", text=_quoted([held], speaker)) for held in query.waiting]
    under.append(_asked(query, speaker))
    if query.about == "entered" and to_paste:
        facts = query.problems[0].facts
        player = intake.state.gangs[facts["gang"]].player
        under.append(say("intake.ask-entered", player=player, week=facts["week"]))
    elif query.options and query.about != "entered":
        names = [_option(option, speaker) for option in query.options]
        if len(names) > 1 and not any(map(str.isdecimal, query.options)):
            names = [f"{n}) {name}" for n, name in enumerate(names, 1)]
        under.append(say("intake.options", options=names))
    return Line(_quoted(query.messages, speaker), f"{short_mark(query)}", "warn", under)


def _quoted(messages: Sequence[ChatMessage], speaker: Speaker) -> str:
    source = _source(messages[0], speaker)
    return speaker.say("intake.quotation", source=source, text=_quotation(messages))


def _readings(query: Question, intake: Intake, speaker: Speaker) -> Iterator[tuple[str, str]]:
    """Each with its tick, or its number if it is one of those to choose from."""
    for line in (line for line in query.card.lines if line.is_order and query.about != "sender"):
        is_choice = line is query.line and query.about == READING and len(line.readings) > 1
        for number, reading in enumerate(line.readings if is_choice else line.readings[:1], 1):
            tick = "✓" if line.is_ticked and number == 1 and query.options else "?"
            yield (
                f"{tick} {number})" if is_choice else tick,
                _worded(reading, line, intake, speaker),
            )


def _worded(reading: Reading, line: cards.Line, intake: Intake, speaker: Speaker) -> str:
    printer = Printer(getattr(line.context, "state", intake.state), speaker.language)
    messages = (
        speaker.say("intake.cancel", text=printer.message(entry["cancel"]))
        if "cancel" in entry
        else printer.message(entry)
        for entry in reading.entries
    )
    return "; ".join(messages).replace("\n", ". ")


def _said(pair: tuple[ChatMessage, cards.Line], speaker: Speaker) -> Line:
    sent, line = pair
    text = without_phones(one_line(line.text))
    text = text if len(text) <= _LONGEST_TALK else text[:_LONGEST_TALK] + "…"
    source = f"{'! ' * line.is_marked}{_source(sent, speaker)}:"
    return Line(text, source, "" if line.is_marked else "quiet")


def as_json(found: Import, intake: Intake, run: Session) -> dict[str, Any]:
    speaker, selection = run.speaker, intake.selection
    return {
        "ok": not (found.questions or found.left_out),
        "filed": [
            {
                "file": one.result.filed.path if one.result.filed else None,
                "entry": one.entry,
                "events": [event.as_json() for event in one.result.filed.events]
                if one.result.filed
                else [],
                "problems": run.problems_json(one.result.problems),
            }
            for one in found.submitted
            if not one.result.errors
        ],
        "refused": [
            {
                "entry": one.entry,
                "reply": reply(one, speaker),
                "problems": run.problems_json(one.result.errors),
            }
            for one in found.submitted
            if one.result.errors
        ],
        "questions": [
            {
                "id": short_mark(query),
                "about": query.about,
                "author": query.messages[0].author,
                "text": query.messages[0].text,
                "message": _asked(query, speaker),
                "options": list(query.options),
                "readings": [" ".join(pair) for pair in _readings(query, intake, speaker)],
            }
            for query in found.questions
        ],
        "talk": [{"text": line.text, "marked": line.is_marked} for _, line in found.talk],
        "messages": {"talk": found.only_talk, "known": selection.known, "older": selection.older},
        "problems": run.problems_json(run.folder.problems),
    }


def _filed(one: Submitted, speaker: Speaker) -> Line:
    """What was understood, what it did, and what the rules warn of."""
    # The message's own day is shown already, and only a battle may have another.
    shown = ("time", "note") if "battle" in one.entry else ("time", "note", "date")
    understood = entry_line({k: v for k, v in one.entry.items() if k not in shown}, speaker)
    told = (ROLL, journal.WARNING, journal.CHALLENGED, journal.CHOSEN, journal.REPORTED)
    events = (
        [event for event in one.result.filed.events if event.kind not in told]
        if one.result.filed
        else []
    )
    under = [
        *understood.under,
        *(episode_line(episode, speaker) for episode in with_asides(events)),
    ]
    under += [Line(message(problem, speaker), tone="warn") for problem in one.result.problems]
    if one.proposal.is_unconfirmed:
        under.append(Line(speaker.say("intake.unconfirmed"), tone="warn"))
    if not one.result.filed:
        under.append(speaker.say("week.no-change"))
    return Line(understood.text, f"{_source(one.proposal.messages[0], speaker)}:", under=under)


def _asked(query: Question, speaker: Speaker) -> str:
    told = (
        replace(
            problem, facts={"why": _why(problem.facts.get("errors", ()), speaker), **problem.facts}
        )
        for problem in query.problems
    )
    sentences = (message(problem, speaker) for problem in told)
    return " ".join(text[0].upper() + text[1:] + "." * text[-1].isalnum() for text in sentences)


def _option(option: str, speaker: Speaker) -> str:
    for key in (f"intake.option-{option}", f"entry.to-{option}", f"key.{option}"):
        if speaker.has(key):
            return speaker.say(key)
    if option[:4].isdecimal() and len(option) == 10:
        return day(speaker, option)
    return speaker.name("gang" if option in speaker.names["gang"] else "stake", option)


def _source(sent: ChatMessage, speaker: Speaker) -> str:
    when = f"{day(speaker, sent.sent.date())} {sent.sent:%H:%M}" if sent.timed else ""
    line = speaker.say("intake.line", number=sent.line) if sent.line and not when else ""
    return ", ".join(filter(None, (sent.author, when, line))) or "…"


def _quotation(messages: Sequence[ChatMessage], most: int = _LONGEST_QUOTATION) -> str:
    parts = (" ".join([r.text, *(roster.name for roster in r.rosters)]) for r in messages)
    text = one_line(" / ".join(part.strip() for part in parts))
    return text if len(text) <= most else text[:most] + "…"
