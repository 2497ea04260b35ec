"""`ruling`: a decision of the arbitrator, logged with its reason."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from turnkeeper.core.data import Data
from turnkeeper.core.dice import Fixed, RollValue
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import closest, fold
from turnkeeper.core.problems import NOWHERE, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.entries.entry import EVENT, Entry
from turnkeeper.underhive.model.gangs import Gang, Mishap, Unentered
from turnkeeper.underhive.model.stakes import UNEXPLORED, Challenge
from turnkeeper.underhive.model.verbs import Verb
from turnkeeper.underhive.play import challenges, effects, fighters, gathering, queues, stakes
from turnkeeper.underhive.play.week import Statement, Week

_NOBODY = frozenset(map(fold, ("neutral", "nobody", "free", "home", "ничья", "ничейная", "никто")))


@dataclass(frozen=True)
class Ruling(Entry):
    verb, subject = Verb.RULING, "action"
    may_be_silent = True  # one that fixes a roll shows in that roll

    action: str
    reason: str
    gang: str = ""
    stake: str = ""
    weeks: int = 1
    to: str = ""
    credits: int = 0
    reputation: int = 0
    label: str = ""
    value: RollValue = ""
    event: str = ""
    next: bool = False
    income: bool = True
    gangs: Sequence[str] = ()
    fighter: str = ""
    recruits: Sequence[str] = ()
    mishaps: Sequence[Mapping[str, str]] = ()
    territories: Sequence[str] = ()
    boons: int = 0

    @classmethod
    def worded(cls, data: Data, speaker: Speaker) -> Data:
        return {**data, cls.verb: speaker.say(f"entry.on-{data[cls.verb]}")}

    @property
    def mentions(self) -> list[str]:
        return [*super().mentions, *self.gangs, *([EVENT] if self.event else [])]

    @property
    def is_notice(self) -> bool:
        return self.action == "note"

    def foresee(self, week: Week) -> None:
        super().foresee(week)
        if self.action == "roll" and self.value != "":
            week.dice.overrides[self.label] = Fixed(self.value, self.where.at("value"))

    def apply(self, week: Week) -> None:
        action, needs = ACTIONS[self.action]
        if missing := [key for key in needs if getattr(self, key) in ("", ())]:
            raise refusal("file.missing-key", self.where, keys=missing)
        said = replace(self, where=NOWHERE)
        if said in week.rulings.made:
            raise refusal("week.ruled-twice", self.where)
        action(week, self)
        week.rulings.made.append(said)


def _log(
    week: Week, entry: Ruling, who: str = "", /, **facts: Unpack[events.RulingDetails]
) -> None:
    week.log(events.RULING, who, "M10", how=entry.action, reason=entry.reason, **facts)


def _gang(week: Week, entry: Ruling) -> Gang:
    return week.names.gang(entry.gang, entry.where.at("gang"))


def _challenge(week: Week, entry: Ruling) -> Challenge:
    return challenges.live(week, _gang(week, entry), entry.stake, entry.where.at("stake"))


def _extend(week: Week, entry: Ruling) -> None:
    challenge = _challenge(week, entry)
    if not challenge.against:
        raise refusal("challenge.claim-extended", entry.where.at("stake"))
    challenge.extended += entry.weeks
    due = week.state.due(challenge)
    last = str(week.state.last_day(due))
    _log(
        week,
        entry,
        challenge.by,
        stake=challenge.stake,
        against=challenge.against,
        due=due,
        date=last,
    )


def _cancel(week: Week, entry: Ruling) -> None:
    challenge = _challenge(week, entry)
    _log(week, entry, challenge.by, stake=challenge.stake, against=challenge.against)
    queues.end(week, challenge, "cancelled", "M10")


def _waive(week: Week, entry: Ruling) -> None:
    gang = _gang(week, entry)
    gang.excuse(week.number, entry.weeks)
    _log(week, entry, gang.id, weeks=entry.weeks)


def _pause(week: Week, entry: Ruling) -> None:
    if week.rulings.paused:
        raise refusal("week.paused-twice", entry.where)
    week.rulings.paused = True
    state = week.state
    state.paused_until, state.pause_pays = week.number + entry.weeks - 1, entry.income
    if entry.weeks == 1 and entry.income:
        _log(week, entry)
    else:
        last = str(state.last_day(state.paused_until))
        _log(week, entry, weeks=entry.weeks, date=last, income=entry.income)


def _move(week: Week, entry: Ruling) -> None:
    state, where = week.state, entry.where.at("to")
    stake = week.names.stake(entry.stake, entry.where.at("stake"), UNEXPLORED)
    nobody = fold(entry.to) in _NOBODY and not week.names.gangs.matches(entry.to)
    gang = None if nobody else week.names.gang(entry.to, where)
    to = gang.id if gang else ""
    holder, captive = state.holder_of(stake), state.captives.get(stake)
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
    week.tallies[gang.id].credits += entry.credits
    reputation = week.add_reputation(gang, entry.reputation)
    _log(week, entry, gang.id, credits=entry.credits, reputation=reputation)


def _roll(week: Week, entry: Ruling) -> None:
    """Only log it: `foresee` has fixed the roll, so that a ruling may be filed after it."""
    value = entry.value
    _log(week, entry, label=entry.label, value=value if isinstance(value, int | str) else [*value])


def _event(week: Week, entry: Ruling) -> None:
    event, known = week.rules.event_id(entry.event), week.rules.events
    if event not in known and (near := closest(event, (n for e in known.values() for n in e.name))):
        week.problems.warn("week.own-event", entry.where.at("event"), suggest=near, text=event)
    if entry.next:
        week.rulings.next_event = event
    else:
        week.state.event = event
        effects.count_event_slots(week)
    _log(week, entry, event=event, week=week.number + entry.next)


def _strike(week: Week, entry: Ruling) -> None:
    """Drop the oldest of these gangs' battles that have waited since a closed week."""
    state, gangs = week.state, gathering.gang_ids(week, entry.gangs, entry.where.at("gangs"))
    carried = [battle.played for battle in week.before.waiting if battle.played.gangs == gangs]
    waiting = [battle.played for battle in state.waiting if battle.played in carried]
    if not waiting:
        raise refusal("battle.none-waiting", entry.where.at("gangs"), gangs=gangs)
    played = min(waiting)
    state.waiting = tuple(battle for battle in state.waiting if battle.played != played)
    week.battles = [b for b in week.battles if b.played != played or b.order >= 0]
    _log(week, entry, gangs=list(gangs), date=str(played.date))


def _revive(week: Week, entry: Ruling) -> None:
    gang, where = _gang(week, entry), entry.where.at("fighter")
    dead = fighters.find(gang.fighters, entry.fighter, where, "dead")
    if dead.status != "dead":
        raise refusal("gang.not-dead", where, fighter=dead.name)
    fighters.revive(week, gang, dead)
    week.tallies[gang.id].figures_owed = entry.where
    _log(week, entry, gang.id, fighter=dead.name)


def _end(week: Week, entry: Ruling) -> None:
    week.rulings.last_week = True
    _log(week, entry, week=week.number)


def _told(week: Week, entry: Ruling) -> None:
    """Record what a gang was told before `redo`. The gang may be one that no longer joins."""
    mishaps = tuple(Mishap(**mishap) for mishap in entry.mishaps)
    line = Unentered(week.number, entry.credits, entry.reputation, (*entry.recruits,), mishaps)
    week.rulings.told[entry.gang] = Statement(line, entry.territories, entry.boons)


def _note(week: Week, entry: Ruling) -> None:
    week.log(events.NOTE, "", "", text=entry.reason)


ACTIONS: dict[str, tuple[Callable[[Week, Ruling], None], tuple[str, ...]]] = {
    "extend": (_extend, ("gang", "stake")),
    "cancel": (_cancel, ("gang", "stake")),
    "waive": (_waive, ("gang",)),
    "pause": (_pause, ()),
    "move": (_move, ("stake", "to")),
    "adjust": (_adjust, ("gang",)),
    "roll": (_roll, ("label", "value")),
    "event": (_event, ("event",)),
    "strike": (_strike, ("gangs",)),
    "revive": (_revive, ("gang", "fighter")),
    "end": (_end, ()),
    "told": (_told, ("gang",)),
    "note": (_note, ()),
}


ENTRY = Ruling
