"""Issuing, withdrawing, conceding and expiring challenges (C4-C6)."""

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.underhive import queues, stakes
from turnkeeper.underhive.entries import Concede, Issue, Withdraw
from turnkeeper.underhive.model import UNEXPLORED, Challenge, Gang, State, by_priority
from turnkeeper.underhive.week import Week


def issue(week: Week, entry: Issue) -> None:
    state, where = week.state, entry.where.at("stake")
    gang = week.gang(entry.gang, entry.where.at("challenge"))
    stake = week.stake(entry.stake, where, UNEXPLORED)
    holder = state.holder_of(stake)
    if entry.against and week.gang(entry.against, entry.where.at("against")).id != holder:
        raise refusal("challenge.other-holder", entry.where.at("against"), stake=stake)
    _check_stake(week, gang, stake, where)
    _check_timing(week, gang, stake, where)
    challenge = Challenge(gang.id, stake, week.number, holder, stake in state.captives)
    if any(c.stake == stake and c.week == week.number for c in state.issued_by(gang.id)):
        week.problems.warn("challenge.second-claim", where, gang=gang.id)
    state.challenges.append(challenge)
    week.issued_at[challenge] = week.position
    week.tallies[gang.id].used += 1
    if holder:
        due, how = state.due(challenge), "rescue" if challenge.rescue else "territory"
        facts = {"against": holder, "due": due, "date": str(state.last_day(due))}
        week.log("challenged", gang.id, "C6", how=how, stake=stake, **facts)
    else:
        week.log("challenged", gang.id, "C7", how="claim", stake=stake)


def _check_stake(week: Week, gang: Gang, stake: str, where: Where) -> None:
    state, holder = week.state, week.state.holder_of(stake)
    captive = state.captives.get(stake)
    if stake == UNEXPLORED and not state.unexplored:
        raise refusal("stake.none-unexplored", where)
    if captive and captive.gang != gang.id:
        raise refusal("challenge.not-its-fighter", where, stake=stake, owner=captive.gang)
    if holder == gang.id:
        raise refusal("challenge.own-land", where, gang=gang.id, stake=stake)
    if holder and gang.shares_player(state.gangs[holder]):
        raise refusal("gang.same-player", where, gang=gang.id, other=holder, player=gang.player)


def _check_timing(week: Week, gang: Gang, stake: str, where: Where) -> None:
    state, tally, holder = week.state, week.tallies[gang.id], week.state.holder_of(stake)
    facts = {"gang": gang.id, "stake": stake, "week": week.number + 1, "date": str(week.next_opens)}
    if stake != UNEXPLORED:
        if any(challenge.stake == stake for challenge in state.issued_by(gang.id)):
            raise refusal("challenge.twice", where, **facts)
        if (gang.id, stake) in week.ended:
            raise refusal("challenge.ended-this-week", where, **facts)
    if holder and week.tallies[holder].protected:
        raise refusal("challenge.protected", where, holder=holder, **facts)
    if not tally.free:
        code = "challenge.no-slot" if gang.fighters else "challenge.no-fighters"
        raise refusal(code, where, slots=tally.slots, used=tally.used, **facts)


def live(week: Week, gang: Gang, stake_text: str, where: Where) -> Challenge:
    """The gang's challenge for a stake. Of two claims on unexplored land, the newer."""
    stake, issued = week.stake(stake_text, where, UNEXPLORED), week.state.issued_by(gang.id)
    found = [challenge for challenge in issued if challenge.stake == stake]
    if not found:
        others = list(dict.fromkeys(challenge.stake for challenge in issued))
        problems = Problems()
        problems.error("challenge.none", where, suggest=others, gang=gang.id, stake=stake)
        problems.raise_errors()
    return found[-1]


def withdraw(week: Week, entry: Withdraw) -> None:
    gang = week.gang(entry.gang, entry.where.at("withdraw"))
    challenge, tally = live(week, gang, entry.stake, entry.where.at("stake")), week.tallies[gang.id]
    how = "given-up" if week.owed(gang.id) else "withdrawn"
    tally.owed = max(tally.owed - 1, 0)
    queues.end(week, challenge, how, "C4")


def concede(week: Week, entry: Concede) -> None:
    """The entry names the defender, or else the challenger: either one knows the challenge."""
    state, where = week.state, entry.where.at("stake")
    gang = week.gang(entry.gang, entry.where.at("concede"))
    stake = week.stake(entry.stake, where, UNEXPLORED)
    holder = state.holder_of(stake)
    if not holder:
        raise refusal("challenge.claim-conceded", where, stake=stake)
    if entry.to and gang.id != holder:
        raise refusal("challenge.other-holder", entry.where.at("concede"), stake=stake)
    if entry.to or gang.id != holder:
        challenger = week.gang(entry.to, entry.where.at("to")) if entry.to else gang
        challenge = live(week, challenger, stake, where)
        if not entry.to:
            facts = {"gang": gang.id, "holder": holder, "stake": stake}
            week.problems.warn("challenge.conceded-to", entry.where.at("concede"), **facts)
    elif rivals := [c for c in state.queue(holder) if c.stake == stake]:
        challenge = rivals[0]
    else:
        raise refusal("challenge.unchallenged", where, stake=stake)
    warn_out_of_order(week, challenge, where)
    _forfeit(week, challenge, "conceded", "C8")


def ahead_of(state: State, challenge: Challenge) -> list[str]:
    """The stakes that its defender should settle first: an overload's leaders, else rescues."""
    if leading := state.leading(challenge.against):
        return [] if challenge in leading else [c.stake for c in leading]
    return [] if challenge.rescue else [c.stake for c in state.queue(challenge.against) if c.rescue]


def warn_out_of_order(week: Week, challenge: Challenge, where: Where) -> None:
    gang, first = challenge.against, ahead_of(week.state, challenge)
    if first and gang in week.state.overloads:
        week.warn("challenge.out-of-order", where, gang, "C8", gang=gang, first=first)
    elif first:
        week.warn("challenge.rescue-first", where, gang, "C6", gang=gang, first=first)


def crossing(week: Week, one: str, other: str) -> list[Challenge]:
    """The two gangs' oldest challenges for each other's land, if both have one (C9)."""
    pairs = [
        [c for c in week.state.queue(against) if c.by == by and not c.rescue][:1]
        for by, against in sorted([(one, other), (other, one)])
    ]
    return pairs[0] + pairs[1] if all(pairs) else []


def crossing_lot(week: Week, pair: list[Challenge]) -> Challenge | None:
    label = "crossing/" + "/".join(f"{challenge.by}.{challenge.stake}" for challenge in pair)
    picked = week.lot(label, [challenge.by for challenge in pair], "", "C9")
    return next((challenge for challenge in pair if challenge.by == picked), None)


def force_withdrawals(week: Week) -> None:
    """What a player did not choose for a casualty goes now: the newest, rescues last."""
    for gang in week.state.active:
        if owed := week.owed(gang.id):
            for challenge in by_priority(week.state.issued_by(gang.id))[::-1][:owed]:
                queues.end(week, challenge, "forced", "C4")
    queues.settle(week)


def expire(week: Week) -> None:
    state = week.state
    for challenge in by_priority(c for c in state.challenges if 0 < state.due(c) <= week.number):
        if challenge in state.challenges:  # an earlier expiry may have voided or cleared it
            _forfeit(week, challenge, "expired", "C6")
            queues.settle(week)


def _forfeit(week: Week, challenge: Challenge, how: str, rule: str) -> None:
    queues.spend(week, [challenge], how, rule)
    stakes.award(week, challenge.stake, challenge.by, rule)
