"""What two gangs may play for, and who then attacks. It rolls nothing."""

from typing import NamedTuple

from turnkeeper.underhive.entries.prebattle import neutral_stakes
from turnkeeper.underhive.model.stakes import NO_STAKE, Challenge, by_priority
from turnkeeper.underhive.play import briefings, challenges
from turnkeeper.underhive.play.gathering import next_game
from turnkeeper.underhive.play.week import Week


class Offer(NamedTuple):
    """One way to play, for any one of the `stakes`. With no `attacker`, a lot is still to be drawn.

    `kind` is `challenge`, `crossing`, `neutral`, `captive`, `land` or `friendly`.
    """

    kind: str
    stakes: list[str]
    attacker: str = ""
    challenge: Challenge | None = None


def offers(week: Week, one: str, other: str) -> list[Offer]:
    """The ways in which two gangs may play, challenges first. No unannounced lot shows."""
    state, ids = week.state, tuple(sorted((one, other)))
    label = briefings.label_of(ids, next_game(week, ids))
    drawn = str(week.rolls.known.get(f"{label}/attacker", ""))
    found = _challenges(week, one, other)
    taken = {stake for offer in found for stake in offer.stakes}
    found.append(Offer("neutral", neutral_stakes(week, ids), drawn))
    for id_, captive in sorted(state.captives.items()):
        if {captive.gang, captive.holder} == {*ids} and id_ not in taken:
            found.append(Offer("captive", [id_], captive.gang))
    sides = {one: other, other: one}
    landless = [gang for gang in sides if not state.land_of(gang)]
    attacker = landless[0] if landless else drawn
    defenders = [sides[attacker]] if attacker else [other, one]
    land = [land.id for gang in defenders for land in state.land_of(gang) if land.type]
    found.append(Offer("land", [id_ for id_ in land if id_ not in taken], attacker))
    return [offer for offer in (*found, Offer("friendly", [NO_STAKE], drawn)) if offer.stakes]


def _challenges(week: Week, one: str, other: str) -> list[Offer]:
    """The offers from their challenges, but for any that is played. Crossing ones make one (C9)."""
    state, pair = week.state, challenges.crossing(week, one, other)
    drawn = week.rolls.known.get(challenges.crossing_label(pair))
    found = []
    for challenge in by_priority(c for c in state.challenges if {c.by, c.against} == {one, other}):
        if state.is_held(challenge):
            continue
        if challenge not in pair or challenge.by == drawn:
            found.append(Offer("challenge", [challenge.stake], challenge.by, challenge))
        elif not drawn and all(offer.kind != "crossing" for offer in found):
            found.append(Offer("crossing", [c.stake for c in pair], "", challenge))
    return found
