"""Lists the decisions in a turn's `gm.yaml` by number, and the events in stock."""

from collections.abc import Mapping

from turnkeeper.core.journal import Event
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import events
from turnkeeper.mandate.operations.gm_file import Decision, GmFile
from turnkeeper.mandate.phases.politics import event_facts
from turnkeeper.mandate.rules.rulebook import TurnEvent
from turnkeeper_cli.mandate.views.answers import answer_text
from turnkeeper_cli.mandate.views.events import event_line
from turnkeeper_cli.mandate.views.prospects import deadline_lines
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, Table


def decision_blocks(file: GmFile, speaker: Speaker) -> list[Block]:
    lines = [
        _line(file, decision, speaker)._replace(lead=f"{number}.")
        for number, decision in enumerate(file.decisions(), 1)
    ]
    heading = Heading(speaker.say("rule-on.title", turn=file.state.turn))
    return [heading, Bullets(lines) if lines else Paragraph(speaker.say("rule-on.empty"))]


def stock_blocks(stock: Mapping[str, TurnEvent], speaker: Speaker) -> list[Block]:
    if not stock:
        return [Paragraph(speaker.say("rule-on.stock-empty"))]
    rows = [[event.name.spoken(speaker.language), event.turn or "-"] for event in stock.values()]
    head = [speaker.say("rule-on.stock-event"), speaker.say("rule-on.stock-turn")]
    return [Table(head, rows), Paragraph(speaker.say("rule-on.stock-more"))]


def _line(file: GmFile, decision: Decision, speaker: Speaker) -> Line:
    gm, rulings, _ = file.reading
    key, value, place = decision
    if key == "deadline" and gm.deadline:
        return Line(deadline_lines(gm, speaker)[0])
    if key == "event" and gm.event:
        return event_line(Event(events.EVENT, "", "events", event_facts(gm.event)), speaker)
    if key.startswith("news"):
        return Line(speaker.say("rule-on.news", text=value))
    if key == "answers":
        said = [answer_text(value[k], speaker) for k in ("when", "order", "reply") if k in value]
        whose = speaker.name("empire", gm.answers[place or 0].empire) or speaker.say("word.all")
        return Line(speaker.say("rule-on.answer", whose=whose, text=value["text"], answer=said))
    for ruling, event in zip(gm.rulings, rulings, strict=True):
        if ruling.where.path == (key, place):
            return event_line(event, speaker)
    return Line(speaker.say("rule-on.faulty", text=answer_text(value, speaker)), tone="bad")
