"""Neutral hexes that several empires claim."""

from collections.abc import Container
from itertools import combinations, takewhile

from turnkeeper.mandate.model.land import has_foothold
from turnkeeper.mandate.phases.claims import forecast, free_deposits, rivals_for
from turnkeeper.mandate.play.fights import fight
from turnkeeper.mandate.play.side import Squad
from turnkeeper.mandate.play.turn import Turn

Claim = tuple[Squad, int]


def contest_claims(turn: Turn) -> None:
    """Squads at war fight for a hex that both list. Whoever still has rivals leaves it neutral.

    A hex is settled after those that lead to it, so a claim that fails on the way blocks nothing.
    """
    claimants = turn.front.claimants
    _gather(turn)
    waiting = list(claimants)
    while waiting := [h for h in waiting if len({squad.side for squad in claimants[h]}) > 1]:
        if _keep_only(turn, _standing(turn, waiting)):
            continue
        sure = _standing(turn, ())
        ready = [h for h in waiting if all((squad, h) in sure for squad in claimants[h])]
        ready = ready or [hex_ for hex_ in waiting if _foes(turn, hex_)]
        if ready:
            _fight_for(turn, ready[0])
            waiting.remove(ready[0])
            continue
        # Each one's way leads through the other's claim.
        reached = [h for h in waiting if any((squad, h) in sure for squad in claimants[h])]
        if not reached or turn.state.settings.crossed_claims == "neutral":
            return
        for hex_ in reached:
            claimants[hex_] = [squad for squad in claimants[hex_] if (squad, hex_) in sure]


def _gather(turn: Turn) -> None:
    claims: dict[Squad, list[int]] = {}
    for side in turn.sides.values():
        if not all(squad.alive for squad in side.army.squads.values()):
            forecast(turn, side)  # the others cannot count on those that a miracle struck down
        for squad, hex_ in side.army.claims:
            claims.setdefault(squad, []).append(hex_)
    for squad in turn.squads():
        for hex_ in claims.get(squad, ()):
            turn.front.claimants.setdefault(hex_, []).append(squad)


def _standing(turn: Turn, hoped_for: Container[int]) -> set[Claim]:
    """The claims that have a way to their hex, if no contested hex is won but those `hoped_for`."""
    found: set[Claim] = set()
    for side in turn.sides.values():
        taken: set[int] = set()
        for squad in (squad for squad in side.army.squads.values() if squad.alive):
            for action, hex_, _ in squad.course:
                site = turn.sites.get(hex_)
                if action == "brighten" or (site and site.is_city) or _is_held(turn, squad, hex_):
                    continue
                if has_foothold(turn.map, side.id, hex_, taken):
                    found.add((squad, hex_))
                    rivals, claimants = rivals_for(turn, squad, hex_), turn.front.claimants
                    if not rivals or (hex_ in hoped_for and squad in claimants[hex_]):
                        taken.update((hex_, *free_deposits(turn, squad, hex_, taken)))
    return found


def _keep_only(turn: Turn, standing: Container[Claim]) -> bool:
    """Gives whether any claim was dropped."""
    claimants = turn.front.claimants
    kept = {h: [s for s in squads if (s, h) in standing] for h, squads in claimants.items()}
    turn.front.claimants.update(changed := {h: s for h, s in kept.items() if s != claimants[h]})
    return bool(changed)


def _is_held(turn: Turn, squad: Squad, hex_: int) -> bool:
    """Whether it has fought for a hex in a Centre of Attraction that comes earlier in its list."""
    if not turn.magic.traps:
        return False
    earlier = takewhile(lambda at: at != hex_, (move.at for move in squad.moves))
    fought = (at for at in earlier if (squad, at) in turn.front.duels)
    return any(hex_ not in turn.magic.traps.get(at, (hex_,)) for at in fought)


def _foes(turn: Turn, hex_: int) -> list[tuple[Squad, Squad]]:
    pairs = combinations(turn.front.claimants[hex_], 2)
    return [(one, other) for one, other in pairs if turn.state.at_war(one.side.id, other.side.id)]


def _fight_for(turn: Turn, hex_: int) -> None:
    """A Centre of Attraction holds the survivor only when its list has come to this hex."""
    for one, other in _foes(turn, hex_):
        if one.alive and other.alive:
            held = one.held, other.held
            fight(turn, one, other, hex_)
            one.held, other.held = held
            turn.front.duels |= {(one, hex_), (other, hex_)}
    for squads in turn.front.claimants.values():
        squads[:] = [squad for squad in squads if squad.alive]
