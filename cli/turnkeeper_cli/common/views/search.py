"""Searching the rules. The site's `search.js` takes these same steps, with these same tables."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from turnkeeper.core.messages import messages

# Both alphabets are brought to one, so that it does not matter which a letter was typed in.
_RUSSIAN, _ENGLISH = "авеёкмнорстух", "abeekmhopctyx"
_LOOK_ALIKES = str.maketrans(_RUSSIAN, _ENGLISH)
_ENDING = (
    "(?:(?:ова|[аяеиу])?ть(?:ся)?|[аяоеиы](?:ми?|х|в|й|го|му)|[аяоеиыуюь]{1,2}|ies|es|s|ing|ed)$"
).translate(_LOOK_ALIKES)
_SHORTEST_STEM = 3
_COMMON = 10  # a word that so many articles have is worth about half of a rare one
_SPELLINGS = {"armor": "armour", "defense": "defence"}


class Searchable(NamedTuple):
    """An article to search. A query that equals one of its `names` finds it outright.

    `titles`, `texts` and `keywords` hold both languages.
    """

    anchor: str
    names: Sequence[str]
    titles: Sequence[str]
    texts: Sequence[str]
    keywords: Sequence[str]


class _Indexed(NamedTuple):
    """An article split into words. `subjects` are the stems of its titles and keywords."""

    anchor: str
    names: list[str]
    subjects: list[str]
    title: list[str]
    text: list[str]


def keywords(game: str, anchor: str) -> list[str]:
    """Players' own words for an article, from `keyword.yaml`."""
    return list(messages(game, "keyword").get(anchor.lower(), {}).values())


def best_first(articles: Sequence[Searchable], query: str) -> list[int]:
    """Returns the indexes of the articles that the query names, or else that match it best.

    A word is worth more the fewer articles have it, and double as an article's subject. An article
    with less than half the best one's points is left out.
    """
    typed = _words(query)
    indexed = [_indexed(article) for article in articles]
    named = [n for n, article in enumerate(indexed) if "".join(typed) in article.names]
    if named or not typed:
        return named
    ignored = _ignored()
    stems = [_stem(word) for word in [word for word in typed if word not in ignored] or typed]
    points, in_title, in_text = Counter[int](), Counter[int](), Counter[int]()
    for stem in stems:
        having = [n for n, one in enumerate(indexed) if _count(stem, one.title + one.text)]
        for n in having:
            worth = 1000 // (len(having) + _COMMON)
            points[n] += 2 * worth if stem in indexed[n].subjects else worth
            in_title[n] += bool(_count(stem, indexed[n].title))
            in_text[n] += _count(stem, indexed[n].text)

    def rank(n: int) -> tuple[int, ...]:
        return -points[n], -in_title[n], len(indexed[n].title) if in_title[n] else 0, -in_text[n], n

    return sorted((n for n in points if 2 * points[n] >= max(points.values())), key=rank)


def search_index(articles: Iterable[Searchable]) -> dict[str, Any]:
    return {
        "alike": [_RUSSIAN, _ENGLISH],
        "ending": _ENDING,
        "spellings": _SPELLINGS,
        "shortest": _SHORTEST_STEM,
        "common": _COMMON,
        "ignored": _ignored(),
        "articles": [_indexed(article) for article in articles],
    }


def _ignored() -> list[str]:
    return _words(" ".join(keywords("common", "ignored")))


def _indexed(article: Searchable) -> _Indexed:
    parts = (article.titles, article.texts, article.keywords)
    title, text, own = (_words(" ".join(part)) for part in parts)
    names = ["".join(_words(name)) for name in article.names]
    return _Indexed(article.anchor, names, sorted(set(map(_stem, title + own))), title, text + own)


def _words(text: str) -> list[str]:
    text = text.lower().translate(_LOOK_ALIKES)
    for other, usual in _SPELLINGS.items():
        text = text.replace(other, usual)
    return re.findall(r"[^\W_]+", text)


def _stem(word: str) -> str:
    return word[:_SHORTEST_STEM] + re.sub(_ENDING, "", word[_SHORTEST_STEM:])


def _count(stem: str, words: list[str]) -> int:
    """Counts the words that start with the stem. A number or one letter must match whole."""
    whole = len(stem) == 1 or stem[-1].isdigit()
    return sum(word == stem if whole else word.startswith(stem) for word in words)
