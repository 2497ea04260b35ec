"""Finding the known things in a line, in any order and any form. A game's verbs then claim them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from turnkeeper.inbox.forms import Dictionary, Grammar, Morphology
from turnkeeper.inbox.words import Token, tokens

SHORTEST_TYPO = 6  # shorter words lie one slip from too many others
_LINKS = frozenset(("the", "and", "for", "под", "над", "для", "при"))


class Fit(IntEnum):
    WHOLE = 0
    PART = 1  # some words of a name
    TYPO = 2


class Meaning(NamedTuple):
    """`grammar` is that of the first word, as the form of what it is taken for."""

    kind: str
    id: str
    fit: Fit = Fit.WHOLE
    grammar: Grammar = ()


class Span(NamedTuple):
    """A stretch of a line, with all that it may mean, the best first. An unknown one has none."""

    text: str
    start: int
    end: int
    meanings: tuple[Meaning, ...] = ()

    def ids(self, *kinds: str) -> list[str]:
        """The things of these kinds that fit it best. More than one is a question."""
        found = [meaning for meaning in self.meanings if meaning.kind in kinds]
        return list(dict.fromkeys(meaning.id for meaning in found if meaning.fit == found[0].fit))


_Word = tuple[str, bool]  # as `Dictionary.forms` takes it


class _Phrase(NamedTuple):
    words: tuple[_Word, ...]
    kind: str
    id: str
    fit: Fit


class Lexicon:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.words: set[_Word] = set()
        self._forms: dict[str, dict[_Word, Grammar]] = defaultdict(dict)
        self._phrases: dict[_Word, list[_Phrase]] = defaultdict(list)
        self._patterns: list[tuple[str, re.Pattern[str]]] = []
        self._slips: dict[str, dict[_Word, Grammar]] = {}
        self._morphology = dictionary if isinstance(dictionary, Morphology) else None
        self._waiting: dict[str, set[_Word]] = defaultdict(set)  # by their first letters
        self._met: set[str] = set()

    def add_words(self, kind: str, id_: str, *phrases: str) -> None:
        """Words or phrases in their dictionary forms. `=` before one means only as written."""
        for phrase in phrases:
            words = tokens(phrase.removeprefix("="))
            self._add(words, kind, id_, Fit.WHOLE, None if phrase.startswith("=") else False)

    def add_names(self, kind: str, id_: str, *names: str, parts: bool = True) -> None:
        """Names, found inflected, and with `parts` by any run of their words too."""
        for name in filter(None, names):
            words = [word for word in tokens(name) if word.spelling[0].isalnum()][:8]
            self._add(words, kind, id_, Fit.WHOLE, True)
            runs = (words[a:b] for b in range(len(words) + 1) for a in range(b)) if parts else ()
            for run in runs:
                if len(run) < len(words) and _is_telling(run[0]) and _is_telling(run[-1]):
                    self._add(run, kind, id_, Fit.PART, True)

    def add_pattern(self, kind: str, pattern: re.Pattern[str]) -> None:
        """A thing such as a hex or an amount. Its id is its text. It must end where a word ends."""
        self._patterns.append((kind, pattern))

    def scan(self, line: str) -> list[Span]:
        """The whole line but its spaces. Where readings overlap, the first and longest wins."""
        words, spans, at = tokens(line), [], 0
        ends = {word.end: index + 1 for index, word in enumerate(words)}
        while at < len(words):
            found = list(self._phrases_at(words, at))
            for kind, pattern in self._patterns:
                match = pattern.match(line, words[at].start)
                if match and ends.get(match.end(), 0) > at:
                    found.append((ends[match.end()], Meaning(kind, match[0])))
            stop = max((end for end, _ in found), default=at + 1)
            meanings = dict.fromkeys(meaning for end, meaning in found if end == stop)
            start, end = words[at].start, words[stop - 1].end
            best = tuple(sorted(meanings, key=lambda meaning: meaning[2::-1]))
            spans.append(Span(line[start:end], start, end, best))
            at = stop
        return spans

    def _add(self, words: list[Token], kind: str, id_: str, fit: Fit, name: bool | None) -> None:
        keys = tuple(
            (f"={w.spelling}", False) if name is None else (w.spelling, name) for w in words
        )
        for key in keys:
            if key not in self.words:
                self.words.add(key)
                if name is None:
                    self._forms[key[0][1:]][key] = ()
                elif not self._morphology or (len(key[0]) < 5 and not key[0].isascii()):
                    self._inflect(key)
                else:
                    self._waiting[key[0][0]].add(key)
        if keys:
            self._phrases[keys[0]].append(_Phrase(keys, kind, id_, fit))
            self._slips.clear()
            self._met.clear()

    def _inflect(self, key: _Word) -> None:
        self._waiting[key[0][0]].discard(key)
        for form, grammar in self.dictionary.forms(*key).items():
            self._forms[form][key] = grammar

    def _wake(self, typed: str) -> None:
        """Inflecting takes most of a short run, so a word waits until a text has one like it."""
        self._met.add(typed)
        if typed.isascii() or not self._morphology:
            for key in sorted(self._waiting[typed[0]]):
                self._inflect(key)
            return
        near = {key for key in self._waiting[typed[0]] if key[0][:3] == typed[:3]}
        for head in self._morphology.heads(typed):  # «шлю» does not start as «слать» does
            near |= self._waiting[head[0]] & {(head, False), (head, True)}
        if len(typed) >= SHORTEST_TYPO and self.dictionary.may_be_a_typo(typed):
            start = set(typed[:5])
            near |= {key for key in self._waiting[typed[0]] if len(set(key[0][:4]) - start) < 2}
        for key in sorted(near):
            self._inflect(key)

    def _phrases_at(self, words: list[Token], at: int) -> Iterator[tuple[int, Meaning]]:
        for first, grammar in self._readings(words[at]).items():
            for phrase in self._phrases.get(first, ()):
                end, fit = at, phrase.fit
                for key in phrase.words:
                    while end > at and end < len(words) - 1 and _joins(words[end], key):
                        end += 1
                    if end == len(words) or key not in self._readings(words[end]):
                        break
                    fit = fit if words[end].spelling in self._forms else Fit.TYPO
                    end += 1
                else:
                    yield end, Meaning(phrase.kind, phrase.id, fit, grammar)

    def _readings(self, token: Token) -> dict[_Word, Grammar]:
        typed = token.spelling
        if typed not in self._met:
            self._wake(typed)
        if typed in self._forms:
            return self._forms[typed]
        if typed not in self._slips:
            self._slips[typed] = {}
            if (
                len(typed) >= SHORTEST_TYPO
                and typed.isalpha()
                and self.dictionary.may_be_a_typo(typed)
            ):
                for form in self._near(typed):
                    self._slips[typed] |= self._forms[form]
        return self._slips[typed]

    def _near(self, typed: str) -> Iterator[str]:
        """The first letter is seldom the wrong one, and `rather` is not `gather`."""
        letters = (
            "абвгдежзийклмнопрстуфхцчшщъыьэюя" if typed[0] > "z" else "abcdefghijklmnopqrstuvwxyz"
        )
        for cut in range(1, min(len(typed), 40) + 1):
            head, tail = typed[:cut], typed[cut:]
            tried = [head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]]
            tried += [head + letter + rest for letter in letters for rest in (tail, tail[1:])]
            yield from (form for form in tried if form in self._forms)


def _is_telling(word: Token) -> bool:
    return len(word.spelling) > 2 and word.spelling not in _LINKS


def _joins(token: Token, key: _Word) -> bool:
    """A mark that may stand between the words of a name."""
    return key[1] and token.spelling in ("-", "'", "&")
