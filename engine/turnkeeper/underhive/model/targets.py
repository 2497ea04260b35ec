"""Which gangs an effect of the week's event touches (M12)."""

from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.rules.rulebook import Effect


def touched(effect: Effect, gangs: list[Gang], opening: State, holders: State) -> list[Gang]:
    """Those of `gangs` that meet all its conditions.

    Standing is read from `opening`, the state as the week opened, and land from `holders`.
    """
    if effect.houses:
        gangs = [gang for gang in gangs if gang.house in effect.houses]
    if effect.territories:
        gangs = [
            gang
            for gang in gangs
            if any(land.type in effect.territories for land in holders.holdings(gang.id))
        ]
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
            for gang in touched(effect, gangs, opening, opening):
                changes[gang.id] += effect.slots
    return changes
