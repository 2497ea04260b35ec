"""«Строю Кузню на G6»."""

from itertools import groupby, islice

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.play.sites import cities_beside
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.words.bits import Bit, claimed
from turnkeeper.mandate.words.costs import pay_words, paying
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, one, order

WORDS = {
    "verb:build": """строить, построить, строиться, отстраивать, отстроить, достраивать, достроить,
        пристраивать, пристроить, выстроить, возводить, возвести, возводиться, воздвигать,
        воздвигнуть, сооружать, соорудить, ставить, поставить, закладывать, заложить, размещать,
        разместить, устанавливать, установить, создавать, создать, открывать, открыть, разбивать,
        разбить, воткнуть, втыкать, влепить, лепить, обустроить, появляться, появиться, вырастать,
        вырасти, вставать, встать, срубить, рубить, копать, отгрохать, забабахать, ляпнуть,
        шлепнуть, плюхнуть, основывать, основать, build, construct, erect, place, raise, put,
        =set up, =setting up, =put up, drop, plop, slap, establish""",
    "topic:build": """постройка, пристройка, стройка, строительство, строение, структура, здание,
        возведение, закладка, =annex, =annexes, structure, =buildings, construction""",
}


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    cities = realm.take_cities(frame)
    named = [bit for bit in frame.bits if bit.is_a("building", "hex") and not bit.used]
    groups = [list(group) for _, group in groupby(named, lambda bit: bit.is_a("hex"))]
    if len(frame.all("building")) == 1:
        pairs = [(frame.all("building"), frame.all("hex"))]
    elif len(groups) % 2 == 0:
        step = -1 if groups[0][0].is_a("hex") else 1
        pairs = [(*groups[n : n + 2][::step],) for n in range(0, len(groups), 2)]  # type: ignore[misc]
    else:
        raise Unclear("ask.whole")
    orders = []
    for things, hexes in pairs:
        if len(things) > 1:
            raise Unclear("ask.whole")
        building = one(claimed(things)[0], "building")
        sites = _listed(hexes) or _implied(frame, realm, building, cities)
        orders += [order(Verb.BUILD, building, at=site) for site in sites]
    _check_remarks(frame, realm, [realm.hex(one.value["at"]) for one in orders], cities)
    if len(pairs) > 1:
        return orders
    return paying(frame, realm, orders, _prices(realm, orders[0].value))


def _listed(hexes: list[Bit]) -> list[str]:
    for bit in hexes:
        between = bit.before
        while between and between.is_a("filler", "on", "dash", "bracket", "numeral", "ordinal"):
            between = between.before
        joined = between is None or between.is_a(
            "hex", "and", "comma", "but", "break", "ditto", "other"
        )
        if bit.follows("near", "toward", "from") or not (joined or bit is hexes[0]):
            raise Unclear("ask.unexplained", words=[bit.text])
    return [bit.ids("hex")[0] for bit in claimed(hexes)]


def _implied(frame: OrderFrame, realm: Realm, building: str, cities: list[str]) -> list[str]:
    """The hex that is pointed to, or the only free deposit of the kind that is named."""
    pointed = frame.old.bits or (frame.there.bits if frame.has("there") else [])
    if hexes := [bit.ids("hex")[0] for bit in pointed if bit.is_a("hex")]:
        return hexes[-1:]
    named = frame.all("deposit") or (frame.there.bits[-1:] if frame.has("it") else [])
    kinds = [id_ for bit in named for id_ in bit.ids("deposit")]
    deposits = realm.state.map.deposits
    sites = [h for h in realm.outlook.idle_deposits() if deposits[h] in kinds]
    begun = [p.at for p in realm.empire.projects if p.what == building and p.at is not None]
    if kinds and sorted(deposits[hex_] for hex_ in sites) == sorted(kinds):
        return list(map(realm.name, sites))
    if len(begun) == 1 and not (kinds or cities):
        return [realm.name(begun[0])]
    free = sites or begun or _free_sites(realm, building, cities)
    options = ([order(Verb.BUILD, building, at=realm.name(hex_))] for hex_ in islice(free, 3))
    raise Unclear("ask.where", options)


def _free_sites(realm: Realm, building: str, cities: list[str]) -> list[int]:
    outlook = realm.outlook
    if realm.rules.buildings[building].has(EffectType.EXTRACT):
        return outlook.idle_deposits()
    near = [city for city in realm.empire.cities.values() if not cities or city.id in cities]
    taken = {data["at"] for data in realm.given(Verb.BUILD)}
    sites = (hex_ for city in near for hex_ in outlook.annex_sites(city, building))
    return [hex_ for hex_ in sites if realm.name(hex_) not in taken]


def _check_remarks(frame: OrderFrame, realm: Realm, sites: list[int], cities: list[str]) -> None:
    """A count, a deposit or a city must agree with the hexes."""
    counts = [bit for bit in frame.all("numeral", "times") if bit.number in (1, len(sites))]
    claimed(bit for bit in counts if not (bit.after and bit.after.is_a("points")))
    found = [realm.state.map.deposits.get(hex_) for hex_ in sites]
    claimed(bit for bit in frame.all("deposit") if set(bit.ids("deposit")) & set(found))
    if realm.rules.buildings[_building(frame)].kind == "annex":
        distance = realm.state.map.geometry.distance
        homes = [city.at for id_ in cities if (city := realm.city(id_))]
        if homes and any(min(distance(hex_, home) for home in homes) > 1 for hex_ in sites):
            raise Unclear("ask.other-city", hexes=list(map(realm.name, sites)))


def _building(frame: OrderFrame) -> str:
    return next(bit.ids("building")[0] for bit in frame.bits if bit.is_a("building"))


def _prices(realm: Realm, data: Data) -> list[Amount]:
    building, at = data[Verb.BUILD], realm.hex(data["at"])
    beside = cities_beside(realm.state, realm.outlook.turn.sites, at)
    city = next((realm.city(site.city) for site in beside if site.empire == realm.empire.id), None)
    price = realm.outlook.price(building, city)
    paid = (p.paid for p in realm.empire.projects if (p.what, p.at) == (building, at))
    return [*map(price.less, paid), price, realm.rules.buildings[building].price]


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    return speaker.say("line.build", what=data[Verb.BUILD], at=data["at"]) + pay_words(
        data, speaker
    )


def example(realm: Realm) -> Edict | None:
    for building in realm.rules.buildings:
        for hex_ in _free_sites(realm, building, []):
            return order(Verb.BUILD, building, at=realm.name(hex_))
    return None


WORDING = Wording(
    Verb.BUILD,
    WORDS,
    lambda clause, realm: clause.has("building"),
    read,
    printed,
    prints=("at", "city", "pay"),
    about=("building", "deposit"),
    example=example,
)
