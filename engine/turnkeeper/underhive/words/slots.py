"""What else could stand in one slot of an entry."""

from datetime import timedelta

from turnkeeper.reader.readings import Entry
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.words.situation import Situation

_DAYS = 8  # up to the message's own, on which a battle may have been


def options(entry: Entry, at: Situation) -> dict[str, list[str]]:
    """By the entry's key, for the slots that have a list."""
    state, verb = at.state, next(iter(entry))
    stakes = [UNEXPLORED, *state.territories, *state.captives]
    if verb == "battle":
        gangs = entry[verb]
        return {
            "winner": [*gangs, DRAW],
            "stake": [NO_STAKE, *(id_ for id_ in stakes if state.holder_of(id_) in (*gangs, ""))],
            "date": [str(at.day - timedelta(days=back)) for back in range(_DAYS)],
        }
    found = {"stake": stakes, "captive": list(state.captives)}
    found |= {verb: list(at.own)} if entry[verb] in at.own else {}
    return {key: values for key, values in found.items() if key in entry and len(values) > 1}


def changed(entry: Entry, key: str, value: str) -> Entry:
    """The rival of a challenge follows from its stake."""
    return {k: v for k, v in entry.items() if (key, k) != ("stake", "against")} | {key: value}
