"""One order of each kind that an empire could give now, for its sheet and its order page."""

from collections.abc import Iterable, Iterator
from itertools import islice, product

from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.model.map import NEUTRAL
from turnkeeper.mandate.orders.aims import free_points, keys_of
from turnkeeper.mandate.rules.rulebook import Action
from turnkeeper.mandate.words.casts import aims
from turnkeeper.mandate.words.choices import holders
from turnkeeper.mandate.words.draft import Draft, unused
from turnkeeper.mandate.words.uses import options, pact_partners
from turnkeeper.reader.readings import Entry

_VERBS = {"action": "use", "option": "choose"}
_MOST_TRIED = 8  # targets under one key


def examples(draft: Draft) -> list[Entry]:
    outlook, event = draft.outlook, draft.sender.event
    ballot = "vote" if event and event.kind == "global" else "choice"
    kinds: list[Iterable[Entry]] = [
        _casts(draft),
        _recruits(draft),
        [{"any": f"{outlook.any_points}J"}] if outlook.any_points else [],
        _foundings(draft),
        _buildings(draft),
        _doctrines(draft),
        _research(draft),
        [{"new_miracle": id_} for id_ in outlook.new_miracles()],
        [{ballot: id_} for id_ in event.options] if event else [],
    ]
    return [*_powers(draft), *(first for kind in kinds for first in islice(kind, 1))]


def open_orders(draft: Draft) -> list[Entry]:
    """A legal order for each action, option and pact that the empire could have now."""
    outlook, found = draft.outlook, list[Entry]()
    for id_, action in draft.rules.aimed.items():
        if (verb := _VERBS.get(action.kind)) and outlook.is_open(id_):
            needs = keys_of(action)[0]
            targets = product(*(islice(_targets(key, action, draft), _MOST_TRIED) for key in needs))
            entries = ({verb: id_} | dict(zip(needs, one, strict=True)) for one in targets)
            found += islice((entry for entry in entries if not draft.refusals([entry])), 1)
    for id_ in filter(outlook.is_open, draft.rules.pacts):
        found += [{"propose": id_, "empire": e} for e in pact_partners("propose", id_, draft)[:1]]
    return found


def _targets(key: str, action: Action, draft: Draft) -> Iterable[object]:
    match key:
        case "at":
            return map(draft.outlook.turn.name, draft.outlook.hexes_for(action))
        case "gain":
            return [f"{free_points(action)}F"]
        case "empire":
            return ([id_] for id_ in options(key, action, draft))
    return options(key, action, draft)


def _casts(draft: Draft) -> Iterator[Entry]:
    own = draft.empire.id
    for god, id_, price, _ in sorted(draft.outlook.miracles, key=lambda one: one.god != own):
        miracle = draft.rules.miracles[id_]
        if price > draft.outlook.pool.J or miracle.mechanism:
            continue
        entry = {"cast": id_} if god == own else {"cast": id_, "god": god}
        needs = keys_of(miracle)[0]
        if not needs:
            yield entry
        elif needs == ["city"]:
            yield from (entry | {"city": city} for city in aims("city", miracle, draft))


def _recruits(draft: Draft) -> Iterator[Entry]:
    """An expansion to the nearest neutral land, if a design can make one."""
    outlook, map_, designs = draft.outlook, draft.sender.state.map, draft.designs
    armed = [id_ for id_, design in designs.items() if design.weapon]
    design = next(iter(armed or designs), "")
    language = draft.sender.state.language
    name = designs[design].name.spoken(language) if design else ""
    name = without_phones(name) or Speaker("mandate", language).say("sheet.squad")
    id_ = unused((*draft.empire.kept, *draft.empire.fallen), make_id(name, fallback="squad"))
    for city in draft.empire.cities.values():
        reach = outlook.reach(city)
        edge = (near for hex_ in outlook.territory for near in map_.geometry.neighbours[hex_])
        free = (hex_ for hex_ in edge if map_.owners[hex_] == NEUTRAL and not map_.is_water(hex_))
        goals = (hex_ for hex_ in free if armed and map_.glow[hex_] >= 0 and reach.covers(hex_))
        goal = next(map(map_.geometry.name, goals), None)
        task = {"expand": {"toward": goal}} if goal else {"duty": "patrol"}
        yield {"recruit": id_} | ({"design": design} if design else {}) | {"city": city.id} | task


def _foundings(draft: Draft) -> Iterator[Entry]:
    name = Speaker("mandate", draft.sender.language).say("sheet.new-city")
    for hex_ in draft.outlook.city_sites():
        id_ = make_id(name, draft.empire.cities)
        yield {"found": id_, "name": name, "at": draft.outlook.turn.name(hex_)}


def _buildings(draft: Draft) -> Iterator[Entry]:
    outlook = draft.outlook
    for id_ in draft.rules.buildings:
        sites = (hex_ for hex_ in outlook.territory if outlook.can_build(id_, hex_))
        yield from ({"build": id_, "at": outlook.turn.name(hex_)} for hex_ in sites)


def _doctrines(draft: Draft) -> Iterator[Entry]:
    outlook = draft.outlook
    ids = list(filter(outlook.is_open, draft.rules.doctrines))
    ids.sort(key=lambda id_: outlook.price(id_).total)
    for city in sorted(draft.empire.cities.values(), key=lambda city: len(city.doctrines)):
        yield from ({"adopt": id_, "city": city.id} for id_ in ids if id_ not in city.doctrines)


def _research(draft: Draft) -> Iterator[Entry]:
    prices, begun = draft.outlook.technologies, {project.what for project in draft.empire.projects}
    ids = sorted(prices, key=lambda id_: prices[id_].total)
    return ({"research": id_} for id_ in ids if id_ not in begun)


def _powers(draft: Draft) -> Iterator[Entry]:
    outlook, cities = draft.outlook, draft.empire.cities
    cheapest = min(draft.rules.doctrines.values(), key=lambda doctrine: doctrine.price.total)
    for city in holders("integration", draft)[:1]:
        yield {"integration": city, "from": "1P", "to": "1F"}
    for city in holders("equilibrium", draft)[:1]:
        yield {"equilibrium": city, "copied": cheapest.id}
    for city in holders("will", draft)[:1]:
        yield from [{"will": city, "to": other} for other in cities if other != city][:1]
    for city in holders("purity", draft)[:1]:
        yield {"purity": city}
    for city in holders("dispersion", draft)[:1]:
        distance = outlook.turn.geometry.distance
        near = [hex_ for hex_ in outlook.idle_deposits() if distance(cities[city].at, hex_) < 4]
        yield from ({"dispersion": city, "at": [outlook.turn.name(hex_)]} for hex_ in near[:1])
