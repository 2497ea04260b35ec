"""Makes entries of a form's slots, and finds how they stand to the orders before them."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import Problem
from turnkeeper.inbox.forms import FormTable
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import read_amount
from turnkeeper.mandate.words import casts, choices, purchases, squads, uses
from turnkeeper.mandate.words.draft import Draft, Sender
from turnkeeper.mandate.words.entries import is_order, missing, slot, subject, verb_of
from turnkeeper.mandate.words.payments import amount_in
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.grammar import Verb
from turnkeeper.reader.printer import flattened
from turnkeeper.reader.readings import Entry, NoReading, Slots, doubt, plain_entry

_LONGEST_TEXT = 1000  # characters of a special order


def new_draft(outlook: Outlook, vocabulary: Vocabulary, language: str) -> Draft:
    """An empire's context before any order."""
    return Draft(Sender(outlook, vocabulary, language), meanings)


def plain_draft(outlook: Outlook, language: str) -> Draft:
    """One that is only for printing."""
    return new_draft(outlook, _vocabulary(outlook.turn), language)


@lru_cache(maxsize=1)
def _vocabulary(turn: Turn) -> Vocabulary:
    return Vocabulary(turn.start.state, turn.start.gm.event, FormTable({}))


def _heading(slots: Slots, draft: Draft) -> list[Entry]:
    said = slots.entry("empire", "turn", "city") | {
        k: True for k in ("list", "section") if slots.has(k)
    }
    if not said:
        raise NoReading
    slots.problems += heading_doubts(said, draft)
    return [{"heading": True} | said]


def heading_doubts(heading: Entry, draft: Draft) -> Iterator[Problem]:
    """One in another's name, or for another turn, is in doubt."""
    own, now = draft.empire.id, draft.sender.state.turn
    if heading.get("empire", own) != own:
        yield doubt("other-empire", other=heading["empire"], empire=own)
    if int(heading.get("turn", now)) != now:
        yield doubt("other-turn", given=heading["turn"], open=now)


def _budget(verb: str) -> Callable[[Slots, Draft], list[Entry]]:
    def read(slots: Slots, draft: Draft) -> list[Entry]:
        if not slots.has("sum"):
            raise NoReading
        return [{verb: str(amount_in(slots, "sum"))}]

    return read


def _custom(slots: Slots, draft: Draft) -> list[Entry]:
    text = without_phones(slots.need("custom"))
    if len(text) > _LONGEST_TEXT:
        slots.doubt("long", most=_LONGEST_TEXT)
    return [{"custom": text}]


# The verbs that need code. Any other's entry is the slots of its printed form.
_READERS: dict[str, Callable[[Slots, Draft], list[Entry]]] = {
    "build": purchases.build,
    "found": purchases.found,
    "adopt": purchases.adopt,
    "research": purchases.research,
    "recruit": squads.recruit,
    "command": squads.command,
    "design": squads.design,
    "army": squads.army,
    "cast": casts.cast,
    **{verb: partial(uses.use, verb) for verb in ("use", "choose")},
    **{verb: partial(uses.pact, verb) for verb in ("propose", "leave")},
    "target": uses.target,
    "custom": _custom,
    "choice": choices.choice,
    "vote": choices.choice,
    "any": choices.any_points,
    "access": choices.access,
    "integration": choices.integration,
    "equilibrium": choices.equilibrium,
    "will": choices.will,
    "purity": choices.purity,
    "dispersion": choices.dispersion,
    "heading": _heading,
    **{verb: _budget(verb) for verb in ("total", "left", "income")},
}


def meanings(verb: Verb, slots: Slots, draft: Draft) -> list[list[Entry]]:
    def options(kind: str) -> Iterable[str]:
        return {"empire": draft.rivals, "city": draft.empire.cities}.get(kind, ())

    if verb.name == "cancel":
        return _cancellations(slots, draft)
    slots.ignore("self", "arrow", "event")
    reader = _READERS.get(verb.name)
    entries = reader(slots, draft) if reader else [plain_entry(verb, slots, options)]
    if verb.silent or verb.name == "pass":
        slots.ignore("colon", "list", "detail")
        return [entries]
    if draft.lead == "cancelling":
        slots_ = {slot(entry) for entry in entries}
        olds = [old for old in draft.entries if slot(old) in slots_]
        return [[{"cancel": old} for old in olds]] if olds else []
    if slots.has("old"):
        return _instead(_named(slots.all("old"), draft), entries, slots)
    if slots.has("not") and (olds := _named(slots.all("not"), draft)):
        return _instead(olds, entries, slots)
    return _beside_earlier(entries, slots, draft)


def _instead(olds: list[Entry], entries: list[Entry], slots: Slots) -> list[list[Entry]]:
    """In place of each old order. A city or a payment that is not said again may still be meant."""
    said = {key for entry in entries for key in entry}
    slots.guessed |= any(key in old for old in olds for key in {"city", "pay"} - said)
    return [[{"cancel": old}, *entries] for old in olds]


def _cancellations(slots: Slots, draft: Draft) -> list[list[Entry]]:
    """With nothing named, it may be the last order that is taken back."""
    slots.ignore("last")
    things = [fill.term.id for fill in slots.fills if fill.key == "old"]
    olds = _named(things, draft) if things else draft.entries[-1:]
    slots.guessed |= not things
    if draft.entries and not things and slots.has("every"):
        return [[{"cancel": old} for old in draft.entries]]
    slots.ignore(*["old"] * bool(olds))
    return [[{"cancel": old}] for old in olds] or [[{"cancel": slots.missing("cancel")}]]


def _named(things: list[str], draft: Draft) -> list[Entry]:
    """The standing entries that have all the things named as taken back."""

    def has_all(entry: Entry) -> bool:
        own = {str(value) for _, value in flattened(entry)}
        return set(things) <= own | ({"event"} if verb_of(entry) in ("choice", "vote") else set())

    found = [entry for entry in draft.entries if has_all(entry)]
    return [entry for entry in found if is_order(entry)] or found


def _beside_earlier(entries: list[Entry], slots: Slots, draft: Draft) -> list[list[Entry]]:
    """An order like an earlier post's may be one more, or meant in its place."""
    if not entries:
        return [entries]
    new, is_more = entries[-1], draft.lead == "also" or draft.adds
    earlier = [old for old in draft.earlier if any(old is other for other in draft.entries)]
    own_post = [old for old in draft.entries if not any(old is other for other in draft.earlier)]
    if not is_order(new) and verb_of(new) != "access":
        if any(slot(old) == slot(new) and old != new for old in own_post):
            slots.doubt("twice")
        return [entries]
    replaced = [old for old in earlier if slot(old) == slot(new)]
    if (
        replaced
        and is_more
        and verb_of(new) not in ("cast", "use", "access")
        and missing(replaced, [new])
    ):
        slots.doubt("on-top")
    is_less = any(0 < _paid(new) < _paid(old) for old in replaced)  # so it may be meant on top
    slots.guessed |= is_less and draft.lead != "rather"
    alike = [old for old in earlier if subject(old) == subject(new)]
    if replaced or (is_more and draft.lead != "rather"):
        return [entries]
    if draft.lead == "rather":
        alike = [old for old in draft.entries if subject(old) == subject(new)]
        slots.guessed |= not alike
        alike = alike or draft.given(verb_of(new))
        return _instead(alike, entries, slots) or [entries]
    instead = [[{"cancel": old}, *entries] for old in alike]
    return [[{"also": True}, *entries], *instead] if alike else [entries]


def _paid(entry: Entry) -> int:
    found = read_amount(entry.get("pay", ""))
    return found[0].total if found else 0
