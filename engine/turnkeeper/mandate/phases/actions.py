"""The squads make their moves, each its whole list in turn."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.land import Budget, brighten, darker_neighbour, has_foothold
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.phases.claims import free_deposits, rivals_for
from turnkeeper.mandate.play.fights import fight, fight_the_dark, hold
from turnkeeper.mandate.play.modifiers import defenders
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Move, Occurrence, Squad
from turnkeeper.mandate.play.sites import clear_hex
from turnkeeper.mandate.play.turn import Turn

# A player may list these on purpose, in case an earlier move fails.
_HARMLESS = (
    "order.no-budget",
    "order.already-own",
    "order.already-bright",
    "order.darker-neighbour",
    "order.ruined",
    "order.stormed",
)


class _Fallen(Exception):
    """The squad died before it could make its move."""


def act(turn: Turn) -> None:
    squads = turn.squads()
    hunts = [(squad, squad.mission.hunt) for squad in squads if squad.mission.hunt]
    for hunter, prey in hunts:
        turn.hunters.setdefault(prey.empire, []).append(hunter)
    for squad in squads:
        if squad.mission.hunt:
            _go_hunting(turn, squad, squad.mission.hunt.empire)
        if undone := _make_moves(turn, squad):
            squad.side.army.missed += undone
            hexes = list(map(turn.name, undone))
            turn.log(events.CUT_SHORT, squad.side.id, "fights", squad=squad.id, hexes=hexes)
    for hunter, prey in hunts:
        me, in_vain = hunter.side.id, hunter.alive and not hunter.fights
        if in_vain and turn.state.at_war(me, prey.empire) and not turn.rehearsing:
            turn.log(events.NO_PREY, me, "defenders", squad=hunter.id, prey=str(prey))


def _make_moves(turn: Turn, squad: Squad) -> list[int]:
    """Returns the hexes that the squad did not live to reach."""
    budget = squad.fresh_budget()
    for number, move in enumerate(squad.moves):
        try:
            if not squad.alive:
                raise _Fallen
            _MOVES[move.action](turn, squad, move.at, budget)
        except Refused as refused:
            _fail(turn, squad, move, refused)
        except _Fallen:
            return [move.at for move in squad.moves[number:]]
        if move.at in squad.duels:
            hold(turn, squad, move.at)
    return []


def _arrive(turn: Turn, squad: Squad, hex_: int) -> None:
    """Brings the squad to where it acts on the hex. Hunters meet it there first."""
    squad.at = squad.station(hex_)
    for hunter in turn.hunters.get(squad.side.id, ()):
        _hunt(turn, hunter, squad)
    if not squad.alive:
        raise _Fallen


def _note(squad: Squad, trigger: str, hex_: int, other: str = "", item: str = "") -> None:
    squad.side.occurrences.append(Occurrence(trigger, hex_, squad.city.id, item, squad, other))


def _fail(turn: Turn, squad: Squad, move: Move, refused: Refused) -> None:
    if move.action != "brighten" and refused.code != "order.already-own":
        squad.side.army.missed.append(move.at)
    if turn.rehearsing and move.path:
        problems = turn.refusals.problems
        report = problems.warn if refused.code in _HARMLESS else problems.error
        report(refused.code, squad.mission.where.at(*move.path), **refused.facts)
    rule = "smoothing" if move.action == "brighten" else "claims"
    facts = {"squad": squad.id, "action": move.action, "at": turn.name(move.at)}
    turn.log(events.MOVE_FAILED, squad.side.id, rule, **facts, **refused.why)


def _go_hunting(turn: Turn, hunter: Squad, enemy: str) -> None:
    if not turn.state.at_war(hunter.side.id, enemy):
        refused = Refused("order.no-war", empire=enemy)
        _fail(turn, hunter, Move("hunt", hunter.city.at, ("hunt",)), refused)
    for squad in turn.squads_of(enemy):
        _hunt(turn, hunter, squad)


def _hunt(turn: Turn, hunter: Squad, prey: Squad) -> None:
    """Fights the squad where it is, if it is the hunter's prey. At home, patrols come first."""
    hex_ = prey.at
    if not (hunter.alive and prey.alive and turn.hunts(hunter, prey)):
        return
    if not (hunter.can_go(hex_) and prey.can_go(hex_)):
        return
    hunter.at = hex_
    guards = defenders(turn, hex_) if turn.map.owners[hex_] == prey.side.id else []
    for foe in (*(guard for guard in guards if guard.mission.duty == "patrol"), prey):
        if prey.alive:
            fight(turn, hunter, foe, hex_)


def _need_means(turn: Turn, squad: Squad, action: str, hex_: int, budget: Budget) -> None:
    """Raises `Refused` unless the squad can reach the hex and afford the action."""
    at = turn.name(hex_)
    if not squad.can_go(hex_, beside=action == "brighten"):
        trapped = squad.held is not None or squad.city.at in turn.magic.traps
        city = squad.side.empire.ref(squad.city.id)
        raise Refused("order.trapped" if trapped else "order.too-far", at=at, city=city)
    if not budget.allows(action, hex_):
        raise Refused("order.no-budget", at=at, budget=squad.budget)


def _need_foothold(turn: Turn, squad: Squad, hex_: int) -> None:
    if has_foothold(turn.map, squad.side.id, hex_):
        return
    for missed in squad.side.army.missed:
        if missed in turn.geometry.neighbours[hex_]:
            raise Refused("order.hung-on", at=turn.name(hex_), other=turn.name(missed))
    raise Refused("order.no-neighbour", at=turn.name(hex_))


def _expand(turn: Turn, squad: Squad, hex_: int, budget: Budget) -> None:
    side, owner, at = squad.side, turn.map.owners[hex_], turn.name(hex_)
    if owner:
        code = "order.already-own" if owner == side.id else "order.taken"
        raise Refused(code, at=at, empire=owner)
    _need_means(turn, squad, "expand", hex_, budget)
    if rivals := rivals_for(turn, squad, hex_):
        if all(other.side is not side for other in turn.claimants[hex_]):
            _need_foothold(turn, squad, hex_)
            # It can afford the hex only because an earlier move failed, so it contests nothing.
            raise Refused("order.outclaimed", at=at, empires=rivals)
        if hex_ not in side.army.missed:
            budget.spend("expand", hex_)
        _arrive(turn, squad, hex_)
        hold(turn, squad, hex_)
        raise Refused("order.contested", at=at, empires=rivals)
    _need_foothold(turn, squad, hex_)
    budget.spend("expand", hex_)
    _arrive(turn, squad, hex_)
    hold(turn, squad, hex_)
    turn.map.owners[hex_] = side.id
    turn.log(events.CLAIMED, side.id, "claims", squad=squad.id, at=at)
    _note(squad, "claim", hex_, item=turn.map.deposits.get(hex_, ""))
    _take_deposits(turn, squad, hex_)


def _take_deposits(turn: Turn, squad: Squad, hex_: int) -> None:
    me = squad.side.id
    for other in free_deposits(turn, squad, hex_):
        victim = turn.map.owners[other]
        turn.map.owners[other] = me
        facts: events.SquadAt = {"squad": squad.id, "at": turn.name(other)}
        if victim:
            item = clear_hex(turn, other)
            turn.log(events.CAPTURED, me, "capture", **facts, victim=victim, item=item, free=True)
        else:
            turn.log(events.CLAIMED, me, "claims", **facts, free=True)


def _attack(turn: Turn, squad: Squad, hex_: int, budget: Budget) -> None:
    side, owner, at = squad.side, turn.map.owners[hex_], turn.name(hex_)
    home = turn.city_of(hex_)
    city = home if turn.has_city(hex_) else None
    if owner in (NEUTRAL, side.id):
        raise Refused("order.already-own" if owner else "order.neutral", at=at, empire=owner)
    if not turn.state.at_war(side.id, owner):
        raise Refused("order.no-war", empire=owner)
    if city and not city.size:
        raise Refused("order.ruined", city=f"{owner}/{city.id}")
    if city and hex_ in side.army.stormed and turn.state.settings.city_damage == "each-empire":
        raise Refused("order.stormed", city=f"{owner}/{city.id}")
    _need_means(turn, squad, "attack", hex_, budget)
    if not home:
        _need_foothold(turn, squad, hex_)
    budget.spend("attack", hex_)
    _arrive(turn, squad, hex_)
    hold(turn, squad, hex_)
    for defender in defenders(turn, hex_):
        fight(turn, squad, defender, hex_)
    if city and owner in turn.sides:
        attacked = Occurrence("attacked", hex_, city.id, other=side.id, foe=squad)
        turn.sides[owner].occurrences.append(attacked)
    facts: events.Assault = {"squad": squad.id, "at": at, "victim": owner}
    if not squad.alive:
        side.army.missed.append(hex_)
        turn.log(events.REPELLED, side.id, "defenders", **facts)
    elif city:
        _storm(turn, squad, city, facts)
    else:
        item, taken = clear_hex(turn, hex_), has_foothold(turn.map, side.id, hex_)
        kind = events.CAPTURED if taken else events.PILLAGED
        turn.log(kind, side.id, "capture", **facts, item=item)
        _note(squad, "capture", hex_, owner, item)
        if taken:
            turn.map.owners[hex_] = side.id
            _take_deposits(turn, squad, hex_)


def _storm(turn: Turn, squad: Squad, city: City, facts: events.Assault) -> None:
    owner, was = facts["victim"], city.size
    shield = turn.numbers_of(owner, city).storm_shield
    damage = max(squad.numbers_at(city.at).storm_damage - shield, 0)
    city.size, city.attacked = max(was - damage, 0), True
    _note(squad, "storm", city.at, owner)
    squad.side.army.stormed.add(city.at)
    ref = f"{owner}/{city.id}"
    turn.log(events.STORMED, squad.side.id, "capture", **facts, city=ref, was=was, size=city.size)


def _brighten(turn: Turn, squad: Squad, hex_: int, budget: Budget) -> None:
    map_, side, at = turn.map, squad.side, turn.name(hex_)
    if map_.owners[hex_] not in (NEUTRAL, side.id):
        raise Refused("order.taken", at=at, empire=map_.owners[hex_])
    if hex_ in turn.sites:
        raise Refused("order.occupied", at=at)
    if map_.glow[hex_] >= squad.numbers_at(hex_).glow_cap:
        raise Refused("order.already-bright", at=at)
    _need_means(turn, squad, "brighten", hex_, budget)
    darker = darker_neighbour(map_, map_.glow, hex_)
    if darker is not None and turn.state.settings.glow_smoothing == "block":
        raise Refused("order.darker-neighbour", at=at, other=turn.name(darker))
    budget.spend("brighten", hex_)
    _arrive(turn, squad, hex_)
    if all(other in turn.magic.traps for other in turn.geometry.neighbours[hex_]):
        hold(turn, squad, hex_)  # there is no side from which to strike without entering
    if turn.rehearsing or fight_the_dark(turn, squad, hex_):
        _note(squad, "brighten", hex_)
        others = list(map(turn.name, brighten(map_, map_.glow, hex_)))
        facts: events.SquadAt = {"squad": squad.id, "at": at}
        turn.log(
            events.BRIGHTENED, side.id, "smoothing", **facts, glow=map_.glow[hex_], hexes=others
        )


_MOVES = {"expand": _expand, "attack": _attack, "brighten": _brighten}
