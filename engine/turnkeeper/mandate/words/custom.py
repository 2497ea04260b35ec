"""«Особый приказ: …». All the rest of its line is the order, and none of it is read."""

import re

from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, order

LONGEST = 1000
OPENER = re.compile(
    r"(?:особый приказ|особое действие|спецприказ|особая заявка|custom(?: order)?|special order)"
    r" *[:—–-] *(?P<text>\S.*)",
    re.IGNORECASE,
)


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    text = frame.take("custom")[0].text
    if len(text) > LONGEST:
        raise Unclear("ask.long", most=LONGEST)
    return [order(Verb.CUSTOM, text)]


WORDING = Wording(
    Verb.CUSTOM,
    {},
    lambda clause, realm: clause.has("custom"),
    read,
    lambda data, realm, speaker: speaker.say("line.custom", text=data[Verb.CUSTOM]),
)
