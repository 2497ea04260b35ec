"""Words that are in no list. Beside an entry's verb, only grammar can show one to be harmless.

A list of the words that undo an entry is never complete: «мысленно вызываю», «избежал плена».
"""

from collections.abc import Sequence

from turnkeeper.underhive.words.sayings import STAKES, Saying
from turnkeeper.underhive.words.terms import NAMES, Term


def has_a_stranger(saying: Saying) -> bool:
    """What follows a colon or «пусть» is a reason or a flourish, unless it names something."""
    terms = saying.terms
    cut = max((n for n, term in enumerate(terms) if term.word in (":", "пусть")), default=0)
    is_flourish = cut > 1 and not any(term.is_(*NAMES, *STAKES, "fighter") for term in terms[cut:])
    return any(not (t.tags or _is_banter(t)) for t in (terms[:cut] if is_flourish else terms))


def has_a_strange_verb(saying: Saying) -> bool:
    """In a report, how and where a thing befell is colour, but another verb may undo it."""
    return any(
        not term.tags and (term.is_verb or (term.text.isascii() and term.word.endswith("ed")))
        for term in saying.terms
    )


def is_put_off(head: Saying, sayings: Sequence[Saying]) -> bool:
    """«Как докрашу, вызываю», «выиграю — вызываю», «с понедельника»."""
    ahead = [s for s in sayings[: sayings.index(head)] if s.sentence == head.sentence]
    ahead = [s for s in ahead if s.all("how", "result") or len(s.terms) == 1]
    waits = any(
        term.is_verb and "futr" in term.grammar[0] and not term.may_be("impr")
        for saying in ahead
        for term in saying.terms
        if (term.is_("result") or not term.tags) and not (term.negated or term.may_be("pres"))
    )
    dated = (term for term in head.all("day") if not term.word.startswith("сегодн"))
    return waits or any(term.follows("с", "со", "from") for term in dated)


def _is_banter(term: Term) -> bool:
    """«Жалким еретикам», «держись»."""
    form = term.grammar[0] if term.grammar else frozenset()
    if "ADJF" in form:
        return term.after is not None and bool(term.after.tags or _is_banter(term.after))
    return bool(form & {"INTJ", "impr"}) or {"NOUN", "anim"} <= form
