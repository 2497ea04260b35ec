"""«Изучаю Логистику», «5 БУ в Свет Души»."""

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.bits import Clause
from turnkeeper.mandate.words.costs import pay_words, paying
from turnkeeper.mandate.words.wording import (
    Edict,
    OrderFrame,
    Realm,
    Unclear,
    Wording,
    order,
    which,
)

WORDS = {
    "verb:research": """изучать, изучить, изучаться, учить, выучить, доучивать, доучить, доизучить,
        доизучать, исследовать, исследоваться, доисследовать, открывать, открыть, осваивать,
        освоить, разрабатывать, разработать, развивать, развить, постигать, постичь, качать,
        прокачивать, прокачать, докачать, вкачать, изобретать, изобрести, ресерчить, research,
        study, learn, unlock, develop, discover""",
    "topic:research": """исследование, изучение, технология, наука, =теха, =теху, =техи, =тех,
        technology, tech, science""",
    "substitution": """заменять, заменить, замена, покрывать, покрыть, добирать, добрать, =за счет,
        substitute, cover, =stand in, =standing in""",
}


def spots(clause: Clause, realm: Realm) -> bool:
    """«…и изучаю её» points back to the last technology that was named."""
    if clause.has("technology"):
        return True
    verbs = [bit.ids("verb") for bit in clause.all("verb")]
    if [Verb.RESEARCH] not in verbs or clause.unknown or clause.has("hex"):
        return False
    named = [bit for other in clause.earlier for bit in other.bits if bit.is_a("technology")]
    pointers = [bit for other in (clause, *clause.earlier[-1:]) for bit in other.all("it")]
    if named and clause.sentence.has("miracle") and pointers:
        clause.bits[0].senses = clause.bits[0].senses | {"technology": named[-1].ids("technology")}
    return clause.has("technology")


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    bits, open_ = frame.take("technology"), realm.outlook.technologies
    ids = list[str]()
    for bit in bits:
        found = bit.ids("technology")
        agreed = [id_ for id_ in found if any(b.ids("technology") == [id_] for b in bits)]
        found = agreed or [id_ for id_ in found if id_ in open_] or found
        if len(found) > 1:
            options = ([order(Verb.RESEARCH, id_)] for id_ in found)
            raise which(bit, "item", found, options)
        ids += found
    orders = [order(Verb.RESEARCH, id_) for id_ in dict.fromkeys(ids)]
    if len(orders) > 1:  # «P1 Логистика» may be one technology under a wrong number
        if not all(bit.is_a("code") for bit in bits):
            raise Unclear("ask.whole", [*([one] for one in orders), orders])
        return orders
    if frame.has("substitution") and frame.says("force", "P") and not frame.has("amount"):
        frame.take("force")  # spare P covers a shortfall anyway
    price = realm.outlook.price(ids[0])
    prices = [open_.get(ids[0], price), price, realm.rules.technologies[ids[0]].price]
    if realm.outlook.side.effects.limiting and realm.given(Verb.RESEARCH):
        # An earlier order may have used up a discount that holds only once a turn.
        usual = realm.outlook.turn.start.tree.price(realm.rules.technologies[ids[0]])
        prices.insert(0, prices[0].plus(usual.less(price)))
    return paying(frame, realm, orders, prices)


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    return speaker.say("line.research", what=data[Verb.RESEARCH]) + pay_words(data, speaker)


WORDING = Wording(
    Verb.RESEARCH,
    WORDS,
    spots,
    read,
    printed,
    prints=("pay",),
    about=("technology",),
    example=lambda realm: next((order(Verb.RESEARCH, t) for t in realm.outlook.technologies), None),
)
