"""«Отзываю вызов на руины», «вычеркните меня из очереди»."""

from turnkeeper.underhive.words.acts import Act, Force, Tense, challenge_meant, force_of, request
from turnkeeper.underhive.words.sayings import Saying
from turnkeeper.underhive.words.situations import Situation, Told
from turnkeeper.underhive.words.terms import Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "withdraw:sure": """отзывать*, отозвать*, отзыв, снимаюсь, снимаемся, снимаются, выписываюсь,
        withdraw*, withdrew, withdrawn, withdrawal, retract*, rescind*""",
    "withdraw:plain": """снимать*, снять*, отменять*, отменить*, отменяется, отменяются, снимается,
        отмена, отбой, пас, пасую, убирать*, убрать*, вычеркивать*, вычеркнуть*, аннулировать*,
        удалять*, удалить*, отказываться*, выпишите, выпиши, отписываюсь, больше не претендую,
        больше не претендуем, больше не претендуют, cancel*, cancelled, cancelling, drop*, remove*,
        scrap*, call off, calling off, take me off, take us off, take back, taking back, pull out,
        pulling out, pull*""",
    "withdraw:weak": "забирать*, беру, выходить*, уходить*, покидаю, leave*",
    "back": "назад, обратно, back",
    "every": "оба, обе, все вызовы, все свои вызовы, все мои вызовы, все заявки, both, all my",
}


def verb_in(saying: Saying, scene: Situation) -> tuple[Term, Force] | None:
    noun, stake = saying.all("challenge", "every"), any(map(scene.is_stake, saying.terms))
    live = any(challenge.by in scene.own for challenge in scene.state.challenges)
    for verb in saying.all("withdraw"):
        if verb.is_("withdraw:weak"):
            fits = bool(noun) and (
                bool(saying.all("back")) or (verb.may_be("1per") and not verb.is_("issue"))
            )
        elif _defends(saying, scene):
            fits = False
        else:
            alone = verb.is_("withdraw:sure") and saying.is_bare("withdraw", "oops")
            fits = bool(noun) or stake or alone
        force = force_of(verb, saying, Tense.PAST, *(request(verb, saying) if live else ()))
        if fits:
            return verb, force
        if live and verb.is_("withdraw:plain") and saying.is_bare("withdraw", "oops") and not stake:
            return verb, Force.DOUBTED if force is Force.DONE else force
    return None


def read(act: Act, scene: Situation) -> list[Told]:
    live = [challenge for challenge in scene.state.challenges if challenge.by in scene.own]
    return [{"withdraw": c.by, "stake": c.stake} for c in challenge_meant(act, scene, live)]


def _defends(saying: Saying, scene: Situation) -> bool:
    """«Отказываюсь от руин» is a concession if the ruins are the sender's."""
    named = scene.named_stakes([saying])
    holders = {scene.state.holder_of(stake) for _, stakes in named for stake in stakes}
    return bool(holders) and holders <= set(scene.own)
