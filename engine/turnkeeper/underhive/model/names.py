"""What entries and files may call a stake."""

import re
from collections import defaultdict
from collections.abc import Iterable

from turnkeeper.core.languages import LANGUAGES, Name
from turnkeeper.core.names import Names
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.model.state import State

STAKE_WORDS = {
    UNEXPLORED: ("unexplored land", "неразведанная", "неразведанная территория", "неразведанные"),
    NO_STAKE: ("nothing", "friendly", "нет", "без ставки"),
}


def numbered_names(state: State) -> dict[str, Name]:
    """Territories of one name, told apart by the number that ends each id: "Mine Workings 2"."""
    namesakes: dict[Name, dict[str, str]] = defaultdict(dict)
    for id_, land in state.territories.items():
        if land.type:
            name = land.name if land.name.en else state.rules.territories[land.type].name
            namesakes[name][id_] = re.split(r"\D", id_)[-1]
    return {
        id_: Name(*(f"{name.spoken(language)} {number}" for language in LANGUAGES))
        for name, numbers in namesakes.items()
        for id_, number in numbers.items()
        if len(numbers) > 1 and number and [*numbers.values()].count(number) == 1
    }


def stake_names(state: State, words: Iterable[str] = ()) -> Names:
    """The names of territories, captives and these `words`. Land also answers to its type."""
    names = Names("stake", ((word, STAKE_WORDS[word]) for word in words))
    for id_, land in state.territories.items():
        if land.type:
            names.add(id_, *land.name, land.type, *state.rules.territories[land.type].name)
    for id_, name in numbered_names(state).items():
        names.add(id_, *name)
    for id_, captive in state.captives.items():
        names.add(id_, captive.name)
    return names
