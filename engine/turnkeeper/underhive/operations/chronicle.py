"""The campaign's story, from its journals: battles, records, the fallen and past holders."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.operations.past import closed_numbers
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.records import read_journal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week


class Fought(NamedTuple):
    """A battle that counted in a `week`, and the captives that it gave."""

    week: int
    facts: events.BattleFought
    captures: list[events.Captured]


class Fallen(NamedTuple):
    """`week` is 0 for one whose death no journal has."""

    week: int
    gang: str
    name: str


class Tenure(NamedTuple):
    """A territory's holder from a week on. It is empty while neutral, and the week 0 if unknown."""

    week: int
    gang: str


@dataclass
class Chronicle:
    """A campaign's story, in the order in which it happened.

    `records` count a gang's games against another that it `won`, `drew` and `lost`. `feats` count
    its `battles`, `wins`, and the enemies that it took `out_of_action`, `killed` and `captured`.
    """

    battles: list[Fought] = field(default_factory=list)
    fallen: list[Fallen] = field(default_factory=list)
    holders: dict[str, list[Tenure]] = field(default_factory=dict)
    records: dict[tuple[str, str], Counter[str]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    feats: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


def journals_of(folder: Folder, week: Week) -> dict[int, list[Event]]:
    """Returns every closed week's journal, and the open week's so far."""
    closed = {number: read_journal(folder, number) for number in closed_numbers(folder)}
    return closed | {week.number: [*week.journal]}


def chronicle(journals: Mapping[int, Sequence[Event]], state: State) -> Chronicle:
    """Returns the story of the journals, of which the last leaves `state`."""
    story = Chronicle()
    for number, journal in journals.items():
        _add_battles(story, number, journal)
        _add_holders(story, number, journal)
        _add_deaths(story, number, journal, state)
    story.battles.sort(key=lambda battle: battle.facts["date"])
    story.fallen = _with_untold(story.fallen, state)
    return story


def _add_battles(story: Chronicle, number: int, journal: Iterable[Event]) -> None:
    for event in journal:
        for _, facts in events.BATTLE.among([event]):
            story.battles.append(Fought(number, facts, []))
            _add_result(story, facts)
        for _, capture in events.CAPTURED.among([event]):
            story.battles[-1].captures.append(capture)
            story.feats[capture["new"]]["captured"] += 1


def _add_result(story: Chronicle, facts: events.BattleFought) -> None:
    """Count a battle in the records. Two gangs that lost to a third have no result."""
    winner = facts["winner"]
    for gang in facts["gangs"]:
        story.feats[gang].update(
            facts["tallies"].get(gang, {}), battles=1, wins=int(gang == winner)
        )
    for gang, other in permutations(facts["gangs"], 2):
        if result := {gang: "won", other: "lost", "": "drew"}.get(winner):
            story.records[gang, other][result] += 1


def _add_holders(story: Chronicle, number: int, journal: Iterable[Event]) -> None:
    for event in journal:
        for finder, found in events.EXPLORED.among([event]):
            story.holders[found["stake"]] = [Tenure(number, finder)]
        for _, moved in events.LAND_MOVED.among([event]):
            tenures = story.holders.setdefault(moved["stake"], [Tenure(0, moved["old"])])
            tenures.append(Tenure(number, moved["new"]))


def _add_deaths(story: Chronicle, number: int, journal: Sequence[Event], state: State) -> None:
    """Add the dead that reports told of, and those whom a collapse killed at upkeep."""
    for gang, changed in events.FIGHTERS_CHANGED.among(journal):
        story.fallen += [Fallen(number, gang, name) for name in changed.get("died", ())]
    for gang, injury in events.INJURED.among(journal):
        row = state.rules.injuries.get(injury["result"])
        if row and row.status == "dead":
            story.fallen.append(Fallen(number, gang, injury["fighter"]))
    for gang, ruling in events.RULING.among(journal):
        if ruling["how"] == "revive":
            mistaken = [one for one in story.fallen if one[1:] == (gang, ruling.get("fighter"))]
            story.fallen = [one for one in story.fallen if not mistaken or one is not mistaken[-1]]


def _with_untold(told: list[Fallen], state: State) -> list[Fallen]:
    """Adds the listed dead whom no journal tells of, such as a recruit lost in his first game."""
    listed = Counter(
        (gang.id, fighter.name)
        for gang in state.gangs.values()
        for fighter in gang.fighters
        if fighter.status == "dead"
    )
    untold = listed - Counter((one.gang, one.name) for one in told)
    return [*(Fallen(0, gang, name) for gang, name in untold.elements()), *told]
