"""What else could stand in one slot of an order."""

from collections.abc import Iterable, Sequence

from turnkeeper.mandate.words import uses
from turnkeeper.mandate.words.casts import aims
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import verb_of
from turnkeeper.mandate.words.purchases import building_sites
from turnkeeper.mandate.words.squads import DUTIES
from turnkeeper.reader.readings import BLANK, Entry, Reading
from turnkeeper.reader.review import Slot

_MOST_REHEARSED = 30  # ways to fill a slot. Longer lists are of sites, and legal as they are


def changeable(entries: Sequence[Entry], draft: Draft) -> list[tuple[int, str]]:
    """Returns each slot that has options, as its entry's place and its key."""
    return [
        (place, key)
        for place, entry in enumerate(entries)
        for key in (entry | {"city": ""} if "recruit" in entry else entry)
        if any(_options(entry, key, draft))
    ]


def legal_ways(reading: Reading, slot: Slot, draft: Draft) -> list[tuple[Entry, ...]]:
    """The reading's entries, with each value that the rules allow in the slot."""
    entries, place = reading.entries, slot.place
    if reading.lack:
        values = [*_options(entries[-1], slot.key, draft)] if reading.lack.options else []
        ways = [reading.filled(value).entries for value in values or reading.lack.options]
    else:
        values = [*_options(entries[place], slot.key, draft)]
        changed = (entries[place] | {slot.key: value} for value in values)
        ways = [(*entries[:place], entry, *entries[place + 1 :]) for entry in changed]
    return [way for way in ways if len(ways) > _MOST_REHEARSED or not draft.refusals(way)]


def _options(entry: Entry, key: str, draft: Draft) -> Iterable[str]:
    """Returns what could stand in a slot. A name or a payment has no options."""
    outlook, rules, event = draft.outlook, draft.rules, draft.sender.event
    verb = verb_of(entry)
    match key:
        case "at" if entry.get("build", BLANK) in rules.buildings:
            return building_sites(entry["build"], "", "", draft)
        case "at" if "found" in entry:
            return map(outlook.turn.name, outlook.city_sites())
        case "build" | "adopt":
            return filter(outlook.is_open, rules.buildings if key == "build" else rules.doctrines)
        case "research":
            return outlook.technologies
        case "new_miracle":
            return outlook.new_miracles()
        case "cast":
            return dict.fromkeys(one.miracle for one in outlook.miracles)
        case "city" | "squad" if entry.get("cast") in rules.miracles:
            return aims(key, rules.miracles[entry["cast"]], draft)
        case "city" | "squad" | "item" if verb in ("use", "choose") and entry[verb] in rules.aimed:
            return uses.options(key, rules.aimed[entry[verb]], draft)
        case "city":
            return draft.empire.cities
        case "empire" if verb in ("propose", "leave"):
            return uses.pact_partners(verb, entry[verb], draft)
        case "design" if "recruit" in entry:
            return draft.designs
        case "duty":
            return DUTIES
        case "choice" | "vote" if event:
            return event.options
        case "hunt" | "declare-war" | "offer-peace" | "give":
            return draft.rivals
    return ()
