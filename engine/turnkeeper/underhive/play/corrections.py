"""Corrections to upkeep, for a week resolved again after the players were given their lines."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Gang, Unentered
from turnkeeper.underhive.play.week import Week

Item = TypeVar("Item")


def as_told(week: Week, gang: Gang, due: Unentered) -> list[Unentered]:
    """The gang's lines for this week: what is `due`, or else what it was told and a correction.

    The told line stays, so that `entered` means one thing to every player. The correction is a line
    of the next week, which no report can have entered yet.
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
    gained, lost = _without(held, land), _without(land, held)
    recruits_undone = _without(told.recruits, due.recruits)
    mishaps_undone = _without(told.mishaps, due.mishaps)
    # A second redo may have put things back as they were told.
    # With only land to correct, the line is empty, and makes the next list name the gang's land.
    owed = [difference] if difference != Unentered(difference.week) or gained or lost else []
    if owed or recruits_undone or mishaps_undone:
        week.log(
            events.CORRECTED,
            gang.id,
            "M10",
            week=difference.week,
            credits=difference.credits,
            reputation=difference.reputation,
            boons=difference.boons,
            gained=list(gained),
            lost=list(lost),
            recruits_undone=list(recruits_undone),
            mishaps_undone=[mishap.fighter for mishap in mishaps_undone],
        )
    stands = told._replace(
        recruits=_without(told.recruits, recruits_undone),
        mishaps=_without(told.mishaps, mishaps_undone),
        boons=due.boons,
    )
    return [stands, *owed]


def _without(items: Sequence[Item], others: Sequence[Item]) -> tuple[Item, ...]:
    return tuple((Counter(items) - Counter(others)).elements())
