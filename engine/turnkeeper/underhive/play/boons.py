"""The territory boons that a reported reputation includes: those the player was told to enter."""

from dataclasses import replace

from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT


def told(week: Week, gang: Gang) -> int:
    untold = gang.unentered[0].boons if gang.unentered else 0
    return week.state.boon_reputation(told_land(week, gang)) - untold


def told_land(week: Week, gang: Gang) -> list[Territory]:
    """What it held at the last upkeep that its player has entered."""
    waiting = (line.first or line.week for line in gang.lines_before(week.number))
    unentered, state = min(waiting, default=week.number), week.before
    held = [
        replace(land, holder=gang.id)
        for land in state.territories.values()
        if gang.id in (land.holder, land.former)
        and gang.id == (land.holder if _listed_in(state, land) < unentered else land.former)
    ]
    return [Territory(SETTLEMENT, SETTLEMENT, gang.id), *held]


def _listed_in(state: State, land: Territory) -> int:
    """The closed week whose list to enter told of its last change of hands."""
    if land.since is None:
        return 0
    week = state.week_of(land.since)
    # A change without a battle is dated by the first day of the week after it.
    sides = {land.holder, land.former} - {""}
    fought = land.holder and any(p.date == land.since and sides <= {*p.gangs} for p in state.played)
    if land.since == state.first_day(week) and not fought:
        week -= 1
    return min(week, state.week - 1)
