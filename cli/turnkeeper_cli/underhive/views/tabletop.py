"""What the players are told at the gaming table."""

from collections.abc import Sequence
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.underhive import events as journal
from turnkeeper.underhive.operations.entry_writer import Submission
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.tabletop.underdog import Crew, Handicap
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, section
from turnkeeper_cli.underhive.views.board import event_paragraph
from turnkeeper_cli.underhive.views.events import event_line
from turnkeeper_cli.underhive.views.rolls import roll_name
from turnkeeper_cli.underhive.views.words import aid_text, cited

_OF_A_GANG = ("favour", "underdog", "inspired")


def prebattle_blocks(submission: Submission, speaker: Speaker) -> list[Block]:
    week, head = submission.week, next(e for e in submission.events if e.kind == journal.PREBATTLE)
    briefing = [event for event in submission.events if event.kind == journal.BRIEFING]
    own = [event for event in briefing if event.facts["how"].startswith(_OF_A_GANG)]
    blocks: list[Block] = [
        Heading(event_line(head, speaker, cite=False).text.rstrip("."), 1),
        Bullets([event_line(event, speaker) for event in briefing if event not in own]),
        *event_paragraph(week.state, speaker),
    ]
    for id_ in head.facts["gangs"]:
        lines = [event_line(event, speaker) for event in own if event.who == id_]
        title = speaker.say("table.gang", gang=id_, rating=week.state.gangs[id_].rating)
        blocks += section(title, lines + table_boons(week, id_, speaker))
    return blocks


def table_boons(week: Week, gang: str, speaker: Speaker) -> list[Line]:
    """Lists the boons of the gang's land that act only at the table."""
    texts = {land.id: week.state.boon(land).text for land in week.state.holdings(gang)}
    return [
        Line(text.spoken(speaker.language), speaker.name("stake", id_) + ":")
        for id_, text in texts.items()
        if text
    ]


def answer(run: Session, rule: str, lines: Sequence[str], **data: Any) -> None:
    if run.as_json:
        run.json({"ok": True, **data})
    else:
        run.show([Paragraph(cited(lines[0], rule)), Bullets(lines[1:])])


def handicap_lines(found: Handicap, crew: Crew, speaker: Speaker) -> list[str]:
    say = speaker.say
    lines = [say("table.underdog", gap=found.gap, aid=aid_text(speaker, *found.aid))]
    if found.gang and found.gap:
        lines[0] = say("table.weaker", gang=found.gang, number=found.game, aid=lines[0])
    if found.experience is None:
        return [*lines, say("board.pending", label=roll_name(found.label, speaker))]
    for name, xp in found.experience.items():
        key = "table.unpainted" if name in found.unpainted else "table.experience"
        lines.append(say(key, name=name, xp=xp))
    if found.experience and not (crew.names or crew.size):
        lines.append(say("table.whole-crew"))
    return lines
