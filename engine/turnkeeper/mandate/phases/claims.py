"""What each squad will really do, and which neutral hexes it claims."""

from collections.abc import Container

from turnkeeper.mandate.model.land import brighten, darker_neighbour, has_foothold
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.play.modifiers import defenders
from turnkeeper.mandate.play.side import Side, Squad
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import summed
from turnkeeper.mandate.rules.effect_types import EffectType


def take_stations(turn: Turn) -> None:
    """A squad stands where it will first act, and a hunter where it will first find prey."""
    for side in turn.sides.values():
        forecast(turn, side)
    squads = turn.squads()
    for squad in squads:
        squad.at = squad.station(squad.course[0].at) if squad.course else squad.city.at
    for hunter in (squad for squad in squads if squad.mission.hunt):
        prey = (s for s in squads if hunter.hunts(s) and not s.mission.hunt)
        hostile = (s for s in prey if turn.state.at_war(hunter.side.id, s.side.id))
        hexes = (h for s in hostile for h in (s.at, *(s.station(move.at) for move in s.course)))
        hunter.at = next(filter(hunter.can_go, hexes), hunter.at)


def rivals_for(turn: Turn, squad: Squad, hex_: int) -> list[str]:
    return sorted({other.side.id for other in turn.front.claimants.get(hex_, ())} - {squad.side.id})


def free_deposits(turn: Turn, squad: Squad, hex_: int, planned: Container[int] = ()) -> list[int]:
    """F2: the richest deposits next to a hex just taken, which nobody claims or guards."""
    map_, deposits, me = turn.map, turn.rules.deposits, squad.side.id

    def is_open(other: int) -> bool:
        if not map_.owners[other]:
            return not rivals_for(turn, squad, other)
        site = turn.sites.get(other)
        hostile = turn.state.at_war(me, map_.owners[other])
        return hostile and not (site and site.is_city) and not defenders(turn, other)

    near = [n for n in turn.geometry.neighbours[hex_] if n in map_.deposits]
    near = [n for n in near if map_.owners[n] != me and n not in planned and is_open(n)]
    near.sort(key=lambda n: -summed(e.amount for e in deposits[map_.deposits[n]].income).total)
    return near and near[: squad.total(EffectType.EXTRA_DEPOSIT)]


def forecast(turn: Turn, side: Side) -> None:
    """The moves that its squads can reach and afford, if all that is listed before succeeds.

    A move that would be refused costs nothing here, just as it costs nothing when it is made.
    One that only backs up an earlier squad comes last in a course.
    """
    map_, enemies = turn.map, turn.state.enemies(side.id)
    blocking = turn.state.settings.glow_smoothing == "block"
    taken: set[int] = set()
    stormed: set[int] = set()
    glow: list[int] = []
    side.army.claims = []
    for squad in [squad for squad in side.army.squads.values() if squad.alive]:
        budget, held = squad.fresh_budget(), squad.held
        squad.course, backing = [], []
        for move in squad.moves:
            action, hex_, _ = move
            owner, site = map_.owners[hex_], turn.sites.get(hex_)
            if not budget.allows(action, hex_) or (held is not None and hex_ not in held):
                continue
            if not squad.can_go(hex_, beside=action == "brighten"):
                continue
            if action == "brighten":
                glow = glow or map_.glow[:]
                blocked = blocking and darker_neighbour(map_, glow, hex_) is not None
                empty = hex_ in taken or (site is None and owner in (NEUTRAL, side.id))
                if glow[hex_] < squad.numbers_at(hex_).glow_cap and empty and not blocked:
                    budget.spend(action, hex_)
                    brighten(map_, glow, hex_)
                    squad.course.append(move)
                continue
            if owner != NEUTRAL if action == "expand" else owner not in enemies:
                continue
            takes = not (site and site.is_city) and has_foothold(map_, side.id, hex_, taken)
            if not (takes or (site and site.city)):
                continue
            if action == "expand":
                side.army.claims.append((squad, hex_))
            if hex_ in taken or hex_ in stormed:
                backing.append(move)
                continue
            budget.spend(action, hex_)
            squad.course.append(move)
            if zone := turn.magic.traps.get(hex_):
                held = zone if held is None else held & zone
            if takes:
                taken.update((hex_, *free_deposits(turn, squad, hex_, taken)))
            elif site and site.is_city and turn.state.settings.city_damage == "each-empire":
                stormed.add(hex_)
        squad.course += backing
