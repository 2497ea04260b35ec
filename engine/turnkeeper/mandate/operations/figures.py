"""Each empire's figures at a turn's end, for the history."""

from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.scores import Standing, standings
from turnkeeper.operations.game import Tallies
from turnkeeper.operations.past import ClosedTurn

MEASURES = ("points", "income", "population", "territory", "technologies", "faith")
_FORCES = ("fortitude", "prudence", "temperance", "justice")
_latest: list[tuple[State, list[Standing]]] = []


def final_standings(turn: ClosedTurn[State]) -> list[Standing]:
    """Returns the standings after a turn. The last are kept, as report and record need them."""
    for state, ranked in _latest:
        if state is turn.after:
            return ranked
    ranked = standings(turn.after)
    _latest[:] = [(turn.after, ranked)]
    return ranked


def figures(turn: ClosedTurn[State]) -> Tallies:
    found: Tallies = {}
    for standing in final_standings(turn):
        known = {**standing.measures, "points": standing.points}
        known["income"] = sum(known[force] for force in _FORCES)
        name = list(turn.after.empires[standing.empire].name)
        found[standing.empire] = {"name": name, **{key: known[key] for key in MEASURES}}
    return found
