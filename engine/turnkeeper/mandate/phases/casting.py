"""Paying for miracles: Antitheses, then Edicts, then the rest, one for each empire in turn."""

from turnkeeper.mandate.amounts import J, only
from turnkeeper.mandate.miracles import check_cast, work
from turnkeeper.mandate.orders import Cast, Ref
from turnkeeper.mandate.prices import item_price
from turnkeeper.mandate.rules import Miracle
from turnkeeper.mandate.turn import Refused, Side, Spell, Turn, rotation

_ROUNDS = {"counter": 0, "ward": 1}


def cast_miracles(turn: Turn) -> None:
    miracles = turn.rules.miracles
    rounds: list[list[list[tuple[Side, Cast]]]] = [[], [], []]
    for side in turn.sides.values():
        for round_ in rounds:
            round_.append([])
        for cast in side.orders.casts:
            rounds[_ROUNDS.get(miracles[cast.what].mechanism, 2)][-1].append((side, cast))
    for round_ in rounds:
        for side, cast in rotation(round_):
            try:
                _cast(turn, Spell(side, cast, miracles[cast.what]))
            except Refused as refused:
                turn.journal.events.append(turn.failure(side, cast, refused))
    for watcher in turn.spells.get("counter", ()):
        if not watcher.ended:
            _refund(turn, watcher, watcher.cast.amount, "unused")


def may_cast(turn: Turn, caster: str, god: str, miracle: str) -> bool:
    owner = turn.state.empires[god].god
    return miracle in owner.open or (miracle in owner.closed and caster in (god, *owner.access))


def price_of(turn: Turn, side: Side, miracle: Miracle, cast: Cast) -> int:
    if miracle.mechanism == "counter":
        return miracle.price.J + cast.amount
    city = (
        side.empire.cities.get(cast.city.id) if cast.city and cast.city.empire == side.id else None
    )
    return item_price(turn, side, miracle, city, _is_at_home(turn, side, cast)).total


def _cast(turn: Turn, spell: Spell) -> None:
    side, cast, miracle = spell.caster, spell.cast, spell.miracle
    if not may_cast(turn, side.id, cast.god, miracle.id):
        closed = miracle.id in turn.state.empires[cast.god].god.closed
        code = "order.closed-miracle" if closed else "order.not-picked"
        raise Refused(code, "cast", item=miracle.id, god=cast.god)
    if side.effects.lack(miracle) is not None:
        raise Refused("order.locked", "cast", item=miracle.id)
    check_cast(turn, spell)
    price = only(J, price_of(turn, side, miracle, cast))
    if not side.pool.covers(price):
        lacks = str(price.less(side.pool))
        raise Refused("order.short", needs=str(price), has=str(side.pool), lacks=lacks)
    side.pool, side.spent = side.pool.minus(price), side.spent.plus(price)
    worshipped = turn.empire(cast.god)
    worshipped.god = worshipped.god._replace(faith=worshipped.god.faith + price.J)
    subject = turn.subject(side, cast)
    watchers = [] if turn.rehearsing else turn.spells.get("counter", [])
    watchers = [w for w in watchers if not w.ended and cast.god in w.cast.empires]
    stopped_by = [w.caster.id for w in watchers if w.cast.amount >= price.J]
    if stopped_by:
        turn.log("countered", side.id, "antithesis", order=subject, paid=price.J, by=stopped_by)
    else:
        turn.log("cast", side.id, "faith", order=subject, paid=price.J)
        work(turn, spell)
    for watcher in watchers:
        caught = watcher.cast.amount >= price.J
        _refund(
            turn, watcher, watcher.cast.amount - price.J * caught, "caught" if caught else "passed"
        )


def _refund(turn: Turn, watcher: Spell, unspent: int, result: str) -> None:
    watcher.ended = True
    empire = watcher.caster.empire
    empire.windfall = empire.windfall.plus(only(J, unspent // 2))
    facts = {"number": watcher.cast.number, "result": result, "points": unspent // 2}
    turn.log("refund", empire.id, "antithesis", **facts)


def _is_at_home(turn: Turn, side: Side, cast: Cast) -> bool:
    """Whether it is aimed at the caster's own pool, city, land, or squads that stay on it."""
    owners = turn.map.owners

    def stays_home(squad: Ref) -> bool:
        order = side.orders.squad_order(squad.id)
        if squad.empire != side.id or order is None:
            return squad.empire == side.id
        hexes = (h for leg in order.mission.legs for h in (*leg.hexes, leg.goal) if h is not None)
        leaves = any(leg.action != "brighten" for leg in order.mission.legs)
        return not (order.mission.hunt or leaves) and all(owners[h] == side.id for h in hexes)

    return (
        (cast.city is None or cast.city.empire == side.id)
        and (cast.at is None or owners[cast.at] == side.id)
        and all(empire == side.id for empire in cast.empires)
        and all(map(stays_home, cast.squads))
        and not (cast.roll and not cast.squads)
    )
