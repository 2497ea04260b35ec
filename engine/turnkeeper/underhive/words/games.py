"""The games that one message tells of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from turnkeeper.reader.cards import Line
from turnkeeper.reader.readings import Reading
from turnkeeper.underhive.words.facts import RESULTS, Fact, Facts

_TELLING_APART = ("day", "game", "opponent")


class Game(NamedTuple):
    """`lent` are the facts that it has from the game before it."""

    lines: list[Line]
    lent: list[Fact]


def facts_of(reading: Reading) -> list[Fact]:
    return [fact for entry in reading.entries for fact in entry.get("facts", ())]


def by_game(lines: Sequence[Line]) -> Iterator[Line]:
    """A line such as «первую слил, вторую взял» comes once for each game, with that one's facts."""
    told = [facts_of(line.readings[0]) if line.readings else [] for line in lines]
    has_several = any(key == "games" for facts in told for key, _ in facts)
    for line, facts in zip(lines, told, strict=True):
        facts = [("game" if key == "nth" and has_several else key, value) for key, value in facts]
        starts = [place for place, (key, _) in enumerate(facts) if key == "game"][1:]
        if not (starts or (has_several and facts)):
            yield line
            continue
        for number, (start, end) in enumerate(pairwise([0, *starts, len(facts)]), 1):
            own = replace(line.readings[0], entries=({"facts": tuple(facts[start:end])},))
            yield replace(line, text=line.text + f" ({number})" * bool(starts), readings=(own,))


def games_in(lines: Sequence[Line]) -> list[Game]:
    """A game with a result ends before a line with another day, number or opponent."""
    groups: list[tuple[list[Line], list[Fact]]] = []
    for line in lines:
        facts = facts_of(line.readings[0])
        if not groups or _is_another(Facts(groups[-1][1]), Facts(facts)):
            groups.append(([], []))
        groups[-1][0].append(line)
        groups[-1][1].extend(facts)
    if not all(Facts(facts).has(*RESULTS) for _, facts in groups):
        return [Game(list(lines), [])]
    games, above = [], Facts(())
    for own, facts in groups:
        games.append(Game(own, _lent(above, Facts(facts))))
        above = Facts([*games[-1].lent, *facts])
    return games


def _is_another(game: Facts, line: Facts) -> bool:
    pairs = ((set(game.values(key)), set(line.values(key))) for key in _TELLING_APART)
    return game.has(*RESULTS) and any(old and new and old.isdisjoint(new) for old, new in pairs)


def _lent(above: Facts, own: Facts) -> list[Fact]:
    """The day, unless it has its own. One that names no side is against the same gang."""
    keys = {"day"} - own.keys
    if not own.has("opponent", "winner", "loser"):
        keys |= {"opponent"} if own.has("stake") else {"opponent", "friendly"}
    return [fact for fact in above.told if fact[0] in keys]
