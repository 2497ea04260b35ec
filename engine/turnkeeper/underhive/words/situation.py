"""The club as one message's sender finds it, as the context in which the message is read."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Self

from turnkeeper.core.problems import Problem
from turnkeeper.inbox.days import loose_day
from turnkeeper.inbox.scanner import Fit, Term
from turnkeeper.reader.decisions import YES
from turnkeeper.reader.grammar import NAME, NUMBER, QUOTED, Verb
from turnkeeper.reader.readings import BLANK, Context, Entry, Slots
from turnkeeper.underhive.entries import ENTRIES
from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.vocabulary import Vocabulary


@dataclass(frozen=True)
class Situation(Context):
    """The week as it stands, and what the chat so far says of this sender."""

    vocabulary: Vocabulary
    foresight: Foresight
    meaning: Callable[[Verb, Slots, "Situation"], list[list[Entry]]]
    own: tuple[str, ...]  # the sender's gangs
    day: date
    picks: Mapping[str, str]  # the arbitrator's answers, by slot
    last: Entry | None  # the sender's latest entry
    above: Entry | None  # the claim in the message just before this one
    asked: int  # the week about whose upkeep the sender was asked
    is_buried: bool  # someone has asked another question since

    @property
    def state(self) -> State:
        return self.foresight.state

    @cached_property
    def key(self) -> Hashable:
        picks = {key: pick for key, pick in self.picks.items() if pick != YES}
        rest = self.own, self.day, picks, self.last, self.above, self.asked, self.is_buried
        return self.foresight, repr(rest)

    @property
    def rivals(self) -> list[str]:
        return [gang.id for gang in self.state.active if gang.id not in self.own]

    def pick(self, slots: Slots, key: str, options: Iterable[Any]) -> Any:
        """Returns the only option, or the arbitrator's pick, or else BLANK. Asks one at a time."""
        found = list(dict.fromkeys(options))
        picked = [option for option in found if str(option) == self.picks.get(key)]
        if picked or len(found) == 1:
            return (picked or found)[0]
        return BLANK if slots.lack else slots.missing(key, found)

    def meant(self, term: Term) -> Iterator[Term]:
        if term.kind != "day":
            yield term
        for kind, id_ in self._kinds(term):
            yield term._replace(kind=kind, id=id_)
        if term.kind == QUOTED or (term.kind == NAME and term.fit == Fit.GUESS):
            yield term._replace(kind="fighter", fit=max(term.fit, Fit.PART))  # on no roster

    def _kinds(self, term: Term) -> Iterator[tuple[str, str]]:
        match term.kind:
            case "gang":
                yield from self._sides(term)
            case "numeral":
                yield NUMBER, term.id
            case "type" | "id" | "stakes" | "fighter":
                yield from self._stakes(term)
            case "day" if day := loose_day(term.id, self.day):
                yield "day", str(day)
                if day == self.day:
                    yield "today", ""

    def _sides(self, term: Term) -> Iterator[tuple[str, str]]:
        """Yields whose a gang is. A rival is a verb's `subject` or `object` by case or place."""
        own = [id_ for id_ in term.id.split() if id_ in self.own]
        others = " ".join(id_ for id_ in term.id.split() if id_ not in self.own)
        cases = _cases(term)
        is_acted_on = cases and all(reading.isdisjoint(("nomn", "ablt")) for reading in cases)
        if own and (term.start or not is_acted_on):
            yield "own", " ".join(own)
        if others:
            yield "rival", others
            if may_be_subject(term):
                yield "subject", others
            if any("nomn" not in reading for reading in cases) or (term.start and not cases):
                yield "object", others

    def _stakes(self, term: Term) -> Iterator[tuple[str, str]]:
        """Yields the kinds of stake that a term is. A general word names no mine, dome or den."""
        state, ids = self.state, stakes_of(term, self.state)
        lands = (
            state.territories[i] for i in ids if i in state.territories and term.kind != "stakes"
        )
        incomes = {land.id: income for land in lands if (income := state.boon(land).income)}
        kinds = {
            "stake": ids,
            "neutral": [] if any(map(state.holder_of, ids)) else ids,
            "captive": [id_ for id_ in ids if id_ in state.captives],
            "mine": [id_ for id_, income in incomes.items() if income.per_worker],
            "dome": [id_ for id_, income in incomes.items() if income.most_dice],
            "den": [id_ for id_, income in incomes.items() if income.cards],
        }
        return ((kind, " ".join(found)) for kind, found in kinds.items() if found)

    def meanings(self, verb: Verb, slots: Slots) -> list[list[Entry]]:
        return self.meaning(verb, slots, self)

    def refusals(self, entries: Sequence[Entry]) -> list[Problem]:
        sight = self.after([entry for entry in entries if "cancel" in entry]).foresight
        moves = [entry for entry in entries if is_entry(entry)]
        return sight.refusals(moves) if moves else []

    def after(self, entries: Sequence[Entry]) -> Self:
        sight, last = self.foresight, self.last
        for entry in entries:
            if "cancel" in entry:
                sight, last = sight.without(entry["cancel"]), None
            elif is_entry(entry):
                sight = sight if "battle" in entry else sight.plus(entry)
                last = entry
        return replace(self, foresight=sight, last=last) if entries else self


def _cases(term: Term) -> list[frozenset[str]]:
    return [reading for reading in term.grammar if reading - {"plur"}]


def may_be_subject(term: Term) -> bool:
    return not _cases(term) or any("nomn" in reading for reading in _cases(term))


def is_entry(entry: Entry) -> bool:
    """Whether it is one to be filed, and no mere fact or retraction."""
    return next(iter(entry)) in ENTRIES


def stakes_of(term: Term, state: State) -> list[str]:
    """The stakes that a term may be."""
    match term.kind, term.id:
        case "type", _:
            return [id_ for id_, land in state.territories.items() if land.type == term.id]
        case "fighter", _:
            return [id_ for id_, captive in state.captives.items() if captive.name == term.id]
        case "stakes", "captive":
            return list(state.captives)
        case "stakes", "neutral":
            return [UNEXPLORED, *(land.id for land in state.land_of(""))]
        case "stakes", "land":
            return [UNEXPLORED, *state.territories]
        case "stakes" | "id", _:
            return [term.id]
    return []
