"""Entry files that share a number, and whether their order matters."""

import re
from collections.abc import Sequence
from itertools import groupby

from turnkeeper.core.dice import Opening
from turnkeeper.core.problems import Where
from turnkeeper.underhive.entries.entry import Entry
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.phases.entries import apply_entries
from turnkeeper.underhive.play.week import Week


def number_of(file: str) -> int | None:
    digits = re.match("[0-9]{1,9}", file.rpartition("/")[2])
    return int(digits[0]) if digits else None


def check_ties(week: Week, entries: Sequence[Entry], opening: Opening) -> None:
    """Refuse files that share a number, as from two branches, if their order matters."""
    files = [list(found) for _, found in groupby(entries, lambda entry: entry.where.file)]

    def number(file: list[Entry]) -> int | str:
        found = number_of(file[0].where.file)
        return file[0].where.file if found is None else found

    groups = [list(found) for _, found in groupby(files, number)]
    tied = [group for group in groups if len(group) > 1]

    def differs(swapped: Sequence[list[list[Entry]]]) -> bool:
        flipped = (group[::-1] if any(group is s for s in swapped) else group for group in groups)
        other = [entry for group in flipped for file in group for entry in file]
        return _outcome(apply_entries(week.before, other, opening)) != _outcome(week)

    if tied and differs(tied):
        for group in [group for group in tied if differs([group])] or tied:
            first, second = (file[0].where.file for file in group[:2])
            week.problems.error("week.same-number", Where(second), other=first)


def _outcome(week: Week) -> object:
    """All that later entries and upkeep can depend on."""
    state = week.state
    files = dump_state(state)
    del files["challenges.yaml"], files["territories.yaml"]["drawn"]
    lines = [*state.claims().values(), *(state.queue(gang.id) for gang in state.active)]
    tallies = [week.tallies[gang.id] for gang in state.active]
    return (
        files,
        [[(c.by, c.stake, c.extended, c.waived) for c in line] for line in lines],
        state.overloads,
        sorted(state.waiting, key=lambda battle: battle.played),
        sorted(state.drawn),
        [(t.free, t.protected, t.corpses, t.credits, t.reputation) for t in tallies],
        [week.owed(gang.id) for gang in state.active],
        week.rulings.next_event,
        {label: fixed.value for label, fixed in week.dice.overrides.items()},
        sorted((problem.where.file, problem.code) for problem in week.problems.errors),
    )
