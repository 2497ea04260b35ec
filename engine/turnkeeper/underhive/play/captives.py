"""Captives taken in a battle."""

from collections.abc import Mapping, Sequence

from turnkeeper.core.names import fold, make_id
from turnkeeper.core.problems import CampaignError, refusal
from turnkeeper.underhive import events
from turnkeeper.underhive.model.battles import Battle
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.reports import Capture
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED, Captive
from turnkeeper.underhive.play import fighters
from turnkeeper.underhive.play.week import Week
from turnkeeper.underhive.rules.rulebook import SETTLEMENT


def record(week: Week, battle: Battle) -> None:
    """Add the captives that the battle's reports name, once each, whichever side names them."""
    before = {gang: side.fighters for gang, side in battle.sides.items()}
    taken: dict[tuple[str, str], str] = {}
    for gang, report in sorted(battle.reports.items()):
        others = [other for other in battle.played.gangs if other != gang]
        for capture in (*report.captured, *report.lost):
            try:
                sides = _sides(week, capture, others)
                owners, holders = ([gang], sides) if capture in report.lost else (sides, [gang])
                if len(holders) > 1:
                    raise refusal("captive.whose", capture.where, fighter=capture.fighter)
                owner, name, namesake = _victim(week, capture, owners, before)
                captive = Captive("", name, owner, holders[0], namesake=namesake)
                if taken.get((owner, fold(captive.fighter))) != holders[0]:
                    _take(week, battle, capture, captive)
                    taken[owner, fold(captive.fighter)] = holders[0]
            except CampaignError as error:
                week.problems.extend(error.problems)


def _sides(week: Week, capture: Capture, others: list[str]) -> list[str]:
    if not capture.other:
        return others
    gang = week.names.gang(capture.other, capture.where, may_have_left=True).id
    if gang not in others:
        raise refusal("battle.not-an-opponent", capture.where, gang=gang)
    return [gang]


def _victim(
    week: Week, capture: Capture, owners: list[str], before: Mapping[str, Sequence[Fighter]]
) -> tuple[str, str, int]:
    """The captive's gang, name and number. A gang with no list is taken at its word."""
    text = capture.fighter
    now = {owner: week.state.gangs[owner].fighters for owner in owners}
    lists = {o: now[o] if fighters.called(now[o], text) else before[o] or now[o] for o in owners}
    having = [owner for owner in owners if fighters.called(lists[owner], text)]
    having = having or [owner for owner in owners if not lists[owner]]
    if len(having) > 1:
        raise refusal("captive.whose", capture.where, fighter=text)
    if having and not lists[having[0]]:
        return having[0], text, 0
    everyone = [fighter for owner in having or owners for fighter in lists[owner]]
    fighter = fighters.find(everyone, text, capture.where)
    if fighter.status == "dead":
        raise refusal("captive.dead", capture.where, fighter=fighter.name)
    return having[0], fighter.name, fighters.namesake(everyone, fighter)


def _take(week: Week, battle: Battle, capture: Capture, captive: Captive) -> None:
    state = week.state
    free = fighters.free_fighters(week, state.gangs[captive.gang])
    for other in state.captives.values():
        same = other.gang == captive.gang and fold(other.name) == fold(captive.name)
        very = captive.namesake and captive.namesake == other.namesake
        if same and (very or not fighters.called(free, captive.name)):
            raise refusal("captive.already", capture.where, stake=other.id, holder=other.holder)
    if state.gangs[captive.holder].left:
        return
    # An id that a challenge had this week would bar the new captive's rescue until the next.
    taken = [*state.captives, *state.territories, *(stake for _, stake in week.timeline.ended)]
    captive.id = make_id(captive.name, [*taken, UNEXPLORED, NO_STAKE, SETTLEMENT], "captive")
    captive.since = battle.played.date
    state.captives[captive.id] = captive
    week.log(
        events.CAPTURED, captive.gang, "R3", stake=captive.id, name=captive.name, new=captive.holder
    )
