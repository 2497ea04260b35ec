"""Reveals hidden technologies."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from turnkeeper.mandate import events
from turnkeeper.mandate.model.inputs import Secret
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.play.turn import Turn


def unseal(
    state: State, revealed: Iterable[str], secrets: Mapping[str, Secret | None]
) -> list[str]:
    """Brings the GM's secret text of revealed technologies into the rules. Returns their ids."""
    known = state.rules.technologies
    found = {id_: tech for id_ in revealed if (tech := secrets.get(id_)) and not known[id_].written}
    for id_, secret in found.items():
        new = {"technologies": {id_: secret.technology}, **secret.things}
        tables: dict[str, Any] = {key: {**getattr(state.rules, key), **new[key]} for key in new}
        state.rules = replace(state.rules, **tables)
    return list(found)


def reveal(turn: Turn, known: Iterable[str]) -> Tree:
    """Unseals and logs the technologies that are revealed now and were not `known`."""
    tree = Tree(turn.state)
    unseal(turn.state, tree.revealed, turn.start.inputs.secrets)
    turn.rules = turn.state.rules
    for technology in tree.revealed:
        if technology not in known:
            turn.log(events.REVEALED, "", "reveal", item=technology)
    return tree
