"""Matches forms to a sentence. Every word must be in the form, fill a slot, or be a filler."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from turnkeeper.inbox.scanner import Fit, Term
from turnkeeper.reader.grammar import Verb, needs
from turnkeeper.reader.notation import (
    NO_BREAK,
    AnyOrder,
    Choice,
    Node,
    Repeat,
    Sequence,
    Terminal,
    beginning,
)
from turnkeeper.reader.readings import Context, Fill, Reading, Slots, readings_of
from turnkeeper.reader.sentences import Sentence

TEXT = "text"  # the kind of slot that takes all the rest of a line
MOST_TOKENS = 1000  # in a sentence that can be certain
_MOST_WAYS = 12  # to reach one position. Two are enough to leave a sentence in doubt


class Match(NamedTuple):
    """A form, or a part of one, up to the position `end`. `fit` is that of its worst term."""

    end: int
    fills: tuple[Fill, ...] = ()
    fit: Fit = Fit.EXACT

    def then(self, following: "Match") -> "Match":
        return Match(following.end, self.fills + following.fills, max(self.fit, following.fit))


class Link(NamedTuple):
    """One order among those of a sentence, with the position at which its words end."""

    reading: Reading
    end: int


class _Chain(NamedTuple):
    links: tuple[Link, ...]
    context: Context


class Matcher:
    """Finds how parts of forms match one sentence. `forms` are those whose terms it has."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self._known: dict[tuple[Node, int], list[Match]] = {}
        self._kinds: dict[int, set[str]] = {}
        self._is_lacking = {TEXT, *sentence.kinds}.isdisjoint
        verbs = sentence.grammar.verbs.values()
        self.forms = [(v, form) for v in verbs for form in v.forms if self.may_match(form.node)]

    def may_match(self, node: Node) -> bool:
        """Whether the sentence has all the kinds of term that the node needs."""
        return not any(map(self._is_lacking, needs(node)))

    def matches(self, node: Node, at: int) -> list[Match]:
        """Every way in which the node matches from this position."""
        kinds, is_optional = beginning(node)
        if not is_optional and kinds.isdisjoint(self._kinds_at(at)):
            return []
        if (node, at) not in self._known:
            self._known[node, at] = _distinct(self._matches(node, at))
        return self._known[node, at]

    def _kinds_at(self, at: int) -> set[str]:
        if at not in self._kinds:
            self._kinds[at] = {TEXT, *(term.kind for term in self.sentence.next_terms(at))}
        return self._kinds[at]

    def _matches(self, node: Node, at: int) -> Iterable[Match]:
        match node:
            case Terminal():
                return self._terms(node, at)
            case Choice():
                return (match for part in node.parts for match in self.matches(part, at))
            case Sequence() if node is NO_BREAK:
                return [Match(at)] if self.sentence.after_break(at) is None else []
            case Sequence():
                found = [Match(at)]
                for part in node.parts:
                    found = found and self._extended(found, part)
                return found
            case AnyOrder():
                return self._in_any_order(node, at)
            case Repeat():
                return self._repeated(node, at)

    def _extended(self, matches: list[Match], node: Node) -> list[Match]:
        return _distinct(m.then(more) for m in matches for more in self.matches(node, m.end))

    def _terms(self, terminal: Terminal, at: int) -> Iterator[Match]:
        sentence, last = self.sentence, len(self.sentence.tokens)
        if TEXT in terminal.kinds:
            if at + 1 < last and sentence.tokens[at].spelling in ":-–—":
                term = Term(at + 1, last, TEXT, sentence.said(at + 1, last))
                yield Match(last, (Fill(terminal.key, term),))
            return
        for term in sentence.next_terms(at):
            if term.kind in terminal.kinds:
                fills = (Fill(terminal.key, term),) if terminal.key else ()
                yield Match(term.end, fills, term.fit)

    def _in_any_order(self, node: AnyOrder, at: int) -> Iterator[Match]:
        reached = {node.parts: [Match(at)]}  # by the parts that are left
        while reached:
            further: dict[tuple[Node, ...], list[Match]] = defaultdict(list)
            for left, matches in reached.items():
                for match in _distinct(matches):
                    steps = {part: self.matches(part, match.end) for part in left}
                    if all(any(s.end == match.end for s in found) for found in steps.values()):
                        yield match
                    for part, found in steps.items():
                        if moved := [match.then(s) for s in found if s.end > match.end]:
                            further[tuple(p for p in left if p is not part)] += moved
            reached = further

    def _repeated(self, node: Repeat, at: int) -> Iterator[Match]:
        waiting = {at: [Match(at)]}  # by their ends
        while waiting:
            end = min(waiting)
            matches = _distinct(waiting.pop(end))
            if end > at:
                yield from matches
            for match in self._extended(matches, node.parts[0]):
                if match.end > end:
                    waiting.setdefault(match.end, []).append(match)


@lru_cache(maxsize=4)
def matcher_for(sentence: Sentence) -> Matcher:
    """Returns the same matcher to each step that looks at a sentence."""
    return Matcher(sentence)


def _distinct(matches: Iterable[Match]) -> list[Match]:
    """Keeps the best fit of each way to reach a position."""
    found = list(matches)
    if len(found) < 2:
        return found
    by_end: dict[int, dict[tuple[Fill, ...], Match]] = defaultdict(dict)
    for match in sorted(found, key=lambda match: match.fit):
        if len(by_end[match.end]) < _MOST_WAYS:
            by_end[match.end].setdefault(match.fills, match)
    return [match for ways in by_end.values() for match in ways.values()]


def whole_match(sentence: Sentence, context: Context, *, is_line: bool) -> Reading | None:
    """Returns the sentence's only reading as one form. A printed form outranks the others.

    Forms that must stand alone match only if the sentence `is_line`, with nothing else on it.
    """
    if len(sentence.tokens) > MOST_TOKENS:
        return None
    matcher = matcher_for(sentence)
    found: list[Reading] = []
    printed: list[Reading] = []
    for verb, form in matcher.forms:
        takes_the_rest = frozenset([TEXT]) in needs(form.node)
        if not (takes_the_rest or verb.silent or len(sentence.sentences) == 1):
            continue
        for match in matcher.matches(form.node, 0):
            is_whole = len(sentence.tokens) in sentence.starts(match.end)
            is_spelt = match.fit <= (Fit.PART if verb.silent else Fit.EXACT)
            if is_whole and (not form.alone or (is_line and is_spelt)):
                readings = _readings(verb, match, context)
                found += readings
                printed += readings if form.is_printed and match.fit == Fit.EXACT else []
    only = _only([(Link(reading, 0),) for reading in printed or found])
    return only[0].reading if only else None


def chained_match(sentence: Sentence, context: Context) -> tuple[Link, ...]:
    """Returns the sentence's only reading as forms in a row, joined by commas or conjunctions."""
    last = len(sentence.tokens)
    if last > MOST_TOKENS:
        return ()
    matcher, whole = matcher_for(sentence), []
    forms = [(verb, form) for verb, form in matcher.forms if not form.alone]
    waiting = {0: [_Chain((), context)]}  # by the position of their next link
    while waiting:
        at = min(waiting)
        for chain in waiting.pop(at)[:_MOST_WAYS]:
            for verb, form in forms:
                for match in matcher.matches(form.node, at):
                    is_last = last in sentence.starts(match.end)
                    end = last if is_last else sentence.after_break(match.end)
                    end = end or (match.end if verb.leads else None)
                    if not end:
                        continue
                    for reading in _readings(verb, match, chain.context):
                        links = (*chain.links, Link(reading, end))
                        if is_last:
                            whole.append(links)
                        elif all(_key(links) != _key(one.links) for one in waiting.get(end, ())):
                            longer = _Chain(links, chain.context.after(reading.entries))
                            waiting.setdefault(end, []).append(longer)
    return _only(whole)


def _readings(verb: Verb, match: Match, context: Context) -> list[Reading]:
    slots = Slots(match.fills)
    readings = readings_of(verb, slots, context)
    if slots.lack or not slots.used.issuperset(fill.key for fill in match.fills):
        return []
    return [replace(r, guessed=r.guessed or match.fit > Fit.PART) for r in readings]


def _key(links: tuple[Link, ...]) -> object:
    return [(link.reading, link.reading.is_certain) for link in links]


def _only(chains: list[tuple[Link, ...]]) -> tuple[Link, ...]:
    """Returns the chain with fewest guesses, if all such agree. A doubt in any of them stands."""

    def meaning(chain: tuple[Link, ...]) -> object:
        return [
            entry for link in chain if not link.reading.silent for entry in link.reading.entries
        ]

    def doubts(chain: tuple[Link, ...]) -> int:
        return sum(bool(link.reading.problems) for link in chain)

    def guesses(chain: tuple[Link, ...]) -> int:
        return sum(link.reading.guessed for link in chain)

    least = min(map(guesses, chains), default=0)
    best = [chain for chain in chains if guesses(chain) == least]
    if not best or any(meaning(chain) != meaning(best[0]) for chain in best):
        return ()
    return max(best, key=lambda chain: (doubts(chain), -len(chain)))
