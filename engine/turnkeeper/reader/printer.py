"""Writes an entry as its verb's printed form, which the reader takes back as certain."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from turnkeeper.reader.grammar import Grammar
from turnkeeper.reader.notation import AnyOrder, Choice, Node, Repeat, Sequence, Terminal
from turnkeeper.reader.readings import BLANK, Entry

Namer = Callable[[str, Any], str]  # a value's words, by its kind. Nothing, if words cannot say it
_Values = tuple[tuple[str, Any], ...]  # each key and value that is still to be printed


class _Printed(NamedTuple):
    text: str
    left: _Values


def printed(grammar: Grammar, verb: str, entry: Entry, language: str, name: Namer) -> str:
    """Returns the entry as its verb's printed form, or nothing if a key has no place in it."""

    def say(kind: str, value: Any) -> str:
        words = [word.lstrip("=") for word in grammar.terms.get(kind, {}).get(value, ())]
        own = (word for word in words if word.isascii() == (language == "en"))
        return BLANK if value == BLANK else name(kind, value) or next(own, "")

    node = grammar.verbs[verb].printed.get(language) if verb in grammar.verbs else None
    found = _print(node, tuple(flattened(entry)), say) if node else None
    return found.text if found and not found.left else ""


def flattened(entry: Entry) -> Iterator[tuple[str, Any]]:
    """Yields each key and value, a list's one by one. `a.b` is the key b inside a."""
    for key, value in entry.items():
        if isinstance(value, dict):
            yield from ((f"{key}.{inner}", item) for inner, item in flattened(value))
        elif isinstance(value, list | tuple):
            yield from ((key, item) for item in value)
        else:
            yield key, value


def _print(node: Node, values: _Values, say: Namer) -> _Printed | None:
    """Prints the node, using up as many values as it can. Returns None if one is missing."""
    match node:
        case Terminal():
            at = next((n for n, (key, _) in enumerate(values) if key == node.key), None)
            if at is None or not isinstance(values[at][1], str | int):
                return None
            words = say(min(node.kinds), values[at][1])
            return _Printed(words, values[:at] + values[at + 1 :]) if words else None
        case Sequence():
            return _Printed(node.text, values) if node.text else _in_turn(node.parts, values, say)
        case Choice():
            found = [one for part in node.parts if (one := _print(part, values, say))]
            return min(found, key=lambda one: (len(one.left), len(one.text)), default=None)
        case AnyOrder():
            parts = sorted(node.parts, key=lambda part: _first_value(part, values, say))
            return _in_turn(tuple(parts), values, say)
        case Repeat():
            texts = []
            while (one := _print(node.parts[0], values, say)) and one.left != values:
                texts.append(one.text)
                values = one.left
            return _Printed(", ".join(texts), values) if texts else None


def _in_turn(parts: tuple[Node, ...], values: _Values, say: Namer) -> _Printed | None:
    text = ""
    for part in parts:
        if (one := _print(part, values, say)) is None:
            return None
        text, values = text + one.text, one.left
    return _Printed(text, values)


def _first_value(node: Node, values: _Values, say: Namer) -> int:
    """The place of the first value that the node prints."""
    one = _print(node, values, say)
    return next((n for n, value in enumerate(values) if one and value not in one.left), 0)
