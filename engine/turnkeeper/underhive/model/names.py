"""What entries and files may call a stake."""

from collections.abc import Iterable

from turnkeeper.core.names import Names
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.model.state import State

STAKE_WORDS = {
    UNEXPLORED: ("unexplored land", "неразведанная", "неразведанная территория", "неразведанные"),
    NO_STAKE: ("nothing", "friendly", "нет", "без ставки"),
}


def stake_names(state: State, words: Iterable[str] = ()) -> Names:
    """A territory also answers to its type, as long as it is the only one of that type."""
    names = Names("stake", ((word, STAKE_WORDS[word]) for word in words))
    for id_, land in state.territories.items():
        if land.type:
            names.add(id_, *land.name, land.type, *state.rules.territories[land.type].name)
    for id_, captive in state.captives.items():
        names.add(id_, captive.name)
    return names
