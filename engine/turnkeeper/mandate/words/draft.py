"""An empire's orders so far, as the context in which its next words are read."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Self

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
from turnkeeper.mandate.words.entries import file_data, is_among, is_order, slot, verb_of
from turnkeeper.mandate.words.squad_names import numbered_id, squad_name
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.grammar import Verb
from turnkeeper.reader.messages import Memory
from turnkeeper.reader.readings import Context, Entry, Slots

# The choices that a doctrine gives, each with the effect that gives it.
POWERS = {
    "integration": EffectType.CONVERT,
    "equilibrium": EffectType.COPY_DOCTRINE,
    "will": EffectType.GROWTH_TRANSFER,
    "purity": EffectType.PURIFY,
    "dispersion": EffectType.REMOTE_DEPOSITS,
}
# The kinds of term that are also a `thing`, by which a player may name an order to take back.
_THINGS = {"building", "doctrine", "technology", "miracle", "deposit", "hex", "design", "city"}
_THINGS |= {"empire", "squad", "option", "event", "action", "stance", "pact"}
_COINED = {"found": "city", "design": "design", "recruit": "squad", "army": "squad"}  # by verb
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
class Draft(Context):
    """The `entries` that stand so far, and what the lines above say of the next one."""

    vocabulary: Vocabulary
    sender: Sender
    meaning: Callable[[Verb, Slots, "Draft"], list[list[Entry]]]
    entries: tuple[Entry, ...] = ()
    refused: tuple[tuple[Entry, ...], ...] = ()  # corrections that are to change nothing
    # Of this post:
    earlier: tuple[Entry, ...] = ()  # the entries that stood before it
    adds: bool = False  # it began with "also"
    founded_below: tuple[str, ...] = ()  # cities, as a miracle may be listed above its city
    heading_city: str = ""
    is_heading_sure: bool = False  # no blank line, other heading or other city has come since
    # Of this row:
    row_city: str = ""  # that of a squad earlier in it
    is_numbered: bool = False  # its first number follows that of the row above
    struck: tuple[str, ...] | None = None  # the things in the struck-out words beside it
    # Of the next order:
    lead: str = ""  # the word before it: `also`, `rather` or `cancelling`
    gap: int | None = None  # where the order that was just cancelled stood
    follows_unticked: bool = False  # so the last entry is not the last thing that was ordered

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

    @property
    def is_adding(self) -> bool:
        """Whether the next order, or its whole post, follows an "also"."""
        return self.lead == "also" or self.adds

    @cached_property
    def key(self) -> Hashable:
        return repr([getattr(self, field.name) for field in fields(self)[3:]])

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
        """Returns the id of the own squad, kept or new, that is called so, or else the text."""
        refs, empire = self.vocabulary.bearers("veteran", text), self.empire
        veterans = (id_ for id_ in (*empire.kept, *empire.fallen) if empire.ref(id_) in refs)
        return next(veterans, "") or numbered_id(empire, text, self.sender.state.language) or text

    def squad_title(self, id_: str) -> str:
        """Returns a squad's name if that reads back as this id, or else the id."""
        name = squad_name(self.empire, id_).spoken(self.sender.language)
        return name if name and self.squad_id(name) == id_ else id_

    def given(self, *verbs: str) -> list[Entry]:
        return [entry for entry in self.entries if verb_of(entry) in verbs]

    def new_names(self, tokens: Sequence[Token]) -> Iterator[Term]:
        """Only the exact spelling is certain, as the order page cannot inflect a new name."""
        for term in self.sender.coined.phrases_in(tokens):
            id_ = term.id.partition("/")[2]
            ordered = (entry[verb_of(entry)] for entry in self.entries)
            if id_ in (self.designs if term.kind == "design" else (*self.founded_below, *ordered)):
                yield term if term.fit == Fit.EXACT else term._replace(fit=max(term.fit, Fit.GUESS))

    def meant(self, term: Term) -> Iterator[Term]:
        for general in self.vocabulary.meant(term):
            for kind, id_, fit in self._kinds(general.kind, general.id):
                own = general._replace(kind=kind, id=id_, fit=max(general.fit, fit))
                yield own
                if kind in _THINGS:
                    yield own._replace(kind="thing")

    def _kinds(self, kind: str, id_: str) -> Iterator[tuple[str, str, Fit]]:
        """Yields each kind that a thing is to this empire, with its id there and its best fit."""
        own, sure = self.empire.id, Fit.EXACT
        owner, _, inner = id_.partition("/")
        match kind:
            case "capital":
                yield from self._city_kinds(own, self.empire.capital)
            case "city":
                yield from self._city_kinds(owner, inner)
            case "design" if owner == own:
                yield kind, inner, sure
                yield from self._squads_of(inner)
            case "veteran" | "squad" if owner == own:
                yield "squad", inner, sure
                if inner in self.empire.kept or inner in self.veterans:
                    yield "veteran", inner, sure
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

    def _city_kinds(self, owner: str, id_: str) -> Iterator[tuple[str, str, Fit]]:
        is_own = owner == self.empire.id
        yield "any-city", id_ if is_own else f"{owner}/{id_}", Fit.EXACT
        if is_own:
            yield "city", id_, Fit.EXACT
        if city := self.sender.state.empires[owner].cities.get(id_):
            yield "own-place" if is_own else "place", self.outlook.turn.name(city.at), Fit.EXACT
        elif is_own and any(project.what == id_ for project in self.empire.projects):
            yield "project", id_, Fit.EXACT

    def _squads_of(self, design: str) -> Iterator[tuple[str, str, Fit]]:
        """Yields the squads that a design's name may mean. Unless there is one, each is a guess."""
        squads = [id_ for id_, entry in self.squads.items() if entry.get("design") == design]
        veterans = {**self.empire.fallen, **self.empire.kept}
        kept = [id_ for id_, veteran in veterans.items() if veteran.design == design]
        fit = Fit.WHOLE if len({*squads, *kept}) == 1 else Fit.GUESS
        yield from (("squad", id_, fit) for id_ in (*squads[-3:], *kept))
        yield from (("veteran", id_, Fit.GUESS) for id_ in kept if id_ in self.veterans)

    def meanings(self, verb: Verb, slots: Slots) -> list[list[Entry]]:
        return self.meaning(verb, slots, self)

    def refusals(self, entries: Sequence[Entry]) -> list[Problem]:
        """Leaves out a shortage of points, which is no sign of a misreading."""
        standing = replace(self, refused=()).after(entries).entries
        if len(standing) > _MOST_REHEARSED or standing == self.entries:
            return []
        errors = self.sender.rehearsed(standing)[1]
        own = (e for e in errors if any(blamed(e, standing) is entry for entry in entries))
        return [error for error in own if error.code != "order.short"]

    def after(self, entries: Sequence[Entry]) -> Self:
        if tuple(entries) in self.refused:
            return self
        draft, standing, place = self, list(self.entries), self.gap
        for entry in entries:
            verb = verb_of(entry)
            if verb == "cancel":
                place = _remove(standing, entry[verb])
            elif verb == "heading":
                city = entry.get("city", self.heading_city if "section" in entry else "")
                draft = replace(draft, heading_city=city, is_heading_sure="city" in entry)
            elif verb in ("also", "rather", "cancelling"):
                opens_post = verb == "also" and standing == list(self.earlier)
                draft = replace(draft, lead=verb, adds=self.adds or opens_post)
            elif verb not in ("total", "left", "income", "anew", "pass"):
                draft._enter(standing, entry, place)
                place = None if place is None else place + 1
                if verb == "recruit" and "city" in entry:
                    draft = replace(draft, row_city=entry["city"])
        if standing != list(self.entries):
            gap = place if "cancel" in entries[-1] else None
            draft = replace(draft, lead="", gap=gap, follows_unticked=False)
        return replace(draft, entries=tuple(standing)) if entries else self

    def after_unticked(self) -> Self:
        return replace(self, follows_unticked=True)

    def _enter(self, standing: list[Entry], entry: Entry, place: int | None) -> None:
        """Adds an entry. One that replaces another takes its place, as orders are paid in turn."""
        verb = verb_of(entry)
        is_one_more = verb in ("cast", "use") and self.is_adding
        for old in self.earlier:
            if not is_one_more and slot(old) == slot(entry) and is_among(old, standing):
                place = _remove(standing, old)
        if entry not in standing or not {"pay", "cast", "use", "give"}.isdisjoint(entry):
            standing.insert(len(standing) if place is None else place, entry)
        if kind := _COINED.get(verb):
            id_ = entry[verb]
            is_squad = kind == "squad"
            names = (
                (id_, *squad_name(self.empire, id_)) if is_squad else name_of(entry, fallback=id_)
            )
            self.sender.coined.add_names(kind, self.empire.ref(id_), *names, parts=None)

    def knowing(self, entries: Iterable[Entry]) -> Self:
        """Returns a draft for printing, which knows the names that these entries bring in."""
        return replace(self, entries=(*self.entries, *entries))

    def next_post(self) -> "Draft":
        kept = self.vocabulary, self.sender, self.meaning, self.entries, self.refused
        return Draft(*kept, earlier=self.entries, follows_unticked=self.follows_unticked)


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
