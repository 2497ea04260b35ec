"""Searching the rules. The site's `search.js` takes these same steps, with these same tables."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

# Both alphabets are brought to one, so that it does not matter which a letter was typed in.
_RUSSIAN, _ENGLISH = "авеёкмнорстух", "abeekmhopctyx"
_LOOK_ALIKES = str.maketrans(_RUSSIAN, _ENGLISH)
_ENDING = "(?:[аяоеиы](?:ми?|х|в|й|го|му)|[аяоеиыуюь]{1,2}|ies|es|s|ing|ed)$".translate(
    _LOOK_ALIKES
)
_SHORTEST_STEM = 3
_SPELLINGS = {"armor": "armour", "defense": "defence"}


class Searchable(NamedTuple):
    """`names` match it outright. `titles` and `texts` are in both languages."""

    anchor: str
    names: Sequence[str]
    titles: Sequence[str]
    texts: Sequence[str]


def best_first(articles: Sequence[Searchable], query: str) -> list[int]:
    """The places of the articles that are so named, or else that have every word in some form."""
    typed = _words(query)
    indexed = [_indexed(article) for article in articles]
    named = [n for n, (_, names, _, _) in enumerate(indexed) if "".join(typed) in names]
    if named or not typed:
        return named
    stems, scored = [_stem(word) for word in typed], []
    for place, (_, _, title, text) in enumerate(indexed):
        hits = [(_count(stem, title), _count(stem, text)) for stem in stems]
        if all(map(any, hits)):
            in_title = sum(1 for count, _ in hits if count)
            scored.append(
                (-in_title, len(title) if in_title else 0, -sum(c for _, c in hits), place)
            )
    return [place for *_, place in sorted(scored)]


def search_index(articles: Iterable[Searchable]) -> dict[str, Any]:
    tables = {"alike": [_RUSSIAN, _ENGLISH], "ending": _ENDING, "spellings": _SPELLINGS}
    return tables | {"shortest": _SHORTEST_STEM, "articles": [_indexed(a) for a in articles]}


def _indexed(article: Searchable) -> tuple[str, list[str], list[str], list[str]]:
    title, text = (_words(" ".join(part)) for part in (article.titles, article.texts))
    return article.anchor, ["".join(_words(name)) for name in article.names], title, text


def _words(text: str) -> list[str]:
    text = text.lower().translate(_LOOK_ALIKES)
    for other, usual in _SPELLINGS.items():
        text = text.replace(other, usual)
    return re.findall(r"[^\W_]+", text)


def _stem(word: str) -> str:
    return word[:_SHORTEST_STEM] + re.sub(_ENDING, "", word[_SHORTEST_STEM:])


def _count(stem: str, words: list[str]) -> int:
    """A number must match whole: 1 is not 12."""
    return sum(word == stem if stem[-1].isdigit() else word.startswith(stem) for word in words)
