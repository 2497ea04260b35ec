"""Second thoughts in a message of their own: «ой, не на шахту, на кабак», «не 9, а 10»."""

from collections.abc import Sequence
from datetime import timedelta

from turnkeeper.inbox.days import loose_day
from turnkeeper.underhive.model.reports import FIGURES
from turnkeeper.underhive.words import battle
from turnkeeper.underhive.words.accounts import ONE_SITTING
from turnkeeper.underhive.words.proposals import Proposal, Remark
from turnkeeper.underhive.words.sayings import Mood, Saying
from turnkeeper.underhive.words.situations import NO, YES, Situation, Told, Unsettled
from turnkeeper.underhive.words.terms import Term

A_MOMENT = timedelta(minutes=20)
_VALUES = ("number", "count", "throw", "suit", "day", "friendly")
_ASIDES = (
    "oops",
    "not",
    "instead",
    "meet",
    "pick",
    "dice",
    "suits",
    "challenge:noun",
    "played",
    "game",
    "was",
)


def is_correction(sayings: Sequence[Saying]) -> bool:
    terms = [term for saying in sayings if saying.mood is not Mood.ASKED for term in saying.terms]
    starred = bool(terms) and "*" in (terms[0].text, terms[-1].text)
    denied = any(
        term.negated and term.is_(*_VALUES, "type", "place", "gang", "fighter", "unexplored")
        for term in terms
    )
    opens_with_no = bool(sayings) and len(sayings[0].terms) < 3 and bool(sayings[0].all("not"))
    return starred or denied or opens_with_no or any(term.is_("oops") for term in terms)


def amendment(sayings: Sequence[Saying], scene: Situation, last: Proposal) -> Told:
    """The keys of the sender's last entry that a verbless message changes. Raises Unsettled."""
    bare = [s for s in sayings if not s.mood and s.is_bare(*_VALUES, *_ASIDES)]
    if any(
        saying.all("figure", "result", "fate", "challenge:verb", "withdraw", "concede")
        for saying in sayings
    ):
        return {}
    known = last.known
    change: Told = {}
    stakes = scene.named_stakes(bare)
    numbers = [term for saying in bare for term in saying.all("number", "count", "throw")]
    if "battle" in known:
        if days := [term for saying in bare for term in saying.said("day")]:
            change["date"] = str(
                battle.day_of(bare, scene) if loose_day(days[0].text, scene.day) else known["date"]
            )
        change |= (
            battle.stake_of(bare, scene, known["battle"], battle.stakes_of(bare, scene))
            if bare
            else {}
        )
    elif "challenge" in known:
        change = _of_a_challenge(bare, stakes, scene, known)
    elif "choose" in known:
        key = "suit" if "suit" in known else "dice"
        terms = (
            [term for saying in bare for term in saying.said("suit")] if key == "suit" else numbers
        )
        values = [
            (term.ids("suit") or [str(term.number or term.text[0])])[0]
            for term in terms
            if not term.negated
        ]
        value = scene.one(key, sayings[0].text, values) if values else ""
        change = {key: int(value) if key == "dice" else value} if value else {}
        scene.use(*(term for saying in bare for term in saying.terms))
    if numbers and ("battle" in known or "report" in known):
        change |= _of_a_figure(numbers, scene, known)
    if change:
        scene.use_things(bare)
        scene.use(*(term for saying in bare for term in saying.all(*_ASIDES)))
    return {key: value for key, value in change.items() if known.get(key) != value}


def _of_a_challenge(
    bare: list[Saying], stakes: list[tuple[Saying, list[str]]], scene: Situation, known: Told
) -> Told:
    change: Told = {}
    if own := scene.own_named(bare):
        change["challenge"] = scene.one("gang", bare[0].text, own)
    targets = [
        gang for saying in bare for term in scene.others(saying) for gang in scene.gangs(term)
    ]
    if (
        len(stakes) > 1
        or any(saying.all("also", "and") for saying in bare)
        or (targets and not stakes and not own)
    ):
        raise Unsettled("correction", bare[0].text)
    for saying, options in stakes:
        holder = scene.state.holder_of
        fit = [
            s
            for s in options
            if holder(s) not in scene.own and (not targets or holder(s) in targets)
        ]
        change["stake"] = scene.one("stake", saying.text, fit)
    return change


def _of_a_figure(numbers: list[Term], scene: Situation, known: Told) -> Told:
    """The old value tells which figure is meant."""
    old, new = ([term for term in numbers if term.negated is wrong] for wrong in (True, False))
    gang = next((gang for gang in scene.own if gang in known.get("reports", {})), "")
    told = known["reports"][gang] if gang else known
    keys = [key for key in FIGURES if len(old) == 1 and told.get(key) == old[0].number]
    if len(new) != 1:
        raise Unsettled("number", numbers[0].text)
    key = keys[0] if len(keys) == 1 else scene.ask("figure", new[0].text, FIGURES)
    scene.use(*numbers)
    return {"reports": {gang: {key: new[0].number}}} if gang else {key: new[0].number}


def replaces(
    entries: list[Told], last: Proposal, sayings: Sequence[Saying], scene: Situation
) -> bool:
    """Whether «ой, лучше вызываю на кабак» takes the place of the sender's last entry."""
    verb = next(iter(entries[0])) if entries else ""
    if verb not in last.known or verb in ("withdraw", "concede"):
        return False
    if verb != "challenge":
        return len(entries) == 1 and last.known[verb] == entries[0][verb] and not last.filed
    if any(saying.all("also") for saying in sayings):
        return False
    if len(entries) > 1:
        raise Unsettled("words", sayings[0].text)
    same = last.known["stake"] == entries[0]["stake"]
    denied = any(saying.all("not") and saying.is_bare("not", "oops") for saying in sayings)
    return same or denied or scene.ask("replaces", sayings[0].text, (YES, NO)) == YES


def refuse_a_retraction(
    remark: Remark,
    sayings: Sequence[Saying],
    scene: Situation,
    last: Proposal | None,
    earlier: Sequence[Proposal],
) -> None:
    """«Шучу» or «отбой» just after an entry, and «неправда» after the other side's report."""
    plain = [saying for saying in sayings if saying.mood is not Mood.ASKED]
    soon = last is not None and remark.sent - max(last.heard.values()) < A_MOMENT
    short = sum(len(saying.terms) for saying in plain) < 8
    denies = any(saying.all("retract") for saying in plain)
    cancels = short and any(saying.all("withdraw:plain") for saying in plain)
    wavers = soon and any(s.all("oops") and (short or s.all("not")) for s in plain)
    wavers = wavers or (soon and len(sayings) == 1 and sayings[0].terms[0].is_("if"))
    objects = short and last is None and any(map(_denies_a_game, plain))
    disputes = (denies or objects) and any(
        set(bout.known.get("battle", ())).intersection(scene.own)
        and any(remark.sent - at < ONE_SITTING for at in bout.heard.values())
        for bout in earlier[-3:]
    )
    if disputes or (last and (denies or cancels or wavers)):
        scene.ask("correction", plain[0].text)


def _denies_a_game(saying: Saying) -> bool:
    """«Мы ещё не играли»."""
    unplayed = any(term.word.startswith(("не игр", "didn")) for term in saying.all("peace"))
    return unplayed or any(term.negated for term in saying.all("played", "result:win"))
