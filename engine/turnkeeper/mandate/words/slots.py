"""What else could stand in one slot of an order."""

from collections.abc import Iterable

from turnkeeper.mandate.words.casts import aims
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.purchases import building_sites
from turnkeeper.mandate.words.squads import DUTIES
from turnkeeper.reader.readings import BLANK, Entry


def options(entry: Entry, key: str, draft: Draft) -> Iterable[str]:
    """Nothing for a slot that has no list, such as a name or a payment."""
    outlook, rules, event = draft.outlook, draft.rules, draft.sender.event
    match key:
        case "at" if entry.get("build", BLANK) in rules.buildings:
            return building_sites(entry["build"], "", "", draft)
        case "at" if "found" in entry:
            return map(outlook.turn.name, outlook.city_sites())
        case "build" | "adopt":
            return filter(outlook.is_open, rules.buildings if key == "build" else rules.doctrines)
        case "research":
            return outlook.technologies
        case "cast":
            return dict.fromkeys(one.miracle for one in outlook.miracles)
        case "city" | "squad" if entry.get("cast") in rules.miracles:
            return aims(key, rules.miracles[entry["cast"]], draft)
        case "city":
            return draft.empire.cities
        case "design" if "recruit" in entry:
            return draft.designs
        case "duty":
            return DUTIES
        case "choice" | "vote" if event:
            return event.options
        case "hunt" | "declare-war" | "offer-peace" | "give":
            return draft.rivals
    return ()
