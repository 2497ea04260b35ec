"""«Основываю город Новгород на I4»."""

import re
from itertools import islice

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold, make_id
from turnkeeper.mandate.model.empires import Project
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.words.bits import Clause, claimed
from turnkeeper.mandate.words.costs import pay_words, stated
from turnkeeper.mandate.words.wording import (
    Edict,
    OrderFrame,
    Realm,
    Unclear,
    Wording,
    named,
    order,
)

WORDS = {
    "verb:found": """основывать, основать, основываться, закладывать, заложить, строить, построить,
        ставить, поставить, возводить, возвести, создавать, создать, достраивать, достроить, found,
        settle, establish, build, plant""",
    "founding": "основывать, основать, основание, закладывать, заложить, закладка, found, settle",
    "topic:found": "основание, закладка, foundation",
    "label": "называть, назвать, нарекать, наречь, звать, зваться, call",
}
_OBJECT = re.compile(r"(ую|юю|у|ю)\b")
_NOMINATIVE = {"ую": "ая", "юю": "яя", "у": "а", "ю": "я"}


def nominative(name: str) -> str:
    """«Основываю Новую Москву» founds «Новая Москва». A name in quotes is left as it is."""
    return _OBJECT.sub(lambda ending: _NOMINATIVE[ending[0]], name)


def spots(clause: Clause, realm: Realm) -> bool:
    if clause.has("building", "doctrine", "design", "squad"):
        return False
    towns = [bit for bit in clause.all("town") if not bit.follows("on", "from", "near")]
    is_new = (
        clause.has("name")
        or any(bit.after and bit.after.is_capital for bit in towns if not clause.has("city"))
        or any(
            b.before and (b.before.is_a("ordinal") or b.before.text.lower() in ("новый", "new"))
            for b in towns
        )
    )
    sited = (clause.has("hex") or (is_new and clause.sentence.has("hex"))) and not clause.has(
        "mission"
    )
    begun = _project(clause, realm) and clause.has("amount", "verb", "numeral")
    return bool(
        clause.has("founding") or begun or (towns and (sited or clause.says("verb", "found")))
    )


def _project(run: Clause | OrderFrame, realm: Realm) -> Project | None:
    projects = (p for p in realm.empire.projects if p.verb == Verb.FOUND)
    return next((p for p in projects if run.says("city", realm.empire.ref(p.what))), None)


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    hexes = [bit for bit in frame.all("hex") if not bit.follows("near", "toward", "from")]
    at = claimed(hexes[:1])[0].ids("hex")[0] if hexes else ""
    begun = (p for p in realm.empire.projects if p.verb == Verb.FOUND and p.at is not None)
    project = _project(frame, realm) or next(
        (p for p in begun if realm.name(p.at or 0) == at), None
    )
    price = realm.outlook.city_price
    if project:
        frame.take("city", "name")
        found, left = order(Verb.FOUND, project.what, at=at), price - project.paid.total
    else:
        found, left = _new(frame, realm, at), price
    claimed(bit for bit in frame.all("numeral") if bit.number in (left, price))
    claimed(bit for bit in frame.all("deposit", "ordinal") if at)
    progress = frame.take("progress")
    amount, is_paid = stated(frame)
    if amount is None:
        if progress or frame.has("partly"):
            raise Unclear("ask.how-much", [[found]], price=left)
        return [found]
    paid = Edict("orders", {**found.value, "pay": str(amount)})
    meant = is_paid or progress or project or frame.has("partly")
    if amount.total > left or (amount.total < left and not meant):
        options = [[found], [paid]][: 1 + (amount.total < left)]
        raise Unclear("ask.price", options, stated=str(amount), price=left)
    return [paid]


def _new(frame: OrderFrame, realm: Realm, at: str) -> Edict:
    first = {bit for bit in frame.bits if not bit.used}
    name = named(frame, ("town", "label", "founding"))
    opener = next((bit for bit in frame.bits if bit.used and bit in first), None)
    if opener and not opener.quoted and opener.before and opener.before.is_a("verb"):
        name = nominative(name)
    elif opener and not opener.quoted and opener.before and opener.before.is_a("topic"):
        name = "" if name[-1] in "аяыи" else name  # «основание Пскова» hides the name's own form
    if not at:
        sites = map(realm.name, islice(realm.outlook.city_sites(), 3))
        raise Unclear("ask.where", ([_founding(realm, name, site)] for site in sites))
    if not name:
        raise Unclear("ask.name", [[_founding(realm, name, at)]])
    return _founding(realm, name, at)


def _founding(realm: Realm, name: str, at: str) -> Edict:
    name = name or Speaker("mandate", realm.language).say("line.new-city")
    same = (id_ for id_, city in realm.empire.cities.items() if fold(name) in map(fold, city.name))
    id_ = next(same, None) or make_id(name, realm.empire.cities, "city")
    return order(Verb.FOUND, id_, name=name, at=at)


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    name = name_of(data).spoken(speaker.language)
    name = name or speaker.name("city", realm.empire.ref(data[Verb.FOUND])).rpartition("/")[2]
    site = speaker.say("line.at", at=data["at"]) if "at" in data else ""
    return speaker.say("line.found", name=name) + site + pay_words(data, speaker)


def example(realm: Realm) -> Edict | None:
    return next((_founding(realm, "", realm.name(h)) for h in realm.outlook.city_sites()), None)


WORDING = Wording(
    Verb.FOUND,
    WORDS,
    spots,
    read,
    printed,
    prints=("at", "name", "name_ru", "pay"),
    example=example,
    continues=lambda frame, clause, realm: (
        (not clause.has("founding", "hex") or not (frame.has("hex") or clause.has("founding")))
        and clause.has("town")
    ),
)
