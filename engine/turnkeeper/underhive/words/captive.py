"""«Продаю Шипучку», «пленную отправляю в шахту», «отпускаю»."""

from turnkeeper.inbox.days import loose_day
from turnkeeper.underhive.words.acts import Act, Force, Tense, force_of, request, tense_of
from turnkeeper.underhive.words.sayings import Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.terms import Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "dispose:sell": """продавать*, продать*, продается, продажа*, толкаю, сбываю, сбагриваю,
        загоняю, гильдия*, гильдеец*, гильдейцы+, гильдеры+, работорговец*, рабство*, с молотка,
        sell*, sold, guilders, guild, slavers""",
    "dispose:work": """работать*, поработать*, работа*, пахать*, вкалывать*, копать*, батрачить*,
        трудиться*, горбатиться*, отрабатывать*, добывать*, кирка*, кайло*, забой*, каторга*, руду,
        шахтер*, шахтерка*, work*, dig*, labour, labor""",
    "dispose:free": """отпускать*, отпустить*, освобождать*, освободить*, выпускать*, выпустить*,
        возвращаю, возвращаем, вернул, свободна, свободен, на свободу, на волю, домой, амнистия,
        release*, free*, let go, letting go, go home, goes home""",
    "move": """сливать*, спихивать*, скидывать*, сплавлять*, закидывать*, кидать*, пихать*,
        посылать*, вести*, тащить*, отправлять*, отправить*, отправляться*, сдавать*, сдать*,
        отдавать*, отдать*, ставить*, гнать*, сажать*, ссылать*, определять*, переводить*,
        пристраивать*, уходить*, ехать*, уезжать*, идти*, пойти*, загонять*, спускать*, send*, sent,
        put*, goes, going, let*""",
    "ransom": "выкуп*, выкупать*, выкупить*, обмен*, обменять*, в обмен, ransom*, swap*, exchange*",
}


def verb_in(saying: Saying, scene: Situation) -> tuple[Term, Force] | None:
    held = _held(scene)
    named = any(id_ in held for term in saying.terms for id_ in scene.captives(term))
    bare = saying.is_bare("dispose", "move", "yes")
    guild = any(term.word.startswith(("гильд", "guild")) for term in saying.terms)
    meant = bool(held) and (bare or guild)
    owners = {scene.state.captives[id_].gang for id_ in held}
    hinted = saying.all("role") or any(
        owners.intersection(t.ids("gang", "whose")) for t in saying.terms
    )
    known = named or (bare and (hinted or any(id_ in held for id_ in scene.topic)))
    signs = saying.all("dispose") or (
        saying.all("type:mine-workings")
        if named or (meant and saying.all("move", "role", "them:object"))
        else []
    )
    if not (signs and (named or meant)) or saying.all("challenge", "unfought", "result"):
        return None
    verbs = [term for term in saying.all("move") + signs if term.is_verb or term.text.isascii()]
    verb = next((term for term in verbs if tense_of(term) is not Tense.FUTURE), (verbs or signs)[0])
    lets = any(term.word in ("пусть", "пускай") for term in saying.terms) or verb.may_be("3per")
    force = force_of(
        verb, saying, Tense.PAST, *([Tense.FUTURE] if lets else []), *request(verb, saying)
    )
    stray = [term for term in saying.terms if term.is_verb and not term.tags]
    unsure = (
        (not verbs and stray) or saying.all("not", "meet") or (not named and not verbs) or not known
    )
    return verb, Force.DOUBTED if force is Force.DONE and unsure else force


def read(act: Act, scene: Situation) -> list[Told]:
    held, head, state = _held(scene), act.head, scene.state
    if any(saying.said("ransom") for saying in act.sayings):
        raise Unsettled("ransom", head.text)
    actions = [action for term in head.said("dispose") for action in term.ids("dispose")]
    mines = [
        id_ for term in head.said("type:mine-workings", "place") for id_ in scene.stakes(term, head)
    ]
    if head.said("type:mine-workings") and not head.said("type:mine-workings")[0].follows(
        "из", "с", "from"
    ):
        actions.append("work")
    action = scene.one("action", head.text, actions)
    priced = [term for term in head.all("number", "count", "figure") if action == "free"]
    buyers = [term for term in scene.others(head) if action == "sell" and _is_a_buyer(term)]
    if priced or buyers:  # «отпускаю за 100», «продаю Оле»
        raise Unsettled("ransom", head.text)
    if head.all("day") and not act.verb.may_be("past") and not _is_today(head, scene):
        scene.ask("meant", head.text)
    terms = [term for term in head.terms if scene.captives(term) and not term.negated]
    names = [term for term in terms if term.is_("fighter")] or terms[:1]
    named = [scene.captives(term) for term in names] or [
        [id_ for id_ in scene.topic if id_ in held] or held
    ]
    scene.use_things([head])
    entries = []
    for options in named:
        captive = scene.one("captive", head.text, (id_ for id_ in options if id_ in held))
        entry = {"captive": captive, "action": action}
        own = [land.id for land in state.land_of(state.holder_of(captive)) if land.id in mines]
        if action == "work" and len(own) > 1:
            entry["mine"] = scene.one(
                "stake", head.text, head.all("place")[0].ids("place") if head.all("place") else own
            )
        entries.append(entry)
    return entries


def _is_a_buyer(name: Term) -> bool:
    return name.may_be("datv") and not name.is_("whose")


def _is_today(saying: Saying, scene: Situation) -> bool:
    return all(loose_day(term.text, scene.day) == scene.day for term in saying.all("day"))


def _held(scene: Situation) -> list[str]:
    return [id_ for id_, captive in scene.state.captives.items() if captive.holder in scene.own]
