"""The effects of the week's event that change another rule: slots, income and recruit rolls."""

from collections.abc import Mapping
from typing import Unpack

from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.targets import slot_changes, touched
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Effect


def effects_on(week: Week, gang: Gang) -> list[Effect]:
    """The effects that touch a gang at upkeep, in the order of the rules."""
    effects = week.rules.event(week.state.event).effects
    return [effect for effect in effects if touched(effect, [gang], week.before, week.state)]


def log_effect(week: Week, gang: Gang, how: str, **facts: Unpack[events.EffectDetails]) -> None:
    week.log(events.EFFECT, gang.id, "M12", how=how, event=week.state.event, **facts)


def count_event_slots(week: Week) -> None:
    """Sets the event's share of each gang's slots. Call it when the event or the gangs change."""
    for gang, change in slot_changes(week.state, week.before).items():
        week.tallies[gang].event_slots = change


def scaled_income(week: Week, gang: Gang, rolled: Mapping[str, int]) -> int:
    """A gang's income after the event, given what each of its holdings has `rolled`."""
    total = sum(rolled.values())
    for effect in effects_on(week, gang):
        if (percent := effect.income_percent) is None:
            continue
        parts = {"": sum(rolled.values())}
        if effect.territories:
            held = week.state.holdings(gang.id)
            parts = {land.id: rolled.get(land.id, 0) for land in held if effect.covers(land.type)}
        for stake, base in parts.items():
            if not base:
                continue
            share = week.rules.prices.share(base, percent)
            paid = min(share, base) if percent <= 100 else share  # rounding up turns no cut to gain
            change = max(paid - base, -total)
            total += change
            facts: events.EffectDetails = {"percent": percent, "rolled": base, "credits": change}
            if stake:
                facts["stake"] = stake
            log_effect(week, gang, "land-income" if stake else "income", **facts)
    return total


def recruit_dice(week: Week, gang: Gang, land: Territory) -> int:
    """How many dice a holding rolls for recruits this week."""
    usual = week.rules.recruits.dice
    more = sum(effect.recruit_dice for effect in effects_on(week, gang) if effect.covers(land.type))
    dice = max(usual + more, 0)
    if dice != usual:
        log_effect(week, gang, "recruit-dice" if dice else "no-recruits", stake=land.id, dice=dice)
    return dice
