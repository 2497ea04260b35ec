"""The notation of forms, after that of Home Assistant's hassil, over inflected words.

build a camp      words; those that stand together are one phrase. `=word` is not inflected
(a|b)  [a]  a+    one of them; optional; once or more
(a; b; [c])       all of them, in any order
{hex} {hex:at}    a term of this kind, which fills the slot of the same name, or the one named
a ~ b             with no comma or conjunction between them
<rule>            a rule, which is written in the same way
\\(                a mark as it stands. Marks are printed, and need not be typed
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

_PIECE = re.compile(
    r"(\{[^{}]+\}|<[\w-]+>|[()\[\]|;~]|(?<=[})\]>])\+)|((?:\\.|[^(){}\[\]<|;~\\])+)"
)
_PHRASE = re.compile(r"=?\w(?:[\w' ]*\w|[-./]\w+)*")


@dataclass(frozen=True, eq=False)
class Terminal:
    """One term of any of these kinds. It fills the slot `key`, unless it is a form's own words."""

    kinds: frozenset[str]
    key: str = ""
    parts: tuple["Node", ...] = ()


@dataclass(frozen=True, eq=False)
class _Group:
    parts: tuple["Node", ...]
    text: str = ""  # what is printed, where the parts are only words


class Sequence(_Group):
    """Its parts in turn."""


class Choice(_Group):
    """One of its parts."""


class AnyOrder(_Group):
    """All its parts, in any order."""


class Repeat(_Group):
    """Its one part, once or more."""


Node = Terminal | Sequence | Choice | AnyOrder | Repeat
EMPTY, NO_BREAK = Sequence(()), Sequence(())


def word_kind(phrase: str) -> str:
    """The kind of term that a form's own phrase is."""
    return f"'{phrase}"


def parse(text: str, rule: Callable[[str], Node], *, printed: bool = False) -> Node:
    """Parses a form. A `printed` one keeps its marks and spaces. Raises ValueError if it is bad."""
    parser = _Parser(text, rule, printed)
    node = parser.any_order()
    if parser.pieces:
        raise ValueError(f"unexpected {parser.pieces[-1][0]!r} in the form {text!r}")
    return node


@cache
def beginning(node: Node) -> tuple[frozenset[str], bool]:
    """The kinds of term with which the node can begin, and whether it can be left out."""
    if isinstance(node, Terminal):
        return node.kinds, False
    each = [beginning(part) for part in node.parts]
    is_optional = (any if isinstance(node, Choice) else all)(optional for _, optional in each)
    if isinstance(node, Sequence) and not is_optional:
        each = each[: [optional for _, optional in each].index(False) + 1]
    return frozenset().union(*(kinds for kinds, _ in each)), is_optional


@cache
def terminals(node: Node) -> tuple[Terminal, ...]:
    """Returns the node's terminals in order, each once."""
    if isinstance(node, Terminal):
        return (node,)
    return tuple(dict.fromkeys(one for part in node.parts for one in terminals(part)))


class _Parser:
    def __init__(self, text: str, rule: Callable[[str], Node], printed: bool) -> None:
        self.text, self.rule, self.printed = text, rule, printed
        self.pieces: list[tuple[str, str]] = _PIECE.findall(text)[::-1]  # a sign, or else words

    def take(self, sign: str) -> bool:
        found = bool(self.pieces) and self.pieces[-1][0] == sign
        if found:
            self.pieces.pop()
        return found

    def any_order(self) -> Node:
        parts = [self.choice()]
        while self.take(";"):
            parts.append(self.choice())
        return AnyOrder(tuple(parts)) if len(parts) > 1 else parts[0]

    def choice(self) -> Node:
        parts = [self.sequence()]
        while self.take("|"):
            parts.append(self.sequence())
        words = [part for part in parts if isinstance(part, Terminal) and not part.key]
        if len(words) > 1:  # one look at a position then serves for all of them
            merged = Terminal(frozenset(kind for word in words for kind in word.kinds))
            parts = [merged, *(part for part in parts if part not in words)]
        return Choice(tuple(parts)) if len(parts) > 1 else parts[0]

    def sequence(self) -> Node:
        parts = []
        while self.pieces and self.pieces[-1][0] not in (")", "]", "|", ";"):
            part = self.item()
            if part is not EMPTY:
                parts.append(Repeat((part,)) if self.take("+") else part)
        return parts[0] if len(parts) == 1 else Sequence(tuple(parts))

    def item(self) -> Node:
        sign, words = self.pieces.pop()
        if words:
            return self.words(re.sub(r"\\(.)", r"\1", words))
        if sign.startswith("{"):
            kind, _, key = sign[1:-1].partition(":")
            return Terminal(frozenset([kind]), key or kind)
        if sign == "~":
            return NO_BREAK
        if sign.startswith("<"):
            return self.rule(sign[1:-1])
        inner = self.any_order()
        if not self.take(")" if sign == "(" else "]"):
            raise ValueError(f"{sign!r} is not closed in the form {self.text!r}")
        return inner if sign == "(" else Choice((inner, EMPTY))

    def words(self, text: str) -> Node:
        phrases = [phrase.lower() for phrase in _PHRASE.findall(" ".join(text.split()))]
        parts = tuple(Terminal(frozenset([word_kind(phrase)])) for phrase in phrases)
        if self.printed:
            return Sequence(parts, text)
        if not parts:
            return EMPTY
        return parts[0] if len(parts) == 1 else Sequence(parts)
