"""Makes entries of a form's slots, and finds how they stand to the orders before them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import Problem
from turnkeeper.inbox.forms import FormTable
from turnkeeper.mandate.orders import ORDERS
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.preview import Outlook
from turnkeeper.mandate.rules.amounts import read_amount
from turnkeeper.mandate.words import casts, choices, purchases, squads, uses
from turnkeeper.mandate.words.draft import Draft, Sender
from turnkeeper.mandate.words.entries import is_among, is_order, missing, slot, subject, verb_of
from turnkeeper.mandate.words.payments import amount_in
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.grammar import Verb
from turnkeeper.reader.printer import flattened
from turnkeeper.reader.readings import Entry, NoReading, Slots, doubt, plain_entry, substituted

_LONGEST_TEXT = 1000  # characters of a special order


def new_draft(outlook: Outlook, vocabulary: Vocabulary, language: str) -> Draft:
    """An empire's context before any order."""
    return Draft(vocabulary, Sender(outlook, vocabulary, language), meanings)


def plain_draft(outlook: Outlook, language: str) -> Draft:
    """Makes a draft with no dictionary, which is enough for printing."""
    return new_draft(outlook, _vocabulary(outlook.turn), language)


@lru_cache(maxsize=1)
def _vocabulary(turn: Turn) -> Vocabulary:
    return Vocabulary(turn.start.state, turn.start.gm.event, FormTable({}))


def _heading(slots: Slots, draft: Draft) -> list[Entry]:
    said = slots.entry("empire", "turn", "city")
    said |= {key: True for key in ("list", "section") if slots.has(key)}
    if not said:
        raise NoReading
    slots.problems += heading_doubts(said, draft)
    return [{"heading": True} | said]


def heading_doubts(heading: Entry, draft: Draft) -> Iterator[Problem]:
    """Yields a doubt if the heading names another empire or another turn."""
    own, now = draft.empire.id, draft.sender.state.turn
    if heading.get("empire", own) != own:
        yield doubt("other-empire", other=heading["empire"], empire=own)
    if int(heading.get("turn", now)) != now:
        yield doubt("other-turn", given=heading["turn"], open=now)


def _budget(verb: str, slots: Slots, draft: Draft) -> list[Entry]:
    if not slots.has("sum"):
        raise NoReading
    return [{verb: str(amount_in(slots, "sum"))}]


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
    **{verb: partial(_budget, verb) for verb in ("total", "left", "income")},
}


def meanings(verb: Verb, slots: Slots, draft: Draft) -> list[list[Entry]]:
    """Returns each way to take the slots: as new entries, or in place of some that stand."""
    if verb.name == "cancel":
        return _cancellations(slots, draft)
    if verb.name == "move":
        return _moves(slots, draft)
    slots.ignore("self", "arrow", "event")
    if verb.name in _READERS:
        entries = _READERS[verb.name](slots, draft)
    else:
        entries = [plain_entry(verb, slots, {"empire": draft.rivals, "city": draft.empire.cities})]
    if verb.silent or verb.name == "pass":
        slots.ignore("colon", "list", "detail")
        return [entries]
    if draft.lead == "cancelling":
        olds = [old for old in draft.entries if slot(old) in map(slot, entries)]
        return [[{"cancel": old} for old in olds]] if olds else []
    if slots.has("old"):
        return _instead(_named(slots.all("old"), draft), entries, slots)
    if slots.has("not") and (olds := _named(slots.all("not"), draft)):
        subjects = {subject(entries[-1]), *((verb.name, thing) for thing in slots.all("not"))}
        return _instead([old for old in olds if subject(old) in subjects], entries, slots)
    return _beside_earlier(entries, slots, draft) if entries else [entries]


def _instead(olds: list[Entry], entries: list[Entry], slots: Slots) -> list[list[Entry]]:
    """Puts the entries in place of each old one: a guess, if its city or payment is dropped."""
    said = {key for entry in entries for key in entry}
    slots.assume("carried", any(key in old for old in olds for key in {"city", "pay"} - said))
    return [[{"cancel": old}, *entries] for old in olds]


def _moves(slots: Slots, draft: Draft) -> list[list[Entry]]:
    """Returns each order that has the hex which is denied, with the new hex in its place."""
    wrong, right = slots.get("not") or slots.require("old"), slots.require("at")
    if draft.sender.state.map.geometry.find(wrong) is None or " " in right:
        raise NoReading
    olds = _named([wrong, *slots.all("about")], draft)
    return [[{"cancel": old}, substituted(old, wrong, right)] for old in olds]


def _cancellations(slots: Slots, draft: Draft) -> list[list[Entry]]:
    """Returns the ways to take an order back. With nothing named, it is a guess."""
    slots.ignore("last")
    verbs = [verb for verb, _ in slots.in_order(*ORDERS)]
    things = slots.peek("old")
    slots.assume("cancel", not things)
    olds = _named([*things, *verbs], draft) if things or verbs else _unnamed(slots, draft)
    if olds and not things and slots.has("every"):
        return [[{"cancel": old} for old in olds]]
    if not olds:
        return [[{"cancel": slots.missing("cancel")}]]
    slots.ignore("old")
    return [[{"cancel": old}] for old in olds]


def _unnamed(slots: Slots, draft: Draft) -> Sequence[Entry]:
    """The entries that are meant where none is named: by number, struck out, all, or the last."""
    if place := int(slots.get("place") or 0):
        slots.doubt("item-number")
        return [old for old in draft.entries if verb_of(old) != "design"][place - 1 : place]
    if draft.struck is not None:
        return _named(draft.struck, draft) if draft.struck else []
    slots.is_thin = draft.entries == draft.earlier
    if slots.has("every"):
        return draft.entries
    return () if draft.follows_unticked else draft.entries[-1:]


def _named(things: Sequence[str], draft: Draft) -> list[Entry]:
    """The standing entries that have all the things and verbs named as taken back."""

    def has_all(entry: Entry) -> bool:
        own = {verb_of(entry), *(str(value) for _, value in flattened(entry))}
        return set(things) <= own | ({"event"} if verb_of(entry) in ("choice", "vote") else set())

    found = [entry for entry in draft.entries if has_all(entry)]
    return [entry for entry in found if is_order(entry)] or found


def _beside_earlier(entries: list[Entry], slots: Slots, draft: Draft) -> list[list[Entry]]:
    """Returns the ways to take an order like an earlier one: as one more, or in its place."""
    new = entries[-1]
    if not is_order(new) and verb_of(new) != "access":
        own_post = (old for old in draft.entries if not is_among(old, draft.earlier))
        if any(slot(old) == slot(new) and old != new for old in own_post):
            slots.doubt("twice")
        return [entries]
    earlier = [old for old in draft.earlier if is_among(old, draft.entries)]
    if replaced := [old for old in earlier if slot(old) == slot(new)]:
        _check_replacement(replaced, new, slots, draft)
        return [entries]
    if draft.lead == "rather":
        alike = [old for old in draft.entries if subject(old) == subject(new)]
        slots.assume("replaced", not alike)
        return _instead(alike or draft.given(verb_of(new)), entries, slots) or [entries]
    instead = [[{"cancel": old}, *entries] for old in earlier if subject(old) == subject(new)]
    return [[{"also": True}, *entries], *instead] if instead and not draft.is_adding else [entries]


def _check_replacement(replaced: list[Entry], new: Entry, slots: Slots, draft: Draft) -> None:
    """Doubts an order that may be meant on top of those that it replaces, as a smaller sum may."""
    may_repeat = verb_of(new) in ("cast", "use", "access")
    if draft.is_adding and not may_repeat and missing(replaced, [new]):
        slots.doubt("on-top")
    is_less = any(0 < _paid(new) < _paid(old) for old in replaced)
    slots.assume("pay", is_less and draft.lead != "rather")


def _paid(entry: Entry) -> int:
    found = read_amount(entry.get("pay", ""))
    return found[0].total if found else 0
