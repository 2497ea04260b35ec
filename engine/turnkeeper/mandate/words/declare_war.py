"""«Объявляю войну Орде»."""

from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.bits import claimed
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, order

WORDS = {
    "verb:declare-war": "объявлять, объявить, объявляться, развязывать, развязать, declare",
    "war": "война, war",
    "topic:declare-war": "объявление, declaration",
}


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    ended = [
        bit for bit in frame.all("verb") if bit.ids("verb") == ["any"] and not _begins(bit.text)
    ]
    if ended:  # «продолжаем войну», «заканчиваем войну»
        raise Unclear("ask.unexplained", words=[bit.text for bit in ended])
    frame.take("mission")  # «идём войной»
    if not (foes := realm.take_rivals(frame) or _hailed(frame, realm)):
        calm = (id_ for id_ in realm.rivals if not realm.state.at_war(realm.empire.id, id_))
        raise Unclear("ask.whom", ([order(Verb.DECLARE_WAR, id_)] for id_ in calm))
    return [order(Verb.DECLARE_WAR, id_) for id_ in foes]


def _hailed(frame: OrderFrame, realm: Realm) -> list[str]:
    """«Вольные, вы доигрались. Объявляю вам войну»: the one rival that its line has named."""
    pronouns = [bit for bit in frame.unknown if bit.text.lower() in ("вам", "тебе")]
    named = {id_ for bit in frame.line.bits for id_ in bit.ids("empire")} - {realm.empire.id}
    return list(named) if len(named) == 1 and claimed(pronouns) else []


def _begins(verb: str) -> bool:
    return verb.lower().startswith(("нач", "start", "begin"))


WORDING = Wording(
    Verb.DECLARE_WAR,
    WORDS,
    lambda clause, realm: (
        clause.has("war")
        and (clause.has("empire") or clause.says("verb", Verb.DECLARE_WAR) or len(clause.bits) == 1)
    ),
    read,
    lambda data, realm, speaker: speaker.say("line.declare-war", what=data[Verb.DECLARE_WAR]),
    about=("empire",),
)
