"""«Переименовать Ладогу в „Новую Ладогу“»."""

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.rules.values import name_of
from turnkeeper.mandate.words.bits import Bundle
from turnkeeper.mandate.words.found import nominative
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
    "verb:rename": """переименовать, переименовывать, переименовываться, =теперь называется,
        =отныне называется, =теперь зовется, =отныне зовется, rename, =is now called""",
    "topic:rename": "переименование",
}


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    first = Bundle(frame.all("city")[:1])
    cities = realm.take_cities(first)
    if not cities:
        raise Unclear("ask.city")
    rest = Bundle(frame.bits[frame.bits.index(first.bits[0]) + 1 :])
    name = named(rest, ("into", "arrow", "label"))
    if not name:
        raise Unclear("ask.name")
    is_exact = any(bit.quoted for bit in rest.bits)
    return [order(Verb.RENAME, cities[0], name=name if is_exact else nominative(name))]


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    return speaker.say("line.rename", city=realm.empire.ref(data[Verb.RENAME]), name=name_of(data))


WORDING = Wording(
    Verb.RENAME,
    WORDS,
    lambda clause, realm: clause.says("verb", Verb.RENAME) or clause.says("topic", Verb.RENAME),
    read,
    printed,
    prints=("name", "name_ru"),
)
