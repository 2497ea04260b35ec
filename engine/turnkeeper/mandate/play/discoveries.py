"""Hidden technologies coming to light."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from turnkeeper.mandate import events
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.rulebook import Technology


def unseal(
    state: State,
    revealed: Iterable[str],
    secrets: Mapping[str, Technology | None],
) -> list[str]:
    """Bring the GM's secret text of revealed technologies into the rules. Gives their ids."""
    known = state.rules.technologies
    found = {id_: tech for id_ in revealed if (tech := secrets.get(id_)) and not known[id_].written}
    if found:
        state.rules = replace(state.rules, technologies={**known, **found})
    return list(found)


def reveal(turn: Turn, known: Iterable[str]) -> Tree:
    """Tell of all that is revealed now and was not `known`."""
    tree = Tree(turn.state)
    unseal(turn.state, tree.revealed, turn.start.inputs.secrets)
    turn.rules = turn.state.rules
    for technology in tree.revealed:
        if technology not in known:
            turn.log(events.REVEALED, "", "reveal", item=technology)
    return tree
