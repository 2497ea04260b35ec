"""What a sentence may mean, and what a game must tell the reader to find that out."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, Protocol, Self

from turnkeeper.core.problems import Problem
from turnkeeper.inbox.scanner import Fit, Lexicon, Term
from turnkeeper.inbox.words import Token
from turnkeeper.reader.grammar import NUMBER, Grammar, Verb
from turnkeeper.reader.notation import terminals

Entry = dict[str, Any]  # plain data, whose first key is its verb
BLANK = "…"  # the value of a slot that nothing fills
_MOST_OPTIONS = 24


class Fill(NamedTuple):
    """A slot's key, and the term that fills it."""

    key: str
    term: Term


class Lack(NamedTuple):
    """A slot that is not filled, and the values that could fill it."""

    key: str
    options: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Reading:
    """One meaning of some words. Its `problems` are doubts, and what the rules refuse."""

    entries: tuple[Entry, ...]
    lack: Lack | None = None
    problems: tuple[Problem, ...] = field(default=(), compare=False)
    guessed: bool = field(default=False, compare=False)
    silent: bool = False
    verb: str = field(default="", compare=False)

    @property
    def is_good(self) -> bool:
        return not (self.lack or self.problems)

    def filled(self, value: Any) -> "Reading":
        """With this value in the slot that it lacks."""
        return Reading(tuple(_filled(entry, value) for entry in self.entries))


def doubt(code: str, **facts: Any) -> Problem:
    """A reason to ask, with the message `doubt.CODE`."""
    return Problem("error", f"doubt.{code}", facts=facts)


class Slots:
    """The filled slots of a form, from which a game makes entries. It notes which are read."""

    def __init__(self, fills: Sequence[Fill]) -> None:
        self.fills = fills
        self.used: set[str] = set()
        self.lack: Lack | None = None
        self.problems: list[Problem] = []
        self.guessed = False
        self.is_fragment = False  # it makes nothing alone, so any whole reading is likelier
        self._blanks: set[str] = set()

    def in_order(self, *keys: str) -> list[tuple[str, str]]:
        """The keys and values of these slots, as they were written."""
        self.used.update(keys)
        return [(fill.key, fill.term.id) for fill in self.fills if fill.key in keys]

    def all(self, key: str) -> list[str]:
        return list(dict.fromkeys(value for _, value in self.in_order(key)))

    def get(self, key: str) -> str:
        """The slot's value, or nothing. Raises NoReading if it was given two."""
        values = self.all(key)
        if len(values) > 1:
            raise NoReading
        return values[0] if values else ""

    def has(self, key: str) -> bool:
        return bool(self.in_order(key))

    def ignore(self, *keys: str) -> None:
        """Counts these slots as read, though they change nothing."""
        self.used.update(keys)

    def need(self, key: str, options: Iterable[Any] = ()) -> Any:
        """The slot's value, or else what `missing` gives."""
        return self.get(key) or self.missing(key, options)

    def missing(self, key: str, options: Iterable[Any] = ()) -> Any:
        """The only option, as a guess, or else BLANK. With two blanks, nothing is offered."""
        found = tuple(islice(options, _MOST_OPTIONS))
        if len(found) == 1:
            self.guessed = True
            return found[0]
        self._blanks.add(key)
        self.lack = Lack(self.lack.key) if self.lack and self.blanks > 1 else Lack(key, found)
        return BLANK

    @property
    def blanks(self) -> int:
        return len(self._blanks)

    def doubt(self, code: str, **facts: Any) -> None:
        """Keeps the reading from being ticked."""
        self.problems.append(doubt(code, **facts))

    def entry(self, *keys: str) -> Entry:
        """Those of these slots that are filled."""
        return {key: value for key in keys if (value := self.get(key))}


class NoReading(Exception):
    """The slots make nothing of this verb."""


class Terms(Protocol):
    """A game's words and names."""

    @property
    def grammar(self) -> Grammar: ...

    @property
    def lexicon(self) -> Lexicon: ...

    def new_names(self, tokens: Sequence[Token]) -> Iterable[Term]:
        """The names that earlier lines have brought in."""
        ...

    def meant(self, term: Term) -> Iterable[Term]:
        """What a term of the lexicon is here, by the kinds that forms use: an own city, a hex."""
        ...


class Context(Terms, Protocol):
    """A game, as one sender finds it after all that was read so far. It never changes."""

    @property
    def key(self) -> Hashable:
        """Equal for two that read every text alike."""
        ...

    def meanings(self, verb: Verb, slots: Slots) -> list[list[Entry]]:
        """The entries that the slots make, in each way that they can. It may raise NoReading."""
        ...

    def refusals(self, entries: Sequence[Entry]) -> Sequence[Problem]:
        """What the rules would say against these entries."""
        ...

    def after(self, entries: Sequence[Entry]) -> Self: ...


def plain_entry(verb: Verb, slots: Slots, options: Callable[[str], Iterable[Any]]) -> Entry:
    """The entry of a verb that needs no code: the slots of its printed form, its own key first.

    `options` gives what may fill a slot, by the kind of its term.
    """
    entry: Entry = {verb.name: True}
    for form in (form for form in verb.forms[:1] if form.is_printed):
        for terminal in (terminal for terminal in terminals(form.node) if terminal.key):
            key, kind = terminal.key, min(terminal.kinds)
            value = (
                slots.need(key, options(kind)) if terminal.kinds in form.needs else slots.get(key)
            )
            if value:
                entry[key] = int(value) if kind == NUMBER and value != BLANK else value
    return entry


def readings_of(verb: Verb, slots: Slots, context: Context) -> list[Reading]:
    try:
        meanings = context.meanings(verb, slots)
    except NoReading:
        return []
    fits = (fill.term.fit for fill in slots.fills if fill.key in slots.used)
    guessed = slots.guessed or max(fits, default=Fit.EXACT) > Fit.PART
    return [
        Reading(tuple(entries), slots.lack, tuple(slots.problems), guessed, verb.silent, verb.name)
        for entries in meanings
    ]


def _filled(value: Any, filling: Any) -> Any:
    if isinstance(value, dict):
        filled = {key: _filled(inner, filling) for key, inner in value.items()}
        return {key: inner for key, inner in filled.items() if inner != ""}
    if isinstance(value, list):
        return [_filled(inner, filling) for inner in value]
    return filling if value == BLANK else value
