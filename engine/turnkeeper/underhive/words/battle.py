"""The head of a battle's report: who played whom, when, for what, and who won."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from turnkeeper.inbox.days import loose_day
from turnkeeper.underhive.model.stakes import NO_STAKE, UNEXPLORED
from turnkeeper.underhive.words.acts import Tense, tense_of
from turnkeeper.underhive.words.sayings import Mood, Saying
from turnkeeper.underhive.words.situations import Situation, Told, Unsettled
from turnkeeper.underhive.words.terms import NAMES, Term
from turnkeeper.underhive.words.vocabulary import Words
from turnkeeper.underhive.words.winners import is_subject, results_in, tells_the_holder

WORDS: Words = {
    "played": """сыграл, сыграла, сыграли, сыгран, сыграна, сыграно, отыграл, отыграла, отыграли,
        отыгран, отыграна, играл, играла, играли, поиграли, доиграли, бился, билась, бились, дрался,
        дралась, дрались, подрались, рубился, рубилась, рубились, порубились, зарубились, зарубился,
        зарубилась, сразились, сразился, сразилась, сражались, воевали, повоевали, схлестнулись,
        сошлись, катали, катал, катала, скатали, откатали, откатал, откатала, покатали, катнули,
        сгоняли, гоняли, погоняли, бодались, пободались, махались, помахались, месились, замесились,
        постреляли, постурялись, пострелялись, разыграли, played, fought, battled,
        had a game""",
    "game": """бой, боя, бою, бое, битва*, игра, игры, игру, игре, партия*, катка+, матч*, замес+,
        заруба+, стычка*, сражение*, драка*, battle, game, fight, match""",
    "heading": """отчет, отчетик, батреп, баттлрепорт, репорт, результат*, итог, исход, дата,
        противник*, соперник*, оппонент*, участники, report, result, outcome, date, opponent*""",
    "friendly": """товарняк+, товарнячок+, товарищеский*, товарка+, дружеский*, тренировочный*,
        тренировка*,
        френдли, без ставки, без ставок, ставки нет, ставки не было, ставка нет, ставка: нет,
        ставка — нет, ставка - нет, без территории, без терры, ни на что, на кону ничего,
        ничего на кону, ничего не ставили, ни за что, на интерес, по фану, для фана, просто так,
        friendly, no stake, no stakes, nothing at stake, stake: none, for nothing, for fun""",
    "crowd": """на троих, на четверых, втроем, вчетвером, тройничок+, тройник+, трехсторонний*,
        трешка+, мультиплеер+, каждый сам за себя, три банды, three-way, 3-way, four-way, threeway,
        multiplayer, free-for-all, ffa""",
    "nth:1": "первая, первую, первый, первой, первом, first",
    "nth:2": """вторая, вторую, второй, втором, реванш+, еще одну, еще одна, еще один, second,
        rematch, another""",
    "nth:3": "третья, третью, третий, третьей, третьем, third",
    "someday": """на днях, на прошлой неделе, на той неделе, на выходных, в выходные, недавно,
        неделю назад, пару дней назад, давно, last week, the other day, last weekend,
        at the weekend, on the weekend, recently, назад, ago, летом, весной, зимой, осенью,
        в прошлом месяце, last month""",
}
_PLAIN = (
    "day",
    "friendly",
    "crowd",
    "game",
    "heading",
    "nth",
    "someday",
    "clock",
    "yes",
    "challenge:noun",
)
LONGEST_DELAY = timedelta(days=28)


def head_of(sayings: Sequence[Saying], scene: Situation) -> list[Saying]:
    """The clauses that tell of a game that is over. None in any other message."""
    plain = [saying for saying in sayings if not saying.mood]
    core = [saying for saying in plain if _tells(saying, scene)]
    if not any(saying.all("played", "figure", "day") for saying in plain):
        core = [s for s in core if not s.all("record")]  # «пишите мне поражение» is no game
    if not core:
        return []
    sentences = {saying.sentence for saying in core}
    if not scene.named_stakes(core) and any(saying.all("result:take") for saying in core):
        core += [s for s in plain if scene.named_stakes([s]) and _sets_the_scene(s, scene)]
    return [
        saying
        for saying in plain
        if saying in core
        or tells_the_holder(saying, scene)
        or (saying.said("friendly") and _sets_the_scene(saying, scene))
        or (saying.terms[0].is_("game") and saying.is_bare("game", "number"))
        or (saying.all("concede:take") and saying.is_bare("concede:take"))
        or (
            saying.is_bare(*_PLAIN)
            and not saying.all("challenge")
            and not _names_a_fighter(saying, scene)
        )
        or (saying.sentence in sentences and _sets_the_scene(saying, scene))
    ]


def is_anchored(head: Sequence[Saying], scene: Situation) -> bool:
    """Whether anything ties it to the campaign, as «выиграл в лотерею» is not."""
    return any(
        term.is_(*NAMES, "friendly") or scene.is_stake(term) for s in head for term in s.terms
    )


def hedged_result(sayings: Sequence[Saying], scene: Situation) -> Saying | None:
    """A game that is told with a doubt, or as a request: «вроде выиграл», «засчитаете победу?»."""
    for saying in sayings:
        told = [term for term in results_in(saying, scene) if term.is_verb] or saying.said("played")
        doubted = saying.mood is Mood.UNREAL and not saying.hedged and told
        asked = saying.mood is Mood.ASKED and saying.all("record") and results_in(saying, scene)
        # A word such as «турнир» makes no memory of a game that the club is waiting for.
        awaited = any(
            c.stake in stakes and {c.by, c.against}.intersection(scene.own)
            for _, stakes in scene.named_stakes([saying])
            for c in scene.state.challenges
        )
        apart = not saying.all("recall", "how")
        reminds = told and saying.mood is Mood.RECALLED and (saying.reminder or awaited or apart)
        if (doubted or asked or reminds) and is_anchored([saying], scene):
            return saying
    return None


def day_of(head: Sequence[Saying], scene: Situation) -> date | None:
    terms = [
        term
        for saying in head
        for term in saying.said("day")
        if not (term.after and term.after.is_("unit"))
    ]
    days = {term: loose_day(term.text, scene.day) for term in terms}
    vague = [term for saying in head for term in saying.all("someday")]
    recent = [str(scene.day - timedelta(days=back)) for back in range(8)]
    for term, day in days.items():
        if day is None or not scene.day - LONGEST_DELAY <= day <= scene.day:
            return date.fromisoformat(scene.ask("day", term.text, recent))
    scene.use(*terms)
    # «Щас» is as often a filler as a day.
    firm = {day for term, day in days.items() if term.word not in ("щас", "сейчас")} or set(
        days.values()
    )
    if vague and not any(term.text[0].isdigit() for term in terms):
        return date.fromisoformat(scene.ask("day", vague[0].text, recent))
    return (
        date.fromisoformat(scene.one("day", head[0].text, sorted(map(str, firm)))) if firm else None
    )


def day_by_the_clock(day: date | None, sent: datetime, words: str, scene: Situation) -> date:
    """Early on a week's first day, the game may be last night's, and so in time for a deadline."""
    today, week_of = sent.date(), scene.state.week_of
    eve = (sent - timedelta(hours=5 if day else 12)).date()
    if day in (None, today) and week_of(eve) != week_of(today):
        return date.fromisoformat(scene.ask("day", words, (str(eve), str(today))))
    return day or today


def day_aside(rest: Sequence[Saying], scene: Situation) -> date | None:
    """«Вчера был в клубе. Выиграл у Кати»: a day in another clause may be the game's."""
    for saying in (saying for saying in rest if not (saying.mood or saying.all("meet"))):
        days = {loose_day(term.text, scene.day) or scene.day for term in saying.said("day")}
        coming = any(t.is_verb and tense_of(t) is not Tense.PAST for t in saying.terms)
        if days - {scene.day} and not coming:
            return date.fromisoformat(
                scene.ask("day", saying.text, map(str, sorted({*days, scene.day})))
            )
    return None


def game_of(head: Sequence[Saying], scene: Situation) -> int:
    """Which of the day's games it is, or 0 if that is not said."""
    for saying in head:
        for term in saying.all("nth", "number", "count"):
            counts = term.after is not None and term.after.is_("game")
            numbered = (
                term.is_("number")
                and term.before is not None
                and term.before.word in ("игра", "game")
            )
            if term.is_("nth") and (
                counts or term.word.startswith(("рев", "rem")) or saying.all("played")
            ):
                if not (
                    term.after
                    and term.after.word.startswith(("ход", "раунд", "раз", "turn", "round"))
                ):
                    return int(term.ids("nth")[0])
            elif numbered:
                scene.use(term)
                return term.number or 0
            elif (counts and term.number != 1) or (
                term.is_("count") and term.after and term.after.word == "раза"
            ):
                raise Unsettled("games", saying.text)
    return 0


def stakes_of(head: Sequence[Saying], scene: Situation) -> list[str]:
    """All that the stake may be. None if the head is silent on it."""
    named = [stakes for _, stakes in scene.named_stakes(head)]
    friendly = any(saying.said("friendly") for saying in head)
    if any(saying.all("or") for saying in head) or not all(named):
        raise Unsettled("no-stake", head[0].text)
    if not named:
        return [NO_STAKE] if friendly else []
    shared = [stake for stake in named[0] if all(stake in stakes for stakes in named)]
    if shared and not friendly:
        return shared
    options = [stake for stakes in named for stake in stakes] + ([NO_STAKE] if friendly else [])
    return [scene.ask("stake", head[0].text, options)]


def own_gang(
    sayings: Sequence[Saying], scene: Situation, stakes: Sequence[str], likely: Sequence[str] = ()
) -> str:
    """Which of the sender's gangs it is: by its name, fighters or land, or a game under way."""
    state = scene.state
    fighters = {
        name
        for saying in sayings
        for term in saying.all("fighter")
        if saying.all("fate")
        for name in term.ids("fighter")
    }
    stake = stakes[0] if len(stakes) == 1 else ""
    captive = state.captives.get(stake)
    clues = (
        scene.own_named(s for s in sayings if not s.mood),
        [gang for gang in scene.own if any(f.name in fighters for f in state.gangs[gang].fighters)],
        [gang for gang in scene.own if gang in (state.holder_of(stake), captive and captive.gang)],
        likely,
        [c.by for c in state.challenges if c.stake == stake and c.by in scene.own],
        scene.own,
    )
    return scene.one("gang", sayings[0].text if sayings else "", next(filter(None, clues), ()))


def opponents_of(head: Sequence[Saying], scene: Situation) -> list[tuple[Term, list[str]]]:
    """Each other side that is named, with the gangs that it may be."""
    found: list[tuple[Term, list[str]]] = []
    for saying in head:
        hailed = saying is head[0] and len(saying.terms) == 1 and saying.all("player") and head[1:]
        if hailed and any(scene.others(other) for other in head[1:]) and not head[1].is_bare():
            continue
        for term in scene.others(saying):
            gangs = [gang for gang in scene.gangs(term) if gang not in scene.own]
            for n, (first, earlier) in enumerate(found):
                if both := [gang for gang in earlier if gang in gangs]:
                    found[n] = first, both
                    break
            else:
                found.append((term, gangs))
    return found


def gangs_of(
    head: Sequence[Saying], scene: Situation, me: str, stakes: Sequence[str], reported: bool
) -> list[str]:
    """The sender's gang first. `reported` is whether the message has the sender's figures."""
    state, named = scene.state, opponents_of(head, scene)
    crowd = any(saying.all("crowd") for saying in head)
    present = any(saying.all("me") or scene.own_named([saying]) for saying in head)
    verbs = [term for saying in head for term in saying.terms if term.is_verb]
    others_play = any(
        not (term.before and term.before.is_("link", "and", "played", "result", "mark"))
        and (
            term.text.isascii() or any(is_subject(term, verb, scene) for verb in verbs) or not verbs
        )
        for term, _ in named
    )
    if (
        not (present or reported)
        and others_play
        and not any(term.follows("с", "со", "против") for term, _ in named[:1])
    ):
        raise Unsettled("others", head[0].text)
    joined = all(
        term.follows("и", "and")
        or not term.before
        or (term.before.is_("link") and term.before.before and term.before.before.is_("and"))
        for term, _ in named[1:]
    )
    if len(named) > 1 and not (crowd or (joined and not (others_play and not present))):
        raise Unsettled("others", head[0].text)
    if crowd and len(named) < 2:
        raise Unsettled("others", head[0].text)
    bound = {state.holder_of(stake) for stake in stakes}
    bound |= {c.by for c in state.challenges if c.stake in stakes and c.against == me}
    bound |= {state.captives[stake].gang for stake in stakes if stake in state.captives}
    if not named:
        rivals = [gang.id for gang in state.active if gang.id not in scene.own]
        sure = [gang for gang in rivals if gang in bound] if len(stakes) == 1 else []
        strangers = any(
            not term.tags and term.follows("с", "у", "против", "vs")
            for s in head
            for term in s.terms
        )
        if len(sure) == 1 and not strangers:
            return [me, *sure]
        return [me, scene.ask("opponent", head[0].text, rivals)]
    narrowed = [(term, [gang for gang in gangs if gang in bound] or gangs) for term, gangs in named]
    return [me, *(scene.one("opponent", term.text, gangs) for term, gangs in narrowed)]


def stake_of(
    head: Sequence[Saying], scene: Situation, gangs: Sequence[str], stakes: Sequence[str]
) -> Told:
    state = scene.state
    if not stakes:
        return {}
    fit = [stake for stake in stakes if state.holder_of(stake) in ("", *gangs)]
    fit = [
        stake for stake in fit if stake not in state.captives or state.captives[stake].gang in gangs
    ]
    claimed = [s for s in fit if any(c.stake == s and c.by in gangs for c in state.challenges)]
    if (
        not fit
        and UNEXPLORED not in stakes
        and len(stakes) == 1
        and state.territories.get(stakes[0])
        and state.territories[stakes[0]].former in gangs
    ):
        fit = list(stakes)  # it has changed hands since
    if any(map(state.holder_of, fit)):  # a claim says nothing of «забрала у него территорию»
        claimed = [stake for stake in claimed if state.holder_of(stake)]
    if not fit:
        raise Unsettled("holder", head[0].text)
    return {"stake": scene.one("stake", head[0].text, claimed or fit)}


def _tells(saying: Saying, scene: Situation) -> bool:
    if saying.all("peace", "unfought") or any(
        term.is_("meet") and not term.is_verb for term in saying.terms
    ):
        return False
    played = [
        term
        for term in saying.said("played")
        if not (term.before and term.before.word in ("yet", "still"))
    ]
    if saying.all("not") and saying.all("played"):
        played = []
    results = [
        term
        for term in results_in(saying, scene)
        if not term.negated or is_anchored([saying], scene)
    ]
    coming = any(
        term.is_verb and tense_of(term) is not Tense.PAST and not term.is_("stays")
        for term in saying.terms
    )
    coming = coming or any(term.word in ("будет", "will", "i'll") for term in saying.terms)
    if (
        coming
        and not played
        and not any(
            term.is_verb or (term.text.isascii() and not term.is_("result:victory"))
            for term in results
        )
    ):
        return False
    form = (
        saying.all("heading")
        and (saying.all("game") or saying.all(*NAMES))
        and saying.is_bare(*_PLAIN)
    )
    return bool(played or results or form)


def _names_a_fighter(saying: Saying, scene: Situation) -> bool:
    return any(not scene.is_stake(term) for term in saying.all("fighter"))


def _sets_the_scene(saying: Saying, scene: Situation) -> bool:
    """«Позавчера Оля приходила за Шипучкой», in the sentence that gives the result."""
    things = saying.all("day", "friendly", *NAMES) or any(map(scene.is_stake, saying.terms))
    verbs = [term for term in saying.terms if term.is_verb]
    aside = saying.all(
        "figure",
        "fate",
        "tally",
        "challenge:verb",
        "issue",
        "withdraw",
        "dispose",
        "dice",
        "throw",
        "suit",
        "meet",
    )
    past = [term for term in verbs if term.may_be("past")]
    return bool(things) and not aside and (bool(past) or not (verbs or saying.all("not")))
