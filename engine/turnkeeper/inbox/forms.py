"""The forms of a word. Only this module knows where they come from."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any, Protocol

# OpenCorpora's grammemes, such as `gent`, `past`, `1per`, `impr` or `plur`. English has `past`,
# `plur` and `ing`. A form that can be read in several ways has several.
Grammar = tuple[frozenset[str], ...]
Forms = Mapping[str, Grammar]

_CYRILLIC = re.compile("[а-я]")
_BARE: Grammar = (frozenset(),)


class Dictionary(Protocol):
    def forms(self, word: str, name: bool) -> Forms:
        """`word` is as `words.spelling` gives it. A `name` may be inflected or invented."""
        ...

    def grammar(self, word: str) -> Grammar:
        """Of any word in a message. Nothing, if it is not known."""
        ...

    def may_be_a_typo(self, word: str) -> bool:
        """False of a real word, which must never be taken for its neighbour."""
        ...


class Morphology:
    """Russian from pymorphy3, and English by its regular endings."""

    def __init__(self) -> None:
        self._forms: dict[tuple[str, bool], Forms] = {}
        # Looking a word up is most of what reading costs, and several steps ask of the same one.
        self._knows, self._parses = cache(self._is_known), cache(self._parsed)

    @cached_property
    def _russian(self) -> Any:
        from pymorphy3 import MorphAnalyzer

        return MorphAnalyzer()

    def forms(self, word: str, name: bool) -> Forms:
        if (word, name) not in self._forms:
            found: dict[str, Grammar] = {}
            inflected = self._inflected if _CYRILLIC.search(word) else _english
            for form, grammar in inflected(word, name):
                found[form] = (*found.get(form, ()), grammar)
            self._forms[word, name] = {word: _BARE} | found
        return self._forms[word, name]

    def grammar(self, word: str) -> Grammar:
        return tuple(parse.tag.grammemes for parse in self._known_parses(word))

    def heads(self, word: str) -> list[str]:
        """The dictionary forms that a word may come from."""
        return [parse.normal_form.replace("ё", "е") for parse in self._known_parses(word)]

    def may_be_a_typo(self, word: str) -> bool:
        return not self._knows(word)

    def _known_parses(self, word: str) -> Any:
        return self._parses(word) if self._knows(word) else ()

    def _parsed(self, word: str) -> Any:
        return self._russian.parse(word)

    def _is_known(self, word: str) -> bool:
        return bool(_CYRILLIC.search(word) and self._russian.word_is_known(word))

    def _inflected(self, word: str, name: bool) -> Iterable[tuple[str, frozenset[str]]]:
        parses = self._parses(word) if len(word) > 2 else []
        if name:
            fit = [parse for parse in parses if parse.tag.POS in ("NOUN", "ADJF", "PRTF", "NUMR")]
        else:  # `строить` is meant as it stands, and not as a form of some other word
            fit = [parse for parse in parses if parse.normal_form.replace("ё", "е") == word]
        for parse in (fit or parses)[:4]:
            for form in parse.lexeme:
                # A participle's verb is another word: «Павшие» is not «пал».
                if not name or form.tag.POS == parse.tag.POS:
                    yield form.word.replace("ё", "е"), form.tag.grammemes
        if name and len(word) > 3 and not self._knows(word):
            yield from ((form, frozenset()) for form in _declined(word))


class FormTable:
    """Forms made beforehand, for a page that has no dictionary. It mends no typo."""

    def __init__(self, forms: Mapping[tuple[str, bool], Forms]) -> None:
        self._forms = forms

    def forms(self, word: str, name: bool) -> Forms:
        return self._forms.get((word, name)) or {word: _BARE}

    def grammar(self, word: str) -> Grammar:
        return ()

    def may_be_a_typo(self, word: str) -> bool:
        return False


@cache
def morphology() -> Morphology:
    return Morphology()


_ENDINGS = {
    "а": "ы и е у ой ей",
    "я": "и е ю ей",
    "ы": "- а ов ам ами ах",
    "и": "- а ов ей ам ами ах ям ями ях",
    "ь": "я ю ем е и ью",
    "й": "я ю ем е",
}


def _declined(word: str) -> list[str]:
    """The usual endings, for an invented name that the dictionary may take for a verb."""
    if word[-1] in _ENDINGS:
        return [word[:-1] + ending.strip("-") for ending in _ENDINGS[word[-1]].split()]
    endings = "" if word[-1] in "оеуюэ" else "а у ом е ы и ов ам ами ах"
    return [word + ending for ending in endings.split()]


def _english(word: str, name: bool) -> Iterable[tuple[str, frozenset[str]]]:
    if len(word) < 3 or not word.isalpha():
        return
    soft = word[-1] == "y" and word[-2] not in "aeiou"
    stem = word[:-1] + "i" if soft else word
    yield (
        stem + ("es" if soft or word.endswith(("s", "x", "ch", "sh")) else "s"),
        frozenset({"plur"}),
    )
    if name and word.endswith("s"):
        yield word[:-3] + "y" if word.endswith("ies") else word[:-1], frozenset()
    if not name:
        doubled = [word + word[-1]] if re.search("[^aeiou][aeiou][bdglmnprt]$", word) else []
        for base in (word.removesuffix("e"), *doubled):
            yield base + "ing", frozenset({"ing"})
        for base in (stem.removesuffix("e"), *doubled):
            yield base + "ed", frozenset({"past"})
