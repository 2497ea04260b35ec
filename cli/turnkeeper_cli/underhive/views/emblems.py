"""The gangs' colours and emblems."""

from turnkeeper.underhive.model.state import State
from turnkeeper_cli.render.emblems import Emblem, emblems
from turnkeeper_cli.render.palette import colour


def gang_emblems(state: State) -> dict[str, Emblem]:
    """In order of joining, so that a gang of a later week changes nobody's."""
    gangs = sorted(state.gangs.values(), key=lambda gang: (gang.joined, gang.id))
    return emblems("underhive", {gang.id: colour(n) for n, gang in enumerate(gangs)})
