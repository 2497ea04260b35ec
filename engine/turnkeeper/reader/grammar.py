"""A game's forms, loaded from its YAML files. docs/architecture.md describes the keys."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from turnkeeper.reader.notation import Choice, Node, Repeat, Terminal, parse, terminals, word_kind
from turnkeeper.store.yaml.parser import read_data

_COMMON = Path(__file__).with_name("words.yaml")
_WORD = word_kind("")
# The kinds of term that the reader itself knows. A `break` is a filler that may end an order.
FILLER, BREAK, CUE, NUMBER, NAME, QUOTED = "filler", "break", "cue", "number", "name", "quoted"

# The cues that the code knows. `ANYONE` begins a question to all, and `ADDRESS` is to the GM.
NEGATION, RETRACTION, ANYONE, ADDRESS = "negation", "retraction", "anyone", "gm"


@dataclass(frozen=True, eq=False)
class Form:
    """One way to write a verb. One that is `alone` must be its whole line, spelt exactly."""

    node: Node
    is_printed: bool = False
    alone: bool = False


@dataclass(frozen=True, eq=False)
class Verb:
    """All the forms of one kind of order or entry.

    A `silent` one orders nothing, as a heading does not. One that `leads` needs no comma after it.
    `hints` are words and slots for the suggester only, and `phrases` are rules that it keeps whole.
    """

    name: str
    printed: Mapping[str, Node]
    forms: tuple[Form, ...]
    hints: tuple[Node, ...]
    phrases: frozenset[Node]
    silent: bool = False
    leads: bool = False

    @cached_property
    def parts(self) -> list[Node]:
        """The terminals and phrases that a suggestion may use."""
        return [part for node in self._loose for part in self._parts(node)]

    @property
    def _loose(self) -> list[Node]:
        """The forms whose parts the suggester may use in any order."""
        written = [form.node for form in self.forms if not (form.is_printed or form.alone)]
        return (
            list(self.hints) if self.silent else [*(written or self.printed.values()), *self.hints]
        )

    @cached_property
    def words(self) -> frozenset[str]:
        """The kinds of all the words that a suggestion may use."""
        return _word_kinds(self._loose)

    @cached_property
    def telling(self) -> frozenset[str]:
        """The words that point to this verb: those that a form needs, and the inflected ones."""
        needed = (kind for node in self._loose for kinds in needs(node) for kind in kinds)
        inflected = (kind for kind in self.words if not kind.startswith(word_kind("=")))
        return self.words.intersection(needed).union(inflected)

    @cached_property
    def required(self) -> frozenset[str]:
        """The words of which a suggestion needs one. Empty if some form needs no word."""
        each = [list(filter(_are_words, needs(node))) for node in self._loose if needs(node)]
        return frozenset().union(*(kinds for own in each for kinds in own) if all(each) else ())

    @cached_property
    def keys(self) -> dict[str, list[str]]:
        """For each kind of term, the slots that it may fill outside a phrase."""
        keys: dict[str, dict[str, None]] = defaultdict(dict)
        for part in self.parts:
            if isinstance(part, Terminal) and part.key:
                keys[min(part.kinds)][part.key] = None
        return {kind: list(found) for kind, found in keys.items()}

    @cached_property
    def repeated(self) -> frozenset[str]:
        """The slots that may be filled more than once."""
        return frozenset().union(*map(_repeated, self._loose))

    @cached_property
    def own_phrases(self) -> list[Node]:
        return [part for part in dict.fromkeys(self.parts) if part in self.phrases]

    def _parts(self, node: Node) -> Iterator[Node]:
        if isinstance(node, Terminal) or node in self.phrases:
            yield node
        else:
            for part in node.parts:
                yield from self._parts(part)


class Grammar:
    """A game's verbs, terms and patterns.

    `terms` holds the listed words of each kind by id, and `lists` the tables that the game's code
    reads. `flags` are the kinds of term that are only words, and name no thing.
    """

    def __init__(self, folder: Path) -> None:
        paths = [_COMMON, *sorted(folder.glob("*.yaml"))]
        files = [read_data(path.read_text(encoding="utf-8")) for path in paths]
        self.terms: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self.flags: set[str] = set()
        self.lists = _merged(files, "lists")
        self.patterns = {
            kind: "".join(_listed(p)) for kind, p in _merged(files, "patterns").items()
        }
        for kind, table in (pair for file in files for pair in file.get("terms", {}).items()):
            self._add_terms(kind, table)
        phrases = _merged(files, "phrases")
        self._texts = _merged(files, "rules") | phrases
        self._rules: dict[str, Node] = {}
        self._phrases = frozenset(map(self._rule, phrases))
        self.verbs = {
            name: self._verb(name, data) for name, data in _merged(files, "verbs").items()
        }

    @cached_property
    def known_words(self) -> list[tuple[str, str, list[str]]]:
        """The words of all the forms and terms, each list with its kind and id."""
        verbs = self.verbs.values()
        nodes = (node for v in verbs for node in (*(form.node for form in v.forms), *v.hints))
        found = [(kind, "", [kind.removeprefix(_WORD)]) for kind in sorted(_word_kinds(nodes))]
        for kind, table in self.terms.items():
            sign = "=" if kind in (FILLER, BREAK) else ""
            found += [(kind, id_, [sign + word for word in words]) for id_, words in table.items()]
        return found

    @cached_property
    def small_words(self) -> frozenset[str]:
        """The fillers and the cues."""
        tables = (self.terms[kind].values() for kind in (FILLER, CUE))
        return frozenset(word.lstrip("=") for table in tables for words in table for word in words)

    @cached_property
    def common(self) -> frozenset[str]:
        """The kinds of the words that three or more verbs have, which say little of any."""
        counts = Counter(kind for v in self.verbs.values() for kind in v.words | v.keys.keys())
        return frozenset(kind for kind, count in counts.items() if count > 2)

    @cached_property
    def pointers(self) -> frozenset[str]:
        """The kinds of the words that point to one verb or two."""
        return frozenset().union(*(verb.telling for verb in self.verbs.values())) - self.common

    @cached_property
    def printed_words(self) -> frozenset[str]:
        """The kinds of the words that only printed forms have."""
        verbs = self.verbs.values()
        forms = (node for verb in verbs for node in verb.printed.values())
        return _word_kinds(forms).difference(*(verb.words for verb in verbs))

    def is_word(self, kind: str) -> bool:
        """Whether a term of this kind is a mere word, and no thing or number."""
        return kind.startswith(_WORD) or kind in self.flags or kind in (CUE, NAME, QUOTED)

    def _add_terms(self, kind: str, table: Any) -> None:
        if not isinstance(table, dict):
            self.flags.add(kind)
            table = {"": table}
        for id_, words in table.items():
            self.terms[kind][str(id_)] += alternatives(words)

    def _rule(self, name: str) -> Node:
        if name not in self._rules:
            self._rules[name] = parse("|".join(_listed(self._texts[name])), self._rule)
        return self._rules[name]

    def _verb(self, name: str, data: Mapping[str, Any]) -> Verb:
        def nodes(key: str) -> list[Node]:
            return [parse(text, self._rule) for text in _listed(data.get(key, []))]

        texts = data.get("printed", {})
        printed = {language: parse(t, self._rule, printed=True) for language, t in texts.items()}
        forms = (
            *(Form(node, is_printed=True) for node in printed.values()),
            *map(Form, nodes("written")),
            *(Form(node, alone=True) for node in nodes("alone")),
        )
        silent, leads = data.get("silent", False), data.get("leads", False)
        return Verb(name, printed, forms, tuple(nodes("suggested")), self._phrases, silent, leads)


def alternatives(words: Any) -> list[str]:
    """The phrases of a word list, which is written with `|` between them."""
    return [" ".join(word.split()) for word in "|".join(_listed(words)).split("|") if word.strip()]


def _listed(value: Any) -> list[str]:
    return [str(item) for item in value] if isinstance(value, list) else [str(value)]


def _merged(files: list[Any], section: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for name, value in (pair for file in files for pair in file.get(section, {}).items()):
        if name in merged:
            raise ValueError(f"{name} is defined twice under {section}")
        merged[name] = value
    return merged


@cache
def needs(node: Node) -> list[frozenset[str]]:
    """Returns sets of kinds. Any match of the node has a term from each set."""
    if isinstance(node, Terminal):
        return [node.kinds]
    each = [needs(part) for part in node.parts]
    if isinstance(node, Choice):
        firsts = (max(own, key=_are_words) for own in each)
        return [frozenset().union(*firsts)] if all(each) else []
    return [kinds for own in each for kinds in own]


def _are_words(kinds: frozenset[str]) -> bool:
    return all(kind.startswith(_WORD) for kind in kinds)


def _word_kinds(nodes: Iterable[Node]) -> frozenset[str]:
    return frozenset().union(*(t.kinds for node in nodes for t in terminals(node) if not t.key))


def _repeated(node: Node) -> set[str]:
    if isinstance(node, Repeat):
        return {terminal.key for terminal in terminals(node)}
    return {key for part in node.parts for key in _repeated(part)}
