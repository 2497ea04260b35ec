"""Challenges that end at upkeep: for a casualty (C4), or at their deadline (C6)."""

from turnkeeper.underhive import events
from turnkeeper.underhive.model.stakes import by_priority
from turnkeeper.underhive.play import queues, stakes
from turnkeeper.underhive.play.week import Week


def force_withdrawals(week: Week) -> None:
    """Withdraw what a gang still owes for casualties: its newest challenges, rescues last."""
    for gang in week.state.active:
        if owed := week.owed(gang.id):
            for challenge in by_priority(week.state.withdrawable(gang.id))[::-1][:owed]:
                queues.end(week, challenge, "forced", "C4")
            week.tallies[gang.id].owed = 0
    queues.settle(week)


def expire(week: Week) -> None:
    state = week.state
    for challenge in by_priority(c for c in state.challenges if 0 < state.due(c) <= week.number):
        # An earlier expiry may have voided or cleared it.
        if challenge in state.challenges and not state.is_held(challenge):
            queues.spend(week, [challenge], "expired", "C6")
            stakes.award(week, challenge.stake, challenge.by, "C6")
            queues.settle(week)


def begin(week: Week) -> None:
    week.closing = True
    week.log(events.UPKEEP, "", "M11", week=week.number, event=week.state.event)
    if week.holidays:
        _stop_clocks(week)


def _stop_clocks(week: Week) -> None:
    """Keep a holiday week from counting toward deadlines and idleness."""
    for gang in week.state.active:
        gang.excuse(week.number)
    for challenge in week.state.challenges:
        challenge.extended += bool(challenge.against)
