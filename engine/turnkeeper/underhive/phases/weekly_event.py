"""What the week's event gives and takes at upkeep (M12)."""

from collections.abc import Container

from turnkeeper.underhive.model.gangs import RECOVERED, Gang, Mishap
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.effects import effects_on, log_effect
from turnkeeper.underhive.play.week import Week


def roll_recovery(week: Week) -> None:
    """Roll a feast's Slopper, and then the event's own roll, for the fighters in Recovery."""
    if week.state.is_unpaid:
        return
    is_feast = week.state.slopper == "upkeep" and week.rules.event(week.state.event).feast_roll
    for gang in week.state.active:
        if is_feast and (needs := fighters.slopper_need(week, gang)):
            _recover(week, gang, f"slopper/{gang.id}", needs, week.tallies[gang.id].fed)
        if rolls := [e.recovery_roll for e in effects_on(week, gang) if e.recovery_roll]:
            _recover(week, gang, f"recovery/{gang.id}", min(rolls), ())


def _recover(week: Week, gang: Gang, label: str, needs: int, skipped: Container[str]) -> None:
    """Roll a die for each free fighter in Recovery who is not `skipped`. A 1+ needs none."""
    names = [name for name in fighters.resting(week, gang) if name not in skipped]
    rolled = bool(names) and needs > 1
    faces = week.dice.roll(label, len(names), who=gang.id, rule="M12") if rolled else ()
    for n, name in enumerate(names):
        if not rolled:
            log_effect(week, gang, "healed", fighter=name)
        elif faces[n] >= needs:
            log_effect(week, gang, "recovered", fighter=name, face=faces[n], needs=needs)
        else:
            log_effect(week, gang, "resting", fighter=name, face=faces[n], needs=needs)
            continue
        fighters.suffer(week, gang, Mishap(name, RECOVERED))


def grant(week: Week) -> None:
    """Add the event's credits, reputation and free recruits to each line, and log its slots."""
    for gang in week.state.active:
        tally = week.tallies[gang.id]
        if tally.event_slots:
            log_effect(week, gang, "slots", slots=tally.event_slots)
        if week.state.is_unpaid:
            continue
        effects = effects_on(week, gang)
        if credits := sum(effect.credits for effect in effects):
            credits = max(credits, -max(gang.balance + tally.credits, 0))
            tally.credits += credits
            log_effect(week, gang, "credits", credits=credits)
        if reputation := sum(effect.reputation for effect in effects):
            log_effect(week, gang, "reputation", reputation=week.add_reputation(gang, reputation))
        if recruits := [effect.recruit for effect in effects if effect.recruit]:
            if week.rules.is_venator(gang.house):
                recruits = fighters.hunters(week, gang, f"hunter/{gang.id}", len(recruits))
            tally.recruits += recruits
            log_effect(week, gang, "recruits", recruits=recruits)
