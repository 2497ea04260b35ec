"""The entries of building, founding, adopting and researching."""

from collections.abc import Iterator

from turnkeeper.core.names import fold, make_id
from turnkeeper.core.phones import without_phones
from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.payments import amount_in, with_payment
from turnkeeper.reader.readings import BLANK, Entry, NoReading, Slots


def hexes_in(slots: Slots, key: str) -> list[str]:
    """Returns a slot's hexes, with each range written out."""
    return [name for _, hexes in slots.in_order(key) for name in hexes.split()]


def home(slots: Slots, draft: Draft) -> str:
    """Returns the city that the line names, or else the one that the lines above imply."""
    if slots.has("city"):
        return slots.get("city")
    if slots.has("there"):
        slots.assume("city")
        named = (entry.get("found") or entry.get("city", "/") for entry in reversed(draft.entries))
        return next((city for city in named if "/" not in city), draft.heading_city)
    city = draft.row_city or draft.heading_city
    slots.assume("city", bool(city) and not (draft.is_heading_sure and city == draft.heading_city))
    return city


def build(slots: Slots, draft: Draft) -> list[Entry]:
    building = slots.need("build", filter(draft.outlook.is_open, draft.rules.buildings))
    city, deposit = slots.get("city"), slots.get("deposit")
    sites = _inner_site(slots, draft) or hexes_in(slots, "at") or _replaced_site(slots, draft)
    free = building_sites(building, city or draft.heading_city, deposit, draft)
    sites = sites or [slots.missing("at", () if building == BLANK else free)]
    if slots.has("count") and int(slots.get("count")) != len(sites) and BLANK not in sites:
        raise NoReading
    for site in sites:
        if site != BLANK and not _is_as_described(site, city, deposit, draft):
            slots.doubt("other-site", at=site)
    entries = [{"build": building, "at": site} for site in sites]
    if building == BLANK:
        return entries
    return with_payment(entries, [draft.outlook.price(building)] * len(entries), slots, draft)


def _inner_site(slots: Slots, draft: Draft) -> list[str]:
    """Returns the city's own hex, for «внутри Ладоги»."""
    city = draft.empire.cities.get(slots.get("city"))
    return [draft.outlook.turn.name(city.at)] if city and slots.has("inside") else []


def _replaced_site(slots: Slots, draft: Draft) -> list[str]:
    """Returns the hex of the building that is taken back, for «храм вместо лагеря»."""
    named = set(slots.peek("old"))
    sites = [old["at"] for old in draft.given("build") if named and named <= {*old.values()}]
    return sites if len(sites) == 1 else []


def building_sites(building: str, city: str, deposit: str, draft: Draft) -> Iterator[str]:
    """Yields the hexes where it is begun, or else could stand. A city's own comes first."""
    outlook, taken = draft.outlook, {entry.get("at") for entry in draft.given("build", "found")}
    begun = [p.at for p in draft.empire.projects if p.what == building and p.at is not None]
    is_structure = draft.rules.buildings[building].kind == "structure"
    cities = {own.at: own for own in draft.empire.cities.values()}
    near = (hex_ for own in cities.values() for hex_ in (own.at, *outlook.annex_sites(own)))
    for hex_ in begun or (outlook.territory if is_structure else dict.fromkeys(near)):
        name = outlook.turn.name(hex_)
        fits = _is_as_described(name, city, deposit, draft)
        if fits and (begun or outlook.can_build(building, hex_)):
            entry = {"build": building, "at": name}
            if name not in taken or (hex_ in cities and _is_one_more(entry, draft)):
                yield name


def _is_one_more(entry: Entry, draft: Draft) -> bool:
    """Whether the city's own hex has room for this annex too."""
    return entry not in draft.entries and not draft.refusals([entry])


def _is_as_described(site: str, city: str, deposit: str, draft: Draft) -> bool:
    """Whether the hex has the deposit that is named, and no city is nearer than the one named."""
    map_, cities = draft.sender.state.map, draft.empire.cities
    at = map_.geometry.find(site) or 0
    distances = {id_: map_.geometry.distance(own.at, at) for id_, own in cities.items()}
    is_near = city not in distances or distances[city] == min(distances.values())
    return is_near and deposit in ("", map_.deposits.get(at))


def found(slots: Slots, draft: Draft) -> list[Entry]:
    name, project = without_phones(slots.get("name")), slots.get("project")
    begun = [p for p in draft.empire.projects if p.verb == "found"]
    same = [p for p in begun if p.what == project or (name and fold(name) in map(fold, p.name))]
    if same:
        entry = {"found": same[0].what} | slots.entry("at")
    else:
        sites = map(draft.outlook.turn.name, draft.outlook.city_sites())
        taken = (*draft.empire.cities, *(project.what for project in begun))
        entry = {"found": make_id(name, taken, "city"), "name": name or slots.missing("name")}
        entry["at"] = slots.need("at", sites)
    pay, price = amount_in(slots, "pay").plus(amount_in(slots, "price")), draft.outlook.city_price
    is_partial = slots.has("progress") or slots.has("partly")
    if slots.has("points") and int(slots.get("points")) != price:
        slots.doubt("price", stated=slots.get("points"), price=price)
    slots.assume("pay", slots.has("price") and pay.total != price and not is_partial)
    return [entry | ({"pay": str(pay)} if pay else {})]


def adopt(slots: Slots, draft: Draft) -> list[Entry]:
    doctrine = slots.need("adopt", filter(draft.outlook.is_open, draft.rules.doctrines))
    old, own = slots.get("replace"), draft.empire.cities
    cities = slots.all("city") or (list(own) if slots.has("every") else [home(slots, draft)])
    if cities == [""] and len(own) > 1:
        fit = (id_ for id_, city in own.items() if doctrine not in city.doctrines)
        cities = [slots.missing("city", (id_ for id_ in fit if old in ("", *own[id_].doctrines)))]
    entries = []
    for id_ in cities:
        city = own.get(id_)
        is_full = city and not draft.outlook.free_doctrine_slots(city)
        goes_anyway = city and is_full and city.doctrines == (old,)
        keys = {"replace": "" if goes_anyway else old, "city": id_}
        entries.append({"adopt": doctrine} | {key: value for key, value in keys.items() if value})
    if doctrine == BLANK:
        return entries
    prices = [draft.outlook.price(doctrine, own.get(id_)) for id_ in cities]
    return with_payment(entries, prices, slots, draft)


def research(slots: Slots, draft: Draft) -> list[Entry]:
    ids = slots.all("research") or [slots.missing("research", draft.outlook.technologies)]
    entries = [{"research": id_} for id_ in ids]
    if ids == [BLANK]:
        return entries
    return with_payment(entries, [draft.outlook.price(id_) for id_ in ids], slots, draft)
