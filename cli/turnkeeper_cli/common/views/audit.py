"""What the audit of the dice found."""

from collections.abc import Sequence
from typing import Any

from turnkeeper.core.events import FREE_ROLL, ROLL
from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.operations.dice import Audited
from turnkeeper_cli.common.views.preface import opening_line, roll_text
from turnkeeper_cli.render.blocks import Block, Bullets, Line, Paragraph


def audit_blocks(audited: Sequence[Audited], whole_history: bool, speaker: Speaker) -> list[Block]:
    lines = [_line(turn, speaker) for turn in audited]
    blocks: list[Block] = [Bullets(lines or [speaker.say("history.empty")])]
    if not whole_history:
        blocks.append(Paragraph(Line(speaker.say("audit.no-history"), tone="quiet")))
    return blocks


def audit_json(turn: Audited) -> dict[str, Any]:
    return {
        "number": turn.number,
        "ok": turn.sound,
        "key": turn.dice.key,
        "commitment": turn.dice.commitment,
        "public": turn.dice.public,
        "unannounced": turn.late_source or bool(turn.mixed and "source" not in turn.mixed.facts),
        "rolls": turn.rolls,
        "notable": [event.as_json() for event in turn.notable],
        "resealed": turn.resealed,
        "changed_inputs": turn.changed,
    }


def _line(turn: Audited, speaker: Speaker) -> Line:
    notes = [Line(_notable(event, speaker), tone="warn") for event in turn.notable]
    notes += [Line(speaker.say("audit.changed", path=path), tone="warn") for path in turn.changed]
    if turn.resealed:
        notes.append(Line(speaker.say("audit.resealed"), tone="warn"))
    if turn.respelt:
        notes.append(Line(speaker.say("audit.respelt", value=turn.dice.public), tone="warn"))
    if turn.mixed:
        notes.append(opening_line(turn.mixed, speaker))
    if turn.late_source:
        notes.append(Line(speaker.say("audit.late-source"), tone="warn"))
    key = "audit.sealed" if turn.dice.commitment else "audit.open"
    text = speaker.say(key if turn.sound else "audit.unsound", rolls=turn.rolls)
    return Line(
        text, speaker.say("audit.lead", number=turn.number), "" if turn.sound else "bad", notes
    )


def _notable(event: Event, speaker: Speaker) -> str:
    if event.kind == ROLL:
        ruled = event.facts.get("source") == "ruling"
        text = roll_text(event, speaker)
    else:
        ruled, text = event.kind != FREE_ROLL, opening_line(event, speaker).text
    return text if ruled else speaker.say("audit.former-key", roll=text)
