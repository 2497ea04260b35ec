"""«Вызываю Диму на шахту», «запишите меня на неразведанную»."""

from turnkeeper.underhive.model.stakes import UNEXPLORED
from turnkeeper.underhive.words.acts import Act, Force, Tense, force_of, tense_of
from turnkeeper.underhive.words.sayings import Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.terms import Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "challenge:verb": """вызывать*, вызвать*, челленджу, челенджу, челленджим, челленджат, чаленджу,
        претендовать*, заявляться*, заявиться*, записываться*, записаться*, вписываюсь, клеймлю,
        клеймим, столблю, столбим, застолблю, застолбить, бронирую, нападаю, нападаем, нападают,
        атакую, атакуем, атакуют, атакует, нападает, наезжаю, наезжаем, наезжают, challenge*,
        claim*, call out, calling out, calling you out, call you out, calls out,
        i'd like to challenge, would like to challenge, i'd like to claim, would like to claim,
        dibs, sign up, signing up""",
    "challenge:noun": """вызов, вызова, вызовы, вызовом, вызовов, заявка*, заявочка*, челлендж+,
        челендж+, чалендж+, чаллендж+, перчатку, стрелку, стрелу, предъява+, клейм, очередь*,
        gauntlet, consider yourself challenged, queue""",
    "issue": """беру, берем, кидать*, кинуть*, бросать*, бросить*, закидывать*, объявлять*,
        объявить*, подавать*, подать*, оставляю, отправляю, шлю, шлем, шлют, делаю, оформляю,
        забиваю, забиваем, встаю, встаем, встают, встает, становлюсь, ставлю, занимаю, выставляю,
        лови, ловите, держи, держите, получай, прими, примите, принимай, принимайте, летит, issue*,
        throw*, send*, join*""",
    # These claim neutral land. Said of held land, they may be no more than a threat.
    "claim": """встаю, встаем, встают, иду, идем, идут, идет, пойду, пойдем, схожу, беру, берем,
        берут, возьму, взять, занимаю, забиваю, хочу, хотим, хотят, выдвигаюсь, выдвигаемся,
        выдвигаются, отправляюсь, отправляются, лезу, заявляю, going for, go for, i'll take, want*,
        sign me up, sign us up""",
}


def verb_in(saying: Saying, scene: Situation) -> tuple[Term, Force] | None:
    for verb in saying.all("challenge:verb"):
        thing = verb.text.isascii() and verb.before and verb.before.is_("me:owner", "them:owner")
        if not thing and not (saying.all("meet") and verb.text.isascii()):
            wants = verb.may_be("INFN") and saying.said("claim") and scene.requested
            return verb, force_of(verb, saying, *([Tense.FUTURE] if wants else []))
    helpers = saying.all("issue", "record")
    for noun in saying.all("challenge"):
        if noun.negated:
            return noun, Force.TALK
        if helpers:
            done = (
                (Tense.YOURS,)
                if helpers[0].word.startswith(("лови", "держи", "пол", "при"))
                else ()
            )
            return noun, force_of(helpers[0], saying, *done)
        verbs = [
            term
            for term in saying.terms
            if term.is_verb and not term.is_("claim", "rescue", "filler")
        ]
        if not (verbs or saying.all("meet", "not")):
            old = (noun.before and noun.before.is_("me:owner", "them:owner")) or noun.follows(
                "за", "про"
            )
            heads_a_list = any(term.text == ":" for term in saying.terms)
            # «Заявку на переправу в топку» is no second claim.
            live = {c.stake for c in scene.state.challenges if c.by in scene.own}
            repeats = any(live.intersection(stakes) for _, stakes in scene.named_stakes([saying]))
            doubted = (old and not heads_a_list) or (repeats and not saying.is_bare("challenge"))
            doubted = doubted and not saying.mood
            return noun, Force.DOUBTED if doubted else force_of(noun, saying)
    stakes = [scene.stakes(term, saying) for term in saying.terms if scene.is_stake(term)]
    neutral = any(ids and not all(map(scene.state.holder_of, ids)) for ids in stakes)
    if saying.all("again") and _is_neutral_topic(scene) and saying.is_bare("again", "claim"):
        return saying.all("again")[0], force_of(saying.all("again")[0], saying)
    if _needs_no_verb(saying, scene):
        return saying.terms[0], force_of(saying.terms[0], saying)
    for verb in saying.all("claim", "record") if neutral and not saying.all("meet") else ():
        return verb, force_of(verb, saying, Tense.FUTURE)
    return None


def read(act: Act, scene: Situation) -> list[Told]:
    telling = act.telling(scene)
    named = scene.named_stakes(telling)
    if not named or len(named[0][1]) > 1:
        named = _from_the_banter(act, scene) or named
    telling = [s for s in act.sayings if s in telling or any(s is at for at, _ in named)]
    targets = [term for saying in telling for term in scene.others(saying)]
    if not (named or targets) and _is_of_other_things(act):
        return []
    _refuse_strangers(act, scene)
    entries, matched = [], set()
    for saying, stakes in named or [(act.head, _unnamed(act, scene, targets))]:
        near = scene.others(saying) or [
            term for s in telling if all(s is not at for at, _ in named) for term in scene.others(s)
        ]
        stake = _stake(act, scene, saying, stakes, [g for term in near for g in scene.gangs(term)])
        matched.add(scene.state.holder_of(stake))
        entries.append({"challenge": _challenger(telling, scene, saying, stake), "stake": stake})
    for term in targets:
        if not matched.intersection(scene.gangs(term)):
            raise Unsettled("holder", term.text)
    scene.use_things(telling)
    for saying, term in ((s, term) for s in telling for term in s.all("number", "count")):
        if term.number not in (len(entries), sum(at is saying for at, _ in named)) and not (
            term.after and term.after.is_("unit")
        ):
            raise Unsettled("number", term.text)
        scene.use(term)
    return entries


def is_old_news(act: Act, scene: Situation, force: Force) -> bool:
    """Whether it only speaks of a challenge that stands already."""
    if (tense_of(act.verb) is Tense.NOW and act.verb.is_("challenge:verb")) or act.head.all(
        "record"
    ):
        return False
    if any(tense_of(helper) is Tense.NOW for helper in act.head.all("issue")):
        return False
    named = scene.named_stakes(act.sayings)
    if (
        any(not term.tags for term in act.head.terms)
        and force is not Force.DONE
        and not act.head.all("issue")
    ):
        return False
    anew = force is Force.DONE  # «вызов Розам на руины», which the rules answer
    live = {
        c.stake
        for c in scene.state.challenges
        if c.against in scene.own or (c.by in scene.own and not anew)
    }
    old = bool(named) and all(live.intersection(stakes) for _, stakes in named)
    return old and not any(UNEXPLORED in stakes for _, stakes in named)


def _needs_no_verb(saying: Saying, scene: Situation) -> bool:
    """«Голики -> купол», or «и Оле за руины» just after a challenge."""
    named, first = scene.named_stakes([saying]), saying.terms[0]
    wanted = any(_may_want(scene, stake) for _, stakes in named for stake in stakes)
    if saying.mood or not wanted or not saying.is_bare() or saying.all("me:owner"):
        return False
    points = first.after is not None and first.after.text in (":", "-", "—", "–", "→", "=", ">")
    listed = first.is_("gang") and scene.is_own(first) and points and not scene.others(saying)[1:]
    mine = any(term.word in ("мне", "нам") for term in saying.all("me:object"))
    held = any(scene.state.holder_of(stake) for _, stakes in named for stake in stakes)
    asks = mine and not held and not scene.others(saying)  # «мне неразведанную»
    return bool(listed or asks or (scene.challenging and saying.all("and", "also")))


def _is_neutral_topic(scene: Situation) -> bool:
    return len(scene.topic) == 1 and not scene.state.holder_of(scene.topic[0])


def _from_the_banter(act: Act, scene: Situation) -> list[tuple[Saying, list[str]]]:
    """«Готовь притон, это вызов»: the one stake that is named anywhere near."""
    named = scene.named_stakes([saying for saying in act.sayings if not saying.all("not")])
    if len(named) == 1 and any(saying.said("quality:known") for saying in act.sayings):
        return [(named[0][0], [stake for stake in named[0][1] if stake != UNEXPLORED])]
    return named if len(named) == 1 else []


def _is_of_other_things(act: Act) -> bool:
    """«Вызываю такси»."""
    unknown = [term for term in act.head.terms if not term.tags]
    staked = any(term.follows("на", "за", "for") for term in unknown) or (
        len(act.sayings) > 1 and act.head is not act.sayings[0]
    )
    return bool(unknown) and not staked and not act.head.all("them", "me:object")


def _refuse_strangers(act: Act, scene: Situation) -> None:
    for term in act.head.terms:
        if not term.tags and term.grammar and "Name" in term.grammar[0] and term.text[0].isupper():
            scene.ask("name", term.text)


def _unnamed(act: Act, scene: Situation, targets: list[Term]) -> list[str]:
    """With no stake named: that of the talk just before, or all that the target holds."""
    state = scene.state
    if not targets and _is_neutral_topic(scene):
        return list(scene.topic)
    pointed = any(term.follows("на", "за", "for") for term in act.head.all("them:object"))
    if pointed and len(scene.topic) == 1 and _may_want(scene, scene.topic[0]):
        return list(scene.topic)
    gangs = [gang for term in targets for gang in scene.gangs(term)] or scene.hearers
    held = [id_ for id_ in (*state.territories, *state.captives) if state.holder_of(id_) in gangs]
    wanted = [id_ for id_ in held if _may_want(scene, id_)]
    if targets and wanted and all(saying.is_bare("challenge", "issue") for saying in act.sayings):
        return wanted
    return [scene.ask("stake", act.head.text, wanted)]


def _may_want(scene: Situation, stake: str) -> bool:
    captive = scene.state.captives.get(stake)
    return captive.gang in scene.own if captive else scene.state.holder_of(stake) not in scene.own


def _stake(
    act: Act, scene: Situation, saying: Saying, stakes: list[str], targets: list[str]
) -> str:
    state = scene.state
    if not stakes:
        raise Unsettled("no-stake", saying.text)
    if not targets and saying.all("them") and len(stakes) > 1:
        stakes = [s for s in stakes if state.holder_of(s) in scene.hearers] or stakes
    held = [stake for stake in stakes if not targets or state.holder_of(stake) in targets]
    wanted = [stake for stake in held if _may_want(scene, stake)]
    if not wanted:
        raise Unsettled("holder", saying.text)
    return scene.one("stake", saying.text, wanted)


def _challenger(telling: list[Saying], scene: Situation, saying: Saying, stake: str) -> str:
    """The sender's gang that is named with the stake, else the last that was named before it."""
    before = telling[: telling.index(saying)]
    named = scene.own_named([saying])
    named = named or next(filter(None, (scene.own_named([s]) for s in reversed(before))), [])
    named = named or scene.own_named(telling) or list(scene.subject)
    captive = scene.state.captives.get(stake)
    denied = [
        gang for s in telling for term in s.all("gang") if term.negated for gang in term.ids("gang")
    ]
    left = [captive.gang] if captive else [gang for gang in scene.own if gang not in denied]
    return scene.one("gang", saying.text, named or left)
