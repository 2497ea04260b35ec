"""What each spending verb may buy. Each function gives the deal, or raises `Refused`."""

from turnkeeper.core.languages import Name
from turnkeeper.core.names import fold
from turnkeeper.mandate import prices
from turnkeeper.mandate.amounts import NOTHING
from turnkeeper.mandate.model import UNARMED, City, Project
from turnkeeper.mandate.orders import Purchase
from turnkeeper.mandate.phases.paying import Deal
from turnkeeper.mandate.rules import Item
from turnkeeper.mandate.sites import check_building_site, check_city_site
from turnkeeper.mandate.turn import Refused, Side, Turn


def make_deal(turn: Turn, side: Side, order: Purchase) -> Deal:
    return _VERBS[order.verb](turn, side, order)


def doctrine_slots(side: Side, city: City) -> int:
    return 1 + side.effects.total("doctrine-slots", city)


def _continued(side: Side, project: Project) -> Project:
    earlier = side.projects.get(project.key)
    return project._replace(paid=earlier.paid) if earlier else project


def _need_open(side: Side, item: Item, key: str) -> None:
    if (technology := side.effects.lack(item)) is not None:
        if technology:
            raise Refused("order.needs-technology", key, item=item.id, technology=technology)
        raise Refused("order.locked", key, item=item.id)


def _city(side: Side, id_: str) -> City:
    cities = side.empire.cities
    if not id_:
        # Last turn's cities: a default must not change with what is founded now.
        known = side.doctrines or cities
        if len(known) != 1:
            raise Refused("order.which-city" if cities else "order.no-cities")
        id_ = next(iter(known))
    if id_ not in cities:
        ordered = any((o.verb, o.what) == ("found", id_) for o in side.orders.orders)
        if ordered or ("found", id_, None) in side.projects:
            raise Refused("order.no-city-yet", "city", city=id_)
        raise Refused("order.city-gone", "city", city=side.empire.ref(id_))
    return cities[id_]


def _research(turn: Turn, side: Side, order: Purchase) -> Deal:
    tree, technology = turn.dawn.tree, turn.rules.technologies[order.what]
    if order.what in (*side.empire.technologies, *side.researched):
        raise Refused("order.has-technology", "research", item=order.what)
    if winner := tree.closed_by(technology):
        raise Refused("order.closed", "research", item=order.what, winner=winner)
    _need_open(side, technology, "research")
    if not tree.is_within_reach(side.empire, technology):
        lacking = [id_ for id_ in technology.requires_all if id_ not in side.empire.technologies]
        code = "order.needs-all" if lacking else "order.needs-any"
        raise Refused(
            code, "research", item=order.what, items=lacking or list(technology.requires_any)
        )
    for rival in turn.rules.groups.get(technology.group, ()):
        if rival in side.researched:
            raise Refused("order.second-key", "research", item=order.what, rival=rival)
    project = _continued(side, Project("research", order.what))
    price = prices.item_price(turn, side, technology)
    return Deal(project, "technology", price, branch=technology.branch)


def _build(turn: Turn, side: Side, order: Purchase) -> Deal:
    building = turn.rules.buildings[order.what]
    assert order.at is not None
    _need_open(side, building, "build")
    city = check_building_site(turn, side, building, order.at)
    if city and order.city not in ("", city.id):
        raise Refused(
            "order.other-city", "city", at=turn.name(order.at), city=side.empire.ref(city.id)
        )
    project = _continued(side, Project("build", order.what, order.at, city.id if city else ""))
    return Deal(project, building.kind, prices.item_price(turn, side, building, city))


def _adopt(turn: Turn, side: Side, order: Purchase) -> Deal:
    doctrine, city = turn.rules.doctrines[order.what], _city(side, order.city)
    ref, earlier = side.empire.ref(city.id), side.projects.get(("adopt", order.what, city.id))
    _need_open(side, doctrine, "adopt")
    if order.what in city.doctrines:
        raise Refused("order.has-doctrine", "adopt", city=ref, item=order.what)
    if order.replace and order.replace not in city.doctrines:
        raise Refused("order.lacks-doctrine", "replace", city=ref, item=order.replace)
    kept = earlier.replace if earlier and earlier.replace in city.doctrines else ""
    named = old = order.replace or kept
    if not old and len(city.doctrines) >= doctrine_slots(side, city):
        if len(city.doctrines) != 1 or _counted_on_a_slot(turn, side, city):
            raise Refused("order.no-doctrine-slot", city=ref)
        old = city.doctrines[0]
    # A project keeps only what the player named, as the city may yet gain a slot.
    project = _continued(side, Project("adopt", order.what, city=city.id, replace=named))
    return Deal(project, "doctrine", prices.item_price(turn, side, doctrine, city), replaces=old)


def _counted_on_a_slot(turn: Turn, side: Side, city: City) -> bool:
    """If the miracle for a second slot failed, the first doctrine must not be replaced instead."""
    casts = (cast for cast in side.orders.casts if cast.city == (side.id, city.id))
    return any(turn.rules.miracles[cast.what].has("doctrine-slots") for cast in casts)


def _found(turn: Turn, side: Side, order: Purchase) -> Deal:
    earlier = side.projects.get(("found", order.what, None))
    at = earlier.at if earlier and order.at is None else order.at
    if any(fold(id_) == fold(order.what) for id_ in side.empire.cities):
        raise Refused("order.city-exists", "found", city=side.empire.ref(order.what))
    if at is None:
        raise Refused("file.missing-key", keys=["at"])
    if earlier and earlier.at is not None and earlier.at != at:
        raise Refused("order.other-site", "at", at=turn.name(earlier.at))
    sites = turn.sites | side.raised if side.raised else turn.sites
    check_city_site(turn.state, sites, side.id, at, turn.glow(side, at))
    name = order.name if any(order.name) else earlier.name if earlier else Name(order.what)
    project = _continued(side, Project("found", order.what, at, name=name))
    return Deal(project, "city", flat=prices.city_price(turn, side))


def _squad(turn: Turn, side: Side, order: Purchase) -> Deal:
    empire, id_ = side.empire, order.what
    if id_ in side.squads:
        raise Refused("order.same-squad", order.verb, squad=id_)
    kept, revived = empire.kept.get(id_), empire.fallen[id_] if id_ in side.revived else None
    if kept and (
        order.verb == "recruit"
        or order.design not in ("", kept.design)
        or order.city not in ("", kept.city)
    ):
        raise Refused("order.kept-squad", order.verb, squad=id_)
    if order.verb == "command" and not (kept or revived):
        code = "order.not-revived" if id_ in empire.fallen else "order.not-kept"
        raise Refused(code, "command", squad=id_)
    earlier = side.projects.get(("recruit", id_, None))
    if earlier and (
        order.design not in ("", earlier.design) or order.city not in ("", earlier.city)
    ):
        raise Refused("order.other-squad", "recruit", squad=id_)
    known = kept or revived or earlier
    city = _city(side, order.city or (known.city if known else ""))
    chosen = order.design or (known.design if known else "")
    project = _continued(side, Project("recruit", id_, city=city.id, design=chosen))
    if kept:
        return Deal(project, "squad", NOTHING)
    if city.id not in side.doctrines:
        raise Refused("order.new-city", "city", city=empire.ref(city.id))
    if chosen and chosen not in empire.designs:
        raise Refused("name.unknown", "design", kind="design", text=chosen)
    design = empire.designs.get(chosen, UNARMED)
    pieces = [turn.rules.equipment[piece] for piece in design.equipment]
    for piece in pieces:
        _need_open(side, piece, "design")
    price = (prices.equipment_price if revived else prices.squad_price)(turn, side, design, city)
    equipment = tuple((p.id, prices.item_price(turn, side, p, city)) for p in pieces)
    return Deal(project, "squad", price, equipment=equipment)


_VERBS = {
    "research": _research,
    "build": _build,
    "adopt": _adopt,
    "found": _found,
    "recruit": _squad,
    "command": _squad,
}
