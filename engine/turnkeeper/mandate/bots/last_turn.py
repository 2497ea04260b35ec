"""The Epoch's last turn, when a bot keeps nothing back and buys whatever scores."""

from turnkeeper.mandate.bots import economy, prayers, squads, studies
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.orders.adopt import Adopt


def spend(draft: Draft) -> None:
    """Spend everything. Cities come last, as they take whatever Forces are left."""
    studies.research(draft)
    _adopt_the_dearest(draft)
    squads.wage_war(draft)
    squads.expand(draft)
    draft.read_missions()
    prayers.worship(draft)
    economy.build(draft)
    economy.found_cities(draft)


def _adopt_the_dearest(draft: Draft) -> None:
    """Adopt dearer doctrines, which score by price. J is spared, as it makes Faith."""
    doctrines = draft.rules.doctrines
    wanted = sorted(doctrines.values(), key=lambda each: each.price.J - each.price.total)
    for city in draft.cities:
        if draft.adopts_in(city):
            continue
        held = sorted(city.doctrines, key=lambda id_: doctrines[id_].price.total)
        slots = [""] * draft.outlook.free_doctrine_slots(city) + held
        for old in slots:
            least = doctrines[old].price.total if old else 0
            named = old if len(slots) > 1 else ""
            for id_ in (each.id for each in wanted if each.price.total > least):
                if draft.buy(Adopt(what=id_, city=city.id, replace=named)):
                    break
