"""A message as sayings: its clauses, each with its mood and the terms that it is made of."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from turnkeeper.inbox.forms import Grammar
from turnkeeper.inbox.scanner import Fit, Lexicon, Span
from turnkeeper.inbox.words import spelling
from turnkeeper.underhive.words.phrasebook import Phrasebook

NAMES = ("gang", "player", "whose")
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
_QUOTED = re.compile(r'[«“"]([^«»“”"]{1,200})[»”"]')
_ENDINGS = {
    ("ал", "ил", "ял", "ул", "лся"): "past sing masc",
    ("ала", "ила", "яла", "ула", "лась"): "past sing femn",
    ("али", "или", "яли", "ули", "лись"): "past plur",
    ("аю", "яю", "юсь"): "pres 1per",
}
_LETTERS = {"р": "rating", "r": "rating", "б": "wealth", "в": "wealth", "w": "wealth"}
_LETTERS |= {"к": "credits", "c": "credits"}
_SUITS = "♠♣♥♦"


class Mood(StrEnum):
    PLAIN = ""
    ASKED = "asked"
    UNREAL = "unreal"  # a plan, a wish or a condition
    RECALLED = "recalled"


@dataclass(eq=False)
class Term:
    """A word or a phrase. `tags` gives its ids for each kind of thing that it may be."""

    text: str
    tags: dict[str, list[str]] = field(default_factory=dict)
    grammar: Grammar = ()
    spaced: bool = True
    negated: bool = False
    before: "Term | None" = field(default=None, repr=False)
    after: "Term | None" = field(default=None, repr=False)

    @property
    def word(self) -> str:
        return spelling(self.text)

    @property
    def number(self) -> int | None:
        ids = self.ids("number", "count")
        return int(ids[0]) if ids else None

    @property
    def is_verb(self) -> bool:
        """By its likeliest reading, as «мой» and «три» are verbs too."""
        thing = self.is_(*NAMES, "fighter", "type", "figure", "suit", "suits", "count", "me", "day")
        return not thing and bool(self.grammar and self.grammar[0] & {"VERB", "INFN"})

    def is_(self, *keys: str) -> bool:
        """A key is `kind` or `kind:id`."""
        for key in keys:
            kind, _, id_ = key.partition(":")
            if kind in self.tags and (not id_ or id_ in self.tags[kind]):
                return True
        return False

    def ids(self, *kinds: str) -> list[str]:
        return list(dict.fromkeys(id_ for kind in kinds for id_ in self.tags.get(kind, ())))

    def may_be(self, *grammemes: str) -> bool:
        return any(reading.issuperset(grammemes) for reading in self.grammar)

    def follows(self, *words: str) -> bool:
        """Whether one of these words governs it, past any «мою» or `the`."""
        term = self.before
        while term and term.word not in words and _is_attribute(term):
            term = term.before
        return bool(term and term.word in words)


@dataclass(eq=False)
class Saying:
    """A clause. It is `hedged` if its sentence has a condition or a doubt anywhere."""

    terms: list[Term]
    line: int
    sentence: int
    mood: Mood = Mood.PLAIN
    hedged: bool = False

    @property
    def text(self) -> str:
        return "".join(" " * term.spaced + term.text for term in self.terms).strip()

    @property
    def only_doubts(self) -> bool:
        """«Кажется» or «наверное» between commas, which colours its whole sentence."""
        return any(not t.may_be("past") for t in self.all("hedge")) and self.is_bare("hedge")

    @property
    def is_half_meant(self) -> bool:
        """«Шипучке пора в шахту» may be a plan, or a way to say that she goes."""
        hedges = self.all("hedge")
        weak = bool(hedges) and all(term.is_("hedge:weak") for term in hedges)
        return weak and not self.hedged and not self.all("wh", "how")

    def all(self, *keys: str) -> list[Term]:
        return [term for term in self.terms if term.is_(*keys)]

    def said(self, *keys: str) -> list[Term]:
        return [term for term in self.all(*keys) if not term.negated]

    def is_bare(self, *keys: str) -> bool:
        """Whether it has nothing but names, stakes and terms of these kinds."""
        return all(term.is_(*NAMES, *STAKES, "fighter", *SLIGHT, *keys) for term in self.terms)


def sayings_of(text: str, phrasebook: Phrasebook) -> list[Saying]:
    found: list[Saying] = []
    number = 0
    for line, written in enumerate(_lines(text)):
        terms = list(_terms(written, phrasebook))
        terms = _with_numerals_joined(terms)
        _settle(terms)
        for sentence, asks in _sentences(terms):
            number += 1
            sayings = [Saying(clause, line, number) for clause in _clauses(sentence)]
            for saying in sayings:
                _link(saying.terms)
            _set_moods(sayings, asks)
            found += sayings
    return found


def _lines(text: str) -> Iterator[str]:
    for line in text.split("\n"):
        numbered = re.search(r"(?:^|\s)1\) ?\w.*\s2\) ?\w", line)
        for item in re.split(r"(?:^|\s)\d\) ?", line) if numbered else [line]:
            yield _GLUED.sub(" ", _ITEM.sub("", item))


def _terms(line: str, phrasebook: Phrasebook) -> Iterator[Term]:
    """A whole name in quotes is that name and nothing else, whatever words it is made of."""
    done = 0
    for quoted in (*_QUOTED.finditer(line), None):
        tags = phrasebook.exactly(quoted[1]) if quoted else {}
        if quoted and not tags:
            continue
        stretch, end = line[done : quoted.start() if quoted else None], 0
        for span in phrasebook.lexicon.scan(stretch):
            yield _term(span, phrasebook.lexicon, spaced=span.start > end)
            end = span.end
        if quoted:
            grammar = phrasebook.lexicon.dictionary.grammar(spelling(quoted[1].split()[0]))
            yield Term(quoted[1], tags, grammar)
            done = quoted.end()


def _term(span: Span, lexicon: Lexicon, spaced: bool) -> Term:
    text = span.text
    if text.isdecimal() and not span.meanings:
        return Term(text, {"number": [text[:12]]}, spaced=spaced)
    # Nothing tells an English typo from another word, and `player` is not `played`.
    sure = [m for m in span.meanings if m.fit != Fit.TYPO or not text.isascii() or len(text) > 7]
    words = [m for m in sure if m.kind not in (*NAMES, "fighter") or m.fit == Fit.WHOLE]
    if any(m.fit is Fit.WHOLE and m.kind not in (*NAMES, "fighter") for m in words):
        sure = words  # a part of a name yields to a word of the game
    tags = {m.kind: span.ids(m.kind) for m in sure}
    if not (tags or text[0].isalnum()):
        tags = {"mark": [text]}
    own = tuple(reading for m in sure for reading in m.grammar if reading)
    grammar = own if "gang" in tags else ()
    grammar = grammar or lexicon.dictionary.grammar(spelling(_main_word(text, tags))) or own
    return Term(text, tags, grammar or _guessed(spelling(text)), spaced)


def _main_word(text: str, tags: dict[str, list[str]]) -> str:
    first, *rest = text.split()
    return rest[0] if rest and "result" in tags and first.lower() == "не" else first


def _guessed(word: str) -> Grammar:
    """A slang verb is known by its ending."""
    found = (grammemes for ending, grammemes in _ENDINGS.items() if word.endswith(ending))
    return tuple(frozenset(f"VERB {grammemes}".split()) for grammemes in found if len(word) > 5)


def _with_numerals_joined(terms: list[Term]) -> list[Term]:
    """«Восемьсот пятьдесят», as dictation writes it."""
    joined: list[Term] = []
    step = 0  # the next word must be less than this
    for term in terms:
        value = int(term.ids("count")[0]) if term.is_("count") else -1
        if 0 < value < step:
            total = (joined[-1].number or 0) + value
            joined[-1] = Term(f"{joined[-1].text} {term.text}", {"number": [str(total)]})
        else:
            joined.append(Term(term.text, {"number": [str(value)]}) if value >= 20 else term)
        step = 10 ** (len(str(value)) - 1) if value >= 20 else 0
    return joined


def _settle(terms: list[Term]) -> None:
    """Words that are two things, where the line tells which."""
    numbered = (
        one for one, other in pairwise(t for t in terms if not t.is_("mark")) if other.is_("number")
    )
    letters = [term for term in numbered if term.word in _LETTERS]
    keys = {_LETTERS[term.word] for term in letters}.union(*(t.ids("figure") for t in terms))
    rivals = {key for term in terms for key in term.ids("figure")}
    for term in (t for t in letters if len(keys) > 2 and _LETTERS[t.word] not in rivals):
        term.tags = {"figure": [_LETTERS[term.word]]}  # «Р 850 Б 1000 К 150»
    for n, term in enumerate(terms):
        before, after = (
            terms[n - 1] if n else Term(""),
            terms[n + 1] if terms[n + 1 :] else Term(""),
        )
        if term.is_("fighter") and term.is_("gang"):  # «Роза» leads «Розы»
            del term.tags["fighter" if term.may_be("plur") or term.text.isascii() else "gang"]
        if term.word == "mine" and not (
            before.is_("link", "me", "them", *NAMES)
            or (n and term.text[0] == "M" and before.text not in ".!?")
        ):
            term.tags = {"me": ["owner"]}
        if (
            term.is_("gang")
            and term.text.isascii()
            and term.text.islower()
            and after.is_("figure", "update")
        ):
            term.tags = term.tags if before.is_("link", "me") else {"filler": [""]}
        if term.is_("whose") and not term.is_("player"):
            term.tags = {"whose": term.tags["whose"]}
        if term.is_("unit") and before.number is None:
            del term.tags["unit"]
        if term.is_("player") and after.is_("gang") and term.text.endswith(("'s", "’s")):
            term.tags = {"whose": term.tags["player"]}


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
        slight = term.is_("link", "mark") or _is_attribute(term)
        denying = term.is_("not", "without", "instead") or (denying and slight)


def _is_attribute(term: Term) -> bool:
    owner = term.is_("me:owner", "them:owner", "own", "whose", "quality")
    return owner or term.word in ("the", "a", "an", "его", "ее", "их", "her", "бандой", "банды")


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
