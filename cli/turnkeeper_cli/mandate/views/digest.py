"""The turn in one message, for those who will read nothing else."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.inputs import Gm
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.scores import Standing, standings
from turnkeeper.mandate.preview import Outlook
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.mandate.views.headlines import headlines, news_of
from turnkeeper_cli.mandate.views.prospects import due_lines, outlook_lines
from turnkeeper_cli.mandate.views.report import knowing_newcomers, title_of
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph, as_line, section

_ALL = 10**6


class Detail(NamedTuple):
    """The limits of one version of the digest. `news` and `line` are in characters."""

    news: int = _ALL
    line: int = _ALL
    lines: int = _ALL
    places: int = _ALL
    pools: bool = True
    options: bool = True  # what each option of the coming event does


# The players' sheets repeat the pools, so those are the first to go.
_EVER_SHORTER = (
    Detail(),
    Detail(pools=False),
    Detail(600, pools=False),
    Detail(300, 240, 10, pools=False),
    Detail(200, 160, 6, 10, pools=False),
    Detail(100, 120, 3, 5, pools=False),
    Detail(100, 120, 3, 5, pools=False, options=False),
    Detail(60, 80, 1, 3, pools=False, options=False),
)


def digests(
    turn: ClosedTurn[State] | None,
    state: State,
    gm: Gm,
    outlooks: Mapping[str, Outlook],
    speaker: Speaker,
) -> Iterator[list[Block]]:
    """Yields ever shorter digests. `state` is today's, and may have been edited since `turn`."""
    events, say = turn.events if turn else (), speaker.say
    speaker = knowing_newcomers(speaker, events)
    told = headlines(events, speaker) if turn else []
    first, *due = map(as_line, due_lines(state, gm, events, speaker))
    due += map(as_line, outlook_lines(state, speaker))
    news, ranked = " ".join(news_of(events, speaker)), standings(state)
    title = title_of(state, turn.number if turn else state.turn, speaker)
    for detail in _EVER_SHORTER:
        blocks: list[Block] = [Heading(title, 1)]
        blocks += [Paragraph(_shortened(news, detail.news))] if news else []
        blocks.append(Bullets(_fewer(told, detail, speaker)))
        if turn:
            blocks += [Heading(say("digest.points")), _places(ranked, outlooks, detail, speaker)]
        ahead = due if detail.options else [_without_effects(line) for line in due]
        ahead = _fewer(ahead, detail, speaker)
        yield blocks + section(say("report.next", number=state.turn), [first, *ahead])


def _places(
    ranked: Sequence[Standing], outlooks: Mapping[str, Outlook], detail: Detail, speaker: Speaker
) -> Block:
    lines = [
        speaker.say(
            "digest.place-and-pool" if detail.pools else "digest.place",
            place=standing.place,
            empire=standing.empire,
            points=standing.points,
            pool=str(outlooks[standing.empire].pool),
        )
        for standing in ranked[: detail.places]
    ]
    if detail.pools:
        return Bullets(lines)
    return Paragraph("; ".join(lines) + ("; …" if len(ranked) > detail.places else "."))


def _without_effects(line: Line) -> Line:
    options = [as_line(option).lead.rstrip(":") for option in line.under]
    return Line(line.text, under=[" / ".join(options)] if options else ())


def _fewer(lines: Sequence[Line], detail: Detail, speaker: Speaker) -> list[Line]:
    kept = [
        line._replace(text=_shortened(line.text, detail.line)) for line in lines[: detail.lines]
    ]
    return kept + ([Line(speaker.say("digest.more"))] if len(lines) > detail.lines else [])


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0].rstrip(",;:.") + "…"
