"""The review screen: one card at a time, and a key for each decision."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Static

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import CampaignError
from turnkeeper.core.text import harmless, one_line
from turnkeeper.operations.inbox import Inbox
from turnkeeper.reader.cards import Line
from turnkeeper.reader.decisions import Change
from turnkeeper.reader.review import CardRow, Kind, ReviewCard, Slot
from turnkeeper_cli.common.review.prompts import Picker, Typing
from turnkeeper_cli.common.review.rows import Rows

# Each action, with its key as it is shown and as it comes. A letter is also the Russian one on its
# key, and none looks like a Russian letter on another key.
_KEYS = {
    "accept": ("Enter", "enter"),
    "tick": ("Space", "space"),
    "slot": ("S", "s,S,ы,Ы"),
    "retype": ("R", "r,R,к,К"),
    "talk": ("N", "n,N,т,Т"),
    "joining": ("J", "j,J,о,О"),
    "reply": ("W", "w,W,ц,Ц"),
    "later": ("Tab", "tab"),
    "back": ("←", "left"),
    "forward": ("→", "right"),
    "undo": ("Z", "z,Z,я,Я"),
    "close": ("Q", "q,Q,й,Й,ctrl+c"),
}
_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}
_MOST_CHOICES = 9


class CardScreen(Screen[None]):
    """Shows the inbox's card at the index `place`. Enter skips those that were left for later."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(keys, action) for action, (_, keys) in _KEYS.items()),
        *(Binding(key, f"move({step})") for key, step in _MOVES.items()),
        *(Binding(str(n + 1), f"choose({n})") for n in range(_MOST_CHOICES)),
    ]

    def __init__(self, inbox: Inbox, speaker: Callable[[], Speaker]) -> None:
        super().__init__()
        self.inbox, self._speaker = inbox, speaker
        self.rows = Rows()
        self.place = next((n for n, card in enumerate(inbox.cards) if card.is_open), 0)
        self._passed: set[str] = set()

    @property
    def card(self) -> ReviewCard:
        return self.inbox.cards[self.place]

    @property
    def row(self) -> CardRow:
        return self.card.rows[self.rows.cursor]

    def compose(self) -> ComposeResult:
        yield Static(id="title", classes="title")
        yield self.rows
        yield Static(id="summary")
        yield Static(id="choices")
        yield Static(id="notice")
        yield Static(id="keys", classes="keys")

    def on_mount(self) -> None:
        self._show(self.place)

    def _show(self, place: int, cursor: int | None = None) -> None:
        """Shows a card. Unless it is given, the cursor goes to the row that is most urgent."""
        self.place = place
        card, cards = self.card, self.inbox.cards
        self.speaker = self._speaker().knowing(card.names)
        say = self.speaker.say
        open_ = sum(one.is_open for one in cards)
        count = say("review.count", number=place + 1, count=len(cards), open=open_)
        if_closed = "review.listed" if card.is_talk else "review.settled"
        title = say("review.open" if card.is_open else if_closed, title=one_line(card.title))
        self._put("title", Text(f"{count} · {title}"))
        self._put("summary", Text(harmless(card.summary)))
        self.rows.show(card.rows, self.speaker)
        ranks = list(map(_urgency, card.rows))
        self._point_at(ranks.index(min(ranks)) if cursor is None else cursor)

    def _point_at(self, place: int) -> None:
        self.rows.point_at(min(max(place, 0), len(self.card.rows) - 1))
        choices = self.inbox.choices(self.row)[:_MOST_CHOICES]
        labels = _distinct([choice.label for choice in choices])
        buttons = [_button(str(n + 1), label, f"choose({n})") for n, label in enumerate(labels)]
        is_choice = len(choices) > 1 or not (self.row.line and self.row.line.is_ticked)
        self._put("choices", self._in_lines(buttons if is_choice else []))
        self._put("notice", Text())
        keys = (
            _button(shown, self.speaker.say(f"review.key-{action}"), action)
            for action, (shown, _) in _KEYS.items()
            if action not in ("joining", "reply") or self._applies(action)
        )
        self._put("keys", self._in_lines(keys))

    def _in_lines(self, buttons: Iterable[Text]) -> Text:
        """Lays the buttons out in lines, and splits none of them."""
        lines: list[Text] = []
        for button in buttons:
            if lines and len(lines[-1]) + len(button) <= self.app.size.width - 4:
                lines[-1] += Text("  ") + button
            else:
                lines.append(button)
        return Text("\n").join(lines)

    def on_resize(self) -> None:
        self._point_at(self.rows.cursor)

    def _applies(self, action: str) -> bool:
        return self.row.is_talk if action == "reply" else self._joining() is not None

    def _put(self, id_: str, text: Text) -> None:
        part = self.query_one(f"#{id_}", Static)
        part.display = bool(text)
        part.update(text)

    def _tell(self, key: str) -> None:
        self._put("notice", Text(self.speaker.say(key), "bold"))

    def _decide(self, change: Change | None, *, stays: bool = False) -> None:
        """Saves a decision. Talk that became an order leads to its card, unless it `stays`."""
        if change:
            was, cursor, mark = self.card, self.rows.cursor, self.row.mark
            self._save(lambda: self.inbox.decide(change))
            self._return_to(mark, was.title if stays or not was.is_talk else "", cursor)

    def _save(self, step: Callable[[], object]) -> None:
        try:
            step()
            self.inbox.save()
        except CampaignError as error:
            self.app.exit(error)

    def _return_to(self, mark: str, title: str, cursor: int | None) -> None:
        """Shows the card that has this message now, with the cursor on any choice that is due."""
        cards = self.inbox.cards
        own = [n for n, card in enumerate(cards) if any(row.mark == mark for row in card.rows)]
        if not cards:
            self.app.exit()
            return
        near = min(self.place, len(cards) - 1)
        place = min(
            own, key=lambda n: (cards[n].title != title, cards[n].is_talk, n != near), default=near
        )
        is_same = place == self.place and not any(row.needs_a_choice for row in cards[place].rows)
        self._show(place, cursor if is_same else None)

    def action_accept(self) -> None:
        change, ledger = self.card.accepted(), self.inbox.ledger
        self._decide(change if ledger.is_changed_by(change) else None)
        if self.inbox.cards and self.card.is_open:
            self._show(self.place)
            self._tell("review.still-open")
        elif self.inbox.cards:
            self.action_later()

    def action_later(self) -> None:
        """Goes to the next open card, then to the talk, and then closes the screen."""
        if self.card.is_open or self.card.is_talk:
            self._passed.add(self.card.id)
        cards = self.inbox.cards
        due = [
            n for n, c in enumerate(cards) if (c.is_open or c.is_talk) and c.id not in self._passed
        ]
        if due:
            self._show(min(due, key=lambda n: (cards[n].is_talk, n < self.place)))
        else:
            self.app.exit()

    def action_back(self) -> None:
        self._show(max(self.place - 1, 0))

    def action_forward(self) -> None:
        self._show(min(self.place + 1, len(self.inbox.cards) - 1))

    def action_move(self, step: int) -> None:
        self._point_at(self.rows.cursor + step)

    def on_rows_clicked(self, event: Rows.Clicked) -> None:
        self._point_at(event.place)
        if event.is_on_tick:
            self.action_tick()

    def action_tick(self) -> None:
        if change := self.inbox.toggled(self.row):
            self._decide(change)
        else:
            self._tell("review.nothing-to-tick")

    def action_choose(self, place: int) -> None:
        for choice in self.inbox.choices(self.row)[place : place + 1]:
            self._decide(choice.change)

    def action_talk(self) -> None:
        self._decide(self.inbox.as_talk(self.row), stays=True)

    def _joining(self) -> CardRow | None:
        """Returns the joining row of the post under the cursor, or else the card's last one."""
        rows = [row for row in self.card.rows if row.kind is Kind.JOINING]
        return next((row for row in rows if row.mark == self.row.mark), rows[-1] if rows else None)

    def action_joining(self) -> None:
        if row := self._joining():
            self._decide(next(one.change for one in row.choices if one.label != row.reading))
        else:
            self._tell("review.no-joining")

    def action_slot(self) -> None:
        slots, say = self.inbox.slots(self.row), self.speaker.say
        labels = [say("review.slot", slot=slot.key, shown=slot.shown) for slot in slots]
        if len(slots) > 1:
            picker = Picker(say("review.which-slot"), labels, self.speaker)
            self.app.push_screen(picker, lambda n: None if n is None else self._fill(slots[n]))
        else:
            self._fill(slots[0] if slots else None)

    def _fill(self, slot: Slot | None) -> None:
        """Offers the values of a slot, or with no slot the row's own choices."""
        choices = self.inbox.fillings(self.card, self.row, slot) if slot else self.row.choices
        if not choices:
            self._tell("review.no-list")
            return
        title = (
            self.speaker.say("review.choose", slot=slot.key) if slot else one_line(self.row.text)
        )
        picker = Picker(title, [choice.label for choice in choices], self.speaker)
        self.app.push_screen(
            picker, lambda n: None if n is None else self._decide(choices[n].change)
        )

    def action_retype(self) -> None:
        row = self.row
        if row.line:
            printed = ""
            if _starts_from_reading(row.line):
                printed = self.inbox.printed(row, row.line.readings[0].entries)
            title = self.speaker.say("review.retype", text=one_line(row.text))
            read = partial(self.inbox.retyped, row)
            typing = Typing(title, printed or row.text, read, self.speaker)
            self.app.push_screen(typing, self._decide)
        else:
            self._tell("review.nothing-to-retype")

    def action_reply(self) -> None:
        row, inbox = self.row, self.inbox
        if row.is_talk:
            title = self.speaker.say("review.write-reply", text=one_line(row.text))
            typing = Typing(
                title,
                inbox.reply_to(row),
                lambda text: ([], inbox.replied(row, text)),
                self.speaker,
            )
            self.app.push_screen(typing, partial(self._decide, stays=True))

    def action_undo(self) -> None:
        if steps := self.inbox.ledger.steps:
            mark = next(iter(steps[-1].decisions))
            self._save(self.inbox.take_back)
            self._return_to(mark, "", None)
            self._tell("review.undone")
        else:
            self._tell("review.nothing-to-undo")

    def action_close(self) -> None:
        self.app.exit()


class ReviewApp(App[CampaignError]):
    """The app around the screen. Its result is the error that kept a decision unsaved, if any."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    CSS = """
    Rows { height: 1fr; overflow-x: hidden; scrollbar-size-vertical: 1; }
    Static { padding: 0 1; link-style: none; link-color: $text; }
    .title { background: $primary-background; text-style: bold; }
    #title, #choices { text-wrap: nowrap; text-overflow: ellipsis; }
    .keys { background: $panel; }
    #summary { color: $text-primary; max-height: 30%; }
    #choices, #notice { max-height: 40%; background: $surface; }
    ModalScreen { align: center bottom; background: $background 30%; }
    .prompt { height: 60%; background: $surface; }
    .prompt Input { margin: 1; }
    OptionList { height: 1fr; max-height: 100%; }
    """

    def __init__(self, inbox: Inbox, speaker: Callable[[], Speaker]) -> None:
        super().__init__()
        self.cards = CardScreen(inbox, speaker)

    def get_default_screen(self) -> CardScreen:
        return self.cards


def _starts_from_reading(line: Line) -> bool:
    """Whether its reading is a better start for retyping than the player's words."""
    return line.is_order and bool(line.is_ticked or line.readings[0].lack)


def _urgency(row: CardRow) -> tuple[bool, ...]:
    """Sorts the most urgent row first. A refusal follows the choices, which may be its cause."""
    is_refused = bool(row.line and row.line.is_ticked and not row.is_ticked)
    return not row.needs_a_choice, is_refused, not row.is_open, row.line is None, row.is_talk


def _distinct(labels: list[str]) -> list[str]:
    """Returns the labels without the sentences with which all of them begin."""
    parts = [label.split(". ") for label in labels]
    differing = (n for n, own in enumerate(zip(*parts, strict=False)) if len(set(own)) > 1)
    shared = next(differing, 0)
    return ["… " * bool(shared) + ". ".join(own[shared:]) for own in parts]


def _button(key: str, label: str, action: str) -> Text:
    button = Text.assemble((key, "bold reverse"), " ", one_line(label))
    button.stylize(Style(meta={"@click": f"screen.{action}"}))
    return button
