"""What a sentence may mean, and what a game must tell the reader to find that out."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple, Self

from turnkeeper.core.problems import Problem
from turnkeeper.inbox.forms import FormTable
from turnkeeper.inbox.scanner import Fit, Lexicon, Term
from turnkeeper.inbox.words import Token
from turnkeeper.reader.grammar import NAME, NUMBER, Grammar, Verb, alternatives, needs
from turnkeeper.reader.notation import EMPTY, terminals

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


class NoReading(Exception):
    """The slots make nothing of this verb."""


@dataclass(frozen=True)
class Reading:
    """One meaning of some words. Its `problems` are doubts, and what the rules refuse."""

    entries: tuple[Entry, ...]
    lack: Lack | None = None
    problems: tuple[Problem, ...] = field(default=(), compare=False)
    guessed: bool = field(default=False, compare=False)
    silent: bool = False
    verb: str = field(default="", compare=False)
    assumed: tuple[str, ...] = field(default=(), compare=False)  # the slots that were guessed

    @property
    def is_good(self) -> bool:
        return not (self.lack or self.problems)

    @property
    def is_certain(self) -> bool:
        return self.is_good and not self.guessed

    def filled(self, value: Any) -> "Reading":
        """Returns the reading with this value in the slot that it lacks."""
        return Reading(tuple(substituted(entry, BLANK, value) for entry in self.entries))


def doubt(code: str, **facts: Any) -> Problem:
    """Makes a reason to ask the GM, whose message is `doubt.CODE`."""
    return Problem("error", f"doubt.{code}", facts=facts)


class Slots:
    """The filled slots of a form, from which a game makes entries.

    Reading a slot adds it to `used`. A form with a slot that is never read does not match.
    """

    def __init__(self, fills: Sequence[Fill]) -> None:
        self.fills = fills
        self.used: set[str] = set()
        self.lack: Lack | None = None
        self.problems: list[Problem] = []
        self.guessed = False
        self.assumed: list[str] = []
        self.is_fragment = False  # it makes nothing alone, so any whole reading is likelier
        self.is_thin = False  # any word that it leaves out may be what it is really about
        self.blanks: set[str] = set()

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

    def require(self, key: str) -> str:
        """The slot's value. Raises NoReading if it has none."""
        if value := self.get(key):
            return value
        raise NoReading

    def peek(self, *keys: str) -> list[str]:
        """The values of these slots, which are not counted as read."""
        return [fill.term.id for fill in self.fills if fill.key in keys]

    def ignore(self, *keys: str) -> None:
        """Counts these slots as read, though they change nothing."""
        self.used.update(keys)

    def need(self, key: str, options: Iterable[Any] = ()) -> Any:
        """The slot's value, or else what `missing` gives."""
        return self.get(key) or self.missing(key, options)

    def missing(self, key: str, options: Iterable[Any] = ()) -> Any:
        """Fills an empty slot with its only option, as a guess, or else returns BLANK.

        A reading with two blanks offers no options.
        """
        found = tuple(islice(options, _MOST_OPTIONS))
        if len(found) == 1:
            self.assume(key)
            return found[0]
        self.blanks.add(key)
        self.lack = Lack(self.lack.key) if self.lack and len(self.blanks) > 1 else Lack(key, found)
        return BLANK

    def assume(self, key: str, when: bool = True) -> None:
        """Makes the reading a guess, and notes which slot the words leave open."""
        if when:
            self.guessed = True
            self.assumed.append(key)

    def doubt(self, code: str, **facts: Any) -> None:
        """Keeps the reading from being ticked."""
        self.problems.append(doubt(code, **facts))

    def entry(self, *keys: str) -> Entry:
        """Those of these slots that are filled."""
        return {key: value for key in keys if (value := self.get(key))}


class Vocabulary:
    """The words of a game's forms, to which each game adds a campaign's names."""

    def __init__(self, grammar: Grammar, dictionary: FormTable) -> None:
        self.grammar = grammar
        self.lexicon = Lexicon(dictionary)
        for kind, id_, phrases in grammar.known_words:
            self.lexicon.add_words(kind, id_, *phrases)
        for kind, pattern in grammar.patterns.items():
            self.lexicon.add_pattern(kind, pattern)

    def meant(self, term: Term) -> Iterable[Term]:
        """Returns what a term of the lexicon stands for, whoever writes it."""
        return [term]

    def nicknames(self, id_: str) -> list[str]:
        """Returns what players call a thing of the rulebook."""
        return alternatives(self.grammar.lists["nicknames"].get(id_, ""))


class Context(ABC):
    """A game as one sender finds it, after all that was read so far. It never changes."""

    vocabulary: Vocabulary

    @property
    @abstractmethod
    def key(self) -> Hashable:
        """Equal for two contexts that read every text alike."""

    def new_names(self, tokens: Sequence[Token]) -> Iterable[Term]:
        """Finds the names that earlier lines have brought in."""
        return ()

    @abstractmethod
    def meant(self, term: Term) -> Iterable[Term]:
        """Returns what a term is for this sender, by the kinds that forms use: an own city."""

    @abstractmethod
    def meanings(self, verb: Verb, slots: Slots) -> list[list[Entry]]:
        """Returns the entries that the slots make, in each possible way, or raises NoReading."""

    @abstractmethod
    def refusals(self, entries: Sequence[Entry]) -> Sequence[Problem]:
        """Returns what the rules would say against these entries."""

    @abstractmethod
    def after(self, entries: Sequence[Entry]) -> Self:
        """Returns the context in which the line after these entries is read."""

    def after_unticked(self) -> Self:
        """Returns the context after a line that may be an order, but gives no entries."""
        return self


def plain_entry(verb: Verb, slots: Slots, options: Mapping[str, Iterable[Any]]) -> Entry:
    """Makes the entry of a verb that needs no code, from the slots of its printed form.

    `options` are what may fill an empty slot, by the kind of its term.
    """
    entry: Entry = {verb.name: True}
    form = next(iter(verb.printed.values()), EMPTY)
    for terminal in (terminal for terminal in terminals(form) if terminal.key):
        key, kind = terminal.key, min(terminal.kinds)
        is_needed = terminal.kinds in needs(form)
        if value := slots.need(key, options.get(kind, ())) if is_needed else slots.get(key):
            entry[key] = int(value) if kind == NUMBER and value != BLANK else value
    return entry


def readings_of(verb: Verb, slots: Slots, context: Context) -> list[Reading]:
    try:
        meanings = context.meanings(verb, slots)
    except NoReading:
        return []
    unsure = [term for key, term in slots.fills if key in slots.used and term.fit > Fit.PART]
    slots.assume(NAME, any(term.kind == NAME for term in unsure))
    guessed, assumed = slots.guessed or bool(unsure), tuple(dict.fromkeys(slots.assumed))
    facts = slots.lack, tuple(slots.problems), guessed, verb.silent, verb.name, assumed
    return [Reading(tuple(entries), *facts) for entries in meanings]


def substituted(value: Any, old: Any, new: Any) -> Any:
    """Returns the data with `new` wherever it had `old`. A key that is left empty is dropped."""
    if isinstance(value, dict):
        filled = {key: substituted(inner, old, new) for key, inner in value.items()}
        return {key: inner for key, inner in filled.items() if inner != ""}
    if isinstance(value, list):
        return [substituted(inner, old, new) for inner in value]
    return new if value == old else value
