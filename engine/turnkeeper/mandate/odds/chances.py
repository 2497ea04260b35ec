"""Exact chances of fights, from the arithmetic that real fights use."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from turnkeeper.mandate.rules import combat
from turnkeeper.mandate.rules.combat import EVEN, Figures
from turnkeeper.mandate.rules.rulebook import Rules


class Combatant(NamedTuple):
    """A squad as it enters a fight. What a miracle gives once is dropped when it is used.

    `fate` is Predestination's roll and number, and `tiring` what surviving a fight will add.
    """

    figures: Figures
    tiring: Figures = EVEN
    waivers: int = 0
    surge: Figures = EVEN
    fate: tuple[str, int] = ("", 0)
    substitutes: int = 0
    wild: bool = False
    vengeful: bool = False
    misses: int = 0  # double misses against its present foe


class Odds(NamedTuple):
    """The chances of each result. `kills[n]` is the chance that exactly n defenders die."""

    attacker: Fraction
    defenders: Fraction
    nobody: Fraction
    kills: tuple[Fraction, ...]


Pair = tuple[Combatant | None, Combatant | None]  # None is dead


def against_line(rules: Rules, attacker: Combatant, line: Sequence[Combatant]) -> Odds:
    """The odds against defenders who engage one at a time, until one side is dead."""
    standing, falls = {attacker: Fraction(1)}, [Fraction(0)] * (len(line) + 1)
    for place, defender in enumerate(line):
        survivors: dict[Combatant, Fraction] = defaultdict(Fraction)
        for squad, chance in standing.items():
            for (one, other), share in _fight(rules, squad, defender).items():
                if one:
                    survivors[one._replace(misses=0)] += chance * share
                else:
                    falls[place + (other is None)] += chance * share
        standing = survivors
    wins = sum(standing.values(), Fraction(0))
    return Odds(wins, sum(falls[:-1], Fraction(0)), falls[-1], (*falls[:-1], falls[-1] + wins))


def against_dark(rules: Rules, squad: Combatant, dark: Figures) -> Odds:
    """The odds of one attempt. With Egoism a squad that is hit lives, and wins if it hit too."""
    wins = both = Fraction(0)
    for (struck, won, _), chance in _exchanges(rules, squad, Combatant(dark)).items():
        wins += chance * (won and (not struck or squad.substitutes > 0))
        both += chance * (won and struck and not squad.substitutes)
    return Odds(wins, 1 - wins - both, both, (1 - wins - both, wins + both))


def struck_down(attack: int, squad: Combatant) -> Fraction:
    """The chance that a miracle's one blow hits."""
    return _blow(attack, squad.figures.defence, False, 0, _fated(squad, "defence"))


def _fight(rules: Rules, one: Combatant, other: Combatant) -> dict[Pair, Fraction]:
    """The chance of each end of a fight. While Egoism leaves both standing, they go on."""
    ends: dict[Pair, Fraction] = defaultdict(Fraction)
    fighting = {(one, other): Fraction(1)}
    while fighting:
        again: dict[tuple[Combatant, Combatant], Fraction] = defaultdict(Fraction)
        for pair, chance in fighting.items():
            for (a, b), share in _bout(rules, *pair):
                a, b = (squad and _tired(squad) for squad in (a, b))
                if a and b:
                    again[a, b] += chance * share
                else:
                    ends[a, b] += chance * share
        fighting = again
    return ends


def _bout(rules: Rules, one: Combatant, other: Combatant) -> Iterator[tuple[Pair, Fraction]]:
    wild = one.wild or other.wild
    for (one_hit, other_hit, misses), chance in _exchanges(rules, one, other).items():
        worn = (squad._replace(misses=misses) for squad in (one, other))
        a, b = (_hit(s) if hit else s for s, hit in zip(worn, (one_hit, other_hit), strict=True))
        fallen, killer = (one, b) if a is None else (other, a)
        if killer and None in (a, b) and fallen.vengeful:
            defence = combat.after_double_misses(rules.numbers, killer.figures, misses).defence
            avenged = _blow(fallen.figures.attack, defence, wild)
            yield (None, _hit(killer)) if a is None else (_hit(killer), None), chance * avenged
            chance *= 1 - avenged
        yield (a, b), chance


def _exchanges(
    rules: Rules, one: Combatant, other: Combatant
) -> dict[tuple[bool, bool, int], Fraction]:
    """The chance of each outcome: whether each is hit, and after how many double misses."""
    found, going_on, misses = {}, Fraction(1), one.misses
    wild = one.wild or other.wild
    while going_on:  # this ends, as each double miss lowers Defence
        one_hit = _strike(rules, other, one, misses, wild)
        other_hit = _strike(rules, one, other, misses, wild)
        found[True, True, misses] = going_on * one_hit * other_hit
        found[True, False, misses] = going_on * one_hit * (1 - other_hit)
        found[False, True, misses] = going_on * (1 - one_hit) * other_hit
        going_on *= (1 - one_hit) * (1 - other_hit)
        misses += 1
        one, other = Combatant(one.figures), Combatant(other.figures)  # surge and fate are spent
    return {outcome: chance for outcome, chance in found.items() if chance}


def _strike(rules: Rules, by: Combatant, foe: Combatant, misses: int, wild: bool) -> Fraction:
    """The chance that a squad hits its foe in one exchange."""
    attack = by.figures.attack + by.surge.attack
    defence = combat.after_double_misses(rules.numbers, foe.figures.plus(foe.surge), misses).defence
    return _blow(attack, defence, wild, _fated(by, "attack"), _fated(foe, "defence"))


def _hit(squad: Combatant) -> Combatant | None:
    return squad._replace(substitutes=squad.substitutes - 1) if squad.substitutes else None


def _tired(squad: Combatant) -> Combatant:
    squad = squad._replace(surge=EVEN, fate=("", 0))
    if squad.waivers:
        figures = squad.figures.plus(squad.tiring._replace(defence=0))
        return squad._replace(figures=figures, waivers=squad.waivers - 1)
    return squad._replace(figures=squad.figures.plus(squad.tiring))


def _fated(squad: Combatant, roll: str) -> int:
    return squad.fate[1] if squad.fate[0] == roll else 0


@cache
def _blow(attack: int, defence: int, wild: bool, thrown: int = 0, parried: int = 0) -> Fraction:
    """The chance of a hit. `thrown` and `parried` are rolls that Predestination has fixed."""
    throws, parries = ({fated: 1} if fated else _totals(wild) for fated in (thrown, parried))
    ways = sum(
        throws[a] * parries[d]
        for a, d in product(throws, parries)
        if combat.hits(a, attack, d, defence)
    )
    return Fraction(ways, sum(throws.values()) * sum(parries.values()))


@cache
def _totals(wild: bool) -> Mapping[int, int]:
    count, sides = combat.dice(wild)
    return Counter(sum(roll) for roll in product(range(1, sides + 1), repeat=count))
