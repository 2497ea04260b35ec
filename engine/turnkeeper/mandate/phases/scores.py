"""Victory points, as they would be if the Epoch ended now."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import NamedTuple

from turnkeeper.core.journal import Journal
from turnkeeper.mandate.model.effects import Spot
from turnkeeper.mandate.model.inputs import Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases import income
from turnkeeper.mandate.play.audience import Measures
from turnkeeper.mandate.play.census import count
from turnkeeper.mandate.play.sources import bare_turn
from turnkeeper.mandate.play.turn_start import TurnStart
from turnkeeper.mandate.rules.effect_types import EffectType


class Standing(NamedTuple):
    """An empire's score. `awards` are by category; `bonus` comes from effects and rulings."""

    empire: str
    place: int
    points: int
    measures: Mapping[str, int]
    awards: Mapping[str, int]
    bonus: int


def measure(state: State) -> dict[str, dict[str, int]]:
    """Each playing empire's measures. Income is what cities of the present sizes steadily make."""
    steady = state.copy()
    steady.glow_spells = ()
    for _, city in steady.cities():
        city.exhausted = False
    turn = bare_turn(TurnStart(steady, Inputs()), state.playing, Journal())
    income.collect(turn)
    found = {}
    for id_, side in turn.sides.items():
        cities, land = side.empire.cities.values(), turn.start.territories[id_]
        doctrines = (state.rules.doctrines[d] for city in cities for d in city.doctrines)
        found[id_] = {
            "faith": side.empire.god.faith,
            "doctrines": sum(doctrine.price.total for doctrine in doctrines),
            "population": sum(city.size for city in cities),
            "territory": len(land),
            "deposits": sum(made.mined.total for made in side.purse.yields),
            "technologies": len(side.empire.technologies),
            "glow": sum(map(state.map.glow.__getitem__, land)),
            "fortitude": side.purse.standing.F,
            "prudence": side.purse.standing.P,
            "temperance": side.purse.standing.T,
            "justice": side.purse.standing.J,
        }
        centres = [city.at for city in cities]
        for category in state.rules.categories(state.epoch).values():
            if category.tally:
                number = count(turn, side.empire, category.tally, Spot(), centres)
                found[id_][category.measure] = number
        if side.effects.has(EffectType.SCORE):
            local = (e for city in cities for e in side.effects.per_city(EffectType.SCORE, city))
            held = (*side.effects.per_empire(EffectType.SCORE), *local)
            found[id_]["held"] = sum(effect.value for effect in held)
    return found


def standings(state: State) -> list[Standing]:
    """The empires' scores, with the leader first. Tied empires share the better place."""
    measures = measure(state)
    awards: dict[str, dict[str, int]] = {id_: {} for id_ in measures}
    for key, category in state.rules.categories(state.epoch).items():
        values = {id_: own[category.measure] for id_, own in measures.items()}
        for id_, place in _places(values).items():
            scores = (values[id_] or category.measure == "glow") and place <= len(category.points)
            awards[id_][key] = category.points[place - 1] if scores else 0
    bonus = {
        id_: state.empires[id_].victory_points + own.pop("held", 0) for id_, own in measures.items()
    }
    points = {id_: sum(awards[id_].values()) + bonus[id_] for id_ in measures}
    found = [
        Standing(id_, place, points[id_], measures[id_], awards[id_], bonus[id_])
        for id_, place in _places(points).items()
    ]
    return sorted(found, key=lambda standing: (standing.place, standing.empire))


def measures_and_points(state: State) -> Measures:
    return {s.empire: {**s.measures, "points": s.points} for s in standings(state)}


def _places(values: Mapping[str, int]) -> dict[str, int]:
    ranked = sorted(values.values())
    return {id_: len(ranked) - bisect_right(ranked, value) + 1 for id_, value in values.items()}
