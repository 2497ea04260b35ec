"""The penalties for not playing (M13)."""

from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.play import queues, stakes
from turnkeeper.underhive.play.week import Week


def apply_idleness(week: Week) -> None:
    for gang in week.state.active:
        idle = week.state.idle(gang)
        if any(week.rules.rung(idle)) and week.number not in gang.excused:
            _penalise(week, gang, idle)
    queues.settle(week)


def _penalise(week: Week, gang: Gang, idle: int) -> None:
    rung, state = week.rules.rung(idle), week.state
    change = week.add_reputation(gang, -rung.reputation)
    how = "fined" if change else "spent"
    week.log(events.IDLE, gang.id, "M13", how=how, weeks=idle, reputation=change)
    staked = state.staked()  # it may be lost already
    held = [land.id for land in state.land_of(gang.id) if land.id not in staked]
    if not (held and rung.territories):
        return
    if rung.roll:
        (face,) = week.dice.roll(f"idle/{gang.id}", who=gang.id, rule="M13")
        how = "lost" if face >= rung.roll else "kept"
        week.log(events.IDLE_ROLL, gang.id, "M13", how=how, face=face, needs=rung.roll)
        if face < rung.roll:
            return
    label = f"idle/{gang.id}/land"
    for id_ in week.dice.draw(label, held, rung.territories, who=gang.id, rule="M13"):
        stakes.move_land(week, state.territories[id_], "", "M13")
