"""«Старая Ладога принимает доктрину Ноократии»."""

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.amounts import Amount
from turnkeeper.mandate.words.costs import pay_words, paying
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, one, order

WORDS = {
    "verb:adopt": """принимать, принять, приниматься, вводить, ввести, вводиться, внедрять,
        внедрить, утверждать, утвердить, устанавливать, установить, провозглашать, провозгласить,
        учреждать, учредить, объявлять, объявить, менять, поменять, сменить, сменять, заменять,
        заменить, переходить, перейти, переводить, перевести, переключать, переключить, ставить,
        поставить, получать, получить, отказываться, отказаться, исповедовать, насаждать, прививать,
        избирать, избрать, становиться, обращать, давать, дать, adopt, embrace, enact, introduce,
        institute, switch, change, swap, replace, set, give""",
    "filler": "=в пользу, =in favour of, =in favor of",
    "topic:adopt": "доктрина, принятие, смена, doctrine",
}


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    named = list(dict.fromkeys(one(bit, "doctrine") for bit in frame.take("doctrine")))
    old = [id_ for bit in frame.old.bits for id_ in bit.ids("doctrine")]
    own = realm.empire.cities
    cities = frame.cities(realm) or _implied(frame, realm, [*named, *old])
    if not cities:
        raise Unclear("ask.city", ([order(Verb.ADOPT, named[-1], city=id_)] for id_ in own))
    held = own[cities[0]].doctrines if cities[0] in own else ()
    wanted = [id_ for id_ in named if id_ not in held] or named
    if len(wanted) > 1 or (len(named) > 1 and len(cities) > 1):
        raise Unclear("ask.whole", ([order(Verb.ADOPT, id_, city=cities[0])] for id_ in wanted))
    for bit in frame.bits:  # «Ладога отказывается от Иерархии»
        if bit.ids("doctrine") == wanted and bit.follows("from"):
            raise Unclear("ask.unexplained", words=[bit.text])
    dropped = [id_ for id_ in (*named, *old) if id_ in held and id_ not in wanted]
    if dropped:  # it replaces a doctrine, and no earlier order
        for clause in frame.clauses:
            clause.old = []
    has_room = cities[0] in own and realm.outlook.free_doctrine_slots(own[cities[0]])
    replace = dropped[0] if dropped and (len(held) > 1 or has_room) else ""
    orders = [order(Verb.ADOPT, wanted[0], city=id_, replace=replace) for id_ in cities]
    return paying(frame, realm, orders, _prices(realm, wanted[0], cities[0]))


def _implied(frame: OrderFrame, realm: Realm, named: list[str]) -> list[str]:
    """The city just founded, the only one, or the one that gives up or has begun a doctrine."""
    own, before = realm.empire.cities, frame.previous
    if before and before.topic == Verb.FOUND and before.edicts and before.rows == frame.rows:
        return [before.edicts[0].value[Verb.FOUND]]
    found = [p.city for p in realm.empire.projects if p.verb == Verb.ADOPT and p.what in named]
    if len(named) > 1:
        found = [id_ for id_, city in own.items() if set(named) & set(city.doctrines)]
    found = found or list(own)
    return found if len(found) == 1 else []


def _prices(realm: Realm, doctrine: str, city: str) -> list[Amount]:
    price = realm.outlook.price(doctrine, realm.city(city))
    paid = (p.paid for p in realm.empire.projects if (p.what, p.city) == (doctrine, city))
    return [*map(price.less, paid), price, realm.rules.doctrines[doctrine].price]


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    line = speaker.say("line.adopt", what=data[Verb.ADOPT])
    if "replace" in data:
        line += speaker.say("line.replace", what=data["replace"])
    if "city" in data:
        line += speaker.say("line.city", city=realm.empire.ref(data["city"]))
    return line + pay_words(data, speaker)


def example(realm: Realm) -> Edict | None:
    for city in sorted(realm.empire.cities.values(), key=lambda city: len(city.doctrines)):
        for id_ in sorted(realm.rules.doctrines, key=lambda id_: realm.outlook.price(id_).total):
            if id_ not in city.doctrines and realm.outlook.is_open(id_):
                return order(Verb.ADOPT, id_, city=city.id)
    return None


WORDING = Wording(
    Verb.ADOPT,
    WORDS,
    lambda clause, realm: clause.has("doctrine"),
    read,
    printed,
    prints=("city", "replace", "pay"),
    about=("doctrine",),
    example=example,
)
