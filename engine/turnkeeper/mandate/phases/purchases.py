"""Spending, in each player's listed order. Empires spend at once, and meet only at the end."""

from dataclasses import replace

from turnkeeper.mandate import events
from turnkeeper.mandate.model.empires import MOST_DESIGNS, Design, Project
from turnkeeper.mandate.model.orders import Order
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.orders.purchase import Deal, Purchase
from turnkeeper.mandate.phases.payments import Payment, is_all_or_nothing, pay
from turnkeeper.mandate.play.purse import Credit
from turnkeeper.mandate.play.refusals import Refused
from turnkeeper.mandate.play.side import Occurrence, Outlay, Side
from turnkeeper.mandate.play.sites import cities_beside, demolish
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, P, only


def spend(turn: Turn) -> None:
    for side in turn.sides.values():
        for id_, design in (side.orders.designs or {}).items():
            with turn.refusals.of_choice(side.orders, "designs", id_):
                _add_design(turn, side, id_, design)
        paid = [(order, _carry_out(turn, side, order)) for order in Purchase.among(side.orders)]
        for order, payment in paid:
            if payment and payment.waits:
                _top_up(turn, side, order, payment)
        for credit in [credit for credit in side.purse.credits if credit.into]:
            _invest(turn, side, credit)
        for spell in turn.magic.unborn:
            if spell.caster is side and spell.cast.city:
                refused = Refused("order.never-founded", "city", city=spell.cast.city.id)
                _refuse(turn, side, spell.cast, refused)
    _settle_rings(turn)
    _settle_buildings(turn)


def _add_design(turn: Turn, side: Side, id_: str, design: Design) -> None:
    empire = side.empire
    if known := empire.designs.get(id_):
        if known.equipment != design.equipment:
            raise Refused("order.other-design", id=id_)
        return
    if len(empire.designs) >= MOST_DESIGNS:
        raise Refused("order.too-many-designs", most=MOST_DESIGNS)
    empire.designs = {**empire.designs, id_: design}
    ref, items = empire.ref(id_), list(design.equipment)
    turn.log(events.DESIGN, side.id, "squads", design=ref, items=items, text=design.description)


def _carry_out(turn: Turn, side: Side, order: Purchase) -> Payment | None:
    try:
        deal = order.deal(turn, side)
        payment = pay(turn, side, order, deal)
    except Refused as refused:
        _refuse(turn, side, order, refused)
        return None
    if not payment.waits:
        _book(turn, side, order, deal, payment)
    return payment


def _top_up(turn: Turn, side: Side, order: Purchase, payment: Payment) -> None:
    """Covers what research lacks with the P that no other order wanted."""
    purse = side.purse
    try:
        # Later orders may have finished it, or a rival key.
        deal = order.deal(turn, side)._replace(price=payment.price)
        lacks = deal.remaining.less(payment.counted)
        if lacks.total > purse.pool.P and (is_all_or_nothing(turn, order) or not payment.counted):
            needs, has = payment.from_pool.plus(lacks), payment.from_pool.plus(purse.pool)
            raise Refused("order.short", needs=str(needs), has=str(has), lacks=str(lacks))
    except Refused as refused:
        purse.spend(NOTHING.minus(payment.from_pool))
        _refuse(turn, side, order, refused)
        return
    if lacks.total <= purse.pool.P:
        spare = only(P, lacks.total)
        purse.spend(spare)
        payment = payment._replace(counted=deal.remaining, from_pool=payment.from_pool.plus(spare))
    _book(turn, side, order, deal, payment)


def _book(turn: Turn, side: Side, order: Purchase, deal: Deal, payment: Payment) -> None:
    """Finishes what is paid in full, or else keeps it as a project."""
    works = side.works
    project = deal.project._replace(paid=deal.project.paid.plus(payment.counted))
    deal = deal._replace(project=project)
    # The journal names the site and the city, whether or not the player did.
    subject = order.continuing(project, number=order.number).subject(side.id, turn.name)
    facts: events.Paid = {
        "order": subject,
        "paid": str(payment.from_pool),
        "credits": [list(use) for use in payment.credits],
    }
    if deal.flat and order.pay is None and order.funding == "price":
        facts["chosen"] = True
    if any(project.name):
        facts["name"] = project.name._asdict()
    if not deal.points_left:
        works.projects.pop(project.key, None)
        if replaced := order.complete(turn, side, deal):
            facts["replaced"] = replaced
        if payment.waits:
            facts["stood_in"] = str(payment.short)
        home = project.what if deal.kind == "city" else project.city
        squad = side.army.squads.get(project.what) if deal.kind == "squad" else None
        side.occurrences.append(Occurrence(order.verb.value, project.at, home, project.what, squad))
        bought = events.BOUGHT(side.id, "projects", **facts)
        works.outlays.append(Outlay(bought, subject, payment.from_pool, project))
    elif payment.counted:
        works.projects[project.key] = project
        works.fed.add(project.key)
        facts["left"] = f"{deal.points_left} any" if deal.flat else str(deal.remaining)
        facts["short"] = str(payment.short) if payment.short else ""
        invested = events.INVESTED(side.id, "projects", **facts)
        works.outlays.append(Outlay(invested, subject, payment.from_pool))


def _refuse(turn: Turn, side: Side, order: Order, refused: Refused) -> None:
    # The order was sound, so a rival is to blame. A pool too poor for a token point is no excuse.
    if isinstance(order, Purchase) and (order.number or refused.code != "order.short"):
        side.works.fed.update(key for key, p in side.works.projects.items() if order.feeds(p))
    failed = turn.refusals.failure(side.id, order, refused)
    side.works.outlays.append(Outlay(failed, order.subject(side.id, turn.name)))


def _invest(turn: Turn, side: Side, credit: Credit) -> None:
    """Puts what is left of a miracle's points where its cast directs, with no order needed."""
    assert credit.cast is not None
    number, where = credit.cast.number, credit.cast.where.at("into")
    done = [outlay.finished for outlay in side.works.outlays if outlay.finished]
    for target in credit.into:
        if any(project.answers_to(target, turn.name) for project in done):
            continue
        projects = [p for p in side.works.projects.values() if p.answers_to(target, turn.name)]
        if target in turn.rules.technologies and credit.effect.covers("technology", target):
            projects = [Project(Verb.RESEARCH, target)]
        if not projects:
            refused = Refused("order.nothing-to-fund", "into", text=target)
            _refuse(turn, side, credit.cast, refused)
        for project in projects:
            order = replace(order_for(project, "credits"), number=number, where=where)
            _carry_out(turn, side, order)


def _settle_rings(turn: Turn) -> None:
    """Gives a hex that rival new cities claim to the nearer one, or else to nobody."""
    claims: dict[int, list[tuple[int, str]]] = {}
    for side in turn.sides.values():
        for hex_, distance in side.works.ring.items():
            claims.setdefault(hex_, []).append((distance, side.id))
    for hex_, rivals in claims.items():
        rivals.sort()
        if len(rivals) == 1 or rivals[0][0] < rivals[1][0]:
            turn.map.owners[hex_] = rivals[0][1]


def _settle_buildings(turn: Turn) -> None:
    """Undoes what a rival's new city made illegal, and then logs what each order did."""
    for side in turn.sides.values():
        turn.sites |= {hex_: site for hex_, site in side.works.raised.items() if site.is_city}
    for side in turn.sides.values():
        lost: dict[int | None, str] = {}
        for hex_, site in side.works.raised.items():
            if turn.map.owners[hex_] != side.id:
                lost[hex_] = "order.rival-ring"
            elif site.is_annex and cities_beside(turn, hex_) > 1:
                lost[hex_] = "order.disputed"
            else:
                turn.sites[hex_] = site
                continue
            demolish(side.empire, site, hex_)
            side.works.completed.remove((site.building, site.city, hex_))
        side.works.raised = {}
        side.occurrences = [
            note for note in side.occurrences if note.trigger != "build" or note.at not in lost
        ]
        for event, order, paid, done in side.works.outlays:
            if done and done.verb == Verb.BUILD and done.at in lost:
                why = Refused(lost[done.at], at=order["at"]).why
                event = events.FAILED(side.id, "spacing", order=order, **why, paid=str(paid))
            turn.refusals.journal.add(event)
        for kind, won in ((events.RING, True), (events.RING_LOST, False)):
            if hexes := [h for h in side.works.ring if (turn.map.owners[h] == side.id) == won]:
                turn.log(kind, side.id, "claims", hexes=list(map(turn.name, hexes)))
