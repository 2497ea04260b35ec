"""A line as terms: its words and phrases, each with all that it may be."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from turnkeeper.inbox.forms import Grammar
from turnkeeper.inbox.scanner import Fit, Lexicon, Span
from turnkeeper.inbox.words import spelling
from turnkeeper.underhive.words.phrasebook import Phrasebook

NAMES = ("gang", "player", "whose")
_QUOTED = re.compile(r'[«“"]([^«»“”"]{1,200})[»”"]')
_ENDINGS = {
    ("ал", "ил", "ял", "ул", "лся"): "past sing masc",
    ("ала", "ила", "яла", "ула", "лась"): "past sing femn",
    ("али", "или", "яли", "ули", "лись"): "past plur",
    ("аю", "яю", "юсь"): "pres 1per",
}
_LETTERS = {"р": "rating", "r": "rating", "б": "wealth", "в": "wealth", "w": "wealth"}
_LETTERS |= {"к": "credits", "c": "credits"}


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

    def __post_init__(self) -> None:
        self.retag(self.tags)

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
        return not self.keys.isdisjoint(keys)

    def retag(self, tags: dict[str, list[str]]) -> None:
        self.tags = tags
        self.keys = {*tags, *(f"{kind}:{id_}" for kind, ids in tags.items() for id_ in ids)}

    def untag(self, kind: str) -> None:
        self.retag({other: ids for other, ids in self.tags.items() if other != kind})

    def ids(self, *kinds: str) -> list[str]:
        if self.keys.isdisjoint(kinds):
            return []
        return list(dict.fromkeys(id_ for kind in kinds for id_ in self.tags.get(kind, ())))

    def may_be(self, *grammemes: str) -> bool:
        return any(reading.issuperset(grammemes) for reading in self.grammar)

    def follows(self, *words: str) -> bool:
        """Whether one of these words governs it, past any «мою» or `the`."""
        term = self.before
        while term and term.word not in words and is_attribute(term):
            term = term.before
        return bool(term and term.word in words)


def terms_of(line: str, phrasebook: Phrasebook) -> list[Term]:
    terms = _with_numerals_joined(list(_terms(line, phrasebook)))
    _settle(terms)
    return terms


def is_attribute(term: Term) -> bool:
    owner = term.is_("me:owner", "them:owner", "own", "whose", "quality")
    return owner or term.word in ("the", "a", "an", "его", "ее", "их", "her", "бандой", "банды")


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
        term.retag({"figure": [_LETTERS[term.word]]})  # «Р 850 Б 1000 К 150»
    for n, term in enumerate(terms):
        before, after = (
            terms[n - 1] if n else Term(""),
            terms[n + 1] if terms[n + 1 :] else Term(""),
        )
        if term.is_("fighter") and term.is_("gang"):  # «Роза» leads «Розы»
            term.untag("fighter" if term.may_be("plur") or term.text.isascii() else "gang")
        if term.word == "mine" and not (
            before.is_("link", "me", "them", *NAMES)
            or (n and term.text[0] == "M" and before.text not in ".!?")
        ):
            term.retag({"me": ["owner"]})
        if (
            term.is_("gang")
            and term.text.isascii()
            and term.text.islower()
            and after.is_("figure", "update")
        ):
            term.retag(term.tags if before.is_("link", "me") else {"filler": [""]})
        if term.is_("whose") and not term.is_("player"):
            term.retag({"whose": term.tags["whose"]})
        if term.text == "/" and before.is_("type") and after.is_("type"):
            term.retag({"or": [""]})
        if term.is_("unit") and before.number is None:
            term.untag("unit")
        if term.is_("player") and after.is_("gang") and term.text.endswith(("'s", "’s")):
            term.retag({"whose": term.tags["player"]})
