"""Finding a live challenge, its place in a queue, crossing ones (C9), and concessions."""

from collections.abc import Sequence

from turnkeeper.core.problems import CampaignError, Problem, Where
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import UNEXPLORED, Challenge
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play import queues
from turnkeeper.underhive.play.week import Week


def live(week: Week, gang: Gang, stake_text: str, where: Where) -> Challenge:
    """The gang's challenge for a stake. Of two claims on unexplored land, the newer."""
    stake, issued = week.names.stake(stake_text, where, UNEXPLORED), week.state.issued_by(gang.id)
    found = [challenge for challenge in issued if challenge.stake == stake]
    if not found:
        others = tuple(dict.fromkeys(challenge.stake for challenge in issued))
        facts = {"gang": gang.id, "stake": stake}
        raise CampaignError([Problem("error", "challenge.none", where, facts, others)])
    return found[-1]


def ahead_of(state: State, challenge: Challenge) -> list[str]:
    """The stakes that its defender should settle first: an overload's leaders, else rescues."""
    if leading := state.leading(challenge.against):
        return [] if challenge in leading else [c.stake for c in leading]
    return [] if challenge.rescue else [c.stake for c in state.queue(challenge.against) if c.rescue]


def warn_out_of_order(week: Week, challenge: Challenge, where: Where) -> None:
    gang, first = challenge.against, ahead_of(week.state, challenge)
    if first and gang in week.state.overloads:
        week.warn("challenge.out-of-order", where, "C8", gang=gang, first=first)
    elif first:
        week.warn("challenge.rescue-first", where, "C6", gang=gang, first=first)


def crossing(week: Week, one: str, other: str) -> list[Challenge]:
    """The two gangs' oldest challenges for each other's land, if both have one (C9)."""
    pairs = [
        [c for c in week.state.queue(against) if c.by == by and not c.rescue][:1]
        for by, against in sorted([(one, other), (other, one)])
    ]
    return pairs[0] + pairs[1] if all(pairs) else []


def crossing_label(pair: list[Challenge]) -> str:
    return "crossing/" + "/".join(f"{challenge.by}.{challenge.stake}" for challenge in pair)


def crossing_lot(week: Week, pair: list[Challenge]) -> Challenge | None:
    picked = week.rolls.lot(crossing_label(pair), [challenge.by for challenge in pair], "", "C9")
    return next((challenge for challenge in pair if challenge.by == picked), None)


def lapses_for_battle(week: Week, stake: str, where: Where) -> bool:
    """Whether a waiting battle keeps the holder from giving up this stake. If so, it warns."""
    state, holder = week.state, week.state.holder_of(stake)
    held = stake in state.staked() or any(
        state.is_held(challenge) for challenge in state.queue(holder) if challenge.stake == stake
    )
    if held:
        week.warn("battle.holds-stake", where, "R1", holder, stake=stake)
    return held


def warn_of_owed(week: Week, settled: Sequence[Challenge], where: Where) -> None:
    """Warn if settling these leaves a gang too few challenges to withdraw for its casualties."""
    for challenge in settled:
        gang = challenge.by
        if week.owed(gang) > sum(c not in settled for c in week.state.withdrawable(gang)):
            week.warn("challenge.owed", where, "C4", gang=gang, stake=challenge.stake)


def concede(week: Week, challenge: Challenge, where: Where) -> None:
    """End a challenge as conceded. The caller moves the stake."""
    warn_out_of_order(week, challenge, where)
    warn_of_owed(week, [challenge], where)
    queues.spend(week, [challenge], "conceded", "C8")
