"""A bot at home: projects, cities, buildings and doctrines."""

from dataclasses import replace
from math import fsum

from turnkeeper.core.names import make_id
from turnkeeper.mandate.bots.draft import Draft
from turnkeeper.mandate.bots.studies import study
from turnkeeper.mandate.bots.worth import worth
from turnkeeper.mandate.model.empires import City
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders import order_for
from turnkeeper.mandate.orders.adopt import Adopt
from turnkeeper.mandate.orders.build import Build
from turnkeeper.mandate.orders.found import Found
from turnkeeper.mandate.rules.amounts import Amount, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.rulebook import Building, Item

_NEW_CITIES = 2
_NEW_WORKS = 6
_NEW_DOCTRINES = 2
# Syllables of city names, in English and in Russian.
_OPENINGS = "Al/Ал Bel/Бел Dor/Дор Gal/Гал Ir/Ир Kar/Кар Lun/Лун Mir/Мир Os/Ос Rad/Рад Ver/Вер"
_ENDINGS = "ada/ада en/ен esta/еста gard/гард ida/ида mar/мар on/он ora/ора um/ум vik/вик"


def continue_projects(draft: Draft) -> None:
    for project, deal in draft.outlook.projects():
        if deal and project.verb == Verb.RESEARCH:
            study(draft, project.what, partly=True)
        elif deal and project.verb == Verb.FOUND:
            draft.buy(Found.continuing(project, pay=draft.from_the_richest(deal.points_left)))
        elif deal:
            order = order_for(project, "price")
            task = {"duty": "patrol"} if project.verb == Verb.RECRUIT else None
            if not draft.buy(order, task):
                draft.buy(replace(order, pay=deal.remaining.capped(draft.pool)), task)


def found_cities(draft: Draft) -> None:
    geometry, price, count = draft.geometry, draft.outlook.city_price, len(draft.cities)
    wanted = min(draft.style.most_cities - count, _NEW_CITIES if count > 1 else 1)
    wanted = draft.pool.total if draft.is_last else wanted
    if wanted <= 0 or not draft.can_spare(price):
        return
    front = draft.rivals[0][2].at if draft.style.warlike and draft.rivals else None
    radius = draft.rules.numbers.city_spacing - 1
    planned = (p.at for p in draft.empire.projects if p.verb == Verb.FOUND and p.at is not None)
    middles = [*(city.at for city in draft.cities), *planned]
    barred = draft.used | {hex_ for middle in middles for hex_ in geometry.within(middle, radius)}
    sites = [h for h in draft.outlook.territory if h not in barred and not draft.map.is_water(h)]
    for site in sorted(sites, key=lambda hex_: _promise(draft, hex_, front), reverse=True):
        if not (wanted and draft.can_spare(price)):
            return
        if site not in barred and _found(draft, site):
            barred.update(geometry.within(site, radius))
            wanted -= 1


def _promise(draft: Draft, hex_: int, front: int | None) -> float:
    """How good a site is for a city: by deposits, room, light and nearness to any `front`."""
    map_ = draft.map
    ring = [h for h in draft.geometry.neighbours[hex_] if not map_.is_water(h)]
    riches = sum(map(draft.is_idle_deposit, (hex_, *ring)))
    room = sum(1 + map_.glow[h] / 2 + (map_.owners[h] == draft.empire.id) / 2 for h in ring)
    far = 0 if front is None else draft.geometry.distance(hex_, front)
    return 2 * riches + room + 5 * map_.glow[hex_] - far + draft.random.random()


def _found(draft: Draft, site: int) -> bool:
    syllables = (draft.random.choice(part.split()).split("/") for part in (_OPENINGS, _ENDINGS))
    english, russian = map("".join, zip(*syllables, strict=True))
    taken = [city.name for city in draft.cities] + [plan.name for plan in draft.empire.projects]
    if any({english, russian} & {*name} for name in taken):
        return False  # one that was founded in words has an id of its own
    id_, names = make_id(english), {"name": english, "name_ru": russian}
    payment = draft.from_the_richest(draft.outlook.city_price)
    return draft.buy(Found(what=id_, at=site, pay=payment), names)


def build(draft: Draft) -> None:
    _raise_structures(draft)
    buildings = [b for b in draft.rules.buildings.values() if draft.outlook.is_open(b.id)]
    annexes = [b for b in buildings if b.kind == "annex"]
    extractors = [b for b in buildings if b.has(EffectType.EXTRACT)]
    novel = _novel(draft, annexes)
    income = draft.side.purse.standing
    left = draft.pool.total if draft.is_last else _NEW_WORKS

    def need(building: Item) -> float:
        shares = zip(_yield(building), draft.style.wants, income, strict=True)
        return -fsum(gives * wanted / (has + 1) for gives, wanted, has in shares)

    for hex_, is_annex in _sites(draft):
        if not left or hex_ in draft.used:
            continue
        yielding = (b for b in annexes if b.income)
        options = [*novel, *sorted(yielding, key=need)] if is_annex else extractors
        if hex_ in draft.turn.sites:  # a slot inside a city may take nothing else
            options += [b for b in annexes if b not in options]
        for each in options:
            if draft.can_spare(each.price.total) and draft.buy(Build(what=each.id, at=hex_)):
                income = income.plus(_yield(each))
                left -= 1
                novel = [other for other in novel if other is not each]
                break


def _novel(draft: Draft, annexes: list[Building]) -> list[Building]:
    """Those with no plain yield, such as a Port, that it has not built. One of each is enough."""
    built = {id_ for city in draft.cities for id_ in city.annexes.values()}
    return [b for b in annexes if b.id not in built and all(e.for_each for e in b.income)]


def _raise_structures(draft: Draft) -> None:
    """Build one of each structure that a campaign has added, and more of any that pays."""
    kinds = (b for b in draft.rules.buildings.values() if b.kind == "structure")
    for building in (b for b in kinds if not b.has(EffectType.EXTRACT)):
        is_new = building.id not in draft.empire.structures.values()
        wanted = is_new or worth(draft, building.effects) > building.price.total
        if wanted and draft.outlook.is_open(building.id) and draft.can_spare(building.price.total):
            rings = {h for city in draft.cities for h in draft.geometry.neighbours[city.at]}
            taken = rings | draft.used | draft.map.deposits.keys()
            free = (h for h in draft.outlook.territory if h not in taken)
            if sites := [h for h in free if draft.outlook.can_build(building.id, h)]:
                draft.buy(Build(what=building.id, at=draft.random.choice(sites)))


def _yield(building: Item) -> Amount:
    return summed(effect.amount for effect in building.income)


def _sites(draft: Draft) -> list[tuple[int, bool]]:
    """Slots in cities, then the brightest and richest, each with whether it takes an annex."""
    sites = dict.fromkeys(draft.outlook.idle_deposits(), False)
    for city in draft.cities:
        around = draft.geometry.within(city.at, draft.side.effects.numbers(city).annex_ring)
        sites |= {hex_: True for hex_ in around if hex_ not in draft.turn.sites}
        if len(city.inner_annexes) < draft.side.effects.total(EffectType.ANNEX_SLOTS, city):
            sites[city.at] = True
    glow = {h: draft.outlook.glow(h) for h in sites if draft.map.owners[h] == draft.empire.id}
    best = sorted(
        glow, key=lambda h: (h not in draft.turn.sites, -glow[h], h not in draft.map.deposits)
    )
    return [(hex_, sites[hex_]) for hex_ in best if glow[hex_] > -2]


def adopt(draft: Draft) -> None:
    cities = [city for city in draft.cities if draft.outlook.free_doctrine_slots(city)]
    others = [id_ for id_ in draft.rules.doctrines if id_ not in draft.style.doctrines]
    for city in cities[:_NEW_DOCTRINES]:
        # Now and then another style's, so that a campaign's own doctrines get tried too.
        ids = others if others and draft.random.random() < 0.15 else draft.style.doctrines
        working = [id_ for id_ in ids if _has_work(draft, draft.rules.doctrines[id_], city)]
        remote = [i for i in working if draft.rules.doctrines[i].has(EffectType.REMOTE_DEPOSITS)]
        id_ = draft.random.choice(remote or working or ids)
        if not draft.adopts_in(city) and draft.can_spare(draft.rules.doctrines[id_].price.total):
            draft.buy(Adopt(what=id_, city=city.id))


def adopt_the_dearest(draft: Draft) -> None:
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


def _has_work(draft: Draft, doctrine: Item, city: City) -> bool:
    """Whether a doctrine is of use in a city. Dispersion needs an unworked deposit near by."""
    remote = (e for e in doctrine.effects if e.type == EffectType.REMOTE_DEPOSITS)
    radius = max((effect.radius for effect in remote), default=0)
    near = set(draft.geometry.within(city.at, radius)) - draft.used
    return not radius or any(map(draft.is_idle_deposit, near))
