"""«Творю Бастион Веры на Белград». What a miracle needs comes from its own target and mechanism."""

from collections.abc import Callable
from typing import Any

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import make_id
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.orders.aims import keys_of
from turnkeeper.mandate.rules.amounts import FORCES, J, only, summed
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.mandate.rules.rulebook import Miracle
from turnkeeper.mandate.words.bits import Bit, Clause, claimed, onward
from turnkeeper.mandate.words.command import veterans
from turnkeeper.mandate.words.conditions import read_when, when_words
from turnkeeper.mandate.words.costs import total_of
from turnkeeper.mandate.words.designs import stat_of
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, one, order

WORDS = {
    "verb:cast": """творить, сотворить, сотворять, кастовать, скастовать, кастануть, колдовать,
        наколдовать, применять, применить, использовать, юзать, активировать, призывать, призвать,
        взывать, воззвать, молиться, помолиться, молить, просить, попросить, запрашивать,
        обращаться, накладывать, наложить, накрывать, накрыть, укрывать, укрыть, защищать, защитить,
        карать, покарать, обрушивать, обрушить, насылать, наслать, ниспослать, являть, явить,
        даровать, вешать, повесить, кидать, кинуть, ставить, поставить, бить, ударить, жечь,
        благословлять, благословить, вызывать, вызвать, cast, invoke, use, pray, call, activate,
        unleash, ask, request, bless, perform, drop""",
    "topic:cast": "чудо, =чудеса, =чудес, молитва, каст, бог, божество, miracle, prayer, god",
    "roll": "бросок, кубик, результат, значение, roll, result",
    "side:attack": "атака, attack",
    "side:defence": "защита, оборона, defence, defense",
    "filler": "получать, получить, переносить, перенести, gain",
}


def continues(frame: OrderFrame, clause: Clause, realm: Realm) -> bool:
    """«Озарение, все 9P — в Логистику» directs the miracle's points, and orders no research."""
    if clause.has("miracle") or clause.sentence.row not in frame.rows:
        return False
    miracle = realm.rules.miracles[frame.head.all("miracle")[0].ids("miracle")[0]]
    needs, takes = keys_of(miracle)
    if "squad" in (*needs, *takes) and clause.has("squad", "design", "veteran"):
        return not (clause.has("mission") or clause.says("verb", Verb.RECRUIT))
    given = summed(effect.amount for effect in miracle.effects)
    directed = any(bit.follows("into", "arrow") for bit in clause.all("technology"))
    amounts = clause.all("amount")
    its_own = total_of(amounts) == given if amounts else not frame.has("technology")
    named = clause.says("verb", Verb.RESEARCH)
    return "into" in takes and miracle.has(EffectType.CREDIT) and directed and its_own and not named


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    bit, *others = frame.all("miracle")
    offered = [c for c in realm.outlook.miracles if c.miracle in bit.ids("miracle")]
    id_ = one(bit, "item", dict.fromkeys(c.miracle for c in offered) or bit.ids("miracle"))
    claimed([bit, *(other for other in others if other.ids("miracle") == [id_])])
    miracle = realm.rules.miracles[id_]
    needs, takes = keys_of(miracle)
    keys: dict[str, Any] = {"when": read_when(frame, realm)} if "when" in takes else {}
    gods = list(dict.fromkeys(c.god for c in offered))
    god = _god(frame, realm, gods, "empire" in (*needs, *takes))
    cities = _cities(frame, realm, miracle) if "city" in needs else [""]
    for key in (*needs, *takes):
        if key in _READERS:
            keys |= _READERS[key](frame, realm, miracle)
    whose = "" if god == realm.empire.id else god
    orders = [order(Verb.CAST, id_, god=whose, city=city, **keys) for city in cities]
    if missing := [key for key in needs if key not in orders[0].value]:
        aimed = (
            [Edict("orders", orders[0].value | aim)] for aim in _samples(realm, miracle, missing)
        )
        named = ["hex" if key == "at" else key for key in missing]
        raise Unclear("ask.aim", aimed, item=id_, keys=named)
    prices = [miracle.price.J, *(n for c in offered for n in (c.price, c.home_price))]
    prices = [
        price + int(keys.get("amount", 0)) * (miracle.mechanism == Mechanism.COUNTER)
        for price in prices
    ]
    given = summed(effect.amount for effect in miracle.effects)
    claimed(bit for bit in frame.all("amount") if total_of([bit]) == given)
    claimed(frame.all("force") if given else ())
    frame.price = only(J, prices[-1] * len(orders))
    claimed(b for b in frame.all("numeral") if b.number in prices and b.follows("price", "bracket"))
    if amounts := frame.take("amount"):
        stated = total_of(amounts)
        if stated not in [only(J, price * n) for price in prices for n in (1, len(orders))]:
            raise Unclear("ask.price", [orders], stated=str(stated), price=str(frame.price))
    return orders


def _god(frame: OrderFrame, realm: Realm, gods: list[str], is_aimed: bool) -> str:
    """The one that is named as its giver, and not as its target."""
    for bit in frame.all("god", "empire"):
        ids = [id_ for id_ in bit.ids("god") or bit.ids("empire") if id_ in gods]
        is_target = is_aimed and (bit.is_a("empire") or bit.follows("into") or _is_opposed(bit))
        is_target = is_target or (
            bit.is_a("empire") and bit.follows("city", "bracket") and frame.has("city")
        )
        if ids and not bit.is_a("city") and not (is_target and not bit.follows("near", "from")):
            bit.used = True
            return ids[0]
    if named := [bit for bit in frame.all("god") if not is_aimed]:
        return one(claimed(named[:1])[0], "god")  # the check says that it has no such miracle
    return realm.empire.id if realm.empire.id in gods or len(gods) != 1 else gods[0]


def _is_opposed(bit: Bit) -> bool:
    return bit.before is not None and bit.before.text.lower() in ("против", "against", "on", "at")


def _cities(frame: OrderFrame, realm: Realm, miracle: Miracle) -> list[str]:
    refs, whose = [], [id_ for bit in frame.all("empire") for id_ in bit.ids("empire")]
    for bit in frame.take("city"):  # two empires' cities may share a name
        owned = [ref for ref in bit.ids("city") if ref.partition("/")[0] in whose]
        refs.append(one(bit, "city", owned or list(filter(realm.is_own, bit.ids("city"))) or None))
    if miracle.mechanism != Mechanism.MOVE:
        sites = realm.outlook.turn.sites
        for bit in frame.all("hex"):
            if (site := sites.get(realm.hex(bit.ids("hex")[0]))) and site.is_city:
                refs.append(f"{site.empire}/{site.city}")
                bit.used = True
    owners = {ref.partition("/")[0] for ref in refs}
    claimed(bit for bit in frame.all("empire") if owners & set(bit.ids("empire")))
    ids = [ref.partition("/")[2] if realm.is_own(ref) else ref for ref in dict.fromkeys(refs)]
    if not ids and miracle.mechanism != Mechanism.FLAME:
        own = list(realm.empire.cities)
        near = [
            ref for bit in frame.there.bits[-1:] for ref in bit.ids("city") if realm.is_own(ref)
        ]
        is_pointed = (
            frame.has("town")
            and frame.previous
            and frame.previous.head.sentence is frame.head.sentence
        )
        ids = (
            frame.cities(realm)
            or [ref.partition("/")[2] for ref in near if is_pointed]
            or (own if len(own) == 1 and not frame.has("empire") else [])
        )
    return ids or [""]


def _squad(frame: OrderFrame, realm: Realm, miracle: Miracle) -> Data:
    squads = realm.squads
    titled = [bit for bit in frame.bits if bit.quoted and bit.text in squads and not bit.used]
    if titled:
        return {"squad": claimed(titled[:1])[0].text}
    for bit in frame.all("design", "squad"):  # «нукеры-1», as a receipt has it but with no quotes
        tail = [b for b in onward(bit) if b.start <= bit.end + 1][:2]
        id_ = make_id(bit.text + "".join(b.text for b in tail))
        if tail and tail[0].start == bit.end and id_ in squads:
            claimed([bit, *tail])
            return {"squad": id_}
    if len(named := veterans(frame, realm)) == 1:
        frame.take("design")
        return {"squad": named[0][1]} if claimed([named[0][0]]) else {}
    if frame.has("empire") and miracle.mechanism == Mechanism.FATE:
        return {}
    if miracle.target == "fallen-squad":
        squads = {id_: {"design": squad.design} for id_, squad in realm.empire.fallen.items()}
    ids = list(squads)
    for bit in frame.take("design"):
        ids = [i for i in ids if realm.empire.ref(squads[i].get("design", "")) in bit.ids("design")]
    if cities := realm.take_cities(frame):
        ids = [id_ for id_ in ids if squads[id_].get("city") in cities]
    before = frame.previous.edicts if frame.previous else []
    last = [id_ for id_ in ids if any(squads[id_] is edict.value for edict in before)]
    for bit in frame.take("ordinal")[:1]:
        ids = ids[bit.number - 1 : bit.number]
    if len(ids) > 1 and frame.has("it"):
        ids = last
    return {"squad": ids[0]} if len(ids) == 1 else {}


def _at(frame: OrderFrame, realm: Realm, miracle: Miracle) -> Data:
    if hexes := claimed(frame.all("hex")[:1]):
        return {"at": hexes[0].ids("hex")[0]}
    cities = [realm.city(one(bit, "city")) for bit in claimed(frame.all("city")[:1])]
    return {"at": realm.name(cities[0].at)} if cities and cities[0] else {}


def _amount(frame: OrderFrame, realm: Realm, miracle: Miracle) -> Data:
    if miracle.mechanism == Mechanism.FATE and (keys := claimed(frame.all("technology")[:1])):
        return {"amount": one(keys[0], "technology")}
    if stakes := frame.take("stake"):
        return {"amount": stakes[0].ids("stake")[0]}
    if numbers := claimed(frame.all("numeral")[:1]):
        return {"amount": str(numbers[0].number)}
    if miracle.mechanism == Mechanism.FATE:
        stats = map(stat_of, claimed(frame.all("stat")[:1]))
        return next(({"roll": roll, "amount": str(total)} for roll, total in stats), {})
    points = total_of(frame.all("amount")).J - miracle.price.J
    return {"amount": str(points)} if points > 0 else {}


def _roll(frame: OrderFrame, realm: Realm, miracle: Miracle) -> Data:
    sides = claimed(frame.all("side")[:1])
    return {"roll": sides[0].ids("side")[0]} if sides else {}


def _gain(frame: OrderFrame, realm: Realm, miracle: Miracle) -> Data:
    points = sum(effect.value for effect in miracle.effects if effect.type == EffectType.GRANT)
    gain = total_of(claimed(bit for bit in frame.all("amount") if not total_of([bit]).J))
    if not gain and len(forces := frame.all("force")) == 1:
        gain = only(FORCES.index(claimed(forces)[0].ids("force")[0]), points)
    claimed(bit for bit in frame.all("numeral") if bit.number == points)
    return {"gain": str(gain)} if gain else {}


def _boost(frame: OrderFrame, realm: Realm, miracle: Miracle) -> Data:
    stats = [stat_of(bit) for bit in frame.take("stat")]
    for bit in claimed(bit for bit in frame.all("progress")[:1] if "/" in bit.text and not stats):
        stats = list(zip(("attack", "defence"), map(int, bit.text.split("/")), strict=True))
    sides = [bit for bit in frame.all("side") if bit.follows("into", "toward")]
    if not stats and len(sides) == 1 and not frame.all("hex"):  # «всё в защиту»
        stats = [(claimed(sides)[0].ids("side")[0], miracle.value)]
    claimed(bit for bit in frame.all("numeral") if bit.number == miracle.value)
    if sum(dict(stats).values()) != miracle.value:
        raise Unclear("ask.boost", item=miracle.id, points=miracle.value)
    return dict(stats)


def _into(frame: OrderFrame, realm: Realm, miracle: Miracle) -> Data:
    if any("technology" in effect.of for effect in miracle.effects):
        return {"into": list(dict.fromkeys(one(b, "technology") for b in frame.take("technology")))}
    return {}


_READERS: dict[str, Callable[[OrderFrame, Realm, Miracle], Data]] = {
    "squad": _squad,
    "at": _at,
    "empire": lambda frame, realm, miracle: {"empire": realm.take_rivals(frame)},
    "amount": _amount,
    "roll": _roll,
    "gain": _gain,
    "attack": _boost,
    "into": _into,
}


def _samples(realm: Realm, miracle: Miracle, missing: list[str]) -> list[dict[str, Any]]:
    """Aims to offer, if only one key is wanting."""
    foreign = [e.ref(city.id) for e, city in realm.state.cities() if e.id != realm.empire.id]
    values: dict[str, list[Any]] = {
        "city": foreign if miracle.mechanism == Mechanism.FLAME else list(realm.empire.cities),
        "squad": list(realm.empire.fallen if miracle.target == "fallen-squad" else realm.squads),
        "empire": [[id_] for id_ in realm.rivals],
        "at": [realm.name(city.at) for city in realm.empire.cities.values()],
        "amount": ["6"],
    }
    return [{key: value} for key in missing for value in values.get(key, ()) if len(missing) == 1]


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    say, miracle = speaker.say, realm.rules.miracles[data[Verb.CAST]]
    when = when_words(data["when"], realm, speaker) if "when" in data else ""
    into, squad = data.get("into", []), data.get("squad")
    is_plain = isinstance(into, list) and set(into) <= set(realm.rules.technologies)
    known = squad in (None, *realm.squads, *realm.empire.fallen)
    if (
        when is None
        or not (is_plain and known)
        or data.get("roll", "attack") not in ("attack", "defence")
    ):
        return ""
    line = say("line.cast", what=miracle.id)
    line += (
        say("line.god", god=data["god"])
        if data.get("god", realm.empire.id) != realm.empire.id
        else ""
    )
    if "city" in data:
        line += say(
            "line.city",
            city=data["city"] if "/" in data["city"] else realm.empire.ref(data["city"]),
        )
    if "/" in data.get("city", ""):
        line += say("line.owner", empire=data["city"].partition("/")[0])
    for key in ("squad", "at", "empire", "gain", "into", "attack", "defence", "roll", "amount"):
        if data.get(key):
            name = "stake" if key == "amount" and miracle.mechanism == Mechanism.COUNTER else key
            value = say(f"line.roll-{data[key]}") if key == "roll" else data[key]
            line += say(f"line.aim-{name}", value=value)
    return line + when


def example(realm: Realm) -> Edict | None:
    for god, id_, price, _ in sorted(
        realm.outlook.miracles, key=lambda c: c.god != realm.empire.id
    ):
        miracle = realm.rules.miracles[id_]
        needs = keys_of(miracle)[0]
        if needs in ([], ["city"]) and price <= realm.outlook.pool.J and not miracle.mechanism:
            aim = next(iter(_samples(realm, miracle, needs)), {})
            return order(Verb.CAST, id_, god="" if god == realm.empire.id else god, **aim)
    return None


WORDING = Wording(
    Verb.CAST,
    WORDS,
    lambda clause, realm: clause.has("miracle"),
    read,
    printed,
    prints=("god", "city", "when", "defence", *_READERS),
    about=("miracle", "god"),
    example=example,
    continues=continues,
)
