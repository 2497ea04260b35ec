"""The effects of the week's event that change another rule: slots, income and recruit rolls."""

from collections.abc import Mapping
from typing import Unpack

from turnkeeper.underhive import events
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import Effect


def _touched(effect: Effect, gangs: list[Gang], opening: State, now: State) -> list[Gang]:
    """The `gangs` that meet its conditions, by the standings of `opening` and the land `now`."""
    if effect.houses:
        gangs = [gang for gang in gangs if gang.house in effect.houses]
    if effect.territories:
        gangs = [g for g in gangs if any(effect.covers(land.type) for land in now.holdings(g.id))]
    if effect.top or effect.bottom:
        placed = _placed(effect, opening)
        gangs = [gang for gang in gangs if gang.id in placed]
    return gangs


def _placed(effect: Effect, opening: State) -> set[str]:
    """The gangs in its top or bottom places, with all who tie for the last of those."""
    ranks = {gang.id: rank for rank, gang in opening.standings()}
    if effect.top:
        return {id_ for id_, rank in ranks.items() if rank <= effect.top}
    lowest = sorted(ranks.values())[-effect.bottom :]
    return {id_ for id_, rank in ranks.items() if rank in lowest}


def slot_changes(state: State, opening: State) -> dict[str, int]:
    """What the event of `state` adds to each active gang's challenge slots, or takes from them."""
    gangs = state.active
    changes = {gang.id: 0 for gang in gangs}
    for effect in state.rules.event(state.event).effects:
        if effect.slots:
            for gang in _touched(effect, gangs, opening, opening):
                changes[gang.id] += effect.slots
    return changes


def effects_on(week: Week, gang: Gang) -> list[Effect]:
    """The effects that touch a gang at upkeep, in the order of the rules."""
    effects = week.rules.event(week.state.event).effects
    return [effect for effect in effects if _touched(effect, [gang], week.before, week.state)]


def log_effect(week: Week, gang: Gang, how: str, **facts: Unpack[events.EffectDetails]) -> None:
    week.log(events.EFFECT, gang.id, "M12", how=how, event=week.state.event, **facts)


def count_event_slots(week: Week) -> None:
    """Set the event's share of each gang's slots. Call it when the event or the gangs change."""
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
