"""All that a club's message may name: the forms' words, and the campaign's gangs and things."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from turnkeeper.core.names import fold
from turnkeeper.inbox.days import LOOSE_DAY
from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.nicknames import fixed_forms, nicknames
from turnkeeper.reader import readings
from turnkeeper.reader.grammar import Grammar
from turnkeeper.underhive.model.names import numbered_names
from turnkeeper.underhive.model.state import State

_POSSESSIVE = ("ин", "ина", "ину", "ины", "иных", "иным", "иными", "иной", "ино")  # «Серёгины»


@cache
def grammar() -> Grammar:
    return Grammar(Path(__file__).with_name("forms"))


class Vocabulary(readings.Vocabulary):
    """The club's words and names. A `gang` term's id lists all the gangs that it may be."""

    def __init__(self, state: State) -> None:
        super().__init__(grammar(), morphology())
        self.lexicon.add_pattern("day", LOOSE_DAY)
        self._known: set[tuple[str, str]] = set()
        for id_, type_ in state.rules.territories.items():
            self.lexicon.add_names("type", id_, *type_.name, *self.nicknames(id_), parts=None)
        self._add_groups(state)
        names = {fold(name) for gang in state.active for name in gang.name}
        for gang in (gang for gang in state.gangs.values() if gang.left):
            own = (name for name in gang.name if fold(name) not in names)  # an heir may bear it
            self.lexicon.add_names("departed", gang.id, *own, parts=None)
        self.learn(state)

    def learn(self, state: State) -> None:
        """Adds the gangs, fighters, captives and territories that have come since the last call."""
        add = self.lexicon.add_names
        for gang in state.active:
            if self._is_new("gang", gang.id):
                add("gang", gang.id, *gang.name)
                add("gang", gang.id, gang.id, *gang.aliases, parts=None)
        fighters = (fighter.name for gang in state.active for fighter in gang.fighters)
        for name in (*fighters, *(captive.name for captive in state.captives.values())):
            if self._is_new("fighter", name):
                add("fighter", name, name)
        for id_ in (*state.territories, *state.captives):
            if self._is_new("id", id_):
                self.lexicon.add_words("id", id_, f"={id_}")
                add("id", id_, *state.territories[id_].name if id_ in state.territories else ())
        for id_, numbered in numbered_names(state).items():
            if self._is_new("numbered", id_):
                add("id", id_, *numbered, parts=None)

    def _is_new(self, kind: str, id_: str) -> bool:
        is_new = (kind, id_) not in self._known
        self._known.add((kind, id_))
        return is_new

    def _add_groups(self, state: State) -> None:
        """Adds the houses and the players, each as a name of all its gangs."""
        houses: dict[str, list[str]] = defaultdict(list)
        players: dict[str, list[str]] = defaultdict(list)
        for gang in state.active:
            houses[gang.house].append(gang.id)
            players[fold(gang.player)].append(gang.id)
        for id_, gangs in houses.items():
            if id_ != "other" and (house := state.rules.houses.get(id_)):
                names = (*house.name, *house.also, *self.nicknames(id_))
                self.lexicon.add_names("gang", " ".join(gangs), *names, parts=None)
        for gangs in players.values():
            player, ids = state.gangs[gangs[0]].player, " ".join(gangs)
            self.lexicon.add_names("gang", ids, player, *nicknames(player))
            self.lexicon.add_names("player", ids, player, *nicknames(player))
            stems = (name[:-1] for name in nicknames(player) if name.endswith(("а", "я")))
            forms = (*fixed_forms(player), *(stem + end for stem in stems for end in _POSSESSIVE))
            self.lexicon.add_words("gang", ids, *(f"={form}" for form in forms))


def shared(values: Iterable[str]) -> list[list[str]]:
    """Returns each thing that some terms name, as the ids that it may have.

    Neighbours that share an id name one thing, as in «Серёгины орлоки».
    """
    things: list[list[str]] = []
    for ids in map(str.split, values):
        if things and (both := [id_ for id_ in things[-1] if id_ in ids]):
            things[-1] = both
        else:
            things.append(ids)
    return things
