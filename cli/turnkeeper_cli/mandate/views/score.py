"""Standings, and the victory categories behind them."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.scores import Standing
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper_cli.mandate.views.epochs import measure_text
from turnkeeper_cli.mandate.views.words import scores_text
from turnkeeper_cli.render.blocks import Block, Heading, Line, Paragraph, Row, Table, section

COLUMNS = ("population", "territory", "technologies", "faith")
_FORCES = ("fortitude", "prudence", "temperance", "justice")


def standings_table(
    ranked: Sequence[Standing],
    speaker: Speaker,
    linked: bool = False,
    pools: Mapping[str, Amount] | None = None,
) -> Table:
    """The empires by place. `pools` adds a column of the open turn's points to spend."""
    columns = ("empire", "points", *COLUMNS, "income", *(["pool"] if pools else []))
    rows = []
    for standing in ranked:
        id_, measures = standing.empire, standing.measures
        name = Line(speaker.name("empire", id_), link=f"empire-{id_}.html" if linked else "")
        row: Row = [standing.place, name, standing.points, *(measures[key] for key in COLUMNS)]
        row.append("/".join(str(measures[key]) for key in _FORCES))
        if pools:
            row.append("/".join(map(str, pools[id_])))
        rows.append(row)
    return Table(["#", *(speaker.say(f"word.column-{key}") for key in columns)], rows)


def score_blocks(state: State, ranked: Sequence[Standing], speaker: Speaker) -> list[Block]:
    say, lines = speaker.say, list[Line]()
    for key, category in state.rules.categories(state.epoch).items():
        scorers = sorted((s for s in ranked if s.awards[key]), key=lambda s: -s.awards[key])
        awards = []
        for one in scorers:
            value, won = one.measures[category.measure], one.awards[key]
            awards.append(say("score.award", empire=one.empire, value=value, points=won))
        lead = f"{category.name.spoken(speaker.language)} ({measure_text(category, speaker)}):"
        lines.append(Line("; ".join(awards) or say("score.nobody"), lead))
    if bonuses := [f"{speaker.name('empire', s.empire)} {s.bonus:+}" for s in ranked if s.bonus]:
        lines.append(Line(", ".join(bonuses), say("score.bonus")))
    past = [
        Line(scores_text(points, speaker), say("score.final", epoch=epoch))
        for epoch, points in state.scores.items()
    ]
    return [
        Heading(say("score.title", epoch=state.epoch, turn=state.turn - 1), 1),
        Paragraph(say("score.provisional")),
        standings_table(ranked, speaker),
        *section(say("score.categories"), lines),
        *section(say("score.past"), past),
    ]


def score_json(state: State, ranked: Sequence[Standing]) -> dict[str, Any]:
    empires = {s.empire: {k: v for k, v in s._asdict().items() if k != "empire"} for s in ranked}
    return {"turn": state.turn - 1, "epoch": state.epoch, "empires": empires, "final": state.scores}
