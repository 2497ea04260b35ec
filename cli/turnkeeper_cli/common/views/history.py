"""Each side's figures, turn by turn."""

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from turnkeeper.core.languages import Name
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import Names
from turnkeeper.core.text import one_line
from turnkeeper.operations.game import Tallies
from turnkeeper_cli.render.blocks import Block, Heading, Paragraph, Table

_COLUMNS = 7
_BARS = "▁▂▃▄▅▆▇█"
_LONGEST_TREND = 16


@dataclass
class Trends:
    """Every closed turn's figures, as `figures[number][side][measure]`, and the sides' names."""

    figures: dict[int, Mapping[str, Mapping[str, int]]] = field(default_factory=dict)
    names: dict[str, Name] = field(default_factory=dict)

    def add(self, number: int, tallies: Tallies) -> None:
        self.figures[number] = tallies
        self.names |= {side: Name(*tally["name"]) for side, tally in tallies.items()}

    def series(self, side: str, measure: str) -> list[int | None]:
        return [figures.get(side, {}).get(measure) for figures in self.figures.values()]


def history_blocks(
    trends: Trends, sides: Sequence[str], measures: Sequence[str], speaker: Speaker
) -> list[Block]:
    blocks: list[Block] = [Heading(speaker.say("history.title"), 1)]
    if not sides:
        return [*blocks, Paragraph(speaker.say("history.empty"))]
    for name in measures:
        blocks += [Heading(speaker.say(f"measure.{name}")), _table(trends, sides, name, speaker)]
    return blocks


def _table(trends: Trends, sides: Sequence[str], measure: str, speaker: Speaker) -> Table:
    """A table of the last turns' figures, best side first, with a sparkline of all turns."""
    series = {side: trends.series(side, measure) for side in sides}
    known = [value for values in series.values() for value in values if value is not None]
    low, high = min(known, default=0), max(known, default=0)
    numbers = [speaker.say("history.column", number=n) for n in list(trends.figures)[-_COLUMNS:]]
    rows = [
        [
            trends.names[side].spoken(speaker.language),
            *("" if value is None else value for value in values[-_COLUMNS:]),
            _bars(values, low, high),
        ]
        for side, values in sorted(series.items(), key=lambda item: -(item[1][-1] or 0))
    ]
    return Table([speaker.say("history.side"), *numbers, speaker.say("history.trend")], rows)


def _bars(values: Sequence[int | None], low: int, high: int) -> str:
    step = -(-len(values) // _LONGEST_TREND)
    scale = (len(_BARS) - 1) / (high - low or 1)
    sampled = reversed(values[::-step])
    return "".join("·" if v is None else _BARS[round((v - low) * scale)] for v in sampled)


def measure_named(text: str, known: Sequence[str], speaker: Speaker) -> str:
    speakers = [Speaker(speaker.game, language) for language in ("en", "ru")]
    spoken = [(name, [s.say(f"measure.{name}") for s in speakers]) for name in known]
    return Names("measure", spoken).need(text)


def as_csv(columns: Sequence[str], rows: Sequence[Mapping[str, Any]]) -> str:
    def cell(value: Any) -> Any:
        # A spreadsheet would run a name such as `=1+1`, so it gets the mark that means text.
        text = one_line(value).strip() if isinstance(value, str) else value
        return f"'{text}" if isinstance(text, str) and text.startswith(tuple("=+-@")) else text

    written = io.StringIO()
    writer = csv.writer(written, lineterminator="\n")
    writer.writerows([columns, *([cell(row[column]) for column in columns] for row in rows)])
    return written.getvalue()
