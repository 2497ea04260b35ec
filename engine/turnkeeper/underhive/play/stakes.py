"""Land and captives changing hands. Every such change passes through here."""

from datetime import date

from turnkeeper.core.names import fold
from turnkeeper.underhive import events
from turnkeeper.underhive.model.stakes import UNEXPLORED, Captive, Territory
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play import queues
from turnkeeper.underhive.play.week import Week


def move_land(week: Week, land: Territory, to: str, rule: str, day: date | None = None) -> None:
    """Give land `to` a gang, or with "" to nobody, from `day` or else from next week."""
    state, old = week.state, land.holder
    land.holder, land.former, land.since = to, old, day or week.next_opens
    land.dice, land.suit = 0, ""
    gained = "taken" if old else "occupied"
    how = gained if to else "lost"
    week.log(events.LAND_MOVED, to or old, rule, how=how, stake=land.id, old=old, new=to)
    queues.void(week, land.id)
    for worker in state.workers(land.id):
        if not to or state.gangs[to].shares_player(state.gangs[worker.gang]):
            free(week, worker, "C5")
        else:
            move_captive(week, worker, to, "C5", day)
            worker.works = land.id


def move_captive(week: Week, captive: Captive, to: str, rule: str, day: date | None = None) -> None:
    old = captive.holder
    captive.holder, captive.since, captive.works = to, day or week.next_opens, ""
    week.log(events.CAPTIVE_MOVED, captive.gang, rule, stake=captive.id, old=old, new=to)
    queues.void(week, captive.id)


def free(week: Week, captive: Captive, rule: str, how: str = "freed") -> None:
    del week.state.captives[captive.id]
    week.log(events.FREED, captive.gang, rule, how=how, stake=captive.id, old=captive.holder)
    queues.void(week, captive.id)


def award(week: Week, stake: str, winner: str, rule: str, day: date | None = None) -> None:
    """Give a stake to the gang that won it. A captive can only go home."""
    state = week.state
    if stake == UNEXPLORED:
        explore(week, winner, day)
    elif captive := state.captives.get(stake):
        if winner == captive.gang:
            free(week, captive, rule)
    elif state.territories[stake].holder != winner:
        move_land(week, state.territories[stake], winner, rule, day)


def pool(state: State) -> list[str]:
    types = [id_ for id_, kind in state.rules.territories.items() if kind.pool]
    return [id_ for id_ in types if id_ not in state.drawn] or types


def take_from_pool(state: State, type_: str) -> None:
    """Mark a type of territory as drawn. The pool refills as its last type leaves it (M17)."""
    left = pool(state)
    if type_ in state.drawn and type_ in left:  # it had run dry in a hand-written file
        state.drawn = []
    if type_ in left:
        state.drawn = [] if left == [type_] else [*state.drawn, type_]


def new_land_id(state: State, stem: str) -> str:
    taken = {fold(id_) for id_ in (*state.territories, *state.captives)}
    return next(f"{stem}-{n}" for n in range(1, len(taken) + 2) if fold(f"{stem}-{n}") not in taken)


def _draw_type(week: Week, winner: str) -> str:
    """Draw the type of explored land, or "" while the roll is pending.

    Types are drawn in the order of filing, so that an earlier game changes no announced roll.
    """
    timeline, announcers = week.timeline, week.timeline.announcers
    # The label holds neither a date nor an entry's number, which a player could choose.
    count = len(announcers) + len(timeline.explored) + 1
    labels = [f"explore/{winner}/{n}" for n in range(1, count + 1)]
    labels = [label for label in labels if label not in timeline.explored]
    own = [label for label in labels if announcers.get(label) in timeline.acting]
    label = own[0] if own else next(label for label in labels if label not in announcers)
    filed = announcers.get(label, max(timeline.acting, default=0))
    promised = {
        str(week.dice.announced[other].value)
        for other, at in announcers.items()
        if other.startswith("explore/") and at < filed and other not in timeline.explored
    }
    options = {*pool(week.state)} - promised or {*pool(week.state)}
    if own:
        options |= {type_ for at, type_ in timeline.explored.values() if at > filed and type_}
    if ruled := week.dice.overrides.get(label):  # a ruling may name a type that has left the pool
        kinds = week.rules.territories.items()
        options |= {id_ for id_, kind in kinds if kind.pool and id_ == str(ruled.value)}
    type_ = week.rolls.lot(label, options, winner, "M17") or ""
    timeline.explored[label] = filed, type_
    return type_


def explore(week: Week, winner: str, day: date | None) -> None:
    state, type_ = week.state, _draw_type(week, winner)
    id_ = new_land_id(state, week.rules.territories[type_].short if type_ else "pending")
    state.territories[id_] = Territory(id_, type_, winner, day or week.next_opens)
    state.unexplored -= 1
    take_from_pool(state, type_)
    how = "drawn" if type_ else "pending"
    week.log(events.EXPLORED, winner, "M9", how=how, stake=id_, type=type_, left=state.unexplored)
    if not state.unexplored:
        queues.void(week, UNEXPLORED)
