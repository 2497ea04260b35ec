"""A week that is resolved again, after the players have been given their lines to enter."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Gang, Unentered
from turnkeeper.underhive.play.week import Week

Item = TypeVar("Item")


def as_told(week: Week, gang: Gang, due: Unentered) -> list[Unentered]:
    """The line stays as it was told, so that `entered` means one thing to every player.

    The difference becomes a line of the next week, which no report can have entered yet.
    """
    if gang.id not in week.rulings.told:
        return [due]
    state, (told, land, boons) = week.state, week.rulings.told[gang.id]
    difference = Unentered(
        week.number + 1,
        due.credits - told.credits,
        due.reputation - told.reputation,
        _without(due.recruits, told.recruits),
        _without(due.mishaps, told.mishaps),
        boons=state.boon_reputation(state.holdings(gang.id)) - boons,
    )
    held = [territory.id for territory in state.land_of(gang.id)]
    notes = {
        "gained": list(_without(held, land)),
        "lost": list(_without(land, held)),
        "recruits_undone": list(_without(told.recruits, due.recruits)),
        "mishaps_undone": [mishap.fighter for mishap in _without(told.mishaps, due.mishaps)],
    }
    # A second redo may have put things back as they were told.
    # With only land to correct, the line is empty, and makes the next list name the gang's land.
    differs = difference != Unentered(difference.week) or notes["gained"] or notes["lost"]
    owed = [difference] if differs else []
    if owed or any(notes.values()):
        week.log(
            events.CORRECTED,
            gang.id,
            "M10",
            week=difference.week,
            credits=difference.credits,
            reputation=difference.reputation,
            boons=difference.boons,
            gained=notes["gained"],
            lost=notes["lost"],
            recruits_undone=notes["recruits_undone"],
            mishaps_undone=notes["mishaps_undone"],
        )
    stands = told._replace(
        recruits=_without(told.recruits, _without(told.recruits, due.recruits)),
        mishaps=_without(told.mishaps, _without(told.mishaps, due.mishaps)),
        boons=due.boons,
    )
    return [stands, *owed]


def _without(items: Sequence[Item], others: Sequence[Item]) -> tuple[Item, ...]:
    return tuple((Counter(items) - Counter(others)).elements())
