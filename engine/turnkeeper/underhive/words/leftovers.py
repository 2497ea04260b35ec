"""What no entry has explained. It is talk only if it cannot be an entry that was missed."""

import re
from collections.abc import Sequence

from turnkeeper.inbox.words import spelling
from turnkeeper.underhive.words.acts import Tense, tense_of
from turnkeeper.underhive.words.sayings import Mood, Saying
from turnkeeper.underhive.words.situations import Situation
from turnkeeper.underhive.words.terms import NAMES, Term

_VERBS = ("concede:gift", "challenge:verb", "withdraw:sure", "concede:sure", "unfought")
_ME = ("меня", "нас", "me up", "us up")
_BECOMES = ("стал", "теперь", "повы", "нов", "now", "new", "promot", "became")


def refuse_leftovers(
    sayings: Sequence[Saying],
    scene: Situation,
    stakes: set[str],
    reports: bool,
    entries: bool,
    fought: bool = False,
) -> None:
    """`stakes` are those of the message's entries, and `reports` is whether one is a report."""
    for saying in sayings:
        left = [term for term in saying.terms if term not in scene.used]
        things = [
            term
            for term in left
            if scene.is_stake(term)
            and not term.negated
            and not stakes.intersection(scene.stakes(term, saying))
        ]
        if saying.mood:
            wanted = saying.mood is Mood.ASKED or saying.is_half_meant
            unreal = any(other.all("if", "would", "recall") for other in sayings)
            wanted = wanted or (not unreal and any(other.all("record") for other in sayings))
            asks = saying.all("me:object") or any(other.all("record") for other in sayings)
            missed = wanted and things and asks and not saying.all("wh", "meet")
        else:
            missed = (
                (things and _may_be_an_order(saying, sayings, things, scene))
                or (reports and _is_part_of_a_report(left, saying, fought))
                or _is_a_choice(left, saying)
                or _is_an_affair(saying)
                or (not entries and _is_a_score(saying))
                or (any(term.is_(*_VERBS) for term in left) and not saying.all("not", "meet"))
                or (not entries and _has_a_sign(left, saying, sayings, scene))
                or (not entries and _lacks_its_object(saying, scene))
                or _is_of_the_roster(left, saying, sayings, scene, entries)
            )
        if missed or _is_a_plea(saying) or (reports and _goes_on(left, saying, sayings, fought)):
            scene.ask("words", saying.text)
    if sayings and not entries and _is_an_echo(sayings, scene):
        scene.ask("words", sayings[0].text)


def _is_an_echo(sayings: Sequence[Saying], scene: Situation) -> bool:
    """«+1» or «я тоже» after an entry, and «да» to «сдаёшь руины?»."""
    first = sayings[0]
    joins = first.text in ("+", "+1") or (
        first.all("again", "also") and first.is_bare("again", "claim")
    )
    agrees = first.terms[0].is_("yes") and not any(saying.all("not") for saying in sayings)
    return not first.mood and bool((joins and scene.topic) or (agrees and scene.prompted))


def _is_an_affair(saying: Saying) -> bool:
    """«Выхожу из кампании», «запиши мне штраф»."""
    affairs = saying.said("affair")
    return any(term.may_be("1per") for term in affairs) or bool(
        affairs and saying.all("record", "me")
    )


def _is_a_plea(saying: Saying) -> bool:
    """«Можно продлить срок?» waits for a ruling, so it counts even as a question."""
    pleas = [term for term in saying.said("plea") if not term.may_be("past")]
    return bool(pleas) and saying.mood is not Mood.RECALLED and not saying.all("wh", "if")


def _goes_on(left: list[Term], saying: Saying, sayings: Sequence[Saying], fought: bool) -> bool:
    """«Воск умер, но док откачал», «взял в плен и продал», «выиграл, а потом и вторую»."""
    if saying.mood in (Mood.ASKED, Mood.RECALLED) or saying.all("if", "would", "meet"):
        return False
    earlier = sayings[: sayings.index(saying) + 1]
    fated = [s for s in earlier if s.said("fate", "prisoner") and s.all("fighter")]
    done = [term for term in left if not term.negated and tense_of(term) is Tense.PAST]
    turns = saying.contrary and any(s.sentence == saying.sentence for s in fated if s is not saying)
    later = saying.mood and saying.is_bare("hedge", "nth", "game", "result")
    return bool(
        (turns and any(term.is_verb and not term.is_("filler", "result") for term in done))
        or (fated and any(term.is_("reprieve") and not term.negated for term in left))
        or (fated and any(term.is_("dispose") for term in done))
        or (fought and saying.all("twice") and saying.all("result", "played"))
        or (fought and later and (saying.all("nth:2") or any(t.is_("result") for t in done)))
    )


def _lacks_its_object(saying: Saying, scene: Situation) -> bool:
    """«Запиши меня», «иду на Кувалд»."""
    enlists = saying.said("record", "claim") and saying.is_bare("claim")
    rivals = [term for term in scene.others(saying) if term.follows("на", "против", "after")]
    return bool(enlists and (rivals or any(t.word.endswith(_ME) for t in saying.terms)))


def _is_of_the_roster(
    left: list[Term], saying: Saying, sayings: Sequence[Saying], scene: Situation, entries: bool
) -> bool:
    """Champions give slots, so it matters who is hired, promoted, fit again or alive after all."""
    own = [fighter for gang in scene.own for fighter in scene.state.gangs[gang].fighters]
    named = [f for f in own if any(f.name in term.ids("fighter") for term in left)]
    dead = {spelling(fighter.name) for fighter in own if fighter.status == "dead"}
    roles = [term for term in left if term.is_("role") and not term.negated]
    bought = any(tense_of(term) is Tense.PAST for s in sayings for term in s.said("shopping"))
    becomes = any(term.word.startswith(_BECOMES) for term in saying.terms)
    remains = any(term.word.startswith(("остал", "left")) for term in saying.terms)
    return bool(
        (named and roles and becomes)
        or (saying.said("reprieve") and any(term.word in dead for term in left))
        or (
            not entries
            and bought
            and saying.all("shopping")
            and roles
            and not roles[0].follows("для", "for")
        )
        or (not entries and bought and remains and any(map(is_amount, left)))
        or (any(term.is_("fate:recovered") and not term.negated for term in left) and not entries)
    )


def _is_a_score(saying: Saying) -> bool:
    """«Свечники 3:1 Розы»."""
    is_scored = re.search(r"(?<![\d:])\d ?[:-] ?\d(?!\d)", saying.text)
    return bool(is_scored) and (
        len(saying.all(*NAMES, "me")) > 1
        or bool(saying.all(*NAMES, "me") and saying.is_bare("number", "clock"))
    )


def is_amount(term: Term) -> bool:
    timed = term.follows("в", "к", "через", "at") and (term.number or 0) < 25
    return (
        term.is_("number")
        and not term.negated
        and not timed
        and not (term.after and term.after.is_("unit"))
    )


def _is_a_choice(left: list[Term], saying: Saying) -> bool:
    """Of a holder to be, or one that lacks its value."""
    suits = [term for term in left if term.is_("suit", "suits")]
    dice = any(term.is_("dice", "throw") for term in left) and saying.all(
        "number", "count", "throw"
    )
    chooses = any(tense_of(verb) is Tense.NOW for verb in saying.said("pick", "record"))
    return bool(((suits or dice) and chooses) or (saying.all("suits") and len(suits) > 1))


def _is_part_of_a_report(left: list[Term], saying: Saying, fought: bool) -> bool:
    named = any(term.is_("fighter") for term in left)
    harmless = saying.all("shopping") or any(
        term.follows("за", "для", "for") for term in saying.all("fighter")
    )
    priced = saying.all("shopping") and not saying.all("figure")
    spelt = any(term.may_be("NUMR") and not term.tags for term in left) and saying.all("figure")
    counted = any(
        term.is_("count") and not (term.after and term.after.is_("unit")) for term in left
    )
    lost = counted and (saying.all("loss", "fate") or (fought and not saying.all("shopping")))
    others = fought and any(term.is_(*NAMES, "crowd", "friendly") for term in left)
    return bool(
        (any(map(is_amount, left)) and not priced)
        or (
            any(term.is_("fate") and not term.is_("result") for term in left)
            and not saying.all("not", "without")
        )
        or (named and (fought or saying.all("loss")) and not harmless)
        or spelt
        or lost
        or others
    )


def _may_be_an_order(
    saying: Saying, sayings: Sequence[Saying], things: list[Term], scene: Situation
) -> bool:
    state = scene.state
    named = [stake for term in things for stake in scene.stakes(term, saying)]
    if scene.requested or scene.challenging:
        return True
    if not any(term.is_("type", "place", "unexplored", "neutral", "fighter") for term in things):
        return bool(saying.all("challenge", "issue", "claim", "dispose", "move", "record"))
    live = any(
        c.stake in named and {c.by, c.against}.intersection(scene.own) for c in state.challenges
    )
    if saying.all("not") and not saying.all("challenge"):
        return live and not any(
            tense_of(term) is Tense.YOURS for term in saying.terms if term.is_verb
        )
    sentence = [other for other in sayings if other.sentence == saying.sentence]
    if live and any(other.all("meet", "clock") for other in sentence):
        return False  # they are fixing a day
    tenses = {tense_of(term) for term in saying.terms if term.is_verb}
    kept = any(id_ in state.captives and state.holder_of(id_) in scene.own for id_ in named)
    if kept and not any(
        term.may_be("nomn") or term.may_be("accs") or not term.grammar for term in things
    ):
        return bool(saying.all("dispose", "move", "ransom"))
    if kept and (Tense.YOURS not in tenses or saying.all("concede")):
        return True
    neutral = [stake for stake in named if not state.holder_of(stake)]
    if saying.all("meet") and neutral and not live:
        return True  # «го на неразведанную»: others' claims do not make it theirs
    if saying.all("meet") and any(term.follows("за", "for") for term in things):
        return not live and not any(c.stake in named for c in state.challenges)  # «го за шахту»
    if Tense.YOURS in tenses or saying.all("meet"):
        return bool(saying.all("challenge") and not saying.all("meet"))
    return True


def _has_a_sign(
    left: list[Term], saying: Saying, sayings: Sequence[Saying], scene: Situation
) -> bool:
    """Something of the game that is no stake: a verb, a row of numbers, a suit, a game gone by."""
    if saying.all("not", "meet") and not saying.all("figure"):
        return False
    numbers = [
        term
        for other in sayings
        for term in other.terms
        if is_amount(term) and term not in scene.used
    ]
    asks = any(other.all("record", "oops", "wrong") and not other.mood for other in sayings)
    has_issued = any(challenge.by in scene.own for challenge in scene.state.challenges)
    people = saying.all(*NAMES, "them:object")
    past = any(term.is_verb and term.may_be("past") for term in left)
    return bool(
        (
            any(term.is_("challenge:noun") for term in left)
            and (people or saying.all("issue", "record", "me", "own") or has_issued)
        )
        or (
            len(numbers) > 2
            and any(term in numbers for term in left)
            and saying.is_bare("number", "update", "figure")
        )
        or (
            saying.all("figure")
            and any(term in numbers for term in left)
            and not saying.all("price")
        )
        or (sum((term.number or 0) > 99 for term in left) > 1 and saying.is_bare("number"))
        or (past and saying.all("ransom"))
        or (
            any(term.is_("fighter") and not scene.is_stake(term) for term in left)
            and any(s.said("loss", "fate") for s in sayings if s.sentence == saying.sentence)
        )
        or (saying.all("result", "played") and asks)
        or (saying.all("played") and saying.is_bare("played", "day", "game"))
        or (saying.all("figure", "update", "suits", "dice") and asks)
        or (saying.all("figure", "update") and past and not saying.all("was", "price"))
        or (past and saying.all("day", "friendly", "game") and scene.others(saying))
    )
