"""The territory boons that a reported reputation includes: those the player was told to enter."""

from dataclasses import replace

from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT


def told(week: Week, gang: Gang) -> int:
    """The reputation from boons that the gang's own sheet should show by now."""
    untold = gang.unentered[0].boons if gang.unentered else 0
    return week.state.boon_reputation(told_land(week, gang)) - untold


def told_land(week: Week, gang: Gang) -> list[Territory]:
    """The gang's land at the last upkeep that its player has entered."""
    waiting = (line.first_week for line in gang.lines_before(week.number))
    return _held_before(week.before, gang.id, min(waiting, default=week.number))


def keep_told(week: Week) -> None:
    """Adjust each line's `boons`, so that `told` stays right when land has moved again."""
    old, new = week.before, week.state
    for gang in new.active:
        lines = []
        for line in gang.unentered:
            if line.week <= week.number:
                before = new.boon_reputation(_held_before(old, gang.id, line.first_week))
                after = new.boon_reputation(_held_before(new, gang.id, line.first_week))
                line = line._replace(boons=line.boons + after - before)
            lines.append(line)
        gang.unentered = tuple(lines)


def _held_before(state: State, gang: str, number: int) -> list[Territory]:
    own = [land for land in state.territories.values() if gang in (land.holder, land.former)]
    held = [
        replace(land, holder=gang)
        for land in own
        if gang == (land.holder if _listed_in(state, land) < number else land.former)
    ]
    return [Territory(SETTLEMENT, SETTLEMENT, gang), *held]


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
