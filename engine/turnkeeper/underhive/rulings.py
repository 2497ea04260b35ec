"""The arbitrator's rulings. Each is logged with its reason."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from turnkeeper.core.names import fold
from turnkeeper.core.problems import NOWHERE, refusal
from turnkeeper.underhive import challenges, queues, stakes
from turnkeeper.underhive.entries import Ruling
from turnkeeper.underhive.model import UNEXPLORED, Challenge, Gang
from turnkeeper.underhive.week import Week

_NOBODY = frozenset(map(fold, ("neutral", "nobody", "free", "home", "ничья", "ничейная", "никто")))


def rule(week: Week, entry: Ruling) -> None:
    action, needs = _ACTIONS[entry.action]
    if missing := [key for key in needs if getattr(entry, key) == ""]:
        raise refusal("file.missing-key", entry.where, keys=missing)
    said = replace(entry, where=NOWHERE)
    if said in week.rulings:
        raise refusal("week.ruled-twice", entry.where)
    action(week, entry)
    week.rulings.append(said)


def _log(week: Week, entry: Ruling, who: str = "", /, **facts: Any) -> None:
    week.log("ruling", who, "M10", how=entry.action, reason=entry.reason, **facts)


def _gang(week: Week, entry: Ruling) -> Gang:
    return week.gang(entry.gang, entry.where.at("gang"))


def _challenge(week: Week, entry: Ruling) -> Challenge:
    return challenges.live(week, _gang(week, entry), entry.stake, entry.where.at("stake"))


def _extend(week: Week, entry: Ruling) -> None:
    challenge = _challenge(week, entry)
    if not challenge.against:
        raise refusal("challenge.claim-extended", entry.where.at("stake"))
    challenge.extended += entry.weeks
    due = week.state.due(challenge)
    facts = {"against": challenge.against, "due": due, "date": str(week.state.last_day(due))}
    _log(week, entry, challenge.by, stake=challenge.stake, **facts)


def _cancel(week: Week, entry: Ruling) -> None:
    challenge = _challenge(week, entry)
    _log(week, entry, challenge.by, stake=challenge.stake, against=challenge.against)
    queues.end(week, challenge, "cancelled", "M10")


def _excuse(week: Week, gang: Gang, weeks: int) -> None:
    gang.excused = tuple(sorted({*gang.excused, *range(week.number, week.number + weeks)}))


def _waive(week: Week, entry: Ruling) -> None:
    gang = _gang(week, entry)
    _excuse(week, gang, entry.weeks)
    _log(week, entry, gang.id, weeks=entry.weeks)


def _pause(week: Week, entry: Ruling) -> None:
    if week.paused:
        raise refusal("week.paused-twice", entry.where)
    week.paused = True
    _log(week, entry)


def stop_clocks(week: Week) -> None:
    """A holiday week counts toward no deadline and no gang's idleness."""
    for gang in week.state.active:
        _excuse(week, gang, 1)
    for challenge in week.state.challenges:
        challenge.extended += bool(challenge.against)


def _move(week: Week, entry: Ruling) -> None:
    state, where = week.state, entry.where.at("to")
    stake = week.stake(entry.stake, entry.where.at("stake"), UNEXPLORED)
    nobody = fold(entry.to) in _NOBODY and not week.gang_names.matches(entry.to)
    gang = None if nobody else week.gang(entry.to, where)
    to, holder, captive = gang.id if gang else "", state.holder_of(stake), state.captives.get(stake)
    if to == holder:
        raise refusal("stake.there-already", where, stake=stake)
    if stake == UNEXPLORED and not state.unexplored:
        raise refusal("stake.none-unexplored", entry.where.at("stake"))
    for other in filter(None, (holder, captive.gang if captive else "")):
        if gang and other != to and gang.shares_player(state.gangs[other]):
            raise refusal("gang.same-player", where, gang=to, other=other, player=gang.player)
    _log(week, entry, to, stake=stake, old=holder)
    if stake == UNEXPLORED:
        stakes.explore(week, to, None)
    elif not captive:
        stakes.move_land(week, state.territories[stake], to, "M10")
    elif to in ("", captive.gang):
        stakes.free(week, captive, "M10")
    else:
        stakes.move_captive(week, captive, to, "M10")


def _adjust(week: Week, entry: Ruling) -> None:
    gang = _gang(week, entry)
    if not (entry.credits or entry.reputation):
        raise refusal("week.no-adjustment", entry.where)
    tally = week.tallies[gang.id]
    reputation = max(entry.reputation, -max(gang.own_reputation + tally.reputation, 0))
    tally.credits += entry.credits
    tally.reputation += reputation
    _log(week, entry, gang.id, credits=entry.credits, reputation=reputation)


def _roll(week: Week, entry: Ruling) -> None:
    """The dice were told before the first entry, so that a ruling may follow its roll."""
    value = entry.value
    _log(week, entry, label=entry.label, value=value if isinstance(value, int | str) else [*value])


def _event(week: Week, entry: Ruling) -> None:
    event = week.rules.event_id(entry.event)
    if entry.next:
        week.next_event = event
    else:
        week.state.event = event
    _log(week, entry, event=event, week=week.number + entry.next)


_ACTIONS: dict[str, tuple[Callable[[Week, Ruling], None], tuple[str, ...]]] = {
    "extend": (_extend, ("gang", "stake")),
    "cancel": (_cancel, ("gang", "stake")),
    "waive": (_waive, ("gang",)),
    "pause": (_pause, ()),
    "move": (_move, ("stake", "to")),
    "adjust": (_adjust, ("gang",)),
    "roll": (_roll, ("label", "value")),
    "event": (_event, ("event",)),
}
