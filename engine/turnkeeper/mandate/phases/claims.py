"""Neutral hexes that several empires list, settled before any squad acts."""

from collections.abc import Container, Iterator
from itertools import combinations

from turnkeeper.mandate.model.land import Budget, brighten, darker_neighbour, has_foothold
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.play.fights import fight
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import summed
from turnkeeper.mandate.rules.effect_types import EffectType


def contest_claims(turn: Turn) -> None:
    """Squads at war fight for a hex that both list. Whoever still has rivals leaves it neutral."""
    claims: dict[Squad, list[int]] = {}
    for side in turn.sides.values():
        for squad, hex_ in _intended(turn, side):
            claims.setdefault(squad, []).append(hex_)
    for squad in turn.squads():
        for hex_ in claims.get(squad, ()):
            turn.front.claimants.setdefault(hex_, []).append(squad)
    for hex_, squads in turn.front.claimants.items():
        for one, other in combinations(squads, 2):
            at_war = turn.state.at_war(one.side.id, other.side.id)
            if at_war and one.can_go(hex_) and other.can_go(hex_):
                fight(turn, one, other, hex_)
    for hex_, squads in turn.front.claimants.items():
        squads[:] = [squad for squad in squads if squad.alive and squad.can_go(hex_)]


def rivals_for(turn: Turn, squad: Squad, hex_: int) -> list[str]:
    return sorted({other.side.id for other in turn.front.claimants.get(hex_, ())} - {squad.side.id})


def free_deposits(turn: Turn, squad: Squad, hex_: int, planned: Container[int] = ()) -> list[int]:
    """F2: the richest neutral deposits next to a hex just taken, which no rival claims."""
    map_, deposits = turn.map, turn.rules.deposits
    near = [n for n in turn.geometry.neighbours[hex_] if n in map_.deposits and not map_.owners[n]]
    near = [n for n in near if n not in planned and not rivals_for(turn, squad, n)]
    near.sort(key=lambda n: -summed(e.amount for e in deposits[map_.deposits[n]].income).total)
    return near and near[: squad.total(EffectType.EXTRA_DEPOSIT)]


def _intended(turn: Turn, side: Side) -> Iterator[tuple[Squad, int]]:
    """The claims that its squads can reach and afford, if all that is listed before succeeds.

    A move that would be refused costs nothing here, just as it costs nothing when it is made.
    """
    map_, enemies = turn.map, turn.state.enemies(side.id)
    blocking = turn.state.settings.glow_smoothing == "block"
    taken: set[int] = set()
    glow: list[int] = []
    for squad in [squad for squad in side.army.squads.values() if squad.alive]:
        budget, held = Budget(turn.rules.numbers, squad.budget), squad.held
        for action, hex_, _ in squad.moves:
            owner, site = map_.owners[hex_], turn.sites.get(hex_)
            if not budget.allows(action) or (held is not None and hex_ not in held):
                continue
            if not squad.can_go(hex_, beside=action == "brighten"):
                continue
            if action == "brighten":
                glow = glow or map_.glow[:]
                blocked = blocking and darker_neighbour(map_, glow, hex_) is not None
                if glow[hex_] < 0 and not blocked:
                    budget.spend(action)
                    brighten(map_, glow, hex_)
                continue
            if owner != NEUTRAL if action == "expand" else owner not in enemies:
                continue
            takes = not (site and site.is_city) and has_foothold(map_, side.id, hex_, taken)
            if action == "expand" and takes:
                yield squad, hex_  # a second squad that lists the hex backs the first up
            if hex_ in taken or not (takes or (site and site.city)):
                continue
            budget.spend(action)
            if zone := turn.magic.traps.get(hex_):
                held = zone if held is None else held & zone
            if takes:
                taken.update((hex_, *free_deposits(turn, squad, hex_, taken)))
