"""What `inbox` filed, what was refused, and its questions."""

from collections.abc import Iterator, Sequence
from typing import Any

from turnkeeper.core.events import ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import advice, message
from turnkeeper.core.text import one_line, shortened
from turnkeeper.operations.ledger.records import Status
from turnkeeper.reader import cards
from turnkeeper.reader.readings import Entry
from turnkeeper.reader.review import Kind
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.operations.chat_cards import printed
from turnkeeper.underhive.operations.inbox import ChatInbox, Submitted
from turnkeeper.underhive.words.assumptions import each_report
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.questions import ENTERED, READING, Question
from turnkeeper_cli.common.review.listing import cards_json, notes, sign
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Block, Code, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views.changes import entry_line
from turnkeeper_cli.underhive.views.events import episode_line, with_asides
from turnkeeper_cli.underhive.views.words import day

_LONGEST_QUOTATION, _LONGEST_TALK = 300, 100
# Their advice says from when the challenge is allowed. Other advice is for the arbitrator.
_PASSING = {
    f"challenge.{why}" for why in ("twice", "ended-this-week", "protected", "no-slot", "slots-cut")
}


def outcome(inbox: ChatInbox, speaker: Speaker, *, written: bool, brief: bool) -> list[Block]:
    """Sums up a run. A `brief` one leaves out what the review screen has just shown."""
    say, news = speaker.say, inbox.news()
    filed = [filed_line(one, speaker) for one in news if not one.result.errors]
    blocks = section(say("intake.filed" if written else "intake.to-file"), filed)
    taken_back = [entry_line(entry, speaker) for entry in inbox.taken_back()]
    blocks += section(say("intake.taken-back"), taken_back)
    if refused := _refused(inbox):
        blocks.append(Heading(say("intake.refused")))
        blocks += [Code(reply(one, speaker)) for one in refused]
    if inbox.questions and brief:
        blocks.append(Paragraph(say("intake.later", count=len(inbox.questions))))
    elif inbox.questions:
        questions = [_question(query, inbox, speaker) for query in inbox.questions]
        blocks += section(say("intake.questions"), questions)
        blocks.append(Paragraph(say("intake.questions-left", mark=inbox.questions[0].id)))
    blocks += section(say("intake.left-out"), [_said(pair, speaker) for pair in inbox.left_out()])
    talk = [] if brief else [_said(pair, speaker) for pair in _talk(inbox)]
    blocks += section(say("intake.talk"), talk)
    selection, fresh = inbox.selection, len(inbox.unsettled)
    counts = [say("intake.counts", fresh=fresh, talk=_only_talk(inbox), known=selection.known)]
    if selection.older:
        counts.append(say("intake.older", count=selection.older, day=day(speaker, selection.first)))
    if not selection.exports:
        if inbox.questions or inbox.count_absent():
            return blocks
        counts = [say("review.none-open")]
    return [*blocks, Paragraph(Line(" ".join(counts), tone="quiet"))]


def _refused(inbox: ChatInbox) -> list[Submitted]:
    """The refused entries to reply to. One that an open question may explain is left out."""
    waiting = {one.proposal for one in inbox.questions if one.about != "refused"}
    return [one for one in inbox.news() if one.result.errors and one.proposal not in waiting]


def _talk(inbox: ChatInbox) -> list[tuple[ChatMessage, cards.Line]]:
    """The lines of this run that ordered nothing, with those that name a game's thing first."""
    statuses, left_out = inbox.ledger.by_mark, {line for _, line in inbox.left_out()}
    talk = []
    for sent, said in inbox.chat.said.items():
        if sent.mark in inbox.unsettled and statuses[sent.mark].status is not Status.OPEN:
            only_talk = statuses[sent.mark].status is Status.TALK
            for line in said.card.lines:
                if line.is_talk or (line.is_order and only_talk and line not in left_out):
                    talk.append((sent, line))
    return sorted(talk, key=lambda pair: not pair[1].is_marked)


def _only_talk(inbox: ChatInbox) -> int:
    return sum(inbox.ledger.by_mark[mark].status is Status.TALK for mark in inbox.unsettled)


def reply(one: Submitted, speaker: Speaker) -> str:
    """A refusal to send to the player. Its first words let the next reading skip it as talk."""
    messages, wrong = one.proposal.messages, str(one.result.errors[0].facts.get("text", ""))
    cause = next((sent for sent in messages if wrong in sent.text), messages[0])
    refusal = speaker.say(
        "intake.reply",
        author=without_phones(cause.author) or "…",
        text=without_phones(_quotation([cause], 80)),
        why="; ".join(dict.fromkeys(message(error, speaker) for error in one.result.errors)),
    )
    waits = (error for error in one.result.errors if error.code in _PASSING)
    return " ".join([refusal, *(line for error in waits for line in advice(error, speaker))])


def _question(query: Question, inbox: ChatInbox, speaker: Speaker) -> Line:
    """The message, each of its lines as it is read, what is in doubt, and the answers."""
    say = speaker.say
    readings = _readings(query, inbox, speaker)
    under = [f"{tick} {one_line(words)}" for tick, words in readings if words]
    held = [sent for one, cause in inbox.held.items() if cause is query for sent in one.messages]
    asked = {sent for other in inbox.questions for sent in other.messages}
    for sent in dict.fromkeys((*query.holds, *held)):
        if sent.fresh and sent not in asked:
            under.append(say("intake.waits", text=_quoted([sent], speaker)))
    under.append(" ".join(notes(query.problems, speaker)))
    if query.about == "refused":
        under += dict.fromkeys(line for one in query.problems for line in advice(one, speaker))
    elif query.about == ENTERED:
        facts = query.problems[0].facts
        player = inbox.state.gangs[facts["gang"]].player
        under.append(say("intake.ask-entered", player=player, week=facts["week"]))
    elif query.options:
        names = [_option(option, speaker) for option in query.options]
        if len(names) > 1 and not any(map(str.isdecimal, query.options)):
            names = [f"{n}) {name}" for n, name in enumerate(names, 1)]
        under.append(say("intake.options", options=names))
    return Line(_quoted(query.messages, speaker), query.id, "warn", under)


def _quoted(messages: Sequence[ChatMessage], speaker: Speaker) -> str:
    source = _source(messages[0], speaker)
    return speaker.say("intake.quotation", source=source, text=_quotation(messages))


def _readings(query: Question, inbox: ChatInbox, speaker: Speaker) -> Iterator[tuple[str, str]]:
    """Yields each reading with its tick, and its number if there are several to choose from."""
    for line in (line for line in query.card.lines if line.is_order and query.about != "sender"):
        is_choice = line is query.line and query.about == READING and len(line.readings) > 1
        for number, reading in enumerate(line.readings if is_choice else line.readings[:1], 1):
            tick = "✓" if line.is_ticked and number == 1 and query.options else "?"
            words = printed(reading.entries, line, inbox.state, speaker)
            yield f"{tick} {number})" if is_choice else tick, words
    marks = {sent.mark for sent in query.messages if query.about != ENTERED}
    rows = (row for card in inbox.cards for row in card.rows if row.mark in marks)
    yield from ((sign(row), row.reading) for row in rows if row.kind is Kind.ASSUMED)


def _said(pair: tuple[ChatMessage, cards.Line], speaker: Speaker) -> Line:
    sent, line = pair
    text = shortened(without_phones(one_line(line.text)), _LONGEST_TALK)
    source = f"{'! ' * line.is_marked}{_source(sent, speaker)}:"
    return Line(text, source, "" if line.is_marked else "quiet")


def as_json(inbox: ChatInbox, run: Session) -> dict[str, Any]:
    speaker, selection = run.speaker, inbox.selection
    return {
        "ok": not (inbox.questions or inbox.left_out() or run.folder.problems.errors),
        "filed": [
            {
                "file": one.result.filed.path if one.result.filed else None,
                "entry": one.entry,
                "events": [event.as_json() for event in _events(one)],
                "problems": run.problems_json(one.result.problems),
            }
            for one in inbox.news()
            if not one.result.errors
        ],
        "refused": [
            {
                "entry": one.entry,
                "reply": reply(one, speaker),
                "problems": run.problems_json(one.result.errors),
            }
            for one in _refused(inbox)
        ],
        "removed": [{"entry": entry} for entry in inbox.taken_back()],
        "questions": [
            {
                "id": query.id,
                "about": query.about,
                "author": query.messages[0].author,
                "text": query.messages[0].text,
                "message": " ".join(notes(query.problems, speaker)),
                "options": list(query.options),
                "readings": [" ".join(pair) for pair in _readings(query, inbox, speaker)],
            }
            for query in inbox.questions
        ],
        "cards": cards_json(inbox, speaker),
        "talk": [{"text": line.text, "marked": line.is_marked} for _, line in _talk(inbox)],
        "messages": {"talk": _only_talk(inbox), "known": selection.known, "older": selection.older},
        "problems": run.problems_json(run.folder.problems),
    }


def filed_line(one: Submitted, speaker: Speaker) -> Line:
    """What was understood, what it did, and what the rules warn of."""
    # The message's own day is shown already, and only a battle may have another.
    shown = ("time", "note") if "battle" in one.entry else ("time", "note", "date")
    entry = each_report(one.entry, _as_shown)
    understood = entry_line({k: v for k, v in entry.items() if k not in shown}, speaker)
    told = (ROLL, journal.WARNING, journal.CHALLENGED, journal.CHOSEN, journal.REPORTED)
    episodes = with_asides(event for event in _events(one) if event.kind not in told)
    under = [*understood.under, *(episode_line(episode, speaker) for episode in episodes)]
    under += [Line(message(problem, speaker), tone="warn") for problem in one.result.problems]
    if one.proposal.is_unconfirmed:
        under.append(Line(speaker.say("intake.unconfirmed"), tone="warn"))
    if not one.result.filed:
        under.append(speaker.say("week.no-change"))
    return Line(understood.text, f"{_source(one.proposal.messages[0], speaker)}:", under=under)


def _events(one: Submitted) -> Sequence[Event]:
    return one.result.filed.events if one.result.filed else ()


def _as_shown(_: str, report: Entry) -> Entry:
    """A gang's report without `assumed`, which an event tells, and with the roster's bare name."""
    name = {"roster": report["roster"].partition("/")[2]} if "roster" in report else {}
    return {key: value for key, value in report.items() if key != "assumed"} | name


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
    return shortened(" / ".join(part.strip() for part in parts), most)
