"""Each empire's figures at a turn's end, for the history."""

from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.operations.game import Tallies
from turnkeeper.operations.past import ClosedTurn

MEASURES = ("points", "income", "population", "territory", "technologies", "faith")
_FORCES = ("fortitude", "prudence", "temperance", "justice")


def figures(turn: ClosedTurn[State]) -> Tallies:
    found: Tallies = {}
    for standing in standings(turn.after):
        known = {**standing.measures, "points": standing.points}
        known["income"] = sum(known[force] for force in _FORCES)
        name = list(turn.after.empires[standing.empire].name)
        found[standing.empire] = {"name": name, **{key: known[key] for key in MEASURES}}
    return found
