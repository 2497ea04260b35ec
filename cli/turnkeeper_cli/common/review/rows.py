"""A card's rows in two columns: the words as written, and how they are read."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import harmless, one_line
from turnkeeper.reader.review import CardRow, Kind
from turnkeeper_cli.common.review.listing import heading, notes, sign

_QUIET, _USED, _UNUSED, _DOUBT = "#8a8f98", "#8fd694", "underline #f2c14e", "#f2c14e"
_SIGNS = {"✓": "bold #8fd694", "?": "bold #ff7b72", "✗": "#ff7b72", "!": _DOUBT, "": ""}
_CURSOR = Style(bgcolor="#26364f")


class Rows(ScrollView, can_focus=False):
    """A scrolling view of rows, with a `cursor` on one. Users' text is never taken for markup."""

    class Clicked(Message):
        def __init__(self, place: int, *, is_on_tick: bool) -> None:
            super().__init__()
            self.place, self.is_on_tick = place, is_on_tick

    def __init__(self) -> None:
        super().__init__()
        self.cursor = -1
        self._cells: list[tuple[Text, str, Text]] = []
        self._lines: list[tuple[int, Text]] = []  # each with its row's place

    def show(self, rows: Sequence[CardRow], speaker: Speaker) -> None:
        self._cells = [(_written(row, speaker), sign(row), _read(row, speaker)) for row in rows]
        self.on_resize()

    def point_at(self, place: int) -> None:
        self.cursor = place
        self.call_after_refresh(self._scroll_to_cursor)  # once the new rows have their room
        self.refresh()

    def _scroll_to_cursor(self) -> None:
        own = [number for number, (row, _) in enumerate(self._lines) if row == self.cursor]
        if own:
            self.scroll_to_region(Region(0, own[0], 1, len(own)), animate=False, immediate=True)

    @property
    def _left_width(self) -> int:
        return max(self.size.width - 8, 20) * 9 // 20

    def on_resize(self) -> None:
        self._lines = list(self._wrapped(self.app.console))
        self.virtual_size = Size(0, len(self._lines))
        self.point_at(self.cursor)

    def _wrapped(self, console: Console) -> Iterator[tuple[int, Text]]:
        right = max(self.size.width - self._left_width - 9, 10)
        for place, (written, tick, read) in enumerate(self._cells):
            columns = written.wrap(console, self._left_width), [tick], read.wrap(console, right)
            for words, own, reading in zip_longest(*columns, fillvalue=""):
                line = Text.assemble(words)
                line.truncate(self._left_width, pad=True)
                mark = f"{own or ' '} ", _SIGNS[str(own)]
                yield place, Text.assemble(line, (" │ ", _QUIET), mark, reading)

    def render_line(self, y: int) -> Strip:
        number = y + self.scroll_offset.y
        if number >= len(self._lines):
            return Strip.blank(self.size.width, self.rich_style)
        place, text = self._lines[number]
        is_current = place == self.cursor
        style = self.rich_style + _CURSOR if is_current else self.rich_style
        margin = ">" if is_current else " "
        if y == self.size.height - 1 and number < len(self._lines) - 1:
            margin = "▼"
        elif y == 0 and number > 0:
            margin = "▲"
        segments = Text.assemble((f"{margin} ", "bold"), text).render(self.app.console)
        return Strip(segments).apply_style(style).extend_cell_length(self.size.width, style)

    def on_click(self, event: events.Click) -> None:
        number = event.y + self.scroll_offset.y
        if number < len(self._lines):
            is_on_tick = 4 <= event.x - self._left_width <= 6
            self.post_message(self.Clicked(self._lines[number][0], is_on_tick=is_on_tick))


def _written(row: CardRow, speaker: Speaker) -> Text:
    """Returns the left column. Words that the reading uses are green, and the others underlined."""
    if row.kind is Kind.MESSAGE:
        return Text(heading(row, speaker), "bold")
    text = Text("".join(char if char.isprintable() or char == "\n" else " " for char in row.text))
    if row.line and not row.is_talk:
        text.stylize(_USED)
        for start, end in row.line.unused:
            text.stylize(_UNUSED, start, end)
    elif row.is_open:
        text.stylize(_UNUSED)
    elif not (row.line and row.line.is_marked):
        text.stylize(_QUIET)
    return text


def _read(row: CardRow, speaker: Speaker) -> Text:
    """Returns the right column: the reading and its doubts, or why there is none."""
    if row.kind is Kind.FOREIGN and not row.reading:
        return Text(speaker.say("review.foreign"), _QUIET)
    if row.line and row.is_talk and not row.reading:
        if_settled = "review.left-out" if row.line.readings else "review.only-talk"
        return Text(speaker.say("review.unread" if row.is_open else if_settled), _QUIET)
    lines = [Text(one_line(line)) for line in harmless(row.reading).splitlines()]
    return Text("\n").join([*lines, *(Text(note, _DOUBT) for note in notes(row.problems, speaker))])
