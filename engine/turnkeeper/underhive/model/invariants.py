"""What holds of every state that upkeep leaves. The loader checks the same of hand-edited files."""

from collections.abc import Iterator

from turnkeeper.underhive.model.stakes import UNEXPLORED, Captive, Challenge
from turnkeeper.underhive.model.state import State


def broken_invariants(state: State, before: State, added: int) -> Iterator[str]:
    """Describe each invariant that a week broke. `added` is the land that new gangs brought."""
    count = len(state.territories) + state.unexplored
    if count != len(before.territories) + before.unexplored + added or state.unexplored < 0:
        yield "territories appeared or vanished"
    for land in state.territories.values():
        if not land.type or (land.holder and state.gangs[land.holder].left):
            yield f"territory {land.id}"
    for captive in state.captives.values():
        if fault := captive_fault(state, captive):
            yield f"captive {captive.id}: {fault}"
    for challenge in state.challenges:
        if fault := challenge_fault(state, challenge):
            yield f"challenge by {challenge.by} for {challenge.stake}: {fault}"


def captive_fault(state: State, captive: Captive) -> str | None:
    """The code of the error in a captive's record, or None."""
    holder = state.gangs[captive.holder]
    if holder.left:
        return "state.holder-left"
    if holder.shares_player(state.gangs[captive.gang]):
        return "state.one-player"
    if captive.works:
        mine = state.territories[captive.works]
        if mine.holder != captive.holder:
            return "state.not-its-mine"
    return None


def challenge_fault(state: State, challenge: Challenge) -> str | None:
    gang, captive = state.gangs[challenge.by], state.captives.get(challenge.stake)
    if gang.left:
        return "state.holder-left"
    if challenge.stake == UNEXPLORED:
        if not state.unexplored:
            return "stake.none-unexplored"
    elif not captive and challenge.stake not in state.territories:
        return "state.other-holder"
    if challenge.against != state.holder_of(challenge.stake):
        return "state.other-holder"
    if captive and captive.gang != gang.id:
        return "state.not-its-fighter"
    if challenge.against and gang.shares_player(state.gangs[challenge.against]):
        return "state.one-player"
    return None
