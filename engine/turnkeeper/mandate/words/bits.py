"""A post as the reader sees it: bits, in clauses, in sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from turnkeeper.inbox.forms import Grammar

# What no sentence may hold unexplained, and the things that an order can be about.
FIGURES = ("hex", "amount", "numeral", "times", "stat", "progress", "stake", "stray")
SUBJECTS = ("building", "doctrine", "technology", "miracle", "design", "veteran", "option")
NAMES = (*SUBJECTS, "city", "empire", "god", "deposit", "equipment", "event", "name")
# They tell how a line stands to other lines, and make no word known inside an order.
ASIDES = ("suffice", "more", "rather", "entry", "hold", "void", "relay", "sequel")


@dataclass(eq=False)
class Bit:
    """A word, a name, a figure or a mark. `senses` holds its ids by kind; an unknown word has none.

    `parts` are the names that it is only a part of. An order that explains the bit has `used` it.
    `hints` are its kinds among `ASIDES`.
    """

    text: str
    start: int
    end: int
    senses: dict[str, list[str]] = field(default_factory=dict)
    parts: dict[str, list[str]] = field(default_factory=dict)
    hints: frozenset[str] = frozenset()
    grammar: Grammar = ()
    quoted: bool = False
    used: bool = False
    before: "Bit | None" = field(default=None, repr=False)
    after: "Bit | None" = field(default=None, repr=False)

    def is_a(self, *kinds: str) -> bool:
        return not self.senses.keys().isdisjoint(kinds)

    def ids(self, kind: str) -> list[str]:
        return self.senses.get(kind, [])

    def follows(self, *kinds: str) -> bool:
        """Whether such a word leads to it, over any small ones: «в сторону гекса K10»."""
        other = self.before
        while other and not other.is_a(*kinds) and other.is_a("filler", "on", "dash"):
            other = other.before
        return other is not None and other.is_a(*kinds)

    def may_be(self, *grammemes: str) -> bool:
        return any(grammeme in form for form in self.grammar for grammeme in grammemes)

    def must_be(self, *grammemes: str) -> bool:
        return bool(self.grammar) and all(not form.isdisjoint(grammemes) for form in self.grammar)

    @property
    def number(self) -> int:
        return int((self.ids("numeral") or self.ids("times") or self.ids("ordinal"))[0])

    @property
    def is_capital(self) -> bool:
        """Written as a name is, which says nothing of a sentence's first word."""
        opens = self.before is None or self.before.is_a("stop")
        return self.text[0].isupper() and not opens


class Run:
    """Some bits in a row, for an order to claim from."""

    bits: list[Bit]

    def all(self, *kinds: str) -> list[Bit]:
        return [bit for bit in self.bits if not bit.used and bit.is_a(*kinds)]

    def has(self, *kinds: str) -> bool:
        return any(bit.is_a(*kinds) for bit in self.bits)

    def hints(self, *kinds: str) -> bool:
        return any(not bit.hints.isdisjoint(kinds) for bit in self.bits)

    def says(self, kind: str, *ids: str) -> bool:
        return any(id_ in bit.ids(kind) for bit in self.bits for id_ in ids)

    def take(self, *kinds: str) -> list[Bit]:
        return claimed(self.all(*kinds))

    @property
    def unknown(self) -> list[Bit]:
        return [bit for bit in self.bits if not (bit.senses or bit.used)]


@dataclass(eq=False)
class Clause(Run):
    """`joint` is what ties it to the one before: `and`, `but`, `comma`, `break` or nothing.

    An `aside` gives a reason or a purpose. `old` is what the clause says that it replaces.
    """

    bits: list[Bit]
    joint: str
    sentence: "Sentence" = field(repr=False)
    aside: bool = False
    old: list[Bit] = field(default_factory=list)

    @property
    def earlier(self) -> list["Clause"]:
        return self.sentence.clauses[: self.sentence.clauses.index(self)]

    @property
    def later(self) -> list["Clause"]:
        return self.sentence.clauses[self.sentence.clauses.index(self) + 1 :]


@dataclass(eq=False)
class Sentence(Run):
    """`row` numbers its line among those that are read. A `listed` one has a bullet or number."""

    bits: list[Bit]
    row: int
    text: str  # the whole line, which the bits' places are in
    listed: bool = False
    asks: bool = False
    clauses: list[Clause] = field(default_factory=list)


class Bundle(Run):
    def __init__(self, bits: Iterable[Bit]) -> None:
        self.bits = list(bits)


def claimed(bits: Iterable[Bit]) -> list[Bit]:
    found = list(bits)
    for bit in found:
        bit.used = True
    return found


def linked(bits: list[Bit]) -> list[Bit]:
    for before, after in zip([None, *bits], [*bits, None], strict=True):
        if before:
            before.after = after
        if after:
            after.before = before
    return bits


def onward(bit: Bit | None) -> Iterator[Bit]:
    while bit := bit and bit.after:
        yield bit
