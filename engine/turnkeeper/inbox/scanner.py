"""Finds the known words, names and patterns in a line, in any of their forms."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from turnkeeper.inbox.forms import FormTable, Grammar, prefix
from turnkeeper.inbox.words import Token, spellings

SHORTEST_TYPO = 6  # shorter words lie one slip from too many others
_LONGEST_NAME = 8  # words, of which a part is looked for
_LINKS = frozenset(("the", "and", "for", "под", "над", "для", "при", "это"))
_RUSSIAN, _ENGLISH = "абвгдежзийклмнопрстуфхцчшщъыьэюя", "abcdefghijklmnopqrstuvwxyz"


class Fit(IntEnum):
    """How well some words fit what they are taken for, the best first."""

    EXACT = 0
    WHOLE = 1  # in another form
    PART = 2  # some words of a name
    GUESS = 3
    TYPO = 4


class Term(NamedTuple):
    """One meaning of a line's tokens from `start` up to `end`. `grammar` is the first token's."""

    start: int
    end: int
    kind: str
    id: str = ""
    fit: Fit = Fit.EXACT
    grammar: Grammar = ()


class _Word(NamedTuple):
    spelling: str
    is_name: bool = False
    inflects: bool = True


class _Phrase(NamedTuple):
    words: tuple[_Word, ...]
    kind: str
    id: str
    fit: Fit
    marks: str = ""  # those that may stand between its words


class Lexicon:
    """The known words, names and patterns.

    Inflecting is slow, so a word is inflected only once a text has one that starts like it.
    """

    def __init__(self, dictionary: FormTable) -> None:
        self.dictionary = dictionary
        self._phrases: dict[_Word, dict[_Phrase, None]] = defaultdict(dict)  # by first word
        self._patterns: list[tuple[str, re.Pattern[str]]] = []
        self._words: set[_Word] = set()
        self._waiting: dict[str, list[_Word]] = defaultdict(list)  # by prefix
        self._forms: dict[str, dict[_Word, tuple[Fit, Grammar]]] = defaultdict(dict)
        self._typos: dict[str, dict[_Word, tuple[Fit, Grammar]]] = {}

    @property
    def inflected(self) -> list[tuple[str, bool]]:
        """The words whose forms it may ask the dictionary for."""
        return sorted((word.spelling, word.is_name) for word in self._words if word.inflects)

    def add_words(self, kind: str, id_: str, *phrases: str) -> None:
        """Adds words or phrases, to be found in any form. `=` before one means only as written."""
        for phrase in phrases:
            self._add(_Phrase(_words_of(phrase), kind, id_, Fit.EXACT))

    def add_names(self, kind: str, id_: str, *names: str, parts: Fit | None = Fit.PART) -> None:
        """Adds names, to be found in any form. A run of a name's words has the fit `parts`."""
        for name in filter(None, names):
            typed = spellings(name)
            words = tuple(_Word(word, is_name=True) for word in typed if word[0].isalnum())
            marks = "-'&" + "".join(word for word in typed if not word[0].isalnum())
            self._add(_Phrase(words, kind, id_, Fit.EXACT, marks))
            if len(words) < len(typed):
                self.add_words(kind, id_, f"={name}")
            if parts is not None:
                for part in _parts(words):
                    self._add(_Phrase(part, kind, id_, parts, marks))

    def add_pattern(self, kind: str, pattern: str) -> None:
        """Adds a pattern, such as a hex's. A term that matches it has its text for an id."""
        self._patterns.append((kind, re.compile(pattern, re.IGNORECASE)))

    def phrases_in(self, line: Sequence[Token]) -> Iterator[Term]:
        """Every word and name that the tokens may be, overlapping or not."""
        readings = [self._readings(token.spelling) for token in line]
        for start, first in enumerate(readings):
            for word, (_, grammar) in first.items():
                for phrase in self._phrases.get(word, ()):
                    end, fit = start, phrase.fit
                    for wanted in phrase.words:
                        while start < end < len(line) - 1 and line[end].spelling in phrase.marks:
                            end += 1
                        if end == len(line) or wanted not in readings[end]:
                            break
                        end, fit = end + 1, max(fit, readings[end][wanted][0])
                    else:
                        yield Term(start, end, phrase.kind, phrase.id, fit, grammar)

    def patterns_in(self, text: str, line: Sequence[Token]) -> Iterator[Term]:
        """The patterns in a text and its tokens. Where they overlap, the first and longest win."""
        ends, start = {token.end: number for number, token in enumerate(line, 1)}, 0
        while start < len(line):
            found = [
                Term(start, ends[match.end()], kind, match[0])
                for kind, pattern in self._patterns
                if (match := pattern.match(text, line[start].start)) and match.end() in ends
            ]
            start = max((term.end for term in found), default=start + 1)
            yield from (term for term in found if term.end == start)

    def _add(self, phrase: _Phrase) -> None:
        for word in phrase.words:
            if word not in self._words:
                self._words.add(word)
                self._waiting[prefix(word.spelling)].append(word)
                self._typos.clear()
        if phrase.words:
            self._phrases[phrase.words[0]][phrase] = None

    def _readings(self, typed: str) -> dict[_Word, tuple[Fit, Grammar]]:
        if found := self._spelt(typed):
            return found
        if typed not in self._typos:
            is_odd = len(typed) >= SHORTEST_TYPO and typed.isalpha()
            near = _slips(typed) if is_odd and self.dictionary.may_be_a_typo(typed) else ()
            self._typos[typed] = {
                word: (Fit.TYPO, grammar)
                for form in near
                for word, (_, grammar) in self._spelt(form).items()
                if word.inflects
            }
        return self._typos[typed]

    def _spelt(self, typed: str) -> dict[_Word, tuple[Fit, Grammar]]:
        for length in (1, 2, 3):
            for word in self._waiting.pop(typed[:length], ()):
                self._inflect(word)
        return self._forms.get(typed, {})

    def _inflect(self, word: _Word) -> None:
        """Indexes a word's forms. A verb listed in the first person is a guess in the third."""
        if not word.inflects:
            self._forms[word.spelling][word] = Fit.EXACT, ()
            return
        forms = self.dictionary.forms(word.spelling, word.is_name)
        is_own = any("1per" in reading for reading in forms[word.spelling])
        for form, grammar in forms.items():
            is_others = is_own and all("3per" in reading for reading in grammar)
            fit = Fit.GUESS if is_others else Fit.WHOLE
            self._forms[form][word] = Fit.EXACT if form == word.spelling else fit, grammar


@cache
def _words_of(phrase: str) -> tuple[_Word, ...]:
    inflects = not phrase.startswith("=") or phrase == "="
    typed = spellings(phrase if inflects else phrase[1:])
    return tuple(_Word(word, False, inflects) for word in typed)


def _parts(words: tuple[_Word, ...]) -> Iterator[tuple[_Word, ...]]:
    telling = [
        number
        for number, word in enumerate(words[:_LONGEST_NAME])
        if len(word.spelling) > 2 and word.spelling not in _LINKS
    ]
    runs = (words[first : last + 1] for first in telling for last in telling if first <= last)
    return (run for run in runs if len(run) < len(words))


def _slips(typed: str) -> Iterator[str]:
    """The words one slip away. The first letters are seldom the wrong ones."""
    letters = _ENGLISH if typed.isascii() else _RUSSIAN
    for cut in range(2, min(len(typed), 40) + 1):
        head, tail = typed[:cut], typed[cut:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        yield from (head + letter + rest for letter in letters for rest in (tail, tail[1:]))
