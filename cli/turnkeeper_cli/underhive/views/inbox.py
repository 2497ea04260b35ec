"""What `inbox` filed, what was refused, and its questions."""

from collections.abc import Sequence
from typing import Any

from turnkeeper.core.events import ROLL
from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import Problem, advice, message
from turnkeeper.core.text import one_line
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.model.stakes import SUITS
from turnkeeper.underhive.operations.inbox import Haul, Intake, Submitted, short_mark
from turnkeeper.underhive.words.proposals import Query, Remark
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Block, Code, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views.changes import entry_line
from turnkeeper_cli.underhive.views.events import episode_line, with_asides
from turnkeeper_cli.underhive.views.words import day

_LONGEST_QUOTATION = 300
# Their advice says from when the challenge is allowed. Other advice is for the arbitrator.
_PASSING = {f"challenge.{why}" for why in ("twice", "ended-this-week", "protected", "no-slot")}


def outcome(haul: Haul, intake: Intake, speaker: Speaker, *, written: bool) -> list[Block]:
    say = speaker.say
    filed = [_filed(one, speaker) for one in haul.submitted if not one.errors]
    blocks = section(say("intake.filed" if written else "intake.to-file"), filed)
    if refused := [one for one in haul.submitted if one.errors]:
        blocks.append(Heading(say("intake.refused")))
        blocks += [Code(reply(one, speaker)) for one in refused]
    questions: list[Line | str] = [question(query, intake, speaker) for query in haul.queries]
    blocks += section(say("intake.questions"), questions)
    if haul.queries:
        blocks.append(Paragraph(say("intake.questions-left", mark=short_mark(haul.queries[0]))))
    if haul.repeat:
        answers = " ".join(_as_typed(*answer) for answer in haul.repeat)
        blocks += [Paragraph(say("intake.repeat")), Code(answers)]
    if intake.needless:
        blocks.append(Paragraph(say("intake.needless", marks=[*dict.fromkeys(intake.needless)])))
    selection = intake.selection
    fresh = sum(remark.fresh for remark in selection.remarks)
    counts = [say("intake.counts", fresh=fresh, talk=len(haul.talk), known=selection.known)]
    if selection.older:
        counts.append(say("intake.older", count=selection.older, day=day(speaker, selection.first)))
    return [*blocks, Paragraph(Line(" ".join(counts), tone="quiet"))]


def _as_typed(mark: str, text: str) -> str:
    answer = f"{mark}={one_line(text)}".replace('"', "'")
    return f"--answer {answer}" if text.isalnum() else f'--answer "{answer}"'


def reply(one: Submitted, speaker: Speaker) -> str:
    """For the player. It opens with words by which the next reading knows it for talk."""
    first = one.remarks[0]
    refusal = speaker.say(
        "intake.reply",
        author=without_phones(first.author) or "…",
        text=without_phones(_quotation([first], 80)),
        why=_why(one.errors, speaker),
    )
    waits = (error for error in one.errors if error.code in _PASSING)
    return " ".join([refusal, *(line for error in waits for line in advice(error, speaker))])


def _why(errors: Sequence[Problem], speaker: Speaker) -> str:
    return "; ".join(dict.fromkeys(message(problem, speaker) for problem in errors))


def question(query: Query, intake: Intake, speaker: Speaker, *, to_paste: bool = True) -> Line:
    say, first = speaker.say, query.remarks[0]
    under = [_asked(query, speaker)]
    if query.point.about == "entered":
        if to_paste:
            player = intake.state.gangs[query.point.words].player
            under.append(say("intake.ask-entered", player=player, week=query.facts["week"]))
    elif query.point.about in ("words", "correction", "reply"):
        under.append(say("intake.reword"))
    elif query.options:
        names = [_option(option, speaker) for option in query.options]
        if len(names) > 1 and not any(map(str.isdecimal, query.options)):
            names = [f"{n}) {name}" for n, name in enumerate(names, 1)]
        under.append(say("intake.options", options=names))
    text = say("intake.quotation", source=_source(first, speaker), text=_quotation(query.remarks))
    return Line(text, f"{short_mark(query)}", "warn", under)


def as_json(haul: Haul, intake: Intake, run: Session) -> dict[str, Any]:
    speaker, selection = run.speaker, intake.selection
    return {
        "ok": not haul.queries,
        "filed": [
            {
                "file": one.filed.path if one.filed else None,
                "entry": one.entry,
                "events": [event.as_json() for event in one.filed.events] if one.filed else [],
                "problems": run.problems_json(one.problems),
            }
            for one in haul.submitted
            if not one.errors
        ],
        "refused": [
            {
                "entry": one.entry,
                "reply": reply(one, speaker),
                "problems": run.problems_json(one.errors),
            }
            for one in haul.submitted
            if one.errors
        ],
        "questions": [
            {
                "id": short_mark(query),
                "about": query.point.about,
                "author": query.remarks[0].author,
                "text": query.remarks[0].text,
                "message": _asked(query, speaker),
                "options": list(query.options),
            }
            for query in haul.queries
        ],
        "messages": {"talk": len(haul.talk), "known": selection.known, "older": selection.older},
        "problems": run.problems_json(run.folder.problems),
    }


def _filed(one: Submitted, speaker: Speaker) -> Line:
    """What was understood, what it did, and what the rules warn of."""
    # The message's own day is shown already, and only a battle may have another.
    shown = ("time",) if "battle" in one.entry else ("time", "date")
    understood = entry_line({k: v for k, v in one.entry.items() if k not in shown}, speaker)
    told = (ROLL, journal.WARNING, journal.CHALLENGED, journal.CHOSEN, journal.REPORTED)
    events = [event for event in one.filed.events if event.kind not in told] if one.filed else []
    under = [
        *understood.under,
        *(episode_line(episode, speaker) for episode in with_asides(events)),
    ]
    under += [Line(message(problem, speaker), tone="warn") for problem in one.problems]
    if not one.filed:
        under.append(speaker.say("week.no-change"))
    return Line(understood.text, f"{_source(one.remarks[0], speaker)}:", under=under)


def _asked(query: Query, speaker: Speaker) -> str:
    if query.point.about == "entered":
        return speaker.say("report.ask-entered", **query.facts)
    why = _why(query.facts.get("errors", ()), speaker)
    return speaker.say(f"doubt.{query.point.about}", words=query.point.words, why=why)


def _option(option: str, speaker: Speaker) -> str:
    for key in (f"intake.option-{option}", f"entry.to-{option}", f"key.{option}"):
        if speaker.has(key):
            return speaker.say(key)
    if option in SUITS:
        return speaker.say(f"chat.{option}")
    if option[:4].isdecimal() and len(option) == 10:
        return day(speaker, option)
    return speaker.name("gang" if option in speaker.names["gang"] else "stake", option)


def _source(remark: Remark, speaker: Speaker) -> str:
    when = f"{day(speaker, remark.sent.date())} {remark.sent:%H:%M}" if remark.timed else ""
    line = speaker.say("intake.line", number=remark.line) if remark.line and not when else ""
    return ", ".join(filter(None, (remark.author, when, line))) or "…"


def _quotation(remarks: Sequence[Remark], most: int = _LONGEST_QUOTATION) -> str:
    parts = (" ".join([r.text, *(roster.name for roster in r.rosters)]) for r in remarks)
    text = one_line(" / ".join(part.strip() for part in parts))
    return text if len(text) <= most else text[:most] + "…"
