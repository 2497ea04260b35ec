"""«На куполе кидаю 4 куба», «моя масть — черви»."""

import re

from turnkeeper.underhive.model.stakes import SUITS
from turnkeeper.underhive.words.acts import Act, Force, Tense, force_of
from turnkeeper.underhive.words.sayings import Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.terms import Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "dice": "куб*, кубик*, кость*, дайс+, дайсы+, д6, d6, к6, dice, die",
    "most": "максимум*, макс, по максимуму, на все, max, maximum",
    "suit:spades": "пики, пика, пику, пик, пикам, пиках, пиковый*, вини, ♠, spade*",
    "suit:clubs": """трефы, трефа, трефу, треф, трефам, трефах, трефовый*, крести, кресты, крестей,
        ♣, clubs""",
    "suit:hearts": """черви, червы, черва, черву, червей, червям, червях, червовый*, сердечки, ♥,
        heart*""",
    "suit:diamonds": """бубны, буби, бубна, бубну, бубен, бубей, бубнам, бубнах, бубновый*, ♦,
        diamond*""",
    "suits": "масть*, suit",
    "pick": """играю, выбирать*, выбрать*, менять*, поменять*, сменить*, переключать*,
        переключаться*, ставить*, поставить*, кидать*, кинуть*, бросать*, бросить*, брать*, взять*,
        оставлять*, оставить*, рисковать*, рискнуть*, снижать*, повышать*, поднимать*, уменьшать*,
        увеличивать*, перехожу, загадываю, называю, ограничусь, накинь, накиньте, хватит, хочу,
        буду, давай, давайте, choose*, pick*, switch*, change*, roll*, set, go with, going with""",
}
_OLD = ("с", "со", "from", "было", "были", "была")


def verb_in(saying: Saying, scene: Situation) -> tuple[Term, Force] | None:
    places = _places(scene, "dice") + _places(scene, "suit")
    here = any(
        id_ in places for term in saying.all("type", "place") for id_ in scene.stakes(term, saying)
    )
    about = here or any(id_ in places for id_ in scene.topic)
    counted = [
        term
        for term in saying.all("number", "count")
        if not (term.after and term.after.is_("unit", "figure"))
    ]
    signs = saying.all("suit", "suits") if _places(scene, "suit") else []
    if _places(scene, "dice"):
        amount = counted or saying.all("throw", "most") or here
        signs += saying.all("dice", "throw") if amount else []
        signs += (
            counted
            if about
            and saying.is_bare("number", "count", "pick", "not")
            and (here or saying.all("pick"))
            else []
        )
    if not signs:
        return None
    verbs = saying.all("pick", "record")
    stray = [term for term in saying.terms if term.is_verb and not term.tags]
    if not verbs and any(term.may_be("past") for term in stray):
        return signs[0], Force.TALK  # how the dice fell
    force = force_of((verbs or signs)[0], saying, Tense.FUTURE, Tense.YOURS)
    plain = saying.is_bare(
        "pick", "dice", "throw", "suit", "suits", "number", "count", "not", "instead", "oops"
    )
    sure = (
        (here and (verbs or not stray))
        or (plain and (about or saying.all("suit", "suits")))
        or (saying.all("suits") and not stray)
    )
    sure = sure and (counted or saying.all("suit", "throw", "most"))
    sure = sure and not _is_an_opinion(saying)
    return signs[0], Force.DOUBTED if force is Force.DONE and not sure else force


def read(act: Act, scene: Situation) -> list[Told]:
    sayings = [
        s
        for s in act.sayings
        if s is act.head or s.is_bare("number", "count", "dice", "suit", "pick", "not")
    ]
    key = "suit" if act.verb.is_("suit", "suits") else "dice"
    named = [
        id_
        for s in act.sayings
        for term in s.said("type", "place")
        for id_ in scene.stakes(term, s)
    ]
    places = _places(scene, key)
    places = [id_ for id_ in places if id_ in named] or places
    exact = [
        id_
        for s in sayings
        for term in s.all("place")
        for id_ in term.ids("place")
        if id_ in places
    ]
    place = scene.one("stake", act.head.text, exact or places)
    kinds = ("suit",) if key == "suit" else ("number", "count", "throw")
    terms = [
        term
        for s in sayings
        for term in s.all(*kinds)
        if not (term.after and term.after.is_("unit"))
    ]
    scene.use(*terms)
    terms = [term for term in terms if not (term.negated or term.follows(*_OLD))]
    if any(scene.others(saying) and saying.all("link") for saying in [act.head]):
        raise Unsettled("words", act.head.text)
    if key == "suit":
        suits = [suit for term in terms for suit in term.ids("suit")]
        return [{"choose": place, "suit": scene.one("suit", act.head.text, suits or SUITS)}]
    income = scene.state.boon(scene.state.territories[place]).income
    every = [str(n + 1) for n in range(income.most_dice if income else 0)]
    counts = [re.split(r"\D", term.text)[0] or str(term.number) for term in terms]
    counts = counts or (every[-1:] if act.head.said("most") else every)
    if not set(counts) <= set(every):
        counts = [scene.ask("dice", act.head.text, every)]
    return [{"choose": place, "dice": int(scene.one("dice", act.head.text, counts))}]


def _is_an_opinion(saying: Saying) -> bool:
    """«3 куба — это много», «черви — плохая масть»."""
    return any(term.word == "это" or not term.tags for term in saying.terms) and not saying.all(
        "pick", "record", "me"
    )


def _places(scene: Situation, key: str) -> list[str]:
    """The sender's territories that have this choice."""
    lands = (land for gang in scene.own for land in scene.state.land_of(gang))
    incomes = ((land.id, scene.state.boon(land).income) for land in lands)
    return [id_ for id_, i in incomes if i and (i.cards if key == "suit" else i.most_dice)]
