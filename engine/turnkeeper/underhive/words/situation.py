"""The club as one message's sender finds it, as the context in which the message is read."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Any, Self

from turnkeeper.core.problems import Problem
from turnkeeper.inbox.days import loose_day
from turnkeeper.inbox.scanner import Fit, Lexicon, Term
from turnkeeper.inbox.words import Token
from turnkeeper.reader.decisions import YES
from turnkeeper.reader.grammar import NAME, NUMBER, QUOTED, Grammar, Verb
from turnkeeper.reader.readings import BLANK, Entry, Slots
from turnkeeper.underhive.entries import ENTRIES
from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.vocabulary import Vocabulary


@dataclass(frozen=True)
class Situation:
    """`own` are the sender's gangs, and `picks` the arbitrator's answers, by slot.

    `last` is the sender's latest entry, `above` the claim in the message just before this one, and
    `asked` the week about whose upkeep the sender was asked. That question `is_buried` once
    anyone has asked another.
    """

    vocabulary: Vocabulary
    foresight: Foresight
    meaning: Callable[[Verb, Slots, "Situation"], list[list[Entry]]]
    own: tuple[str, ...] = ()
    day: date = date.min
    picks: Mapping[str, str] = field(default_factory=dict)
    last: Entry | None = None
    above: Entry | None = None
    asked: int = 0
    is_buried: bool = False

    @property
    def grammar(self) -> Grammar:
        return self.vocabulary.grammar

    @property
    def lexicon(self) -> Lexicon:
        return self.vocabulary.lexicon

    @property
    def state(self) -> State:
        return self.foresight.state

    @cached_property
    def key(self) -> Hashable:
        picks = {key: pick for key, pick in self.picks.items() if pick != YES}
        return self.foresight, repr(
            (self.own, self.day, picks, self.last, self.above, self.asked, self.is_buried)
        )

    def pick(self, slots: Slots, key: str, options: Iterable[Any]) -> Any:
        """The only option, or the one that the arbitrator picked. One blank is asked at a time."""
        found = list(dict.fromkeys(options))
        picked = [option for option in found if str(option) == self.picks.get(key)]
        if picked or len(found) == 1:
            return (picked or found)[0]
        return BLANK if slots.lack else slots.missing(key, found)

    def new_names(self, tokens: Sequence[Token]) -> Iterable[Term]:
        return ()

    def meant(self, term: Term) -> Iterator[Term]:
        yield from [term] if term.kind != "day" else ()
        for kind, id_ in self._kinds(term):
            yield term._replace(kind=kind, id=id_)
        if term.kind == QUOTED or (term.kind == NAME and term.fit == Fit.GUESS):
            yield term._replace(
                kind="fighter", fit=max(term.fit, Fit.PART)
            )  # one that no roster has

    def _kinds(self, term: Term) -> Iterator[tuple[str, str]]:
        match term.kind:
            case "gang":
                yield from self._sides(term)
            case "numeral":
                yield NUMBER, term.id
            case "type" | "id" | "stakes" | "fighter":
                kinds = self._stakes(stakes_of(term, self.state))
                yield from (
                    k
                    for k in kinds
                    if term.kind != "stakes" or k[0] in ("stake", "neutral", "captive")
                )
            case "day":
                day = loose_day(term.id, self.day)
                yield from [("day", str(day))] if day else ()
                yield from [("today", "")] if day == self.day else ()

    def _sides(self, term: Term) -> Iterator[tuple[str, str]]:
        """A rival is a verb's `subject` or `object` by its case, or else by its place."""
        own = [id_ for id_ in term.id.split() if id_ in self.own]
        others = " ".join(id_ for id_ in term.id.split() if id_ not in self.own)
        cases = [reading for reading in term.grammar if reading - {"plur"}]
        is_acted_on = cases and all(reading.isdisjoint(("nomn", "ablt")) for reading in cases)
        if own and (term.start or not is_acted_on):
            yield "own", " ".join(own)
        if others:
            yield "rival", others
            if not cases or any("nomn" in reading for reading in cases):
                yield "subject", others
            if any("nomn" not in reading for reading in cases) or (term.start and not cases):
                yield "object", others

    def _stakes(self, ids: list[str]) -> Iterator[tuple[str, str]]:
        state = self.state
        lands = (state.territories[id_] for id_ in ids if id_ in state.territories)
        incomes = {land.id: income for land in lands if (income := state.boon(land).income)}
        kinds = {
            "stake": ids,
            "neutral": ids * (not any(map(state.holder_of, ids))),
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
                sight, last = sight if "battle" in entry else sight.plus(entry), entry
        return replace(self, foresight=sight, last=last) if entries else self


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
