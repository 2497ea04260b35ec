"""A message as sayings: its clauses, each with its mood and the terms that it is made of."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from turnkeeper.underhive.words.phrasebook import Phrasebook
from turnkeeper.underhive.words.terms import NAMES, Term, is_attribute, terms_of

STAKES = ("type", "place", "unexplored", "neutral", "land", "prisoner", "rescue")
# Words that add nothing to the things that they stand among.
SLIGHT = ("link", "filler", "and", "also", "mark", "me", "own", "them", "role", "quality", "record")
_ACTS = (
    "challenge",
    "issue",
    "claim",
    "withdraw",
    "concede",
    "dispose",
    "pick",
    "result",
    "played",
)
_ITEM = re.compile(r"^\s*(?:\d\d?(?:\)|\.(?!\d))|[-–—•]\s)\s*")
_GLUED = re.compile(r"(?<=[^\W\d_]{3})(?=\d+\b)|(?<=\b[^\W\d_])(?=\d{2,4}\b)")
_SUITS = "♠♣♥♦"
_CONTRARY = ("но", "однако", "хотя", "but", "though", "although")


class Mood(StrEnum):
    PLAIN = ""
    ASKED = "asked"
    UNREAL = "unreal"  # a plan, a wish or a condition
    RECALLED = "recalled"


@dataclass(eq=False)
class Saying:
    """A clause. It is `hedged` if its sentence has a condition or a doubt anywhere.

    A `reminder` recalls what the arbitrator may have missed. A `contrary` one follows «но».
    """

    terms: list[Term]
    line: int
    sentence: int
    mood: Mood = Mood.PLAIN
    hedged: bool = False
    reminder: bool = False
    contrary: bool = False

    @property
    def text(self) -> str:
        return "".join(" " * term.spaced + term.text for term in self.terms).strip()

    @property
    def only_doubts(self) -> bool:
        """«Кажется» or «наверное» between commas, which colours its whole sentence."""
        is_a_wish = self.all("hedge:weak") and self.all(*STAKES)  # «можно мне неразведанную»
        doubts = any(not term.may_be("past") for term in self.all("hedge"))
        return doubts and self.is_bare("hedge") and not is_a_wish

    @property
    def is_half_meant(self) -> bool:
        """«Шипучке пора в шахту» may be a plan, or a way to say that she goes."""
        hedges = self.all("hedge")
        weak = bool(hedges) and all(term.is_("hedge:weak") for term in hedges)
        return weak and not self.hedged and not self.all("wh", "how")

    def all(self, *keys: str) -> list[Term]:
        return [term for term in self.terms if not term.keys.isdisjoint(keys)]

    def said(self, *keys: str) -> list[Term]:
        return [term for term in self.all(*keys) if not term.negated]

    def is_bare(self, *keys: str) -> bool:
        """Whether it has nothing but names, stakes and terms of these kinds."""
        return all(term.is_(*NAMES, *STAKES, "fighter", *SLIGHT, *keys) for term in self.terms)


def sayings_of(text: str, phrasebook: Phrasebook) -> list[Saying]:
    found: list[Saying] = []
    number = 0
    for line, written in enumerate(_lines(text)):
        terms = terms_of(written, phrasebook)
        for sentence, asks in _sentences(terms):
            number += 1
            sayings = [Saying(clause, line, number) for clause in _clauses(sentence)]
            for saying in sayings:
                _link(saying.terms)
                before = sentence[: sentence.index(saying.terms[0])][-1:]
                saying.contrary = any(term.word in _CONTRARY for term in before)
            _set_moods(sayings, asks)
            found += sayings
    return found


def _lines(text: str) -> Iterator[str]:
    for line in text.split("\n"):
        numbered = re.search(r"(?:^|\s)1\) ?\w.*\s2\) ?\w", line)
        for item in re.split(r"(?:^|\s)\d\) ?", line) if numbered else [line]:
            yield _GLUED.sub(" ", _ITEM.sub("", item))


def _sentences(terms: list[Term]) -> Iterator[tuple[list[Term], bool]]:
    sentence: list[Term] = []
    for n, term in enumerate(terms):
        short = sentence and sentence[-1].is_("figure") and len(sentence[-1].text) < 6
        if term.text == "." and short and any(t.is_("number") for t in terms[n + 1 : n + 2]):
            continue  # «рейт. 850»
        if not (term.is_("mark") and _ends_a_sentence(term.text)):
            sentence.append(term)
        elif sentence:
            yield sentence, "?" in (term.text, *(b.text for b in terms[n + 1 : n + 2]))
            sentence = []
    if sentence:
        yield sentence, False


def _ends_a_sentence(mark: str) -> bool:
    picture = unicodedata.category(mark[0]) == "So" and mark not in _SUITS
    return picture or mark in ".!?…;"


def _clauses(sentence: list[Term]) -> Iterator[list[Term]]:
    clause: list[Term] = []
    for n, term in enumerate(sentence):
        if (
            term.text == ","
            and any(t.is_("filler:aside") for t in sentence[max(n - 1, 0) : n + 2])
            and _is_set_off(sentence, n)
        ):
            continue  # «снимите, пожалуйста, заявку»
        if term.text in "()" and any(t.is_("place") for t in sentence[max(n - 1, 0) : n + 2]):
            sentence[min(n + 1, len(sentence) - 1)].spaced = True
            continue  # `Tech Bazaar (bazaar-1)`
        parts = term.text in ",()|" or (term.is_("but") and not term.is_("link", "how"))
        joins = term.is_("and") or (term.text in "-–—:" and term.spaced)
        tells = term.text == ":" and any(t.is_verb for t in clause) and not _acts(clause)
        if (
            parts
            or (tells and _acts(_up_to_a_comma(sentence[n + 1 :])))
            or (joins and _acts(clause) and _acts(_up_to_a_comma(sentence[n + 1 :])))
        ):
            if clause:
                yield clause
            clause = [term] if term.is_("and") else []
        elif not term.is_("mark") or term.text in "-–—:=+−*/>→~":
            clause.append(term)
    if clause:
        yield clause


def _is_set_off(sentence: list[Term], comma: int) -> bool:
    """Whether the comma is one of a pair around a single word."""
    others = sentence[max(comma - 2, 0) : comma][:1] + sentence[comma + 2 : comma + 3]
    return any(term.text == "," for term in others)


def _up_to_a_comma(terms: Sequence[Term]) -> Sequence[Term]:
    return terms[: next((n for n, term in enumerate(terms) if term.text == ","), len(terms))]


def _acts(terms: Sequence[Term]) -> bool:
    return any(term.is_(*_ACTS, "fate") for term in terms)


def _link(terms: list[Term]) -> None:
    denying = False
    for n, term in enumerate(terms):
        term.before = terms[n - 1] if n else None
        term.after = terms[n + 1] if terms[n + 1 :] else None
        term.negated = denying
        slight = term.is_("link", "mark") or is_attribute(term)
        denying = term.is_("not", "without", "instead") or (denying and slight)


def _set_moods(sayings: list[Saying], asks: bool) -> None:
    """A condition, a memory or a question's first word colours the rest of its sentence."""
    rest = Mood.PLAIN
    hedged = any(s.all("if", "would") or s.only_doubts for s in sayings)
    for n, saying in enumerate(sayings):
        first = next(
            (term for term in saying.terms if not term.is_("filler", "and", "link")), Term("")
        )
        if saying.all("recall"):
            rest = Mood.RECALLED
        elif saying.all("if"):
            rest = rest or Mood.UNREAL
        elif asks and first.is_("wh", "how") and (n == 0 or sayings[n - 1].is_bare()):
            rest = Mood.ASKED
        if rest:
            saying.mood = rest
        elif (asks and saying is sayings[-1]) or first.is_("wh") or saying.terms[-1].is_("wh"):
            saying.mood = Mood.ASKED
        elif saying.all("hedge", "would"):
            saying.mood = Mood.UNREAL
        saying.hedged = hedged
        saying.reminder = any(other.all("recall:reminder") for other in sayings)
