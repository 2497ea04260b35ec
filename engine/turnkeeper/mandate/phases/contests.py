"""Settles the neutral hexes that several empires claim."""

from collections import defaultdict
from collections.abc import Container, Iterable
from itertools import chain, combinations, takewhile

from turnkeeper.mandate.model.land import has_foothold
from turnkeeper.mandate.phases.claims import forecast, free_deposits, rivals_for
from turnkeeper.mandate.play.fights import fight
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn import Turn

Claim = tuple[Squad, int]


def contest_claims(turn: Turn) -> None:
    """Squads at war fight for a hex that both list. Whoever still has rivals leaves it neutral.

    A hex is settled after those that lead to it, so a claim that fails on the way blocks nothing.
    """
    _gather(turn)
    contests = _Contests(turn)
    while contests.waiting:
        if contests.drop_cut_off():
            continue
        sure = (hex_ for hex_ in contests.waiting if all(contests.are_sure(hex_)))
        fought_over = (hex_ for hex_ in contests.waiting if _foes(turn, hex_))
        if (ready := next(chain(sure, fought_over), None)) is not None:
            contests.settle(ready)
        elif turn.state.settings.crossed_claims == "neutral" or not contests.drop_crossed():
            return


class _Contests:
    """The contested hexes that are `waiting`, and which claims have a way to their hexes.

    An empire's ways are traced again only when they are stale: when something near them changed.
    """

    def __init__(self, turn: Turn) -> None:
        self._turn, self._claimants = turn, turn.claimants
        self.waiting = dict.fromkeys(filter(self._is_contested, self._claimants))
        self._sure: dict[Side, set[Claim]] = {}
        self._stale = set(turn.sides.values())
        self._near: defaultdict[int, set[Side]] = defaultdict(set)
        for squad in turn.squads():
            for move in squad.course:
                for hex_ in (move.at, *turn.geometry.neighbours[move.at]):
                    self._near[hex_].add(squad.side)

    def are_sure(self, hex_: int) -> list[bool]:
        """For each claimant, whether its way to the hex needs no contested one."""
        return [(squad, hex_) in self._sure[squad.side] for squad in self._claimants[hex_]]

    def drop_cut_off(self) -> bool:
        """Drops the claims that have no way even if all that waits is won. Returns if any did."""
        lost: set[Claim] = set()
        for side in self._stale:
            self._sure[side] = _standing(self._turn, side, ())
            lost |= set(side.army.claims) - _standing(self._turn, side, self.waiting)
        self._stale = set()
        return self._drop(lost)

    def drop_crossed(self) -> bool:
        """Where ways lead through each other's claims, leaves each hex to those who reach it."""
        reached = (hex_ for hex_ in self.waiting if any(self.are_sure(hex_)))
        claims = {(squad, hex_) for hex_ in reached for squad in self._claimants[hex_]}
        return self._drop(claims.difference(*self._sure.values()))

    def settle(self, hex_: int) -> None:
        turn, earlier = self._turn, len(self._turn.killed)
        _fight_for(turn, hex_)
        del self.waiting[hex_]
        self._stale |= self._near[hex_]
        for dead in turn.killed[earlier:]:
            me = dead.side.id
            self._drop(claim for claim in dead.side.army.claims if claim[0] is dead)
            # It no longer guards its empire's deposits, or its allies', from their enemies.
            owners = (me, *turn.state.allies(me))
            affected = {me, *(id_ for owner in owners for id_ in turn.state.enemies(owner))}
            if "squads" in turn.rules.counted:  # any empire's effects may hang on their number
                affected.update(turn.sides)
            self._stale.update(turn.sides[id_] for id_ in affected if id_ in turn.sides)

    def _drop(self, claims: Iterable[Claim]) -> bool:
        """Returns whether any of the claims was still made."""
        made = [(squad, hex_) for squad, hex_ in claims if squad in self._claimants[hex_]]
        for squad, hex_ in made:
            self._claimants[hex_] = [other for other in self._claimants[hex_] if other is not squad]
            self._stale |= self._near[hex_]
            if not self._is_contested(hex_):
                self.waiting.pop(hex_, None)
        return bool(made)

    def _is_contested(self, hex_: int) -> bool:
        return len({squad.side for squad in self._claimants[hex_]}) > 1


def _gather(turn: Turn) -> None:
    claims: dict[Squad, list[int]] = {}
    for side in turn.sides.values():
        if not all(squad.alive for squad in side.army.squads.values()):
            forecast(turn, side)  # the others cannot count on those that a miracle struck down
        for squad, hex_ in side.army.claims:
            claims.setdefault(squad, []).append(hex_)
    for squad in turn.squads():
        for hex_ in claims.get(squad, ()):
            turn.claimants.setdefault(hex_, []).append(squad)


def _standing(turn: Turn, side: Side, hoped_for: Container[int]) -> set[Claim]:
    """The side's claims that have a way to their hex, if of contested hexes it wins `hoped_for`."""
    found: set[Claim] = set()
    taken: set[int] = set()
    for squad in turn.squads_of(side.id):
        for action, hex_, _ in squad.course:
            if action == "brighten" or turn.has_city(hex_) or _is_held(turn, squad, hex_):
                continue
            if has_foothold(turn.map, side.id, hex_, taken):
                found.add((squad, hex_))
                is_hoped_for = hex_ in hoped_for and squad in turn.claimants[hex_]
                if is_hoped_for or not rivals_for(turn, squad, hex_):
                    taken.update((hex_, *free_deposits(turn, squad, hex_, taken)))
    return found


def _is_held(turn: Turn, squad: Squad, hex_: int) -> bool:
    """Whether a Centre of Attraction keeps it from the hex, after a duel earlier in its list."""
    if not squad.duels:
        return False
    earlier = takewhile(lambda at: at != hex_, (move.at for move in squad.moves))
    return any(hex_ not in turn.magic.traps.get(at, (hex_,)) for at in earlier if at in squad.duels)


def _foes(turn: Turn, hex_: int) -> list[tuple[Squad, Squad]]:
    pairs = combinations(turn.claimants[hex_], 2)
    return [(one, other) for one, other in pairs if turn.state.at_war(one.side.id, other.side.id)]


def _fight_for(turn: Turn, hex_: int) -> None:
    """Lets the claimants that are at war fight."""
    for one, other in _foes(turn, hex_):
        if one.alive and other.alive:
            # A Centre of Attraction holds the survivor only when its list has come to this hex.
            held = one.held, other.held
            fight(turn, one, other, hex_)
            one.held, other.held = held
            one.duels.add(hex_)
            other.duels.add(hex_)
