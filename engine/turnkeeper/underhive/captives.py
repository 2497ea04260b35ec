"""Taking captives, and what their holders do with them."""

from collections.abc import Mapping, Sequence

from turnkeeper.core.names import Names, fold, make_id
from turnkeeper.core.problems import CampaignError, refusal
from turnkeeper.underhive import fighters, queues, stakes
from turnkeeper.underhive.entries import Capture, Dispose
from turnkeeper.underhive.meetings import Meeting
from turnkeeper.underhive.model import NO_STAKE, SOLD, UNEXPLORED, Captive, Fighter, Mishap
from turnkeeper.underhive.rules import SETTLEMENT
from turnkeeper.underhive.week import Week


def record(week: Week, meeting: Meeting) -> None:
    """Either side may report a capture, or both."""
    before = {gang: side.fighters for gang, side in meeting.sides.items()}
    taken: dict[tuple[str, str], str] = {}
    for gang, (_, report) in sorted(meeting.reports.items()):
        others = [other for other in meeting.played.gangs if other != gang]
        for capture in (*report.captured, *report.lost):
            try:
                sides = _sides(week, capture, others)
                owners, holders = ([gang], sides) if capture in report.lost else (sides, [gang])
                if len(holders) > 1:
                    raise refusal("captive.whose", capture.where, fighter=capture.fighter)
                owner, name = _victim(week, capture, owners, before)
                if taken.get((owner, fold(name))) != holders[0]:
                    _take(week, meeting, capture, Captive("", name, owner, holders[0]))
                    taken[owner, fold(name)] = holders[0]
            except CampaignError as error:
                week.problems.extend(error.problems)


def _sides(week: Week, capture: Capture, others: list[str]) -> list[str]:
    if not capture.other:
        return others
    gang = week.gang(capture.other, capture.where, may_have_left=True).id
    if gang not in others:
        raise refusal("battle.not-an-opponent", capture.where, gang=gang)
    return [gang]


def _victim(
    week: Week, capture: Capture, owners: list[str], before: Mapping[str, Sequence[Fighter]]
) -> tuple[str, str]:
    """The captive's gang and name. A gang with no list of fighters is taken at its word."""
    text = capture.fighter
    now = {owner: week.state.gangs[owner].fighters for owner in owners}
    lists = {o: now[o] if fighters.called(now[o], text) else before[o] or now[o] for o in owners}
    having = [owner for owner in owners if fighters.called(lists[owner], text)]
    having = having or [owner for owner in owners if not lists[owner]]
    if len(having) > 1:
        raise refusal("captive.whose", capture.where, fighter=text)
    if having and not lists[having[0]]:
        return having[0], text
    everyone = [fighter for owner in having or owners for fighter in lists[owner]]
    fighter = fighters.find(week, everyone, text, capture.where)
    if fighter.status == "dead":
        raise refusal("captive.dead", capture.where, fighter=fighter.name)
    return having[0], fighter.name


def _take(week: Week, meeting: Meeting, capture: Capture, captive: Captive) -> None:
    state = week.state
    free = fighters.free_fighters(week, state.gangs[captive.gang])
    for other in state.captives.values():
        same = other.gang == captive.gang and fold(other.name) == fold(captive.name)
        if same and not fighters.called(free, captive.name):
            raise refusal("captive.already", capture.where, stake=other.id, holder=other.holder)
    if state.gangs[captive.holder].left:
        return
    # An id that a challenge had this week would bar the new captive's rescue until the next.
    taken = [*state.captives, *state.territories, *(stake for _, stake in week.ended)]
    captive.id = make_id(captive.name, [*taken, UNEXPLORED, NO_STAKE, SETTLEMENT], "captive")
    captive.since = meeting.played.date
    state.captives[captive.id] = captive
    facts = {"stake": captive.id, "name": captive.name, "new": captive.holder}
    week.log("captured", captive.gang, "R3", **facts)


def dispose(week: Week, entry: Dispose) -> None:
    names = Names("captive", ((id_, [c.name]) for id_, c in week.state.captives.items()))
    captive = week.state.captives[week.find(names, entry.captive, entry.where.at("captive"))]
    if entry.action == "work":
        _put_to_work(week, captive, entry)
    elif entry.action == "sell":
        _sell(week, captive, entry)
    else:
        stakes.free(week, captive, "C5", "released")


def _put_to_work(week: Week, captive: Captive, entry: Dispose) -> None:
    state, where = week.state, entry.where.at("mine" if entry.mine else "action")
    boons = {land.id: state.boon(land).income for land in state.land_of(captive.holder)}
    mines = [id_ for id_, income in boons.items() if income and income.per_worker]
    if entry.mine:
        mines = [id_ for id_ in mines if id_ == week.stake(entry.mine, where)]
    if not mines:
        raise refusal("captive.no-mine", where, gang=captive.holder)
    if len(mines) > 1:
        raise refusal("captive.which-mine", where, mines=mines)
    if captive.works == mines[0]:
        raise refusal("captive.works-already", where, stake=captive.id)
    captive.works, captive.worked = mines[0], True
    week.log("put-to-work", captive.holder, "M11", stake=captive.id, mine=mines[0])


def _sell(week: Week, captive: Captive, entry: Dispose) -> None:
    state, where, prices = week.state, entry.where.at("action"), week.rules.prices
    owner, holder = state.gangs[captive.gang], state.gangs[captive.holder]
    if captive.worked:
        raise refusal("captive.worker", where, stake=captive.id)
    if not entry.confirmed and any(c.stake == captive.id for c in state.challenges):
        raise refusal("captive.rescue-live", where, stake=captive.id)
    listed = [f.cost for f in fighters.called(owner.fighters, captive.name) if f.status != "dead"]
    if entry.cost is None and not any(listed):
        raise refusal("captive.no-cost", where, stake=captive.id)
    cost = listed[0] if entry.cost is None else entry.cost
    venators = week.rules.is_venator(holder.house)
    price = prices.share(cost, prices.captive_bounty_percent if venators else prices.sale_percent)
    del state.captives[captive.id]
    week.tallies[holder.id].credits += price
    facts = {"stake": captive.id, "old": owner.id, "cost": cost, "credits": price}
    week.log("sold", holder.id, "M38" if venators else "C5", reason=entry.confirmed, **facts)
    queues.void(week, captive.id)
    mishap = Mishap(captive.name, SOLD)
    week.tallies[owner.id].mishaps.append(mishap)
    fighters.replace_all(week, owner, fighters.suffer(owner.fighters, mishap, week.rules))
