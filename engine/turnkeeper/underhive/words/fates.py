"""What a battle did to fighters: «Малой погиб», «взяла в плен Щенка», «вывел троих»."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from turnkeeper.core.names import fold
from turnkeeper.underhive.words.sayings import Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.strangers import has_a_strange_verb
from turnkeeper.underhive.words.terms import Term
from turnkeeper.underhive.words.vocabulary import Words

WORDS: Words = {
    "fate:dead": """килл+, кил, киллов, фраг+, помер, померла, откис, откисла, на кладбище,
        погибнуть*, убить*, убитый*, умереть*, помереть*, сдохнуть*, скончаться*, мертв, мертва,
        мертвы, мертвый*, труп*, смерть*, гибель, насмерть, насовсем, наглухо, откинулся,
        откинулась, отъехал, отъехала, грохнул*, грохнули, завалил*, завалили, прикончить*,
        хоронить*, похоронить*, рип, двухсотый, kill*, dead, died, dies, death*, rip, slain""",
    "fate:recovery": """рекавери, рекавер+, рековери, рекаверри, рекавэри, реквери, в реке, в реку,
        в реках, реке, рековер+, река, рек, ранен, ранена, ранены, раненые, ранили, лазарет*,
        больничка*, больничный, госпиталь*, лечение*, лечится, лечатся, отлеживается, отлеживаются,
        восстановление*, восстанавливается, пропускает бой, пропускает следующий бой, пропустит бой,
        recovery, recovering, injured, wounded""",
    "fate:recovered": """из рекавери, из recovery, из лазарета, из больнички, с больничного,
        выздороветь*, вылечиться*, поправиться*, оклематься*, снова в строю, вернулся в строй,
        вернулась в строй, вернулись в строй, recovered, out of recovery, back from recovery""",
    "fate:taken": """плен, плену, плена, в плен, пленить*, пленен, пленена, захватить*, захват,
        захвачено, утащить*, уволочь*, сцапать*, схватить*, повязать*, скрутить*, заарканить*,
        похитить*, capture*, taken captive, taken prisoner""",
    "fate:maimed": "покалечен, покалечена, покалечены, искалечен, искалечена, maimed",
    "fate:dismissed": "уволить*, выгнать*, dismiss*, fired",
    "befell": """попасть*, угодить*, оказаться*, уехать*, отправиться*, улететь*, слечь*, лечь*,
        лежать*, сидеть*, выйти*, вернуться*, загреметь*, словить*, выкинуть*, помянуть*, ended up,
        rolled""",
    "loss": "потерять*, терять*, потеря*, минус, lost, losses, casualties, 💀, ☠, ⚰, 🪦",
    "reprieve": """жив, жива, живой, живая, выжить*, откачать*, воскреснуть*, обошлось, сбежать*,
        alive, survive*, escape*""",
    "enemy": "враг*, противник*, соперник*, вражеский*, чужой*, оппонент*, enemy*, opponent*",
    "holdings": """территории:, мои территории, терры:, владения, territories:, my territories,
        holdings""",
}


def read_fates(sayings: Sequence[Saying], scene: Situation, me: str, gangs: Sequence[str]) -> Told:
    """By gang. `gangs` are those of the battle, or the sender's alone."""
    reports: Told = {}
    for _, group in groupby((s for s in sayings if not s.mood), lambda saying: saying.sentence):
        sentence = list(group)
        told: dict[str, int] = {}
        for term, saying, fate in _fighters(sentence, scene):
            gang, key, value = _fate(term, saying, fate, sentence, scene, me, gangs)
            listed = reports.setdefault(gang, {}).setdefault(key, [])
            listed += [] if value in listed else [value]
            told[fate] = told.get(fate, 0) + 1
            scene.use(term)
        for saying in sentence:
            tallies = _tallies(saying, sentence, scene, told) if len(gangs) > 1 else {}
            if tallies:
                reports.setdefault(me, {}).update(tallies)
            _account(saying, scene, told)
    return reports


def holdings_in(sayings: Sequence[Saying], scene: Situation) -> tuple[Told, list[Saying]]:
    """«Территории: Поселение, Кабак», and the clauses that are no part of that list."""
    for n, first in enumerate(sayings):
        if first.all("holdings"):
            listed = [s for s in sayings[n:] if s.sentence == first.sentence]
            names = []
            for term in (term for saying in listed for term in saying.all("type", "place")):
                type_ = scene.state.rules.territories.get(term.ids("type", "place")[0])
                language = "en" if term.text.isascii() else "ru"
                if type_ and not term.is_("place"):
                    names.append(type_.name.spoken(language))
                else:
                    names.append(term.ids("place")[0])
            return {"territories": names}, [s for s in sayings if s not in listed]
    return {}, list(sayings)


def _fates(saying: Saying) -> list[Term]:
    taken = saying.all("prisoner") if saying.all("fighter", "number", "count", "not") else []
    found = [term for term in saying.terms if term.is_("fate") or term in taken]
    lands = saying.all("type", "place", "unexplored", "neutral", "land")
    return [
        term for term in found if not (lands and term.is_("result") and not saying.all("fighter"))
    ]


def _kind(word: Term) -> str:
    return next(iter(word.ids("fate")), "taken")


def _fighters(sentence: list[Saying], scene: Situation) -> Iterator[tuple[Term, Saying, str]]:
    """A name takes the fate in its clause. In a list, it takes the one that opens or ends it."""
    for n, saying in enumerate(sentence):
        names = [term for term in saying.all("fighter") if term not in scene.used]
        names = [term for term in names if not _is_the_doer(term, saying, scene)]
        words = _fates(saying)
        if not names:
            continue
        if (words and any(word.negated for word in words)) or (saying.all("not") and words):
            raise Unsettled("fighter", saying.text)
        if words and _may_have_missed(words, saying):
            scene.ask("meant", saying.text)
        if words:
            yield from ((term, saying, _nearest(term, names, words, saying)) for term in names)
        elif len(names) == 1 and (told := _told_of_him(sentence[n + 1 : n + 2])):
            yield names[0], saying, _kind(told[0])
        elif saying.is_bare("loss"):
            before = next((s for s in reversed(sentence[:n]) if _fates(s) or not s.is_bare()), None)
            after = next((s for s in sentence[n + 1 :] if _fates(s) or not s.is_bare()), None)
            opens = (
                before and _fates(before) and (saying.all("also") or not _ends_with_fate(before))
            )
            ends = after and _fates(after) and (_ends_with_fate(after) or len(after.terms) == 1)
            kinds = {
                _kind(_fates(s)[-1]) for s, fits in ((before, opens), (after, ends)) if s and fits
            }
            if not kinds and _is_held(names, saying, scene):
                kinds = {"taken"}
            if len(kinds) == 1:
                yield from ((term, saying, min(kinds)) for term in names)


def _may_have_missed(words: list[Term], saying: Saying) -> bool:
    """«Сбежала из плена», «мог умереть»."""
    away = any(word.follows("из", "от", "from") for word in words)
    return away or has_a_strange_verb(saying)


def _told_of_him(following: list[Saying]) -> list[Term]:
    """«Помянем Крысёнка, он погиб»."""
    fit = (
        s
        for s in following
        if s.all("them:subject") and not s.all("fighter", "not", "number", "count")
    )
    return [word for saying in fit for word in _fates(saying) if not word.may_be("VERB", "tran")]


def _is_held(names: list[Term], saying: Saying, scene: Situation) -> bool:
    """«Оса у меня», of another's fighter, or «Оса у Лёхи» of one's own."""
    own = {fighter.name for gang in scene.own for fighter in scene.state.gangs[gang].fighters}
    ours = {bool(own.intersection(name.ids("fighter"))) for name in names}
    last = saying.terms[-1]
    holder = last.is_("me", "them", "gang", "player") and last.follows("у")
    return (
        holder
        and ours == {not (last.is_("me") or scene.is_own(last))}
        and not any(map(scene.is_stake, names))
    )


def _ends_with_fate(saying: Saying) -> bool:
    names = saying.all("fighter")
    return bool(names) and saying.terms.index(names[0]) < saying.terms.index(_fates(saying)[0])


def _nearest(name: Term, names: list[Term], words: list[Term], saying: Saying) -> str:
    """«Малой погиб Клещ в рекавери»: fates stand all after their names, or all before."""
    if len({_kind(word) for word in words}) == 1:
        return _kind(words[0])
    place = saying.terms.index
    trailing = place(names[0]) < place(words[0])
    side = [word for word in words if (place(word) > place(name)) == trailing]
    if not side or len({_kind(word) for word in words}) > len(names):
        raise Unsettled("fighter", saying.text)
    return _kind(side[0] if trailing else side[-1])


def _is_the_doer(term: Term, saying: Saying, scene: Situation) -> bool:
    """«Молот убил двоих»."""
    verb = term.after
    if not (verb and verb.is_("fate", "tally") and term.word in map(_spelt, term.ids("fighter"))):
        return False
    acts = verb.may_be("VERB", "tran", "sing") or (
        verb.text.isascii() and bool(verb.after and verb.after.is_("number", "count", "fighter"))
    )
    if acts:
        scene.use(term)
    return acts


def _spelt(name: str) -> str:
    return name.lower().replace("ё", "е")


def _fate(
    term: Term,
    saying: Saying,
    fate: str,
    sentence: list[Saying],
    scene: Situation,
    me: str,
    gangs: Sequence[str],
) -> tuple[str, str, str | dict[str, str]]:
    state, names = scene.state, term.ids("fighter")
    found = [
        (gang, fighter.name)
        for gang in gangs
        for fighter in state.gangs[gang].fighters
        if fighter.name in names
    ]
    owner = scene.one("whose", term.text, (gang for gang, _ in found)) if found else ""
    if not owner:
        raise Unsettled("fighter", saying.text)
    name = scene.one("fighter", term.text, (name for gang, name in found if gang == owner))
    if fate != "taken":
        return owner, fate, name
    if len(gangs) < 2 or any(
        fold(c.name) == fold(name) and c.gang == owner for c in state.captives.values()
    ):
        raise Unsettled("fighter", saying.text)
    if len(gangs) == 2:
        return me, "lost" if owner == me else "captured", name
    named = [
        g
        for s in sentence
        for other in scene.others(s)
        if s is saying or s.is_bare("fate")
        for g in scene.gangs(other)
    ]
    captors = [
        gang for gang in gangs if gang != owner and (gang in named or (not named and gang != me))
    ]
    if owner == me:
        return me, "lost", {"fighter": name, "by": scene.one("captor", saying.text, captors)}
    if any(gang not in (me, owner) for gang in named):
        raise Unsettled("fighter", saying.text)
    return me, "captured", {"fighter": name, "gang": owner}


def _tallies(
    saying: Saying, sentence: list[Saying], scene: Situation, told: dict[str, int]
) -> Told:
    """Enemies only. A player's own losses are no tally, and need names."""
    labels = [term for term in saying.terms if term.is_("tally", "fate:dead") or _fells(term)]
    numbers = [
        term
        for term in saying.all("number", "count")
        if term not in scene.used and not (term.after and term.after.is_("unit"))
    ]
    if "dead" in told:
        labels = [label for label in labels if not label.is_("fate:dead")]
    spared = saying.all("not", "without") and not numbers and not saying.all("me:object", "loss")
    if spared and labels and all(label.is_("fate:dead") for label in labels):
        return {"killed": 0} if any(other.all("tally") for other in sentence) else {}
    if not (labels and numbers):
        return {}
    earlier = [term for s in sentence[: sentence.index(saying) + 1] for term in s.terms]
    sides = [
        term
        for term in earlier
        if term.is_("loss", "own")
        or (term.is_("me", "them", "gang", "player") and term.follows("у"))
    ]
    sides += [term for term in saying.all("me:owner", "me:object") if term not in sides]
    sides = [
        term for term in sides if term in saying.terms or not any(label.is_verb for label in labels)
    ]
    own = sides and (sides[-1].is_("loss", "own", "me") or scene.is_own(sides[-1]))
    if (own and not saying.all("enemy")) or saying.all("them:subject"):
        raise Unsettled("losses", saying.text)
    keys = list(dict.fromkeys(_tally(label) for label in labels))
    if len(numbers) == 1 and len(keys) == 2 and labels[0].is_verb:  # «одного выбил насовсем»
        keys = ["killed"]
    if len(keys) != len(numbers):
        raise Unsettled("number", saying.text)
    scene.use(*labels, *numbers)
    return dict(zip(keys, (number.number for number in numbers), strict=True))


def _fells(term: Term) -> bool:
    return term.is_("result:beat") and any(
        near and near.number is not None for near in (term.before, term.after)
    )


def _tally(label: Term) -> str:
    return "killed" if label.is_("fate:dead") else "out_of_action"


def _account(saying: Saying, scene: Situation, told: dict[str, int]) -> None:
    """A fate with no fighter must be one that befell nobody."""
    numbers = [term for term in saying.all("number", "count") if term not in scene.used]
    for word in _fates(saying):
        count = told.get(_kind(word), 0)
        nobody = saying.all("not", "without") or any(term.number == 0 for term in numbers)
        if count or nobody:
            scene.use(word, *(term for term in numbers if term.number == count))
    if saying.all("tally"):
        scene.use(*saying.all("fighter"))  # to be out of action leaves no mark
