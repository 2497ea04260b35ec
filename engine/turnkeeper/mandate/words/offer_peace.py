"""«Предлагаю Орде мир»."""

from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, order

WORDS = {
    "verb:offer-peace": """предлагать, предложить, заключать, заключить, просить, запрашивать,
        запросить, подписывать, подписать, принимать, принять, соглашаться, =согласен, =согласны,
        мириться, помириться, замириться, отправлять, отправить, посылать, слать, offer, propose,
        sue, seek, accept, agree, sign, ask, send""",
    "peace": "мир, перемирие, мирный, мириться, помириться, замириться, peace, truce, ceasefire",
    "topic:offer-peace": "предложение, договор, treaty",
}


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    enemies = realm.state.enemies(realm.empire.id)
    foes = realm.take_rivals(frame) or (enemies if len(enemies) == 1 and not frame.unknown else [])
    if not foes:
        raise Unclear("ask.whom", ([order(Verb.OFFER_PEACE, id_)] for id_ in enemies))
    return [order(Verb.OFFER_PEACE, id_) for id_ in foes]


WORDING = Wording(
    Verb.OFFER_PEACE,
    WORDS,
    lambda clause, realm: (
        clause.has("peace") and (clause.has("empire") or clause.says("verb", Verb.OFFER_PEACE))
    ),
    read,
    lambda data, realm, speaker: speaker.say("line.offer-peace", what=data[Verb.OFFER_PEACE]),
    about=("empire",),
    example=lambda realm: next(
        (order(Verb.OFFER_PEACE, id_) for id_ in realm.state.enemies(realm.empire.id)), None
    ),
)
