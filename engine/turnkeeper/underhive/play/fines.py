"""The idleness fines that a late report shows to have been undue (M13)."""

from turnkeeper.core.problems import Where
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.state import WEEKS_REMEMBERED
from turnkeeper.underhive.play.week import Week


def name_undue(week: Week, gang: Gang, when: int, where: Where) -> None:
    """Closed weeks stand, so it is for the arbitrator to give back what they took."""
    if when >= week.number or gang.left:
        return
    state, fought = week.state, _weeks_fought(week, gang)
    lines = {line.week: line for line in gang.unentered if not line.first}
    weeks, refund = [], 0
    # Every upkeep leaves a line, which either still waits or has been entered.
    older = max([gang.entered, *(line.week for line in gang.unentered if line.first)])
    closed = (n for n in range(when, week.number) if n in lines or n <= older)
    for number in (n for n in closed if n not in gang.excused):
        last = max(n for n in fought if n <= number)
        taken, due = (week.rules.rung(gang.idle_at(number, n)) for n in (last, max(last, when)))
        if taken != due:
            # A line that still waits shows how much there was to take.
            most = -lines[number].reputation if number in lines else taken.reputation
            weeks.append(number)
            refund += max(min(taken.reputation, most) - due.reputation, 0)
    # The command is offered only until it is used, or the next `check` would have it used again.
    given = min(refund, week.rulings.reputation[gang.id])
    week.rulings.reputation[gang.id] -= given
    for code, count in (("late.refunded", given), ("battle.idle-fine", refund - given)):
        if count:
            week.warn(code, where, gang.id, "M13", gang=gang.id, weeks=weeks, count=count)
    lost = [
        land.id
        for land in state.territories.values()
        if land.former == gang.id
        and not land.holder
        and land.since
        and state.week_of(land.since) - 1 in weeks
    ]
    if lost:
        week.warn("battle.idle-land", where, gang.id, "M13", gang=gang.id, stakes=sorted(lost))


def _weeks_fought(week: Week, gang: Gang) -> set[int]:
    """A week that the state has forgotten counts as played, so that no fine is made up."""
    state = week.state
    known = {state.week_of(played.date) for played in state.battles_reported().get(gang.id, ())}
    known.add(gang.last_fought)
    forgotten = range(min(gang.last_fought, week.number - WEEKS_REMEMBERED))
    return {0, *known, *forgotten}
