"""What else could stand in one slot of an entry."""

from datetime import timedelta

from turnkeeper.reader.readings import Entry
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.words.situation import Situation

_DAYS = 8  # up to the message's own, on which a battle may have been


def options(entry: Entry, club: Situation) -> dict[str, list[str]]:
    """Returns the values that each slot could have, by the entry's key."""
    state, verb = club.state, next(iter(entry))
    stakes = [UNEXPLORED, *state.territories, *state.captives]
    if verb == "battle":
        gangs = entry[verb]
        return {
            "winner": [*gangs, DRAW],
            "stake": [NO_STAKE, *(id_ for id_ in stakes if state.holder_of(id_) in (*gangs, ""))],
            "date": [str(club.day - timedelta(days=back)) for back in range(_DAYS)],
        }
    found = {"stake": stakes, "captive": list(state.captives)}
    found |= {verb: list(club.own)} if entry[verb] in club.own else {}
    return {key: values for key, values in found.items() if key in entry and len(values) > 1}


def changed(entry: Entry, key: str, value: str) -> Entry:
    """Returns the entry with this value. A new stake drops `against`, which follows from it."""
    return {k: v for k, v in entry.items() if (key, k) != ("stake", "against")} | {key: value}
