"""Last week was resolved again, after the players had been given their lines to enter."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Gang, Unentered
from turnkeeper.underhive.play.week import Week

Item = TypeVar("Item")


def correct(week: Week, gang: Gang, told: Unentered, land: Sequence[str], boons: int) -> None:
    """The line goes back to what was `told`, as reports are made from that.

    The difference becomes a line of the open week, which no report can have entered yet.
    """
    state = week.state
    due = next((line for line in gang.unentered if line.week == told.week), Unentered(told.week))
    difference = Unentered(
        week.number,
        due.credits - told.credits,
        due.reputation - told.reputation,
        _without(due.recruits, told.recruits),
        _without(due.mishaps, told.mishaps),
    )
    held = [territory.id for territory in state.land_of(gang.id)]
    gang.unentered = (*gang.lines_before(told.week), told, difference)
    week.tallies[gang.id].told_boons = boons
    facts: events.Corrected = {
        "week": told.week,
        "credits": difference.credits,
        "reputation": difference.reputation,
        "boons": state.boon_reputation(state.holdings(gang.id)) - boons,
        "gained": list(_without(held, land)),
        "lost": list(_without(land, held)),
        "recruits_undone": list(_without(told.recruits, due.recruits)),
        "mishaps_undone": [mishap.fighter for mishap in _without(told.mishaps, due.mishaps)],
    }
    # A second redo may have put things back as they were told.
    if told != due or facts["gained"] or facts["lost"] or facts["boons"]:
        week.log(events.CORRECTED, gang.id, "M10", **facts)


def _without(items: Sequence[Item], others: Sequence[Item]) -> tuple[Item, ...]:
    return tuple((Counter(items) - Counter(others)).elements())
