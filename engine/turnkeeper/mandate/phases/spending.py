"""Spending, in each player's listed order. Empires spend at once, and meet only at the end."""

from dataclasses import replace

from turnkeeper.core.journal import Event
from turnkeeper.core.names import fold
from turnkeeper.mandate.model import MOST_DESIGNS, NEUTRAL, City, Project, Site
from turnkeeper.mandate.orders import Purchase
from turnkeeper.mandate.phases.deals import make_deal
from turnkeeper.mandate.phases.muster import enlist
from turnkeeper.mandate.phases.paying import handles, pay
from turnkeeper.mandate.sites import cities_beside, demolish
from turnkeeper.mandate.turn import Credit, Refused, Side, Turn


def spend(turn: Turn) -> None:
    for side in turn.sides.values():
        _add_designs(turn, side)
        for order in side.orders.purchases:
            _carry_out(turn, side, order)
        for credit in [credit for credit in side.credits if credit.into]:
            _invest(turn, side, credit)
    _settle_rings(turn)
    _settle_buildings(turn)


def order_for(project: Project, funding: str) -> Purchase:
    """The order that continues a project."""
    verb, what, at, city = project.verb, project.what, project.at, project.city
    return Purchase(number=0, verb=verb, what=what, at=at, city=city, funding=funding)


def _add_designs(turn: Turn, side: Side) -> None:
    for id_, design in (side.orders.designs or {}).items():
        known, where = side.empire.designs.get(id_), side.orders.where.at("designs", id_)
        if known and known.equipment != design.equipment:
            turn.refuse_choice(side, where, "order.other-design", id=id_)
        elif not known and len(side.empire.designs) >= MOST_DESIGNS:
            turn.refuse_choice(side, where, "order.too-many-designs", most=MOST_DESIGNS)
        elif not known:
            side.empire.designs = {**side.empire.designs, id_: design}
            facts = {"design": side.empire.ref(id_), "items": list(design.equipment)}
            turn.log("design", side.id, "squads", **facts, text=design.description)


def _carry_out(turn: Turn, side: Side, order: Purchase) -> None:
    try:
        deal = make_deal(turn, side, order)
        payment = pay(turn, side, order, deal)
    except Refused as refused:
        side.outcomes.append(turn.failure(side, order, refused))
        return
    project = deal.project._replace(paid=deal.project.paid.plus(payment.counted))
    deal = deal._replace(project=project)
    facts: dict[str, object] = {
        "order": turn.subject(side, replace(order, at=project.at, city=project.city)),
        "paid": str(payment.from_pool),
        "credits": [list(use) for use in payment.credits],
    }
    if deal.flat and order.pay is None and order.funding == "price":
        facts["chosen"] = True
    if any(project.name):
        facts["name"] = project.name._asdict()
    if not deal.points_left:
        side.projects.pop(project.key, None)
        facts |= _complete(turn, side, order, project._replace(replace=deal.replaces))
        side.outcomes.append(Event("bought", side.id, "projects", facts))
    elif payment.counted:
        side.projects[project.key] = project
        side.fed.add(project.key)
        facts["left"] = f"{deal.points_left} any" if deal.flat else str(deal.remaining)
        facts["short"] = str(payment.short) if payment.short else ""
        side.outcomes.append(Event("invested", side.id, "projects", facts))


def _invest(turn: Turn, side: Side, credit: Credit) -> None:
    """Put what is left of a miracle's points where its cast directs, with no other order needed."""
    assert credit.cast is not None
    number, where = credit.cast.number, credit.cast.where.at("into")
    done = [e.facts["order"] for e in side.outcomes if e.kind == "bought"]
    for target in credit.into:
        if any(fold(target) in (fold(o["what"]), fold(o.get("at", ""))) for o in done):
            continue
        projects = [p for p in side.projects.values() if fold(target) in handles(turn, p)]
        if target in turn.rules.technologies and credit.effect.covers("technology", target):
            projects = [Project("research", target)]
        if not projects:
            refused = Refused("order.nothing-to-fund", "into", text=target)
            side.outcomes.append(turn.failure(side, credit.cast, refused))
        for project in projects:
            _carry_out(
                turn, side, replace(order_for(project, "credits"), number=number, where=where)
            )


def _complete(turn: Turn, side: Side, order: Purchase, project: Project) -> dict[str, str]:
    """Gives further facts for the journal."""
    empire, id_, at = side.empire, project.what, project.at
    if project.verb == "research":
        side.researched.append(id_)
    elif project.verb == "recruit":
        enlist(turn, side, id_, project.design, project.city, order)
    elif project.verb == "adopt":
        city = empire.cities[project.city]
        city.doctrines = (*(old for old in city.doctrines if old != project.replace), id_)
        side.completed.append((id_, city.id))
        return {"replaced": project.replace} if project.replace else {}
    elif at is not None and project.verb == "found":
        return _found(turn, side, project, at)
    elif at is not None:
        _build(turn, side, order, project, at)
    return {}


def _found(turn: Turn, side: Side, project: Project, at: int) -> dict[str, str]:
    empire = side.empire
    empire.cities[project.what] = City(project.what, project.name, at, founded=turn.number)
    empire.capital = empire.capital or project.what
    side.raised[at] = Site(side.id, project.what)
    radius = max((effect.value for effect in side.effects.find("founding-claim")), default=0)
    for hex_ in turn.geometry.within(at, radius):
        if turn.map.owners[hex_] == NEUTRAL:
            side.ring[hex_] = min(turn.geometry.distance(at, hex_), side.ring.get(hex_, radius))
    return {"replaced": empire.structures.pop(at)} if at in empire.structures else {}


def _build(turn: Turn, side: Side, order: Purchase, project: Project, at: int) -> None:
    building, city = turn.rules.buildings[project.what], side.empire.cities.get(project.city)
    if city and city.at == at:
        city.inner_annexes += (building.id,)
    else:
        (city.annexes if city else side.empire.structures)[at] = building.id
        side.raised[at] = Site(side.id, project.city, building.id)
    side.completed.append((building.id, project.city))
    if building.has("annex-slots") or building.has("doctrine-slots"):
        slots = (effect for effect in building.reaching if effect.type.endswith("-slots"))
        side.effects.add(slots, project.city)
    if building.has("extract") and at not in turn.map.deposits:
        turn.warn("order.no-deposit", order.where.at("at"), at=turn.name(at))


def _settle_rings(turn: Turn) -> None:
    """A hex that rival new cities claim goes to the nearer one, else to nobody."""
    claims: dict[int, list[tuple[int, str]]] = {}
    for side in turn.sides.values():
        for hex_, distance in side.ring.items():
            claims.setdefault(hex_, []).append((distance, side.id))
    for hex_, rivals in claims.items():
        rivals.sort()
        if len(rivals) == 1 or rivals[0][0] < rivals[1][0]:
            turn.map.owners[hex_] = rivals[0][1]


def _settle_buildings(turn: Turn) -> None:
    """Undo what a rival's new city made illegal, and only then tell what each order did."""
    for side in turn.sides.values():
        turn.sites |= {hex_: site for hex_, site in side.raised.items() if site.is_city}
    for side in turn.sides.values():
        lost: dict[str, str] = {}
        for hex_, site in side.raised.items():
            if turn.map.owners[hex_] != side.id:
                lost[turn.name(hex_)] = "order.rival-ring"
            elif site.is_annex and len(cities_beside(turn.state, turn.sites, hex_)) > 1:
                lost[turn.name(hex_)] = "order.disputed"
            else:
                turn.sites[hex_] = site
                continue
            demolish(side.empire, site, hex_)
            side.completed.remove((site.building, site.city))
        for event in side.outcomes:
            order = event.facts["order"]
            if event.kind == "bought" and order["verb"] == "build" and order["at"] in lost:
                facts = {"order": order, "code": lost[order["at"]], "why": {"at": order["at"]}}
                event = Event("failed", side.id, "spacing", facts | {"paid": event.facts["paid"]})
            turn.journal.events.append(event)
        for kind, won in (("ring", True), ("ring-lost", False)):
            if hexes := [h for h in side.ring if (turn.map.owners[h] == side.id) == won]:
                turn.log(kind, side.id, "claims", hexes=list(map(turn.name, hexes)))
