"""Ending challenges, and what follows any change to them: overloads (C8) and claim order."""

from collections import defaultdict
from collections.abc import Sequence

from turnkeeper.underhive import events
from turnkeeper.underhive.model.stakes import Challenge
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play.week import Week


def end(week: Week, challenge: Challenge, how: str, rule: str) -> None:
    state = week.state
    state.challenges.remove(challenge)
    week.timeline.ended.add((challenge.by, challenge.stake))
    tally = week.tallies[challenge.by]
    if tally.owed:
        tally.owed = min(tally.owed, len(state.withdrawable(challenge.by)))
    week.log(
        events.CHALLENGE_ENDED,
        challenge.by,
        rule,
        how=how,
        issued=challenge.week,
        by=challenge.by,
        against=challenge.against,
        stake=challenge.stake,
    )


def spend(week: Week, challenges: Sequence[Challenge], how: str, rule: str) -> None:
    """End challenges that were played, conceded or expired.

    Leading ones ease an overload, and so does any that expires, as its defender did not pick it.
    """
    state = week.state
    overloading = (c for c in challenges if c.against in state.overloads)
    for challenge in [c for c in overloading if how == "expired" or c in state.leading(c.against)]:
        state.overloads[challenge.against] += 1
    for challenge in challenges:
        end(week, challenge, how, rule)


def void(week: Week, stake: str) -> None:
    """End all challenges for a stake that has changed hands or is gone."""
    for challenge in [c for c in week.state.challenges if c.stake == stake]:
        end(week, challenge, "void", "C5")


def settle(week: Week) -> None:
    """Bring overloads and claim lists up to date."""
    _update_overloads(week)
    _reorder_claims(week)


def blocked_gangs(state: State) -> set[str]:
    """The gangs whose queues keep them from neutral land (C7)."""
    return {c.against for c in state.challenges if c.against and not c.waived}


def _update_overloads(week: Week) -> None:
    state, figures = week.state, week.rules.challenges
    queues: dict[str, list[Challenge]] = defaultdict(list)
    for challenge in state.challenges:
        queues[challenge.against].append(challenge)
    for gang in sorted((queues.keys() | state.overloads.keys()) - {""}):
        queue, settled = queues[gang], state.overloads.get(gang)
        if settled is None:
            # Rescues that have just survived a clearing do not start another.
            if len(queue) >= figures.overload and not all(c.waived for c in queue):
                state.overloads[gang] = 0
                week.log(
                    events.OVERLOADED, gang, "C8", count=len(queue), must_play=figures.must_play
                )
        elif settled >= figures.must_play:
            _clear(week, gang, queue)
        elif settled + len(queue) < figures.overload:
            del state.overloads[gang]
            week.log(events.OVERLOAD_LAPSED, gang, "C8")


def _clear(week: Week, gang: str, queue: list[Challenge]) -> None:
    del week.state.overloads[gang]
    week.tallies[gang].protected = True
    week.log(events.QUEUE_CLEARED, gang, "C8", how="upkeep" if week.closing else "week")
    for challenge in queue:
        if challenge.rescue:
            challenge.waived = True
        else:
            end(week, challenge, "cleared", "C8")


def _reorder_claims(week: Week) -> None:
    blocked = blocked_gangs(week.state)
    for stake, claims in week.state.claims().items():
        ordered = sorted(claims, key=lambda claim: claim.by in blocked)
        if ordered != claims:
            for place, claim in enumerate(ordered, 1):
                claim.place = place
            moved = [claim.by for n, claim in enumerate(claims) if claim.place > n + 1]
            week.log(events.CLAIMS_REORDERED, "", "C8", stake=stake, gangs=moved)
