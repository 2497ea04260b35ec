"""Finds all the terms that a text's words may be, and cuts the text into sentences."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from turnkeeper.inbox.scanner import Fit, Term
from turnkeeper.inbox.words import tokens
from turnkeeper.reader.grammar import ADDRESS, BREAK, CUE, FILLER, NAME, QUOTED
from turnkeeper.reader.readings import Context, Vocabulary

_QUOTES = re.compile(r"«[^«»]{1,200}»|[\"“„][^\"“”„]{1,200}[\"”“]|(?<!\w)'[^']{1,80}'(?!\w)")
_STOPS = ".!?;…"
_EMOJI = ("So", "Mn")  # as a stop, before a capital
_NUMBERS = {"number", "signed", "numeral", "ordinal", "link"}


class Span(NamedTuple):
    """Tokens that belong together, with all that they may be.

    A `strong` one is a thing of the game or a number, so a reading that leaves it out is in doubt.
    """

    start: int
    end: int
    terms: tuple[Term, ...]
    strong: bool
    names_a_thing: bool
    is_filler: bool

    @property
    def cues(self) -> set[str]:
        return set(self.ids(CUE))

    def ids(self, *kinds: str) -> list[str]:
        return [term.id for term in self.terms if term.kind in kinds]


class Sentence:
    """A text with its tokens. `terms` lists, for each position, the terms that start at it."""

    def __init__(self, text: str, context: Context | Vocabulary) -> None:
        vocabulary = context.vocabulary if isinstance(context, Context) else context
        self.text, self.tokens, self.grammar = text, tokens(text), vocabulary.grammar
        patterns = list(vocabulary.lexicon.patterns_in(text, self.tokens))
        found = list(vocabulary.lexicon.phrases_in(self.tokens))
        if isinstance(context, Context):
            found += context.new_names(self.tokens)
        found = self._with_quotes([*patterns, *_outside(self._whole_names(found), patterns)])
        self._found = [self._doubted(t) for t in found if (t.kind, t.fit) != (CUE, Fit.TYPO)]
        self._things = {  # the tokens that are no part of a new name
            at
            for term in self._found
            if term.fit < Fit.GUESS and (term.kind == FILLER or not self.grammar.is_word(term.kind))
            for at in range(term.start, term.end)
        }
        self._found += list(self._new_names())
        self.terms: list[list[Term]] = [[] for _ in range(len(self.tokens) + 1)]
        for term in _best(meant for one in self._found for meant in context.meant(one)):
            self.terms[term.start].append(term)
        self.kinds = {term.kind for terms in self.terms for term in terms}
        self._starts: dict[int, list[int]] = {}

    def said(self, start: int, end: int) -> str:
        """The text of these tokens."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def unsure_words(self, start: int, end: int) -> tuple[str, ...]:
        """Among these tokens, those that are known only by a mended typo or a guess."""
        found = []
        for span in (span for span in self.spans if start <= span.start < end):
            fits = [term.fit for term in span.terms if term.kind not in (NAME, CUE)]
            if fits and min(fits) > Fit.PART:
                found.append(self.said(span.start, span.end))
        return tuple(found)

    def starts(self, at: int) -> list[int]:
        """Returns this position, and those that are reached from it by skipping fillers."""
        if at not in self._starts:
            reached = [at]
            for position in reached:
                for term in self.terms[position]:
                    if term.kind in (FILLER, BREAK) and term.end not in reached:
                        reached.append(term.end)
            self._starts[at] = reached
        return self._starts[at]

    def next_terms(self, at: int) -> list[Term]:
        """Returns the terms that start at this position, or after fillers that do."""
        return [term for start in self.starts(at) for term in self.terms[start]]

    def after_break(self, at: int) -> int | None:
        """The position after the first comma or conjunction, if only fillers lie before it."""
        return min((term.end for term in self.next_terms(at) if term.kind == BREAK), default=None)

    @cached_property
    def spans(self) -> list[Span]:
        """The whole sentence, cut from the left into the longest terms."""
        found: dict[int, list[Term]] = defaultdict(list)
        for term in self._found:
            if term.kind not in self.grammar.printed_words:
                found[term.start].append(term)
        spans, start = [], 0
        while start < len(self.tokens):
            sound = [t for t in found[start] if t.kind != NAME and t.fit < Fit.TYPO]
            sound = sound or [t for t in found[start] if self._things.isdisjoint(range(*t[:2]))]
            end = max((term.end for term in sound), default=start + 1)
            terms = tuple(term for term in self.terms[start] if term.end == end)
            things = [t for t in found[start] if t.end == end and not self.grammar.is_word(t.kind)]
            is_filler = any(term.kind in (FILLER, BREAK) for term in terms)
            kinds = {term.kind for term in things if term.fit <= Fit.PART}
            strong = bool(kinds) or any(map(str.isdigit, self.said(start, end)))
            spans.append(Span(start, end, terms, strong, bool(kinds - _NUMBERS), is_filler))
            start = end
        return spans

    @cached_property
    def sentences(self) -> list[str]:
        """The text, cut after each run of stops that is no part of a name, number or quotation."""
        cuts = [0]
        for span, following in zip(self.spans, self.spans[1:], strict=False):
            text, after = self.said(span.start, span.end), self.tokens[following.start]
            is_smiley = (
                unicodedata.category(text[-1]) in _EMOJI and self.text[after.start].isupper()
            )
            if is_smiley or (text in _STOPS and after.spelling not in f"{_STOPS}()"):
                cuts.append(after.start)
        pieces = (self.text[a:b].strip() for a, b in zip(cuts, [*cuts[1:], None], strict=True))
        return [piece for piece in pieces if piece]

    def _whole_names(self, terms: list[Term]) -> list[Term]:
        """Drops the things that lie inside a whole name: there is no Роза in «Чумные Розы».

        Nor is an address to the GM, «Мастер», a form of the name «Мастера».
        """
        words = [term for term in terms if self.grammar.is_word(term.kind)]
        addresses = {term[:2] for term in words if term[2:5] == (CUE, ADDRESS, Fit.EXACT)}
        things = [term for term in terms if not self.grammar.is_word(term.kind)]
        things = [term for term in things if term.fit == Fit.EXACT or term[:2] not in addresses]
        wholes = (term for term in things if term.fit <= Fit.WHOLE)
        return [*words, *_outside(things, sorted(wholes, key=lambda term: term.end - term.start))]

    def _with_quotes(self, terms: list[Term]) -> list[Term]:
        """Makes one term of what stands in quotes: a known one, or else a new name."""
        starts, quotes = [token.start for token in self.tokens], []
        for match in _QUOTES.finditer(self.text):
            first, last = bisect_left(starts, match.start()), bisect_left(starts, match.end())
            if last - first > 2:
                quotes.append(Term(first, last, QUOTED, match[0][1:-1].strip()))
        inner = {(quote.start + 1, quote.end - 1) for quote in quotes}
        whole = [
            term._replace(start=term.start - 1, end=term.end + 1)
            for term in terms
            if (term.start, term.end) in inner and term.kind not in (FILLER, BREAK, CUE)
        ]
        names = [quote._replace(kind=NAME) for quote in quotes]
        return [*_outside(terms, quotes), *whole, *quotes, *names]

    def _doubted(self, term: Term) -> Term:
        """Makes a guess of a name that may be a mere word, such as `might` in small letters."""
        if self.grammar.is_word(term.kind) or term.kind in self.grammar.terms:
            return term
        text = self.said(term.start, term.end)
        is_small_word = (text if term.start else text.lower()) in self.grammar.small_words
        if is_small_word or (term.fit == Fit.PART and text.islower()):
            return term._replace(fit=max(term.fit, Fit.GUESS))
        return term

    def _new_names(self) -> Iterator[Term]:
        """Yields what may be a new name: words with capitals, or one unknown word."""
        sure = [term for term in self._found if term.fit < Fit.GUESS]
        known = {at for term in sure for at in range(term.start, term.end)}
        start = 0
        while start < len(self.tokens):
            end = start
            while end < len(self.tokens) and self._continues_a_name(start, end, known):
                end += 1
            if not self._things.issuperset(range(start, end)):
                yield Term(start, end, NAME, self.said(start, end), Fit.GUESS)
            elif start not in known and self.tokens[start].spelling.isalpha():
                name = self.said(start, start + 1).capitalize()
                yield Term(start, start + 1, NAME, name, Fit.TYPO)
            start = max(end, start + 1)

    def _continues_a_name(self, start: int, at: int, known: set[int]) -> bool:
        word = self.said(at, at + 1)
        if at > start and self.tokens[at].start == self.tokens[at - 1].end:  # «Ростов-на-Дону»
            following = self.text[self.tokens[at].end :][:1]
            return word.isalpha() or (word == "-" and following.isalpha())
        is_first = not at or self.tokens[at - 1].spelling in f"{_STOPS}·"
        return word.isalpha() and word[0].isupper() and not (is_first and at in known)


def _outside(terms: Iterable[Term], wholes: Iterable[Term]) -> Iterator[Term]:
    """Drops the terms that are only pieces of these wholes."""
    around = {at: whole for whole in wholes for at in range(whole.start, whole.end)}
    for term in terms:
        whole = around.get(term.start)
        if whole is None or term.end > whole.end or term[:2] == whole[:2]:
            yield term


def _best(terms: Iterable[Term]) -> Iterator[Term]:
    """Keeps, of the terms of one kind over the same words, those that fit best."""
    rivals: dict[tuple[int, int, str], dict[str, Term]] = defaultdict(dict)
    for term in sorted(terms, key=lambda term: term.fit):
        rivals[term.start, term.end, term.kind].setdefault(term.id, term)
    for found in rivals.values():
        best = min(term.fit for term in found.values())
        yield from (term for term in found.values() if term.fit == best)
