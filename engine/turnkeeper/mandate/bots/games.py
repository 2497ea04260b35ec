"""Whole games by bots, in memory, with dice of their own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from turnkeeper.core.dice import Keys, Opening, derive
from turnkeeper.core.problems import NOWHERE, Problems
from turnkeeper.mandate import events
from turnkeeper.mandate.bots import Plan, plans
from turnkeeper.mandate.bots.styles import STYLES, Style
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.phases.scores import standings
from turnkeeper.mandate.resolution import Resolution, resolve_turn
from turnkeeper.mandate.rules.reader import event_of

LONGEST_EPOCH = 25


class Outcome(NamedTuple):
    """A game's result. `keys` has the turn on which each key was won, and `finders` by whom.

    `next_epoch` is the first turn of the next Epoch, or 0.
    """

    styles: Mapping[str, str]
    points: Mapping[str, int]
    keys: Mapping[str, int]
    finders: Mapping[str, Sequence[str]]
    next_epoch: int

    def wins(self, empire: str) -> float:
        """The empire's share of the win, which tied leaders split."""
        points = list(self.points.values())
        return (self.points[empire] == max(points)) / points.count(max(points))


def styles_for(state: State, game: int) -> dict[str, Style]:
    """Each empire's style. They rotate from game to game, so that all play every style."""
    styles = list(STYLES.values())
    return {id_: styles[(place + game) % len(styles)] for place, id_ in enumerate(state.playing)}


def turns(
    state: State, inputs: Inputs, styles: Mapping[str, Style], seed: str
) -> Iterator[tuple[dict[str, Plan], Resolution]]:
    """Play turns without end. The GM's file in `inputs` serves the first; its orders are unused."""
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
    """Play one game, for `length` turns or else to the end of the Epoch."""
    shuns = _passed_over(state, seed, game)
    epoch, opens = state.epoch, 0
    styles = {id_: own._replace(shuns=shuns) for id_, own in styles_for(state, game).items()}
    state = _with_events_dated(state, inputs, Random(f"events/{seed}/{game}"))
    keys: dict[str, int] = {}
    finders: dict[str, list[str]] = {}
    # Trying orders out would take a third of the time, and a wrong one only fails.
    # An override of a roll is for the real dice alone.
    inputs = replace(inputs, gm=replace(inputs.gm, rolls={}, answers=()), trusted=True)
    played = turns(state, inputs, styles, f"simulation/{seed}/{game}")
    for _, resolution in islice(played, length or LONGEST_EPOCH):
        state = resolution.state
        for _, won in events.KEY.among(resolution.events):
            keys[won["item"]], finders[won["item"]] = state.turn - 1, list(won["votes"])
        opens = opens or (state.turn if state.epoch > epoch else 0)
        if opens and not length:
            break
    points = {standing.empire: standing.points for standing in standings(state)}
    names = {id_: style.id for id_, style in styles.items()}
    return Outcome(names, points, keys, finders, opens)


def _passed_over(state: State, seed: str, game: int) -> frozenset[str]:
    """The keys that no bot researches in this game: all but one of each group, in rotation.

    A group is left to the bots if its lot would close the way to some group.
    """
    tree, technologies = Tree(state), state.rules.technologies.values()
    shunned = frozenset(tech.id for tech in technologies if tree.closed_by(tech))
    for group, keys in state.rules.groups.items():
        lots = Random(f"keys/{seed}/{group}/{game // len(keys)}").sample(keys, len(keys))
        more = shunned.union(key for key in keys if key != lots[game % len(keys)])
        if not tree.winner(group) and _open_groups(tree, more) == _open_groups(tree, shunned):
            shunned = more
    return shunned


def _open_groups(tree: Tree, shunned: frozenset[str]) -> set[str]:
    """The groups with a key that can be reached without shunned or locked technologies."""
    known, state = tree.state.rules.technologies, tree.state
    left = [tech for tech in known.values() if not (tech.id in shunned or tech.locked)]
    scholar = replace(state.empires[state.playing[0]], technologies=tuple(+tree.holders))
    while reached := [tech.id for tech in left if tree.is_within_reach(scholar, tech)]:
        scholar.technologies += tuple(reached)
        left = [tech for tech in left if tech.id not in reached]
    return {known[id_].group for id_ in scholar.technologies}


def _with_events_dated(state: State, inputs: Inputs, random: Random) -> State:
    """The state with each undated event dealt to a later turn that is due one."""
    rules, dated = state.rules, {}
    taken = {event.turn for event in rules.events.values()}
    stock = [event for event in rules.events.values() if not event.turn]
    turns = range(state.turn + 1 + bool(inputs.next_event), state.turn + LONGEST_EPOCH)
    free = [turn for turn in turns if rules.event_due(turn) and turn not in taken]
    for event in random.sample(stock, len(stock)):
        if turn := next((n for n in free if event.kind in ("", rules.event_due(n))), 0):
            dated[event.id] = event._replace(turn=turn)
            free.remove(turn)
    return replace(state, rules=replace(rules, events={**rules.events, **dated}))
