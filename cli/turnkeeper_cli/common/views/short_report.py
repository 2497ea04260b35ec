"""A report cut down to what the GM wants to see at once: news, standings and battles' results."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from turnkeeper.core.messages import Speaker
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, as_line, split


def short_report(report: Sequence[Block], speaker: Speaker) -> list[Block]:
    """Keeps the headlines, news, standings, battles' results and the next turn's event."""
    short, (*sections, (ahead, coming)) = split(report, 2)
    keys = (f"report.{name}" for name in ("news", "standings"))  # only Mandate has the GM's news
    whole = [speaker.say(key) for key in keys if speaker.has(key)]
    for heading, blocks in sections:
        if heading.text in whole:
            short += [heading, *blocks]
        elif heading.text == speaker.say("report.battles"):
            short += [heading, Bullets(_results(blocks))]
    event = list(takewhile(lambda block: isinstance(block, Paragraph), coming))
    return [*short, ahead, *event] if event else short


def _results(battles: Sequence[Block]) -> list[Line]:
    """A line for each battle: its own line, or its heading with the paragraph that follows."""
    if isinstance(battles[0], Bullets):
        return [as_line(line)._replace(under=()) for line in battles[0].lines]
    return [
        as_line(result.line)._replace(lead=f"{title.text}.")
        for title, result in pairwise(battles)
        if isinstance(title, Heading) and isinstance(result, Paragraph)
    ]
