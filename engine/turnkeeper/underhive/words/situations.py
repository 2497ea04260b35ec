"""Where a message is said: by whom, on what day, after what talk, and in what state of the club."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.sayings import STAKES, Saying
from turnkeeper.underhive.words.terms import NAMES, Term

Told = dict[str, Any]  # an entry, or a part of one, as its file would have it
YES, NO = "yes", "no"


class Point(NamedTuple):
    """What is unclear, and the words that it is unclear in. `about` names a message in `doubt`."""

    about: str
    words: str = ""


class Unsettled(Exception):
    """A message cannot be read whole. Any one of the `options` would settle the point."""

    def __init__(self, about: str, words: str = "", options: Iterable[str] = ()) -> None:
        super().__init__(about, words)
        self.point, self.options = Point(about, words), tuple(options)


@dataclass
class Situation:
    """`own` are the sender's gangs, and `hearers` those of whoever is being answered.

    `topic` holds the stakes that were last spoken of. The sender is `prompted` if the message
    before asked for an entry. `used` gathers the terms that are explained.
    """

    state: State
    own: Sequence[str]
    day: date
    gender: str = ""
    hearers: Sequence[str] = ()
    topic: Sequence[str] = ()
    picks: Mapping[Point, str] = field(default_factory=dict)
    prompted: bool = False
    unentered: Mapping[str, Sequence[int]] = field(default_factory=dict)  # weeks, before this chat
    subject: Sequence[str] = ()  # the gang that the sentence has been speaking of
    challenging: bool = False  # whether the sender has only just issued a challenge
    requested: bool = False  # whether the message asks the arbitrator to write something down
    used: set[Term] = field(default_factory=set)

    def one(self, about: str, words: str, options: Iterable[str]) -> str:
        """The only option, or the one that was picked. Raises Unsettled."""
        left = list(dict.fromkeys(options))
        return left[0] if len(left) == 1 else self.ask(about, words, left)

    def ask(self, about: str, words: str, options: Iterable[str] = (YES,)) -> str:
        """Raises Unsettled unless it has been answered, however few the options."""
        left, picked = list(dict.fromkeys(options)), self.picks.get(Point(about, words))
        if picked not in left:
            raise Unsettled(about, words, left)
        return str(picked)

    def use(self, *terms: Term) -> None:
        self.used.update(terms)

    def gangs(self, term: Term) -> list[str]:
        """Those that a name may mean. In «Серёгины орлоки» each word narrows the other."""
        found = term.ids(*NAMES)
        for near in (term.before, term.after) if found else ():
            both = [id_ for id_ in found if near and id_ in near.ids(*NAMES)]
            found = both or found
        return [id_ for id_ in found if id_ in self.state.gangs]

    def is_own(self, term: Term) -> bool:
        """A house that two players share is the sender's only if the sender says so."""
        gangs = self.gangs(term)
        claimed = bool(term.before and term.before.is_("me:owner", "own")) or term.may_be("ablt")
        mine = [id_ for id_ in gangs if id_ in self.own]
        return bool(mine) and (len(mine) == len(gangs) or (claimed and not term.follows("с", "со")))

    def own_named(self, sayings: Iterable[Saying]) -> list[str]:
        terms = (term for saying in sayings for term in saying.said("gang") if self.is_own(term))
        return list(dict.fromkeys(g for term in terms for g in self.gangs(term) if g in self.own))

    def others(self, saying: Saying) -> list[Term]:
        return [term for term in saying.said(*NAMES) if not self.is_own(term)]

    def is_stake(self, term: Term) -> bool:
        return not term.keys.isdisjoint(STAKES) or (
            "fighter" in term.keys and bool(self.captives(term))
        )

    def captives(self, term: Term) -> list[str]:
        held = self.state.captives.values()
        if term.is_("prisoner", "rescue"):
            return [captive.id for captive in held]
        return [captive.id for captive in held if captive.name in term.ids("fighter")]

    def stakes(self, term: Term, saying: Saying) -> list[str]:
        """All that it may mean. «Ничейка» is any neutral land, unless its clause says which."""
        lands = self.state.territories.values()
        if term.is_("place", "type"):
            return term.ids("place") or [land.id for land in lands if land.type in term.ids("type")]
        if term.is_("unexplored"):
            return [UNEXPLORED]
        if not term.is_("neutral", "land"):
            return self.captives(term)
        neutral = [land.id for land in lands if not land.holder]
        if saying.said("quality:unexplored"):
            return [UNEXPLORED]
        if saying.said("quality:known"):
            return neutral
        unexplored = [UNEXPLORED] if self.state.unexplored else []
        return [*(neutral if term.is_("neutral") else (land.id for land in lands)), *unexplored]

    def named_stakes(self, sayings: Sequence[Saying]) -> list[tuple[Saying, list[str]]]:
        """Each stake once, with its clause. Words side by side name one: «пленная Шипучка»."""
        found: list[tuple[Saying, list[str]]] = []
        line, apart = -1, True
        for saying in sayings:
            apart |= saying.line != line or bool(self.others(saying))
            line = saying.line
            for term in saying.terms:
                apart |= term.is_("and", "also", "or")
                if term.negated or not self.is_stake(term):
                    continue
                stakes = self.stakes(term, saying)
                both = [] if apart or not found else [s for s in found[-1][1] if s in stakes]
                if both:
                    found[-1] = found[-1][0], both
                elif all(stakes != earlier for _, earlier in found) or self.own_named([saying]):
                    found.append((saying, stakes))
                apart = False
        return found

    def use_things(self, sayings: Iterable[Saying]) -> None:
        terms = (term for saying in sayings for term in saying.terms)
        self.use(*(term for term in terms if self.is_stake(term) or term.is_(*NAMES)))
