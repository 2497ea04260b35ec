"""An empire's orders so far, as the context in which its next words are read."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Self

from turnkeeper.core.problems import Problem
from turnkeeper.inbox.scanner import Fit, Lexicon, Term
from turnkeeper.inbox.words import Token
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.empires import Design, Empire
from turnkeeper.mandate.orders.reader import read_orders
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.resolution import rehearse
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Rules
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.words.entries import file_data, is_order, slot, verb_of
from turnkeeper.mandate.words.squad_names import numbered_id, squad_name
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.grammar import Grammar, Verb
from turnkeeper.reader.messages import Memory
from turnkeeper.reader.readings import Entry, Slots

# The choices that a doctrine gives, each with the effect that gives it.
POWERS = {
    "integration": EffectType.CONVERT,
    "equilibrium": EffectType.COPY_DOCTRINE,
    "will": EffectType.GROWTH_TRANSFER,
    "purity": EffectType.PURIFY,
    "dispersion": EffectType.REMOTE_DEPOSITS,
}
_THINGS = ("building", "doctrine", "technology", "miracle", "deposit", "hex", "design", "city")
_THINGS_TOO = ("empire", "squad", "option", "event", "action", "stance", "pact")
_MOST_REHEARSED = 60  # orders. After that, only the receipt asks the rules


class Sender:
    """One empire's open turn. `coined` holds the names that its posts have brought in."""

    def __init__(self, outlook: Outlook, vocabulary: Vocabulary, language: str) -> None:
        self.outlook, self.vocabulary, self.language = outlook, vocabulary, language
        self.state, self.event = vocabulary.state, vocabulary.event
        self.directory = Directory(self.state)
        self.memory: Memory = {}
        self.coined = Lexicon(vocabulary.lexicon.dictionary)

    def rehearsed(self, entries: Sequence[Entry]) -> tuple[Turn, list[Problem], list[str]]:
        """The turn with only these orders, its errors, and the words that wait for the GM."""
        start, id_ = self.outlook.turn.start, self.outlook.empire.id
        orders = read_orders(self.directory, id_, file_data(entries), answers=start.gm.answers)
        turn = rehearse(start, orders)
        waiting = [question.text for question in orders.questions if question.answer is None]
        return turn, [*orders.faults, *turn.refusals.problems.errors], waiting


@dataclass(frozen=True)
class Draft:
    """`earlier` are the entries that earlier posts gave, and `city` is the heading's.

    `foreseen` are the cities that lines below will found, as a miracle may be listed above them.
    `lead` is how the next order stands to the earlier ones: `also`, `rather` or `cancelling`.
    """

    sender: Sender
    meaning: Callable[[Verb, Slots, "Draft"], list[list[Entry]]]
    entries: tuple[Entry, ...] = ()
    earlier: tuple[Entry, ...] = ()
    foreseen: tuple[str, ...] = ()
    city: str = ""
    is_city_far: bool = False  # a blank line or an order lies between it and this line
    row_city: str = ""  # that of an earlier order in this very row
    is_numbered: bool = False  # this line and the one above begin with numbers that follow in turn
    lead: str = ""
    gap: int | None = None  # where the order that was just cancelled stood
    adds: bool = False  # the post began with "also"

    @property
    def grammar(self) -> Grammar:
        return self.sender.vocabulary.grammar

    @property
    def lexicon(self) -> Lexicon:
        return self.sender.vocabulary.lexicon

    @property
    def outlook(self) -> Outlook:
        return self.sender.outlook

    @property
    def empire(self) -> Empire:
        return self.outlook.empire

    @property
    def rules(self) -> Rules:
        return self.sender.state.rules

    @property
    def rivals(self) -> list[str]:
        return [id_ for id_ in self.sender.state.playing if id_ != self.empire.id]

    @cached_property
    def key(self) -> Hashable:
        return repr([getattr(self, field.name) for field in fields(self)[2:]])

    @cached_property
    def designs(self) -> dict[str, Design]:
        new = {entry["design"]: design_of(entry) for entry in self.given("design")}
        return new | dict(self.empire.designs)

    @cached_property
    def squads(self) -> dict[str, Entry]:
        """Those that have an order, by id."""
        return {entry[verb_of(entry)]: entry for entry in self.given("recruit", "command")}

    @cached_property
    def veterans(self) -> list[str]:
        """The kept and revived squads that have no order yet."""
        revived = (cast.get("squad") for cast in self.given("cast"))
        ids = (*self.empire.kept, *(id_ for id_ in revived if id_ in self.empire.fallen))
        return [str(id_) for id_ in ids if id_ not in self.squads]

    def squad_id(self, text: str) -> str:
        """That of the own squad, kept or new, which is called so. Any other text is its own id."""
        refs, empire = self.sender.vocabulary.bearers("veteran", text), self.empire
        veterans = (id_ for id_ in (*empire.kept, *empire.fallen) if empire.ref(id_) in refs)
        return next(veterans, "") or numbered_id(empire, text, self.sender.state.language) or text

    def squad_title(self, id_: str) -> str:
        """Its name in the sender's language, if that reads back as this id."""
        name = squad_name(self.empire, id_).spoken(self.sender.language)
        return name if name and self.squad_id(name) == id_ else id_

    def given(self, *verbs: str) -> list[Entry]:
        return [entry for entry in self.entries if verb_of(entry) in verbs]

    def new_names(self, tokens: Sequence[Token]) -> Iterator[Term]:
        """A page has no dictionary to inflect them, so only their own spelling is certain."""
        for term in self.sender.coined.phrases_in(tokens):
            id_ = term.id.partition("/")[2]
            stands = (
                id_ in self.designs
                if term.kind == "design"
                else id_ in self.foreseen
                or any(entry[verb_of(entry)] == id_ for entry in self.entries)
            )
            if stands:
                yield term if term.fit == Fit.EXACT else term._replace(fit=max(term.fit, Fit.GUESS))

    def meant(self, term: Term) -> Iterator[Term]:
        for general in self.sender.vocabulary.meant(term):
            for kind, id_, fit in self._kinds(general.kind, general.id):
                own = general._replace(kind=kind, id=id_, fit=max(general.fit, fit))
                yield own
                if kind in (*_THINGS, *_THINGS_TOO):
                    yield own._replace(kind="thing")

    def _kinds(self, kind: str, id_: str) -> Iterator[tuple[str, str, Fit]]:
        state, own, sure = self.sender.state, self.empire.id, Fit.EXACT
        if kind == "capital":
            kind, id_ = "city", self.empire.ref(self.empire.capital)
        owner, _, inner = id_.partition("/")
        match kind:
            case "city":
                yield "any-city", inner if owner == own else id_, sure
                yield from [("city", inner, sure)] if owner == own else ()
                if city := state.empires[owner].cities.get(inner):
                    yield (
                        "own-place" if owner == own else "place",
                        state.map.geometry.name(city.at),
                        sure,
                    )
                elif owner == own and any(p.what == inner for p in self.empire.projects):
                    yield "project", inner, sure
            case "design" if owner == own:
                yield kind, inner, sure
                yield from self._squads_of(inner)
            case "veteran" | "squad" if owner == own:
                yield "squad", inner, sure
                is_kept = inner in self.empire.kept or inner in self.veterans
                yield from [("veteran", inner, sure)] if is_kept else ()
            case "design" | "veteran":
                return
            case "empire":
                yield "realm", id_, sure
                yield "self" if id_ == own else kind, id_, sure
            case "god":
                yield from ((kind, id_, sure), ("self" if id_ == own else "empire", id_, Fit.PART))
            case "quoted":  # a miracle may come above the squad that it is cast on
                yield from ((kind, id_, sure), ("squad", id_, Fit.PART))
            case "hex":
                yield from ((kind, id_, sure), ("place", id_, sure))
            case "doctrine":
                doctrine = self.rules.doctrines[id_]
                powers = (name for name, effect in POWERS.items() if doctrine.has(effect))
                yield from ((name, id_, sure) for name in (kind, *powers))
            case _:
                yield kind, id_, sure

    def _squads_of(self, design: str) -> Iterator[tuple[str, str, Fit]]:
        """A squad answers to its design's name, as a guess unless it is the only one."""
        squads = [id_ for id_, entry in self.squads.items() if entry.get("design") == design]
        veterans = {**self.empire.fallen, **self.empire.kept}
        kept = [id_ for id_, veteran in veterans.items() if veteran.design == design]
        is_only = len({*squads, *kept}) == 1
        yield from (
            ("squad", id_, Fit.WHOLE if is_only else Fit.GUESS) for id_ in (*squads[-3:], *kept)
        )
        yield from (("veteran", id_, Fit.GUESS) for id_ in kept if id_ in self.veterans)

    def meanings(self, verb: Verb, slots: Slots) -> list[list[Entry]]:
        return self.meaning(verb, slots, self)

    def refusals(self, entries: Sequence[Entry]) -> list[Problem]:
        """Those of these entries alone. A pool that falls short is no sign of a misreading."""
        standing = self.after(entries).entries
        if len(standing) > _MOST_REHEARSED or standing == self.entries:
            return []
        errors = self.sender.rehearsed(standing)[1]
        own = (e for e in errors if any(blamed(e, standing) is entry for entry in entries))
        return [error for error in own if error.code != "order.short"]

    def after(self, entries: Sequence[Entry]) -> Self:
        standing, place, changed = list(self.entries), self.gap, dict[str, Any]()
        for entry in entries:
            verb = verb_of(entry)
            if verb == "cancel":
                place = _remove(standing, entry[verb])
            elif verb == "heading":
                kept = self.city if "section" in entry else ""
                changed |= {"city": entry.get("city", kept), "is_city_far": "city" not in entry}
            elif verb in ("also", "rather", "cancelling"):
                is_first = standing == list(self.earlier)
                changed |= {"lead": verb, "adds": self.adds or (verb == "also" and is_first)}
            elif verb not in ("total", "left", "income", "anew", "pass"):
                self._enter(standing, entry, place, changed.get("lead", self.lead))
                place = None if place is None else place + 1
                changed |= (
                    {"row_city": entry["city"]} if verb == "recruit" and "city" in entry else {}
                )
        if standing != list(self.entries):
            changed |= {"lead": "", "gap": place if "cancel" in entries[-1] else None}
        return replace(self, entries=tuple(standing), **changed) if entries else self

    def _enter(self, standing: list[Entry], entry: Entry, place: int | None, lead: str) -> None:
        """Orders are paid as they are listed, so one that replaces another keeps its place."""
        is_another = verb_of(entry) in ("cast", "use") and (lead == "also" or self.adds)
        for old in () if is_another else self.earlier:
            if slot(old) == slot(entry) and any(old is other for other in standing):
                place = _remove(standing, old)
        if entry not in standing or not {"pay", "cast", "use", "give"}.isdisjoint(entry):
            standing.insert(len(standing) if place is None else place, entry)
        self._coin(entry)

    def _coin(self, entry: Entry) -> None:
        verb = verb_of(entry)
        kind = {"found": "city", "design": "design", "recruit": "squad", "army": "squad"}.get(verb)
        if kind:
            names = [*name_of(entry, fallback=entry[verb])]
            if kind == "squad":
                names = [entry[verb], *squad_name(self.empire, entry[verb])]
            self.sender.coined.add_names(kind, self.empire.ref(entry[verb]), *names, parts=None)

    def knowing(self, entries: Iterable[Entry]) -> Self:
        """With the names that these entries bring in, whether or not they stand."""
        return replace(self, entries=(*self.entries, *entries))

    def next_post(self) -> Self:
        return replace(
            self, earlier=self.entries, foreseen=(), city="", lead="", gap=None, adds=False
        )


def design_of(entry: Entry) -> Design:
    weapon, armour, gear = entry.get("weapon", ""), entry.get("armour", ""), entry.get("gear", ())
    return Design(name_of(entry, fallback=entry["design"]), "", weapon, armour, tuple(gear))


def blamed(problem: Problem, entries: Sequence[Entry]) -> Entry:
    """The entry that a problem of their file is about."""
    match problem.where.path:
        case ("orders", int(number), *_):
            return [entry for entry in entries if is_order(entry)][number]
        case (str(key), *inner):
            own = [entry for entry in entries if key in file_data([entry]) and key != "orders"]
            exact = [entry for entry in own if entry[verb_of(entry)] in inner[:1]]
            return (exact or own or entries)[-1]
    return entries[-1]


def _remove(entries: list[Entry], entry: Entry) -> int | None:
    place = next((n for n, other in enumerate(entries) if other == entry), None)
    if place is not None:
        del entries[place]
    return place


def unused(ids: Iterable[str], stem: str) -> str:
    """The first of `stem-1`, `stem-2` and so on that is not among the ids."""
    taken = set(ids)
    return next(id_ for n in range(1, len(taken) + 2) if (id_ := f"{stem}-{n}") not in taken)
