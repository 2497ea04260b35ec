"""«Забирай руины без боя», «пишите мне автопроигрыш»."""

from turnkeeper.underhive.words.acts import (
    Act,
    Force,
    Tense,
    challenge_meant,
    force_of,
    request,
    tense_of,
)
from turnkeeper.underhive.words.sayings import Saying
from turnkeeper.underhive.words.situations import Situation, Told
from turnkeeper.underhive.words.terms import Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "concede:sure": """уступать*, уступить*, капитулировать*, капитуляция, автопроигрыш+, автолуз+,
        автослив+, автопоражение+, техлуз+, техпоражение+, техничка+, технарь+,
        технический поражение*, тех поражение, технический проигрыш*, неявку, concede*, concession,
        forfeit*, yield*, surrender*, auto loss, auto-loss, autoloss""",
    "concede:plain": """сливаюсь, сливаю, сливаемся, сдавать*, сдать*, сдаваться*, отдавать*,
        отдать*, дарю, дарим, отказываться*, отклоняю, give up, giving up, gives up, hand over,
        handing over, decline*""",
    "concede:gift": """автопобеда+, автовин+, автовыигрыш+, технический победа*, техпобеда+,
        auto win, auto-win, walkover""",
    "concede:take": """забирай, забирайте, бери, берите, забирает, забирают, владей,
        можешь забирать, можешь забрать, take, you can have""",
    "unfought": """без боя, без игры, без драки, без сопротивления, не играя, without a fight,
        without a game, without playing, no contest""",
    "unwilling": """не играю, не потяну, играть не смогу, не смогу сыграть, играть некем, пас,
        пасую, играть не буду, не буду играть, играть не будем, не будем играть, защищать не буду,
        не буду защищать, защищаться не буду, не буду защищаться, не защищаю, драться не буду,
        не буду драться, биться не буду, не принимаю, won't defend, not defending""",
    "dare": """попробуй, попробуйте, рискни, приходи, приди, сначала, сможешь, осмелишься,
        только через, фиг, хрен, ага щас, размечтался, размечталась, try, come and, dare""",
}


def verb_in(saying: Saying, scene: Situation) -> tuple[Term, Force] | None:
    state = scene.state
    queue = {c.stake for gang in scene.own for c in state.queue(gang)}
    named = {stake for _, stakes in scene.named_stakes([saying]) for stake in stakes}
    own = any(state.holder_of(stake) in scene.own for stake in named)
    unfought = bool(saying.all("unfought"))
    for verb in saying.all("concede"):
        bare = bool(queue) and saying.is_bare("concede", "unfought", "challenge", "unwilling")
        if not (own or bare or unfought or (verb.is_("concede:sure", "concede:gift") and queue)):
            continue
        if named and named <= state.captives.keys() and not (named & queue or unfought):
            continue  # with no rescue to concede, it is about the captive
        asks = [Tense.YOURS] if verb.is_("concede:take") else request(verb, saying)
        force = force_of(verb, saying, *asks)
        if tense_of(verb) is Tense.PAST and unfought and not saying.all("not") and not saying.mood:
            force = Force.DONE
        sure = unfought or (verb.is_("concede:sure") and (own or bare)) or bool(named & queue)
        mine = bool(saying.all("me:object"))
        sure = sure or (verb.is_("concede:sure") and mine) or verb.is_("concede:gift")
        blames = (
            verb.is_("concede:sure")
            and not verb.is_verb
            and saying.all("them", "player")
            and not mine
        )
        blames = blames or (
            verb.is_("concede:gift") and (mine or not (scene.others(saying) or saying.all("them")))
        )
        if force is Force.DONE and (not sure or saying.all("dare") or blames):
            force = Force.DOUBTED
        return verb, force
    for noun in (
        saying.all("result:victory", "result:defeat") if queue and saying.all("record") else ()
    ):
        return noun, Force.DONE if unfought and not saying.mood else Force.DOUBTED
    yours = saying.all("them:owner") if named & queue and saying.is_bare("unfought") else []
    for term in [*saying.all("unfought"), *yours, *saying.all("unwilling")] if queue else ():
        force = force_of(term, saying, *Tense) if not saying.all("not") else Force.TALK
        sure = term.is_("unfought") and bool(named & queue) and bool(yours)
        return term, Force.DOUBTED if force is Force.DONE and not sure else force
    return None


def read(act: Act, scene: Situation) -> list[Told]:
    state, entries = scene.state, []
    live = [challenge for gang in scene.own for challenge in state.queue(gang)]
    if any(saying.all("dare") for saying in act.sayings):
        scene.ask("meant", act.head.text)
    for challenge in challenge_meant(act, scene, live):
        first = next(c for c in live if c.stake == challenge.stake)
        to = {} if challenge is first else {"to": challenge.by}
        entries.append({"concede": challenge.against, "stake": challenge.stake} | to)
    return entries
