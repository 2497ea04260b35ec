"""A line as words, numbers and marks."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# `G6` is one word, and `5T` is a number and a word. An apostrophe's `s` is no part of a name.
_TOKEN = re.compile(r"(?P<word>[^\W\d_]+(?:\d+|(?:['’](?!s\b)[^\W\d_]+)*))(?:['’]s\b)?|\d+|\S")
_CYRILLIC, _LATIN = "авекмнорстух", "abekmhopctyx"
_TO_CYRILLIC, _TO_LATIN = str.maketrans(_LATIN, _CYRILLIC), str.maketrans(_CYRILLIC, _LATIN)
_RUSSIAN, _ENGLISH = re.compile("[а-я]"), re.compile("[a-z]")


class Token(NamedTuple):
    """A word, number or mark, with its place in the line. It is compared by its `spelling`."""

    spelling: str
    start: int
    end: int


def tokens(line: str) -> list[Token]:
    return [Token(spelling(t["word"] or t[0]), *t.span()) for t in _TOKEN.finditer(line)]


def spellings(line: str) -> list[str]:
    """Returns the spellings of the line's tokens, in half the time that `tokens` takes."""
    return [spelling(t["word"] or t[0]) for t in _TOKEN.finditer(line)]


@lru_cache(maxsize=65536)
def spelling(word: str) -> str:
    """Returns the word in small letters. One that mixes alphabets is put into one of them."""
    if word.isascii():
        return word.lower()
    word = unicodedata.normalize("NFKC", word).lower().replace("ё", "е").replace("’", "'")
    russian, english = len(_RUSSIAN.findall(word)), len(_ENGLISH.findall(word))
    if russian and word[-1].isdigit():
        return word.translate(_TO_LATIN)
    if russian and english:
        return word.translate(_TO_CYRILLIC if russian >= english else _TO_LATIN)
    return word
