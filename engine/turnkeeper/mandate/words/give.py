"""«Передаю Вольным Городам 2T»."""

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.costs import total_of
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, order

WORDS = {
    "verb:give": """передавать, передать, дарить, подарить, отдавать, отдать, давать, дать,
        переводить, перевести, отправлять, отправить, give, gift, send, transfer""",
}


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    takers = realm.take_rivals(frame)
    if len(takers) != 1:
        raise Unclear("ask.whom")
    return [order(Verb.GIVE, takers[0], amount=str(total_of(frame.take("amount"))))]


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    return speaker.say("line.give", what=data[Verb.GIVE], amount=data["amount"])


WORDING = Wording(
    Verb.GIVE,
    WORDS,
    lambda clause, realm: (
        clause.says("verb", Verb.GIVE) and clause.has("amount") and clause.has("empire")
    ),
    read,
    printed,
    prints=("amount",),
    about=("empire",),
)
