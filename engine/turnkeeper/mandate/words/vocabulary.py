"""All the words and names of one campaign, and what its patterns come to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations
from os.path import commonprefix
from pathlib import Path

from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.inbox.forms import Forms, FormTable
from turnkeeper.inbox.scanner import Fit, Term
from turnkeeper.inbox.words import spelling, spellings
from turnkeeper.mandate.model.empires import Empire
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.amounts import read_amount, summed
from turnkeeper.mandate.rules.rulebook import Building, Item, TurnEvent
from turnkeeper.mandate.words.squad_names import veteran_names
from turnkeeper.reader import readings
from turnkeeper.reader.grammar import CUE, FILLER, Grammar, alternatives

_POINTS = re.compile(r"(\d+) ?(?:очк\w+ |points? (?:of )?)?\[? ?([^\W\d]+)", re.IGNORECASE)
_STEM = re.compile(r"^([а-я]{3,}?)(?:н[оыа][йея]|[аяыиьео])?\b")  # of a name's first word
_LEVELS = {"I": "1", "II": "2", "III": "3", "IV": "4"}
_LONGEST_RANGE = 50


@cache
def grammar() -> Grammar:
    return Grammar(Path(__file__).with_name("forms"))


class Vocabulary(readings.Vocabulary):
    """The words and names of one turn. Cities, designs and kept squads go by `empire/id`."""

    def __init__(self, state: State, event: TurnEvent | None, dictionary: FormTable) -> None:
        super().__init__(grammar(), dictionary)
        self.state, self.event = state, event
        for number, words in self.grammar.terms["ordinal"].items():
            turns = (f"{word} {'turn' if word.isascii() else 'ход'}" for word in words)
            self.lexicon.add_words("turn", number, *turns)
        self._bearers: dict[tuple[str, str], set[str]] = defaultdict(set)
        for item in state.rules.items.values():
            self._add_item(item)
        picks = (id_ for action in state.rules.actions.values() for id_ in action.choices)
        for id_ in dict.fromkeys(picks):
            self._add("pick", id_, *state.rules.items[id_].name, parts=None)
        for empire in state.empires.values():
            self._add_empire(empire)
        if event:
            self._add_event(event)

    @cached_property
    def names(self) -> dict[str, dict[str, Name]]:
        """What the campaign's things are called in print, by kind and id."""
        state, empires = self.state, self.state.empires.values()
        items = {id_: item.name for id_, item in state.rules.items.items()}
        for id_, technology in state.rules.technologies.items():
            items[id_] = Name(*(n if n in ("", id_) else f"{id_} {n}" for n in technology.name))
        options = self.event.options if self.event else {}
        return {
            "item": items,
            "empire": {empire.id: empire.name for empire in empires},
            "god": {e.id: e.god.name if any(e.god.name) else e.name for e in empires},
            "city": {empire.ref(city.id): city.name for empire, city in state.cities()},
            "option": {id_: option.name for id_, option in options.items()},
        }

    def bearers(self, kind: str, name: str) -> set[str]:
        """The things of this kind that are called so."""
        return self._bearers[kind, fold(name)]

    def meant(self, term: Term) -> Iterator[Term]:
        kinds: Iterable[tuple[str, str]] = [(term.kind, term.id)]
        digits = "".join(filter(str.isdecimal, term.id))
        match term.kind:
            case "code":
                typed = spelling(term.id.replace("-", "")).upper()
                kinds = self._code(typed.translate(str.maketrans(self.grammar.lists["letters"])))
                term = term if typed.isascii() else term._replace(fit=Fit.GUESS)
            case "range":
                kinds = [("hex", hexes) for hexes in self._range(term.id)]
                if re.search("[>→]", term.id):  # it may be only where from, and where to
                    term = term._replace(fit=Fit.GUESS)
            case "amount":
                parts = (read_amount(f"{n} {_force(word)}") for n, word in _POINTS.findall(term.id))
                kinds = [("amount", str(summed(part[0] for part in parts if part)))]
            case "number" | "numeral":
                kinds = [(kind, str(int(digits))) for kind in ("number", "figure", "count")]
            case "signed":
                kinds = [("figure", str(int(term.id.replace("−", "-"))))]
            case "arrow":
                kinds = [("arrow", ""), (FILLER, "")]
            case "times":
                kinds = [("count", digits), ("times", digits)]
            case "name" if term.fit == Fit.GUESS:
                kinds = [("name", name) for name in (self._nominative(term.id), term.id)]
            case "turn":
                is_now = int(digits) == self.state.turn
                kinds = [("turn", digits), (FILLER, "") if is_now else (CUE, "later")]
        return (term._replace(kind=kind, id=id_) for kind, id_ in kinds)

    def _nominative(self, name: str) -> str:
        """Returns «Новая Ладога» for «Новую Ладогу». Only the player knows that «Баку» is right."""
        endings = self.grammar.lists["accusative"]
        pattern = rf"(?<!\S)(\w{{2,}}?)({'|'.join(endings)})(?!\S)"
        return re.sub(pattern, lambda word: word[1] + endings[word[2]], name)

    def _code(self, code: str) -> Iterator[tuple[str, str]]:
        """Yields all that a code may be: `F3` is a hex and a technology, `x2` a hex and a count."""
        if self.state.map.geometry.find(code) is not None:
            yield "hex", code
        if code in self.state.rules.technologies:
            yield "technology", code
        if re.fullmatch(r"X\d", code):
            yield from (("count", code[1]), ("times", code[1]))

    def _range(self, text: str) -> Iterator[str]:
        """The hexes of one row or column, or two neighbours, with spaces between them."""
        geometry, (first, last) = self.state.map.geometry, re.findall(r"[^\W\d_]*\d+", text)
        start = geometry.find(first)
        end = geometry.find(first.rstrip("0123456789") + last if last.isdecimal() else last)
        if start is None or end is None:
            return
        hexes: Sequence[int] = [start, end] if end in geometry.neighbours[start] else []
        is_column = start % geometry.width == end % geometry.width
        if is_column or start // geometry.width == end // geometry.width:
            step = (geometry.width if is_column else 1) * (1 if end >= start else -1)
            hexes = range(start, end + step, step)
        if 0 < len(hexes) <= _LONGEST_RANGE:
            yield " ".join(map(geometry.name, hexes))

    def _add(self, kind: str, id_: str, *names: str, parts: Fit | None = Fit.PART) -> None:
        """Adds names to the lexicon, and notes what bears them."""
        self.lexicon.add_names(kind, id_, *names, parts=parts)
        for name in filter(None, names):
            self._bearers[kind, fold(name)].add(id_)

    def _add_item(self, item: Item) -> None:
        kind = "building" if isinstance(item, Building) else item.kind
        kind = "stance" if kind == "option" else kind  # here an option is an event's
        self._add(kind, item.id, *item.name, parts=None if kind == "equipment" else Fit.GUESS)
        self.lexicon.add_names(kind, item.id, *self.nicknames(item.id), parts=None)
        if kind == "technology":
            self._add(kind, item.id, *(f"{item.id} {n}" for n in item.name if n), parts=None)
        if not re.fullmatch(self.grammar.patterns["code"], item.id):
            self._add(kind, item.id, item.id, parts=None)
        if kind == "equipment":
            stem, _, level = item.name.en.rpartition(" ")
            stems = alternatives(self.grammar.lists["pieces"].get(stem, ""))
            for name in (*item.name, *(f"{other} {level}" for other in stems)):
                self.lexicon.add_names(kind, item.id, *_with_level(name), parts=None)
            self.lexicon.add_names(kind, item.id, *stems if level == "I" else (), parts=None)

    def _add_empire(self, empire: Empire) -> None:
        self._add("empire", empire.id, *empire.name)
        self.lexicon.add_names("empire", empire.id, *_derived(empire.name), parts=None)
        for stem in _STEM.findall(spelling(empire.name.ru)):
            peoples = (stem + ending for ending in alternatives(self.grammar.lists["peoples"]))
            self.lexicon.add_names("empire", empire.id, *peoples, parts=None)
        self.lexicon.add_words("id", empire.id, f"={empire.id}")
        self._add("god", empire.id, *self.names["god"][empire.id])
        cities = {id_: city.name for id_, city in empire.cities.items()}
        cities |= {project.what: project.name for project in empire.projects if any(project.name)}
        for id_, name in cities.items():
            self._add("city", empire.ref(id_), *name)
            self.lexicon.add_names("city", empire.ref(id_), id_, *_derived(name), parts=None)
        if empire.capital:
            titles = (f"столица {empire.name.ru}", f"{empire.name.en} capital")
            own = (title for title, name in zip(titles, empire.name[::-1], strict=True) if name)
            self.lexicon.add_names("city", empire.ref(empire.capital), *own, parts=None)
        for id_, design in empire.designs.items():
            self._add("design", empire.ref(id_), *design.name)
            self.lexicon.add_names("design", empire.ref(id_), id_, parts=None)
        for id_, name in veteran_names(empire).items():
            self._add("veteran", empire.ref(id_), id_, *name, parts=None)

    def _add_event(self, event: TurnEvent) -> None:
        self.lexicon.add_names("event", "event", *event.name)
        self.lexicon.add_words("event", "event", *(w for n in event.name for w in n.split()[:1]))
        # The event's own words tell no option from another.
        titles = (word for name in event.name for word in spellings(name))
        topic = {form for word in titles for form in self.lexicon.dictionary.forms(word, True)}
        groups = [alternatives(group) for group in self.grammar.lists["synonyms"]]
        # In «Считать по звёздам» and «Считать по урожаям», the last word alone tells which.
        spelt = [[spellings(name) for name in option.name] for option in event.options.values()]
        starts = [len(commonprefix(each)) for each in zip(*spelt, strict=True)]  # noqa: RUF071
        for (id_, option), own in zip(event.options.items(), spelt, strict=True):
            tails = [" ".join(name[n:]) for name, n in zip(own, starts, strict=True) if n]
            names = [name for name in option.name if name] or [id_]
            self._add("option", id_, *names, parts=None)
            words = {word for name in (id_, *names) for word in spellings(name)}
            akin = (word for group in groups if words.intersection(group) for word in group)
            self.lexicon.add_words("synonym", id_, *names, *tails, f"={id_}", *akin)
            self.lexicon.add_words("hint", id_, *sorted(w for w in words - topic if len(w) > 4))


def known_forms(
    state: State, event: TurnEvent | None, dictionary: FormTable
) -> dict[tuple[str, bool], Forms]:
    """All that a `FormTable` needs to read this turn's posts."""
    words = Vocabulary(state, event, dictionary).lexicon.inflected
    return {word: dictionary.forms(*word) for word in words}


def _force(word: str) -> str:
    """A Force's letter, by any form of its name."""
    stems = {"муж": "F", "бла": "P", "уме": "T", "спр": "J", "ф": "F", "п": "P", "ж": "J"}
    return stems.get(word[:3].lower(), word)


def _with_level(name: str) -> Iterator[str]:
    """Yields a piece's short names: «Оружие ближнего боя I» is also «ближнее 1»."""
    *words, level = name.split() or [""]
    if level in _LEVELS:
        for first, last in combinations(range(len(words) + 1), 2):
            run = " ".join(words[first:last])
            yield from (f"{run} {level}", f"{run} {_LEVELS[level]}")


def _derived(names: Iterable[str]) -> Iterator[str]:
    """Yields the Russian adjectives of names: «ладожский» of «Ладога», «ордынский» of «Орда»."""
    softer = {"г": "ж", "к": "ч", "х": "ш"}
    for name in names:
        if found := re.search("([а-я]{3,}?)[аяыиьео]?$", spelling(name)):
            stem = found[1]
            yield stem[:-1] + softer.get(stem[-1], stem[-1]) + "ский"
            if name.endswith("а"):
                yield from (f"{stem}ынский", f"{stem}инский")
