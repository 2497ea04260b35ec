"""Whole games by bots, in memory, with dice of their own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from turnkeeper.core.dice import Keys, Opening, derive
from turnkeeper.core.problems import NOWHERE, Problems
from turnkeeper.mandate import events
from turnkeeper.mandate.bots import Plan, plan
from turnkeeper.mandate.bots.styles import STYLES, Style
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.resolution import Resolution, resolve_turn
from turnkeeper.mandate.rules.reader import event_of

LONGEST_EPOCH = 25


class Outcome(NamedTuple):
    """`keys` gives each key that fell, with its turn. `next_epoch` is its first turn, or 0."""

    styles: Mapping[str, str]
    points: Mapping[str, int]
    keys: Mapping[str, int]
    next_epoch: int

    def wins(self, empire: str) -> float:
        """Tied leaders share the win."""
        points = list(self.points.values())
        return (self.points[empire] == max(points)) / points.count(max(points))


def styles_for(state: State, game: int) -> dict[str, Style]:
    """They move on by one each game, so that every empire plays every style."""
    styles = list(STYLES.values())
    return {id_: styles[(place + game) % len(styles)] for place, id_ in enumerate(state.playing)}


def plans(state: State, inputs: Inputs, styles: Mapping[str, Style], seed: str) -> dict[str, Plan]:
    outlooks, directory = preview(state, inputs), Directory(state)
    check = not inputs.trusted
    return {id_: plan(outlooks[id_], directory, styles[id_], seed, check) for id_ in styles}


def turns(
    state: State, inputs: Inputs, styles: Mapping[str, Style], seed: str
) -> Iterator[tuple[dict[str, Plan], Resolution]]:
    """Without end. The GM's file in `inputs` serves the first turn; its orders are not used."""
    while True:
        made = plans(state, inputs, styles, derive(seed, "bots"))
        inputs = replace(inputs, orders={id_: made[id_].orders for id_ in made})
        resolution = resolve_turn(state, inputs, Opening(Keys.of(derive(seed, str(state.turn)))))
        yield made, resolution
        state = resolution.state
        reader = Directory(state).reader(Problems())
        event = inputs.next_event or event_of(reader, state.rules, state.turn, None, NOWHERE)
        inputs = replace(inputs, gm=Gm(event), next_event=None)


def play(state: State, inputs: Inputs, length: int | None, seed: str, game: int) -> Outcome:
    """`length` turns, or else to the end of the Epoch."""
    styles, epoch, opens = styles_for(state, game), state.epoch, 0
    keys: dict[str, int] = {}
    # Trying orders out would take a third of the time, and a wrong one only fails.
    # An override of a roll is for the real dice alone.
    inputs = replace(inputs, gm=replace(inputs.gm, rolls={}, answers=()), trusted=True)
    played = turns(state, inputs, styles, f"simulation/{seed}/{game}")
    for _, resolution in islice(played, length or LONGEST_EPOCH):
        state = resolution.state
        keys |= {won["item"]: state.turn - 1 for _, won in events.KEY.among(resolution.events)}
        opens = opens or (state.turn if state.epoch > epoch else 0)
        if opens and not length:
            break
    points = {standing.empire: standing.points for standing in standings(state)}
    names = {id_: style.id for id_, style in styles.items()}
    return Outcome(names, points, keys, opens)
