"""Each gang's figures, for the standings and the history."""

from turnkeeper.operations.game import Tallies
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.underhive.events import UNENTERED
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.state import State

MEASURES = ("territories", "reputation", "rating", "credits", "wealth")


def gang_figures(state: State, gang: Gang) -> dict[str, int]:
    """Returns a gang's measures, with unentered upkeep and without its Settlement."""
    land, reputation = len(state.land_of(gang.id)), state.reputation(gang)
    values = (land, reputation, gang.rating, gang.balance, gang.true_wealth)
    return dict(zip(MEASURES, values, strict=True))


def figures(turn: ClosedTurn[State]) -> Tallies:
    income = {gang: line["credits"] for gang, line in UNENTERED.among(turn.events)}
    return {
        gang.id: {
            "name": list(gang.name),
            **gang_figures(turn.after, gang),
            "income": income.get(gang.id, 0),
        }
        for gang in turn.after.active
    }
