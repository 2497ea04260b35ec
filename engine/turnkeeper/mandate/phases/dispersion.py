"""Dispersion: cities that draw on deposits from afar."""

from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Side
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.effect_types import EffectType


def remote_deposits(turn: Turn) -> dict[str, list[int]]:
    """Returns the hexes that each empire works from afar. A choice stands until it is changed."""
    claims: dict[int, list[tuple[Side, City]]] = {}
    for side in turn.sides.values():
        for id_, hexes in (side.orders.dispersion or {}).items():
            with turn.refusals.of_choice(side.orders, "dispersion", id_):
                _choose(turn, side, id_, hexes)
        for city in side.empire.cities.values():
            for hex_ in _working(turn, side, city):
                claims.setdefault(hex_, []).append((side, city))
    won: dict[str, list[int]] = {id_: [] for id_ in turn.sides}
    for hex_, rivals in claims.items():
        # Of several cities, the first of the hex's owner gets it, or else none does.
        winner = next((city for side, city in rivals if side.id == turn.map.owners[hex_]), None)
        for side, city in rivals:
            others = [rival.empire.ref(its.id) for rival, its in rivals if its is not city]
            if city is winner or not others:
                won[side.id].append(hex_)
            else:
                _log_lost(turn, side, city, hex_, Refused("order.shared-deposit", cities=others))
    return won


def _power(side: Side, city: City) -> tuple[int, int]:
    """How many deposits the city may draw on, and from how far."""
    effects = side.effects.find(EffectType.REMOTE_DEPOSITS, city)
    return sum(e.value for e in effects), max((e.radius for e in effects), default=0)


def _choose(turn: Turn, side: Side, id_: str, hexes: tuple[int, ...]) -> None:
    city = side.empire.cities.get(id_)
    most, radius = _power(side, city) if city else (0, 0)
    if city is None or not most:
        raise Refused("order.no-power", city=side.empire.ref(id_), power="dispersion")
    if len(hexes) > most or len(set(hexes)) < len(hexes):
        raise Refused("order.too-many-deposits", most=most)
    for hex_ in hexes:
        _check_hex(turn, city, hex_, radius)
    city.dispersion = hexes


def _check_hex(turn: Turn, city: City, hex_: int, radius: int) -> None:
    site = turn.sites.get(hex_)
    if hex_ not in turn.map.deposits:
        raise Refused("order.no-deposit", at=turn.name(hex_))
    if turn.geometry.distance(city.at, hex_) > radius:
        raise Refused("order.outside-radius", at=turn.name(hex_), radius=radius)
    if site and (site.city or turn.rules.buildings[site.building].has(EffectType.EXTRACT)):
        raise Refused("order.worked", at=turn.name(hex_))


def _working(turn: Turn, side: Side, city: City) -> list[int]:
    """The city's chosen deposits that it can still draw on. Logs the others."""
    most, radius = _power(side, city)
    if most and not city.dispersion:
        ref = side.empire.ref(city.id)
        turn.refusals.warn("order.idle-dispersion", side.orders.where, city=ref)
    hexes = []
    for hex_ in dict.fromkeys(city.dispersion[:most]):
        try:
            _check_hex(turn, city, hex_, radius)
            hexes.append(hex_)
        except Refused as refused:
            _log_lost(turn, side, city, hex_, refused)
    return hexes


def _log_lost(turn: Turn, side: Side, city: City, hex_: int, refused: Refused) -> None:
    ref, at = side.empire.ref(city.id), turn.name(hex_)
    turn.log(events.NO_DISPERSION, side.id, "doctrines", city=ref, at=at, **refused.why)
