"""The inflected forms of words, from pymorphy3 or from a table made beforehand."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Any

# OpenCorpora's grammemes, such as `gent`, `past`, `1per`, `impr` or `plur`. English has
# `plur` and `ing`. A form that can be read in several ways has several.
Grammar = tuple[frozenset[str], ...]
Forms = Mapping[str, Grammar]

_CYRILLIC = re.compile("[а-я]")
_BARE: Grammar = (frozenset(),)


def prefix(word: str) -> str:
    """The letters with which all of a word's forms begin. A short stem may change: лев, льва."""
    if len(word) < 5:
        return word[:1]
    return word[:2] if len(word) < 7 else word[:3]


class FormTable:
    """A dictionary of forms made beforehand, for a page that has no pymorphy3."""

    def __init__(self, forms: Mapping[tuple[str, bool], Forms]) -> None:
        self._forms = dict(forms)

    def forms(self, word: str, name: bool) -> Forms:
        """Returns the forms of a word's `spelling`. A `name` may be inflected or invented."""
        return self._forms.get((word, name)) or {word: _BARE}

    def may_be_a_typo(self, word: str) -> bool:
        """Whether it may be mended. A real word must never be taken for its neighbour."""
        return False


class Morphology(FormTable):
    """Russian from pymorphy3, and English by its regular endings.

    A verb keeps its tense: «строить» gives «строю» and «строит», and never «строил».
    """

    @cached_property
    def _russian(self) -> Any:
        from pymorphy3 import MorphAnalyzer

        return MorphAnalyzer()

    def forms(self, word: str, name: bool) -> Forms:
        if (word, name) not in self._forms:
            found: dict[str, Grammar] = {}
            inflected = self._inflected if _CYRILLIC.search(word) else _english
            for form, grammar in inflected(word, name):
                if form.startswith(prefix(word)):
                    found[form] = (*found.get(form, ()), grammar)
            self._forms[word, name] = {word: _BARE} | found
        return self._forms[word, name]

    def may_be_a_typo(self, word: str) -> bool:
        return not (_CYRILLIC.search(word) and self._russian.word_is_known(word))

    def is_person(self, word: str) -> bool:
        """Whether the word may be what someone is called: it is unknown, or a living being's."""
        if self.may_be_a_typo(word):
            return True
        return {"anim", "nomn", "sing"} <= set(self._russian.parse(word)[0].tag.grammemes)

    def _inflected(self, word: str, name: bool) -> Iterable[tuple[str, frozenset[str]]]:
        parses = self._russian.parse(word) if len(word) > 2 else []
        if name:
            fit = [parse for parse in parses if parse.tag.POS in ("NOUN", "ADJF", "PRTF", "NUMR")]
        else:  # «строить» and «строю» are meant as they stand, and not as forms of a noun
            fit = [parse for parse in parses if parse.normal_form.replace("ё", "е") == word]
            fit += [parse for parse in parses[:2] if parse.tag.POS in ("VERB", "PRTS")]
        for parse in (fit if name else fit or parses)[:4]:
            for form in parse.lexeme:
                if _family(form.tag) == _family(parse.tag):
                    yield form.word.replace("ё", "е"), form.tag.grammemes
        if name and len(word) > 3 and (not fit or self.may_be_a_typo(word)):
            yield from ((form, frozenset()) for form in _declined(word))


@cache
def morphology() -> Morphology:
    return Morphology({})


@cache
def _family(tag: Any) -> str:
    """Names the group of a word's forms that can stand for one another."""
    if tag.POS not in ("VERB", "INFN"):
        return str(tag.POS)
    return next((mark for mark in ("past", "impr", "2per") if mark in tag.grammemes), "present")


_ENDINGS = {
    "а": "ы и е у ой ей",
    "я": "и е ю ей",
    "ы": "- а ов ам ами ах",
    "и": "- а ов ей ам ами ах ям ями ях",
    "ь": "я ю ем е и ью",
    "й": "я ю ем е",
}


def _declined(word: str) -> list[str]:
    """Gives the usual endings to an invented name, which the dictionary may take for a verb."""
    if word[-1] in _ENDINGS:
        return [word[:-1] + ending.strip("-") for ending in _ENDINGS[word[-1]].split()]
    endings = "" if word[-1] in "оеуюэ" else "а у ом е ы и ов ам ами ах"
    return [word + ending for ending in endings.split()]


def _english(word: str, name: bool) -> Iterable[tuple[str, frozenset[str]]]:
    if len(word) < 3 or not word.isalpha():
        return
    soft = word[-1] == "y" and word[-2] not in "aeiou"
    stem = word[:-1] + "i" if soft else word
    ending = "es" if soft or word.endswith(("s", "x", "ch", "sh")) else "s"
    yield stem + ending, frozenset({"plur"})
    if name and word.endswith("s"):
        yield word[:-3] + "y" if word.endswith("ies") else word[:-1], frozenset()
    if not name:
        doubled = [word + word[-1]] if re.search("[^aeiou][aeiou][bdglmnprt]$", word) else []
        for base in (word.removesuffix("e"), *doubled):
            yield base + "ing", frozenset({"ing"})
