"""Who won: «вынес голиафов», «слил Лёхе шахту», «победа за мной», «купол наш»."""

from collections.abc import Sequence

from turnkeeper.inbox.nicknames import nicknames
from turnkeeper.inbox.words import spelling
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.words.acts import Tense, tense_of
from turnkeeper.underhive.words.sayings import Saying
from turnkeeper.underhive.words.situations import Situation
from turnkeeper.underhive.words.terms import NAMES, Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "result:win": """выиграть*, выйграл, выйграла, выйграли, победить*, затащить*, вытащил,
        вытащила, вывез, вывезла, вывезли, взять верх*, одержать*, отбиться*, был сильнее,
        была сильнее, были сильнее, оказался сильнее, оказалась сильнее, оказались сильнее, won,
        prevailed, came out on top""",
    "result:beat": """обыграть*, переиграть*, вынести*, разнести*, разбить*, разгромить*,
        раскатать*, укатать*, размотать*, размазать*, порвать*, одолеть*, побить*, уделать*,
        нагнуть*, отпинать*, отмудохать*, отметелить*, отлупить*, раздавить*, растоптать*, смять*,
        снести*, наказать*, навалять*, накостылять*, надрать*, вломить*, всыпать*, ушатать*,
        раскидать*, разобрать*, перестрелять*, расстрелять*, прогнать*, дожать*, уничтожить*,
        задавить*, хлопнуть*, beat, beaten, defeated, crushed, smashed, wrecked, stomped, destroyed,
        tabled, thrashed, trounced, routed""",
    "result:lose": """проиграть*, слить*, слиться*, продуть*, просрать*, профукать*, влететь*,
        отлететь*, огрести*, огреб, огребла, огребли, отхватить*, получил люлей, получила люлей,
        получил по щам, получил по шапке, лузнул, лузнула, лузнули, уйти ни с чем*, ушел ни с чем,
        ушла ни с чем, ушли ни с чем, потерпеть*, lost""",
    # These tell a result only with a stake.
    "result:take": """не отдал, не отдала, не отдали, забрать*, отжать*, захватить*, взять*,
        отобрать*, отнять*, отвоевать*, занять*, отбить*, отстоять*, защитить*, удержать*,
        сохранить*, спасти*, вызволить*, вернуть*, took, taken, seized, held, kept, defended,
        rescued, grabbed""",
    "result:cede": "потерять*, упустить*, лишиться*",
    "result:victory": """победа, победу, победой, победка, выигрыш, вин, победитель*,
        победительница, пользу, win, victory, winner, favour, favor""",
    "result:defeat": "поражение*, проигрыш*, луз, слив, проигравший, defeat, loss, loser",
    "result:draw": """ничья, вничью, ничью, ничьей, в ничью, разошлись миром, победила дружба,
        никто не выиграл, никто не победил, без победителя, победителя нет, draw, drew, drawn, tie,
        tied, stalemate""",
    "episode": """раунд*, ход, инициатива*, приоритет*, бросок*, ролл+, перестрелка*, рукопашка+,
        дуэль*, спор*, расстановка*, round, priority, initiative, roll, roll-off, bet""",
    "managed": "удалось, получилось, смог, смогла, смогли, сумел, сумела, сумели",
    "stays": """оставаться*, остаться*, уходить*, уйти*, переходить*, перейти*, доставаться*,
        достаться*, отходить*, отойти*, stay*, remain*, goes, went""",
    "home": """дома, домой, свободна, свободен, на свободу, на свободе, вернулась, вернулся,
        спасена, спасен, home""",
}
_NOUNS = ("result:victory", "result:defeat", "result:draw")
_PERSONS = (*NAMES, "me", "them")


def results_in(saying: Saying, scene: Situation) -> list[Term]:
    """Its words that tell how a game ended."""
    found = []
    for term in saying.all("result"):
        objects = [near for near in (term.before, term.after) if near]
        things = any(scene.is_stake(other) and not other.is_("prisoner") for other in saying.terms)
        fighters = [other for other in saying.all("fighter") if not scene.is_stake(other)]
        if term.is_(*_NOUNS):
            fits = not term.follows("за", "for", "to", "на", "до")
        elif not (_is_past(term) or _was_managed(term, saying)):
            fits = False
        elif any(map(_is_an_object, saying.all("episode"))):
            fits = False  # «инициативу выиграл я»
        elif term.is_("result:take", "result:cede"):
            it = any(near.word in ("ее", "его", "их", "it") for near in objects)
            kept = len(saying.terms) < 3 and term.word.startswith(
                ("отсто", "отби", "удерж", "защит")
            )
            fits = (
                bool(things or it or kept or saying.all("game"))
                and not fighters
                and not saying.all("fate:taken")[1:]
            )
            fits = fits and not any(other.word.endswith("плен") for other in saying.terms)
        else:
            counts = any(
                b.number is not None and not (b.after and b.after.is_("unit", "figure"))
                for b in objects[-1:]
            )
            fits = not (term.after and term.after in fighters) and not (
                counts and not term.is_("result:win")
            )
            fits = fits and not (term.word == "lost" and saying.all("not"))
        if fits:
            found.append(term)
    return found


def winner_of(head: Sequence[Saying], scene: Situation, me: str, gangs: Sequence[str]) -> str:
    """A gang or `draw`, or nothing if it is not said. Raises Unsettled."""
    firm, weak, vague = set[str](), set[str](), ""
    for saying in head:
        for term in results_in(saying, scene):
            verdict = "" if term.negated else _verdict(term, saying, head, scene, me, gangs)
            (weak if term.is_("result:take") else firm).add(verdict)
            vague = vague or ("" if verdict else saying.text)
        weak.add(_holder(saying, scene, me, gangs))
    said = (firm | (weak if DRAW not in firm else set())) - {""}
    if len(said) == 1:
        return said.pop()
    if said or (vague and len(gangs) == 2):
        return scene.ask("winner", vague or head[0].text, [*gangs, DRAW])
    return ""


def tells_the_holder(saying: Saying, scene: Situation) -> bool:
    """«Купол наш», «руины остаются у меня»."""
    stakes = [term for term in saying.terms if scene.is_stake(term)]
    if not stakes or stakes[0].follows("за", "на", "for") or saying.all("not"):
        return False
    return saying.is_bare("stays", "home") and bool(saying.all("stays", "home", *_PERSONS))


def is_subject(term: Term, verb: Term, scene: Situation) -> bool:
    """Whether a Russian name is in the case, the number and the gender to do what the verb says."""
    if term.is_("player"):
        player = scene.state.gangs[term.ids("player")[0]].player
        return term.word in (*spelling(player).split(), spelling(player), *nicknames(player))
    if verb.may_be("past", "plur"):
        return term.may_be("nomn", "plur") or (not term.grammar and term.word[-1] in "ыи")
    genders = [gender for gender in ("masc", "femn", "neut") if verb.may_be("past", gender)]
    return any(term.may_be("nomn", "sing", gender) for gender in genders)


def _is_an_object(term: Term) -> bool:
    lead = term.before
    while lead and (
        lead.is_("nth", "number", "count") or lead.may_be("ADJF") or lead.word == "the"
    ):
        lead = lead.before
    return not (lead and lead.is_("link"))


def _was_managed(verb: Term, saying: Saying) -> bool:
    """«Удалось отбиться». With a person in it, the dative would be taken for an object."""
    people = [
        t
        for t in saying.all(*_PERSONS)
        if t.may_be("datv") and not (t.before and t.before.is_("link"))
    ]
    return verb.may_be("INFN") and bool(saying.said("managed")) and not people


def _is_past(verb: Term) -> bool:
    if verb.text.isascii():
        return tense_of(verb) is not Tense.FUTURE
    return verb.may_be("past") or (not verb.grammar and verb.word.rstrip("аи").endswith("л"))


def _side(term: Term, scene: Situation, me: str, gangs: Sequence[str]) -> str:
    if term.is_("me") or scene.is_own(term):
        return me
    meant = [g for g in gangs if g != me and (term.is_("them") or g in scene.gangs(term))]
    return meant[0] if len(meant) == 1 else ""


def _other(gang: str, gangs: Sequence[str]) -> str:
    return next(other for other in gangs if other != gang) if gang and len(gangs) == 2 else ""


def _verdict(
    word: Term,
    saying: Saying,
    head: Sequence[Saying],
    scene: Situation,
    me: str,
    gangs: Sequence[str],
) -> str:
    if word.is_("result:draw"):
        return DRAW
    won = word.is_("result:win", "result:beat", "result:take", "result:victory")
    if word.word.startswith(("одерж", "потерп")) or not word.is_(*_NOUNS):
        doer = _english_doer if word.text.isascii() else _russian_doer
        gang, target = doer(word, saying, head, scene, me, gangs)
    elif any(term.word.startswith(("одерж", "потерп")) for term in saying.terms):
        return ""
    else:
        gang, target = _owner(word, scene, me, gangs), ""
    if word.may_be("PRTS") and not word.may_be("VERB"):  # «руины отбиты», «голиафы разбиты»
        if word.is_("result:win", "result:lose") and not any(
            t.may_be("ablt") and not t.follows("с", "со") for t in scene.others(saying)
        ):
            return me if won else _other(me, gangs)
        return me if word.is_("result:take") and not scene.others(saying) else ""
    return gang if won else _other(gang, gangs) or (target if gang else "")


def _owner(noun: Term, scene: Situation, me: str, gangs: Sequence[str]) -> str:
    """Whose victory or defeat it is."""
    before, after = noun.before, noun.after
    while (before and before.is_("mark")) or (before and before.may_be("ADJF") and not before.tags):
        before = before.before
    while after and (
        after.is_("mark", "filler")
        or after.word
        in ("за", "у", "for", "of", "the", "goes", "to", "досталась", "осталась", "ушла")
    ):
        if after.word == "to" and noun.is_("result:defeat"):
            break
        after = after.after
    figures = after and after.after and after.after.is_("figure") and after.follows("у")
    if after and after.is_(*_PERSONS) and not figures:
        return _side(after, scene, me, gangs)
    if (
        before
        and before.is_(*_PERSONS)
        and not before.follows("с", "со", "против", "vs", "against", "with")
    ):
        return _side(before, scene, me, gangs)
    unknown = after is not None and not after.tags and after.text[0].isupper()
    return "" if unknown or noun.word.startswith(("победител", "winner", "польз")) else me


def _russian_doer(
    verb: Term,
    saying: Saying,
    head: Sequence[Saying],
    scene: Situation,
    me: str,
    gangs: Sequence[str],
) -> tuple[str, str]:
    """The gang that the verb is said of, and the one that it is done to."""
    doers, targets = set(), set()
    place = saying.terms.index
    for term in saying.all(*_PERSONS):
        side, first = _side(term, scene, me, gangs), place(term) < place(verb)
        governed = (term.before is not None and term.before.is_("link")) or term.follows(
            "с", "со", "против", "у"
        )
        ahead = term.after is not None and (term.after.is_("figure") or scene.is_stake(term.after))
        if term.is_("whose", "me:owner", "them:owner") or (
            term.word in ("его", "ее", "их") and (ahead or verb.is_("result:take"))
        ):
            continue
        if governed:
            if (
                term.follows("у", "от")
                and abs(place(term) - place(verb)) < 4
                and not (term.after and term.after.is_("figure"))
            ):
                targets.add(side)
        elif term.is_("me:subject", "them:subject") or (scene.is_own(term) and term.may_be("ablt")):
            doers.add(side)
        elif term.is_("me", "them") or not (is_subject(term, verb, scene) or term.text.isascii()):
            targets.add(side)
        elif (
            first
            or scene.is_own(term)
            or not (term.may_be("accs") or term.text.isascii())
            or term.is_("player")
        ):
            doers.add(side)
        elif verb.is_("result:beat") or verb.word.startswith("побед"):
            agreed = saying.all("me:subject", "me:object") or scene.own_named([saying])
            if not agreed and (verb.is_("result:beat") or not verb.may_be("past", "plur")):
                return "", ""  # «обыграл Тихий Ток» reads both ways
            (doers if not doers else targets).add(side)
        else:
            doers.add(side)
    target = next(iter(targets - doers), "")
    if doers:
        return (doers.pop() if len(doers) == 1 else ""), target
    if targets == {me}:
        return _other(me, gangs), me
    return ("" if _may_be_anothers(verb, saying, head, scene, bool(targets)) else me), target


def _may_be_anothers(
    verb: Term, saying: Saying, head: Sequence[Saying], scene: Situation, has_object: bool
) -> bool:
    """A verb with no subject is the sender's, unless its form or its sentence says otherwise."""
    if scene.gender and verb.may_be("past", "sing") and not verb.may_be("past", scene.gender):
        return True
    if verb.may_be("past", "plur") and verb.is_("result:beat", "result:take") and not has_object:
        return True  # «разнесли в хлам» is said by both sides
    strangers = [
        term for term in saying.terms if not term.tags and term.text[0].isupper() and term.before
    ]
    earlier = [s for s in head[: head.index(saying)] if s.sentence == saying.sentence]
    for other in reversed(earlier):
        if other.all("me:subject"):
            break
        named = [
            term for term in scene.others(other) if not (term.before and term.before.is_("link"))
        ]
        if any(term.is_verb for term in other.terms) and any(
            is_subject(b, verb, scene) for b in named
        ):
            return True
    return bool(strangers) and not has_object


def _english_doer(
    verb: Term,
    saying: Saying,
    head: Sequence[Saying],
    scene: Situation,
    me: str,
    gangs: Sequence[str],
) -> tuple[str, str]:
    before, passive = verb.before, False
    while before and not before.is_(*_PERSONS, "and", "played", "mark", "link"):
        passive |= before.word in ("got", "was", "were", "been")
        before = before.before
    later = [b for b in saying.terms[saying.terms.index(verb) :] if b.is_(*NAMES, "me:object")]
    target = _side(later[0], scene, me, gangs) if later else ""
    if later and later[0].follows("by"):
        return target, ""
    if before and before.is_(*_PERSONS):
        led = before.follows("against", "vs", "with", "played", "fought")
        gang = "" if led else _side(before, scene, me, gangs)
    else:
        named = [
            term
            for s in head[: head.index(saying)]
            if s.sentence == saying.sentence
            for term in s.terms[:2]
        ]
        anothers = any(
            term.is_(*NAMES)
            and not scene.is_own(term)
            and not term.follows("played", "fought", "against", "vs")
            for term in named
        )
        gang = _other(me, gangs) if target == me else "" if anothers else me
    return (_other(gang, gangs), gang) if passive else (gang, target)


def _holder(saying: Saying, scene: Situation, me: str, gangs: Sequence[str]) -> str:
    if not tells_the_holder(saying, scene):
        return ""
    stake = next(term for term in saying.terms if scene.is_stake(term))
    if saying.all("home") and scene.captives(stake):
        return scene.state.captives[scene.captives(stake)[0]].gang
    after = [term for term in saying.terms[saying.terms.index(stake) :] if term.is_(*_PERSONS)]
    leaves = any(term.word.startswith(("у", "пере", "от")) for term in saying.all("stays"))
    if not after or after[0].follows("от", "с", "со", "против", "vs", "against", "with", "from"):
        return ""
    if not (
        saying.all("stays")
        or after[0].is_("me", "them")
        or after[0].follows("у", "за")
        or after[0].is_("whose")
    ):
        return ""
    return "" if leaves and after[0].follows("у") else _side(after[0], scene, me, gangs)
