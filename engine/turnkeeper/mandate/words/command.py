"""«Приказ отряду „ветераны“: гарнизон», for a squad that was kept or revived."""

from turnkeeper.core.data import Data
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate.model.orders import ACTIONS, DUTIES
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.words.bits import Bit, Clause, Run, claimed
from turnkeeper.mandate.words.missions import mission_words, read_mission
from turnkeeper.mandate.words.wording import Edict, OrderFrame, Realm, Unclear, Wording, order

WORDS = {
    "verb:command": "командовать, скомандовать",
    "kept": """сохраненный, сохранить, уцелевший, возрожденный, воскрешенный, ветеран, павший,
        погибший, =kept, =revived, veteran, =surviving, =fallen""",
}


def veterans(run: Run, realm: Realm) -> list[tuple[Bit, str]]:
    """Those that are named, or else the only one of the design that is named."""
    found = [(b, ref) for b in run.all("veteran") for ref in b.ids("veteran") if realm.is_own(ref)]
    if found or not run.has("kept"):
        return [(bit, ref.partition("/")[2]) for bit, ref in found]
    designs = [ref.partition("/")[2] for bit in run.all("design") for ref in bit.ids("design")]
    known = {**realm.empire.kept, **realm.empire.fallen}
    ids = [id_ for id_, squad in known.items() if squad.design in designs or not designs]
    return [(bit, id_) for bit in run.all("kept")[:1] for id_ in ids]


def spots(clause: Clause, realm: Realm) -> bool:
    is_new = clause.says("verb", Verb.RECRUIT) and not clause.has("dispel")
    return not is_new and bool(veterans(clause, realm))


def read(frame: OrderFrame, realm: Realm) -> list[Edict]:
    found = veterans(frame, realm)
    claimed(bit for bit, _ in found)
    frame.take("design")
    mission = read_mission(frame.bits, realm)
    options = [[order(Verb.COMMAND, id_, **mission)] for _, id_ in found]
    if len(found) > 1:
        raise Unclear("ask.squad", options)
    if not mission:
        raise Unclear("ask.mission", ([order(Verb.COMMAND, found[0][1], duty=d)] for d in DUTIES))
    return [order(Verb.COMMAND, found[0][1], city="".join(realm.take_cities(frame)[:1]), **mission)]


def printed(data: Data, realm: Realm, speaker: Speaker) -> str:
    if "/" in data.get("hunt", "") or not (mission := mission_words(data, speaker)):
        return ""
    home = speaker.say("line.city", city=realm.empire.ref(data["city"])) if "city" in data else ""
    return speaker.say("line.command", what=data[Verb.COMMAND]) + home + mission


WORDING = Wording(
    Verb.COMMAND,
    WORDS,
    spots,
    read,
    printed,
    prints=("city", "hunt", "duty", *ACTIONS),
    example=lambda realm: next(
        (order(Verb.COMMAND, id_, duty="patrol") for id_ in realm.empire.kept), None
    ),
)
