"""Lists the orders that a sentence's terms could make, in any order, and ranks them.

It judges no intent, tense or mood: what it finds is only ever shown to a person.
"""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from turnkeeper.inbox.scanner import Fit
from turnkeeper.reader.cards import Line, Outcome
from turnkeeper.reader.grammar import ADDRESS, BREAK, CUE, NAME, NEGATION, RETRACTION, Verb
from turnkeeper.reader.matcher import matcher_for
from turnkeeper.reader.readings import Context, Fill, Reading, Slots, readings_of
from turnkeeper.reader.sentences import Sentence, Span

MOST_READINGS = 3
_LONGEST_ORDER = 12  # known words, in a sentence that holds several orders
_MOST_SPANS = 200  # in a sentence that is looked into at all
_MOST_WAYS = 16  # to fill one verb's slots from one stretch
# A reading's score is the sum of what it uses, less these costs.
_THING, _WORD, _PHRASE = 2.0, 1.0, 0.2
_GUESS, _COMMA, _ORDER, _NO_COMMA, _LACK, _PROBLEM, _TIE = 0.1, 0.2, 0.8, 0.7, 1.2, 0.6, 0.15
# The unknown words that a sentence may have, by the evidence for a reading less its blanks.
_TOLERATED = {0: 0, 1: 2, 2: 6}
_JOINERS = ("\u200d", "\ufe0f")  # the unseen parts of an emoji


class _Tile(NamedTuple):
    """Spans that a verb can use together: a word, a term for a slot, or a phrase."""

    spans: range
    fills: tuple[Fill, ...]
    score: float


class _Candidate(NamedTuple):
    """A reading, with the spans that it uses. One that `is_thin` rests on one name or none."""

    reading: Reading
    used: frozenset[int]
    score: float
    is_thin: bool


class _Split(NamedTuple):
    """Some spans from the start of a sentence, cut into orders at these positions."""

    score: float
    cuts: tuple[int, ...]
    context: Context
    verb: str  # of the last order, which lends it to the next


def suggestions(
    rows: tuple[int, ...], sentence: Sentence, context: Context, lent: str
) -> list[Line]:
    """Returns a line for each order in the sentence, or nothing if it is talk.

    `lent` is the verb of the line above, whose words the sentence need not repeat.
    """
    if len(sentence.spans) > _MOST_SPANS:
        return []
    suggester, spans = _Suggester(sentence, context, lent), sentence.spans
    cuts, ranked = suggester.cuts(context, lent), []
    for start, end in pairwise(cuts):
        candidates = _rehearsed(suggester.candidates(start, end, context, lent), context)
        if not candidates:
            return []
        if candidates[0].reading.is_good:
            context = context.after(candidates[0].reading.entries)
        ranked.append(candidates)
        lent = candidates[0].reading.verb
    used = frozenset().union(*(candidates[0].used for candidates in ranked))
    is_torn = any(_is_torn(spans[start : end + 1]) for start, end in pairwise(cuts[:-1]))
    lines = []
    for (start, end), candidates in zip(pairwise(cuts), ranked, strict=True):
        best, first, last = candidates[0], spans[start].start, spans[end - 1].end
        contenders = 0 if is_torn or _is_doubted(spans, best, used) else _contenders(candidates)
        left = [spans[at] for at in range(start, end) if at not in best.used]
        line = Line(
            rows,
            sentence.said(first, last),
            Outcome.SUGGESTED,
            readings=tuple(candidate.reading for candidate in candidates[:MOST_READINGS]),
            is_ticked=contenders == 1,
            unused=tuple(_places(left, sentence, first)),
            cues=frozenset(cue for span in left for cue in span.cues),
            contenders=contenders,
            unsure=sentence.unsure_words(first, last),
        )
        lines.append(line)
    return lines


def _places(spans: list[Span], sentence: Sentence, first: int) -> Iterator[tuple[int, int]]:
    """Yields where each span that is no filler lies, in characters from the token `first`."""
    tokens, offset = sentence.tokens, sentence.tokens[first].start
    for span in spans:
        if not (span.is_filler or sentence.said(span.start, span.end) in _JOINERS):
            yield tokens[span.start].start - offset, tokens[span.end - 1].end - offset


def _rehearsed(candidates: list[_Candidate], context: Context) -> list[_Candidate]:
    """Asks the rules about the candidates that are near the best, and ranks those again."""
    near = [one for one in candidates[:6] if one.score > candidates[0].score - _THING]
    for number, one in enumerate(near):
        refusals = () if one.reading.lack else tuple(context.refusals(one.reading.entries))
        if refusals:
            reading = replace(one.reading, problems=(*one.reading.problems, *refusals))
            near[number] = one._replace(reading=reading, score=one.score - _PROBLEM)
    return sorted(near, key=lambda one: -one.score)


def _contenders(candidates: list[_Candidate]) -> int:
    best = candidates[0]
    near = [one for one in candidates if one.score > best.score - _TIE and one.reading.is_good]
    return len(near) if best.reading.is_good else 0


def _is_doubted(spans: list[Span], best: _Candidate, used: frozenset[int]) -> bool:
    """Whether the sentence has a term left over, or a cue. Another clause's «не» is its own."""
    if best.is_thin and not all(at in used or span.is_filler for at, span in enumerate(spans)):
        return True
    clauses: list[list[int]] = [[]]
    for number, span in enumerate(spans):
        if _is_break(span):
            clauses.append([])
        clauses[-1].append(number)
    for clause in clauses:
        harmless = {ADDRESS}
        if best.used.isdisjoint(clause):
            if not used.isdisjoint(clause):  # it is another order's
                harmless |= {NEGATION, "later"}
            elif any(_is_unknown(spans[at]) for at in clause):  # it is talk
                harmless.add(NEGATION)
        if any(spans[at].strong or spans[at].cues - harmless for at in clause if at not in used):
            return True
    return False


def _is_torn(spans: list[Span]) -> bool:
    """Whether a retraction may also cover the next order, whose first span is the last of these."""
    return any(RETRACTION in span.cues for span in spans[:-1]) and not any(map(_is_break, spans))


def _is_break(span: Span) -> bool:
    return any(term.kind == BREAK for term in span.terms)


def _is_known(span: Span) -> bool:
    return any(term.kind not in (NAME, CUE) for term in span.terms) and not span.is_filler


def _is_unknown(span: Span) -> bool:
    return bool(span.ids(NAME)) and not (_is_known(span) or span.is_filler or span.cues)


class _Suggester:
    """Finds and scores the readings of one sentence. Its positions count the sentence's spans."""

    def __init__(self, sentence: Sentence, context: Context, lent: str) -> None:
        self.sentence, self.spans, self.grammar = sentence, sentence.spans, sentence.grammar
        self.matcher = matcher_for(sentence)
        self.ends = {span.end: number for number, span in enumerate(self.spans, 1)}
        self.unknown = sum(map(_is_unknown, self.spans))
        kinds = {term.kind for span in self.spans if not span.is_filler for term in span.terms}
        self.pointers = {
            at
            for at, span in enumerate(self.spans)
            if not span.is_filler and any(term.kind in self.grammar.pointers for term in span.terms)
        }
        self.tried: dict[object, tuple[Context, list[_Candidate]]] = {}
        self.tiles = {
            verb: [list(self._tiles(verb, at)) for at in range(len(self.spans))]
            for verb in self.grammar.verbs.values()
            if verb.name == lent
            or not kinds.isdisjoint(verb.required or verb.telling | verb.keys.keys())
        }

    def cuts(self, context: Context, lent: str) -> list[int]:
        """Returns where to cut the sentence into orders. Unused words stay with a neighbour."""
        last = len(self.spans)
        whole = self.candidates(0, last, context, lent)[:1]
        known = {number for number, span in enumerate(self.spans) if _is_known(span)}
        if whole and whole[0].reading.is_good and known <= whole[0].used:
            return [0, last]
        bounds = self._bounds()
        splits = [_Split(0, (), context, lent)]
        for number, end in enumerate(bounds[1:], 1):
            longer = (
                self._longer(splits[first], bounds[first], end)
                for first in range(max(number - _LONGEST_ORDER, 0), number)
            )
            skipped = splits[-1]._replace(
                score=splits[-1].score - self._loss(bounds[number - 1], end)
            )
            splits.append(max([skipped, *filter(None, longer)], key=lambda split: split.score))
        is_better = whole and whole[0].score - _ORDER >= splits[-1].score
        return [0, last] if is_better else [0, *splits[-1].cuts[1:], last]

    def candidates(self, start: int, end: int, context: Context, lent: str) -> list[_Candidate]:
        """The distinct readings of these spans as one order, the best first."""
        found = []
        for verb, tiles in self.tiles.items():
            for chosen in _fillings(verb, _best_tiling(tiles, start, end)):
                key = verb, chosen, id(context), verb.name == lent
                if key not in self.tried:  # longer stretches often add nothing for this verb
                    self.tried[key] = context, list(self._read(verb, chosen, context, key[-1]))
                for one in self.tried[key][1]:
                    found.append(one._replace(score=one.score - self._loss(start, end, one.used)))
        distinct: list[_Candidate] = []
        for one in sorted(found, key=lambda one: -one.score):
            if all(one.reading != other.reading for other in distinct):
                distinct.append(one)
        return distinct

    def _bounds(self) -> list[int]:
        """Returns where an order may begin: at any known word, or after the comma before it."""
        known = [number for number, span in enumerate(self.spans) if _is_known(span)]
        bounds = [0]
        for before, at in pairwise(known):
            breaks = [n + 1 for n in range(before + 1, at) if _is_break(self.spans[n])]
            bounds.append(max(breaks, default=at))
        return [*bounds, len(self.spans)]

    def _longer(self, split: _Split, start: int, end: int) -> _Split | None:
        """Returns the split with these spans as one more order, if they make one."""
        candidates = self.candidates(start, end, split.context, split.verb)
        if not candidates:
            return None
        reading, _, score, _ = candidates[0]
        cost = _ORDER + _NO_COMMA * bool(split.cuts and not _is_break(self.spans[start - 1]))
        context = split.context.after(reading.entries if reading.is_good else ())
        return _Split(split.score + score - cost, (*split.cuts, start), context, reading.verb)

    def _tiles(self, verb: Verb, at: int) -> Iterator[_Tile]:
        """Yields each way in which the verb can use the spans that start here."""
        span = self.spans[at]
        for phrase in filter(self.matcher.may_match, verb.own_phrases):
            for match in self.matcher.matches(phrase, span.start):
                if match.end in self.ends and match.end > span.start:
                    spans = range(at, self.ends[match.end])
                    score = sum(map(self._worth, spans)) + _PHRASE * (len(spans) > 1)
                    yield _Tile(spans, match.fills, score - _GUESS * self._breaks(spans))
        for term in span.terms:
            score = self._worth(at) - _GUESS * (term.fit > Fit.PART)
            is_plain = not span.strong and (not span.cues or term.kind in verb.required)
            if term.kind in verb.words and is_plain:
                yield _Tile(range(at, at + 1), (), score / (1 if term.kind in verb.telling else 2))
            elif term.kind in verb.keys and (term.kind, term.fit) != (NAME, Fit.TYPO):
                for key in verb.keys[term.kind]:
                    yield _Tile(range(at, at + 1), (Fill(key, term),), score)

    def _loss(self, start: int, end: int, used: Container[int] = ()) -> float:
        """The cost of leaving out words that point to some verb."""
        return _WORD * sum(at in self.pointers and at not in used for at in range(start, end))

    def _worth(self, at: int) -> float:
        span = self.spans[at]
        if span.strong:
            return _THING
        return 0 if span.is_filler else _WORD

    def _breaks(self, spans: range) -> int:
        return sum(_is_break(self.spans[at]) for at in spans)

    def _read(
        self, verb: Verb, tiles: tuple[_Tile, ...], context: Context, is_lent: bool
    ) -> Iterator[_Candidate]:
        """Yields what the tiles make of the verb. Only a lent verb may do without its words."""
        terms = (term for tile in tiles for at in tile.spans for term in self.spans[at].terms)
        is_borrowed = bool(verb.required) and verb.required.isdisjoint(term.kind for term in terms)
        if (is_borrowed and (verb.silent or not is_lent)) or not self._evidence(verb, tiles):
            return
        slots = Slots([fill for tile in tiles for fill in tile.fills])
        readings = readings_of(verb, slots, context)
        tiles = tuple(t for t in tiles if slots.used.issuperset(fill.key for fill in t.fills))
        used = frozenset(at for tile in tiles for at in tile.spans)
        evidence, blanks = self._evidence(verb, tiles), len(slots.blanks)
        if evidence < max(blanks, 1) or (is_borrowed and blanks):
            return
        if self.unknown > _TOLERATED.get(evidence - blanks, _MOST_SPANS):
            return
        score = sum(tile.score for tile in tiles) - _LACK * blanks - _GUESS * slots.guessed
        score += _WORD / 2 * is_borrowed - _WORD * slots.is_fragment
        score -= _COMMA * self._breaks(range(min(used), max(used)))
        is_thin = evidence < 2 or slots.is_thin
        for reading in readings:
            yield _Candidate(reading, used, score - _PROBLEM * bool(reading.problems), is_thin)

    def _evidence(self, verb: Verb, tiles: tuple[_Tile, ...]) -> int:
        """Counts one for each slot that a name fills, and two for a word that few verbs have."""
        spans = [self.spans[at] for tile in tiles for at in tile.spans]
        strong = {span.start for span in spans if span.strong}
        fills = (fill for tile in tiles for fill in tile.fills)
        names = {key for key, term in fills if term.start in strong or term.fit == Fit.TYPO}
        kinds = {term.kind for span in spans if not span.is_filler for term in span.terms}
        words = kinds & (verb.telling | (verb.keys.keys() & self.grammar.terms.keys()))
        if verb.silent and not words:
            return 0
        return len(names) + (2 if words - self.grammar.common else bool(words and names))


def _best_tiling(tiles: list[list[_Tile]], start: int, end: int) -> list[list[_Tile]]:
    """Picks the stretches that score most without overlapping, each with all its tiles."""
    best: dict[int, tuple[float, list[list[_Tile]]]] = {end: (0, [])}
    for at in reversed(range(start, end)):
        best[at] = best[at + 1]
        for tile in (tile for tile in tiles[at] if tile.spans.stop <= end):
            score, rest = best[tile.spans.stop]
            if score + tile.score > best[at][0]:
                ways = [other for other in tiles[at] if other.spans == tile.spans]
                best[at] = score + tile.score, [ways, *rest]
    return best[start][1]


def _fillings(verb: Verb, tiling: list[list[_Tile]]) -> list[tuple[_Tile, ...]]:
    """Lists the ways to pick a tile for each stretch. Of two for one slot, either is left out."""
    fillings: list[tuple[_Tile, ...]] = [()]
    for ways in tiling:
        longer = []
        for chosen in fillings:
            for tile in ways:
                kept = tuple(other for other in chosen if not _clash(verb, tile, other))
                longer += [chosen] if kept != chosen else []
                longer.append((*kept, tile))
        ranked = sorted(dict.fromkeys(longer), key=lambda one: -sum(tile.score for tile in one))
        fillings = ranked[:_MOST_WAYS]
    return fillings if tiling else []


def _clash(verb: Verb, one: _Tile, other: _Tile) -> bool:
    return any(
        first.key == second.key and first.key not in verb.repeated
        for first in one.fills
        for second in other.fills
        if first.term.id != second.term.id
    )
