"""Whether a verb does what it says: «вызываю» does, «вызову» may, and «не вызываю» does not."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from turnkeeper.underhive.model.stakes import Challenge
from turnkeeper.underhive.words.sayings import Mood, Saying
from turnkeeper.underhive.words.situations import Situation, Unsettled
from turnkeeper.underhive.words.terms import Term

_ENGLISH_PAST = ("sold", "withdrew", "withdrawn", "threw", "sent", "gave", "took")
_ENGLISH_FUTURE = ("will", "i'll", "we'll", "shall")


class Tense(Enum):
    NOW = "now"  # a noun or a request too
    PAST = "past"
    FUTURE = "future"  # an infinitive too
    YOURS = "yours"  # what the hearer does, or is told to do


class Force(Enum):
    DONE = "done"
    DOUBTED = "doubted"
    TALK = "talk"


class Act(NamedTuple):
    """A verb with its clause, the `head`, among the verbless clauses around it."""

    verb: Term
    head: Saying
    sayings: Sequence[Saying]

    def telling(self, scene: Situation) -> list[Saying]:
        """The clauses whose names belong to the verb. The others may be banter."""
        return [
            s
            for s in self.sayings
            if s is self.head or s.is_bare("number", "count", "yes", "unfought")
        ]


def tense_of(verb: Term) -> Tense:
    word = verb.word.split()[0]
    if word.isascii():
        before = verb.before.word if verb.before else ""
        if before == "you":
            return Tense.YOURS
        if before == "to" or before in _ENGLISH_FUTURE:
            return Tense.FUTURE
        return Tense.PAST if word.endswith("ed") or word in _ENGLISH_PAST else Tense.NOW
    if (
        verb.is_("record")
        or verb.may_be("PRTS")
        or verb.may_be("pres", "1per")
        or verb.may_be("pres", "3per")
    ):
        return Tense.NOW
    if verb.may_be("futr", "1per") or verb.may_be("futr", "3per") or verb.may_be("INFN"):
        return Tense.NOW if verb.grammar[0] >= {"NOUN", "nomn"} else Tense.FUTURE
    if verb.may_be("past"):
        return Tense.PAST
    return Tense.YOURS if verb.is_verb else Tense.NOW


def force_of(verb: Term, saying: Saying, *done: Tense) -> Force:
    """`done` are the tenses, besides the present, in which this verb does its work."""
    tense, place = tense_of(verb), saying.terms.index(verb)
    if verb.may_be("INFN") and saying.said("decided"):
        tense = Tense.NOW
    denials = [n for n, term in enumerate(saying.terms) if term.is_("not")]
    denied = verb.negated or any(0 < place - n < 3 for n in denials)
    if (
        denied
        or (denials and tense is Tense.FUTURE)
        or (tense is Tense.YOURS and tense not in done)
    ):
        return Force.TALK
    finite = verb.may_be("pres", "1per") or (
        verb.may_be("pres", "3per") and saying.mood is Mood.UNREAL
    )
    if saying.is_half_meant or (saying.mood and finite and not saying.all("if")):
        return Force.DOUBTED
    if saying.mood is Mood.RECALLED:
        is_current = tense is Tense.NOW and not saying.all("recall")
        is_missed = saying.reminder and tense is Tense.PAST and saying.all("me:subject")
        return Force.DOUBTED if is_current or is_missed else Force.TALK
    if saying.mood:
        mine = verb.may_be("1per") or verb.is_("record") or saying.all("me:subject", "record")
        wondering = saying.all("wh", "how", "would") or (
            saying.all("hedge") and verb.text.isascii()
        )
        meant = tense in (Tense.NOW, *done) and (
            mine or (not verb.is_verb and saying.mood is Mood.UNREAL)
        )
        return Force.DOUBTED if meant and not wondering else Force.TALK
    if saying.hedged:
        return Force.DOUBTED if tense in (Tense.NOW, *done) else Force.TALK
    unclear = any(n < place for n in denials) or saying.all("or")
    return Force.DONE if tense in (Tense.NOW, *done) and not unclear else Force.DOUBTED


def request(verb: Term, saying: Saying) -> list[Tense]:
    """An imperative about the sender's own affairs is addressed to the arbitrator."""
    asks = verb.may_be("impr") and not saying.all("them:owner", "own")
    return [Tense.YOURS] if asks else []


def challenge_meant(act: Act, scene: Situation, live: Sequence[Challenge]) -> list[Challenge]:
    """Those of the live challenges that an act names, by their stakes or their gangs."""
    telling = act.telling(scene)
    named = scene.named_stakes(telling) or scene.named_stakes(act.sayings)
    own = scene.own_named(telling)
    others = [scene.gangs(term) for saying in telling for term in scene.others(saying)]
    fit = [c for c in live if not own or c.by in own or c.against in own]
    hailed = [c for c in fit if any(c.by in gangs or c.against in gangs for gangs in others)]
    fit = hailed if others else fit
    scene.use_things([*telling, *(saying for saying, _ in named)])
    if not named and fit and any(saying.all("every") for saying in telling):
        return fit
    found = []
    for stakes in [stakes for _, stakes in named] or [[c.stake for c in fit]]:
        options = [c for c in fit if c.stake in stakes]
        if not options:
            raise Unsettled("no-challenge", act.head.text)
        stake = scene.one("stake", act.head.text, (c.stake for c in options))
        options = [c for c in options if c.stake == stake]
        by = options[0].by  # a concession goes to the first in the queue
        if by in scene.own:
            by = scene.one("gang", act.head.text, (c.by for c in options))
        found.append(next(c for c in options if c.by == by))
    return found
