"""The result of `dice audit`, as blocks and as JSON."""

from collections.abc import Sequence
from typing import Any

from turnkeeper.core.events import FREE_ROLL, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.audit import Audit
from turnkeeper_cli.common.views.preface import opening_line, roll_text
from turnkeeper_cli.render.blocks import Block, Bullets, Line, Paragraph


def audit_blocks(audited: Sequence[Audit], whole_history: bool, speaker: Speaker) -> list[Block]:
    lines = [_line(turn, speaker) for turn in audited]
    blocks: list[Block] = [Bullets(lines or [speaker.say("history.empty")])]
    if not whole_history:
        blocks.append(Paragraph(Line(speaker.say("audit.no-history"), tone="quiet")))
    return blocks


def audit_json(turn: Audit) -> dict[str, Any]:
    return {
        "number": turn.record.number,
        "ok": turn.sound,
        "key": turn.record.dice.key,
        "commitment": turn.record.dice.commitment,
        "public": turn.record.dice.public,
        "unannounced": turn.late_source or bool(turn.mixed and "source" not in turn.mixed.facts),
        "rolls": turn.rolls,
        "notable": [event.as_json() for event in turn.notable],
        "resealed": turn.resealed,
        "changed_inputs": turn.changed,
    }


def _line(turn: Audit, speaker: Speaker) -> Line:
    notes = [Line(_notable(event, speaker), tone="warn") for event in turn.notable]
    notes += [Line(speaker.say("audit.changed", path=path), tone="warn") for path in turn.changed]
    if turn.resealed:
        notes.append(Line(speaker.say("audit.resealed"), tone="warn"))
    if turn.respelt:
        notes.append(Line(speaker.say("audit.respelt", value=turn.record.dice.public), tone="warn"))
    if turn.mixed:
        notes.append(opening_line(turn.mixed, speaker))
    if turn.late_source:
        notes.append(Line(speaker.say("audit.late-source"), tone="warn"))
    key = "audit.sealed" if turn.record.dice.commitment else "audit.open"
    text = speaker.say(key if turn.sound else "audit.unsound", rolls=turn.rolls)
    lead = speaker.say("audit.lead", number=turn.record.number)
    return Line(text, lead, "" if turn.sound else "bad", notes)


def _notable(event: Event, speaker: Speaker) -> str:
    if event.kind == ROLL:
        ruled = event.facts.get("source") == "ruling"
        text = roll_text(event, speaker)
    else:
        ruled, text = event.kind != FREE_ROLL, opening_line(event, speaker, files=True).text
    return text if ruled else speaker.say("audit.former-key", roll=text)
