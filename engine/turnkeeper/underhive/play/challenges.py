"""Finding a live challenge, its place in a queue, crossing ones (C9), and forfeits."""

from turnkeeper.core.problems import Problems, Where
from turnkeeper.underhive.model.gangs import Gang
from turnkeeper.underhive.model.stakes import UNEXPLORED, Challenge
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.play import queues, stakes
from turnkeeper.underhive.play.week import Week


def live(week: Week, gang: Gang, stake_text: str, where: Where) -> Challenge:
    """The gang's challenge for a stake. Of two claims on unexplored land, the newer."""
    stake, issued = week.names.stake(stake_text, where, UNEXPLORED), week.state.issued_by(gang.id)
    found = [challenge for challenge in issued if challenge.stake == stake]
    if not found:
        others = list(dict.fromkeys(challenge.stake for challenge in issued))
        problems = Problems()
        problems.error("challenge.none", where, suggest=others, gang=gang.id, stake=stake)
        problems.raise_errors()
    return found[-1]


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


def crossing_label(pair: list[Challenge]) -> str:
    return "crossing/" + "/".join(f"{challenge.by}.{challenge.stake}" for challenge in pair)


def crossing_lot(week: Week, pair: list[Challenge]) -> Challenge | None:
    picked = week.rolls.lot(crossing_label(pair), [challenge.by for challenge in pair], "", "C9")
    return next((challenge for challenge in pair if challenge.by == picked), None)


def forfeit(week: Week, challenge: Challenge, how: str, rule: str) -> None:
    queues.spend(week, [challenge], how, rule)
    stakes.award(week, challenge.stake, challenge.by, rule)
