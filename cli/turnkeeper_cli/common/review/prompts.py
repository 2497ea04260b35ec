"""What the review screen asks: one thing from a list, or a line of text."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
from turnkeeper.core.text import one_line
from turnkeeper.reader.decisions import Change
from turnkeeper.reader.review import CardRow
from turnkeeper_cli.common.review.rows import Rows

_LONGEST_LINE = 1000
Reader = Callable[[str], tuple[list[CardRow], Change]]


class Picker(ModalScreen[int]):
    """A list that typing narrows. Its result is the index of the label that is picked."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]

    def __init__(self, title: str, labels: Sequence[str], speaker: Speaker) -> None:
        super().__init__()
        self._title, self._labels, self._speaker = title, labels, speaker
        self._shown: list[int] = []

    def compose(self) -> ComposeResult:
        with Vertical(classes="prompt"):
            yield Static(Text(self._title), classes="title")
            yield Input(placeholder=self._speaker.say("review.narrow"), compact=True)
            yield OptionList(compact=True)
            yield Static(Text(self._speaker.say("review.prompt-keys")), classes="keys")

    def on_mount(self) -> None:
        self._narrow("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._narrow(event.value)

    def _narrow(self, typed: str) -> None:
        self._shown = [n for n, label in enumerate(self._labels) if fold(typed) in fold(label)]
        options = self.query_one(OptionList)
        options.set_options(Text(one_line(self._labels[place])) for place in self._shown)
        options.highlighted = 0

    def action_move(self, step: int) -> None:
        options = self.query_one(OptionList)
        options.highlighted = max((options.highlighted or 0) + step, 0)

    def on_input_submitted(self) -> None:
        self.query_one(OptionList).action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._shown[event.option_index])


class Typing(ModalScreen[Change]):
    """A line of input that shows how it is read. Enter takes it only if it gives a change."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss")]

    def __init__(self, title: str, text: str, read: Reader, speaker: Speaker) -> None:
        super().__init__()
        self._title, self._text, self._read, self._speaker = title, text, read, speaker

    def compose(self) -> ComposeResult:
        with Vertical(classes="prompt"):
            yield Static(Text(self._title), classes="title")
            yield Input(one_line(self._text), max_length=_LONGEST_LINE, compact=True)
            yield Rows()
            yield Static(Text(self._speaker.say("review.prompt-keys")), classes="keys")

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value == event.input.value:  # or more has been typed since
            rows = self._read(event.value)[0] if event.value.strip() else []
            self.query_one(Rows).show(rows, self._speaker)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if change := self._read(event.value)[1]:
            self.dismiss(change)
        else:
            self.query_one(".keys", Static).update(Text(self._speaker.say("review.not-read")))
