"""Makes entries of a form's slots: challenges, captives, choices, and the facts of a report."""

from collections.abc import Callable, Iterable
from itertools import groupby, product

from turnkeeper.inbox.scanner import Term
from turnkeeper.reader.grammar import Verb
from turnkeeper.reader.readings import BLANK, Entry, Fill, NoReading, Slots, plain_entry
from turnkeeper.underhive.model.stakes import SUITS, UNEXPLORED, Challenge
from turnkeeper.underhive.words.facts import Facts
from turnkeeper.underhive.words.situation import Situation
from turnkeeper.underhive.words.vocabulary import shared

_ACTIONS = ("sell", "free", "work")


def _own(slots: Slots, at: Situation) -> list[str]:
    """The sender's gangs that the line may be about."""
    named = shared(value for _, value in slots.in_order("us"))
    if len(named) > 1:
        raise NoReading
    return named[0] if named else list(at.own)


def _things(slots: Slots, key: str) -> list[list[str]]:
    return shared(value for _, value in slots.in_order(key))


def _one_thing(slots: Slots, key: str, otherwise: Iterable[str]) -> list[str]:
    """All that the slot's one thing may be. With none named, any choice is a guess."""
    things = _things(slots, key)
    if len(things) > 1:
        raise NoReading
    slots.guessed |= not things
    return things[0] if things else list(otherwise)


def _challenge(slots: Slots, at: Situation) -> list[Entry]:
    state, own, rivals = at.state, _own(slots, at), _things(slots, "against")
    is_named = slots.has("stake")
    slots.guessed |= not is_named
    every = [*state.captives, *state.territories, *[UNEXPLORED] * (not rivals)]
    holders = {id_ for ids in rivals for id_ in ids}
    if len(rivals) > 1 and len(_things(slots, "stake")) < 2:
        raise NoReading
    if slots.has("count") and int(slots.get("count")) != len(_things(slots, "stake")):
        raise NoReading
    entries = []
    for named in _things(slots, "stake") or [every]:
        pairs = [
            (gang, stake)
            for gang, stake in product(own, named)
            if state.holder_of(stake) in holders or not holders
        ]
        sensible = [pair for pair in pairs if _may_challenge(*pair, at)]
        pairs = sensible or (pairs if is_named else [])
        if not pairs and is_named:
            slots.doubt("holder")
            pairs = list(product(own, named))
        gang = at.pick(slots, "gang", [gang for gang, _ in pairs] or own)
        stakes = (stake for other, stake in pairs if gang in (other, BLANK))
        entries.append({"challenge": gang, "stake": at.pick(slots, "stake", stakes)})
    return entries


def _claim(slots: Slots, at: Situation) -> list[Entry]:
    """«Голиафы на неразвед» has no verb, and so must have its stake."""
    if not slots.has("stake"):
        raise NoReading
    return _challenge(slots, at)


def _may_challenge(gang: str, stake: str, at: Situation) -> bool:
    captive = at.state.captives.get(stake)
    return captive.gang == gang if captive else at.state.holder_of(stake) != gang


def _live(
    slots: Slots, at: Situation, sides: Callable[[Challenge], tuple[str, str]]
) -> list[Challenge]:
    """The challenges that a line may mean. `sides` gives the sender's side first."""
    own, rivals, stakes = _own(slots, at), _things(slots, "against"), _things(slots, "stake")
    if len(rivals) > 1 or len(stakes) > 1:
        raise NoReading
    slots.guessed |= not stakes
    return [
        challenge
        for challenge in at.state.challenges
        for ours, theirs in [sides(challenge)]
        if ours in own and all(theirs in ids for ids in rivals)
        if all(challenge.stake in ids for ids in stakes)
    ]


def _of_a_challenge(verb: str, pairs: list[tuple[str, str]], slots: Slots, at: Situation) -> Entry:
    """With no such challenge, a line that names its stake is left for the rules to refuse."""
    named = [stake for ids in _things(slots, "stake") for stake in ids]
    pairs = pairs or list(product(_own(slots, at), named))
    gang = at.pick(slots, "gang", [gang for gang, _ in pairs] or at.own)
    stake = at.pick(slots, "stake", (stake for other, stake in pairs if gang in (other, BLANK)))
    return {verb: gang, "stake": stake}


def _withdraw(slots: Slots, at: Situation) -> list[Entry]:
    slots.ignore("a-challenge")
    live = _live(slots, at, lambda challenge: (challenge.by, challenge.against))
    if not live:
        slots.doubt("no-challenge")
    return [_of_a_challenge("withdraw", [(c.by, c.stake) for c in live], slots, at)]


def _concede(slots: Slots, at: Situation) -> list[Entry]:
    live = _live(slots, at, lambda challenge: (challenge.against, challenge.by))
    entry = _of_a_challenge("concede", [(c.against, c.stake) for c in live], slots, at)
    for named in _things(slots, "against"):
        to = [challenge.by for challenge in live if challenge.stake == entry["stake"]]
        entry["to"] = at.pick(slots, "opponent", to or named)
    return [entry]


def _likewise(slots: Slots, at: Situation) -> list[Entry]:
    """«И меня» joins a claim only if that is the message just above."""
    stakes = [at.above["stake"]] if at.above else at.state.claims()
    gang = at.pick(slots, "gang", _own(slots, at))
    if not at.above:
        slots.doubt("follows")
    return [{"challenge": gang, "stake": at.pick(slots, "stake", stakes)}]


def _correction(slots: Slots, at: Situation) -> list[Entry]:
    old, new = _one_thing(slots, "old", ()), _one_thing(slots, "stake", ())
    if not (at.last and at.last.get("stake") in old and new) or "battle" in at.last:
        raise NoReading
    return [{"cancel": at.last}, at.last | {"stake": at.pick(slots, "stake", new)}]


def _cancel(slots: Slots, at: Situation) -> list[Entry]:
    if not at.last:
        raise NoReading
    if "withdraw" in at.last:  # «снимаю вызов, передумал» takes nothing back
        slots.doubt("which")
    return [{"cancel": at.last}]


def _captive(verb: str) -> Callable[[Slots, Situation], list[Entry]]:
    def read(slots: Slots, at: Situation) -> list[Entry]:
        captives, own = at.state.captives, _own(slots, at)
        named = [id_ for id_ in _one_thing(slots, "captive", captives) if id_ in captives]
        ours = (id_ for id_ in named if captives[id_].holder in own)
        theirs = (id_ for id_ in named if verb == "ransom" and captives[id_].gang in own)
        gangs = {gang for ids in _things(slots, "from") for gang in ids}
        fit = [
            i
            for i in (*ours, *theirs)
            if not gangs or gangs & {captives[i].gang, captives[i].holder}
        ]
        if not fit:
            raise NoReading
        mines = _things(slots, "mine")
        action = verb if verb != "captive" else slots.get("action") or "work" * bool(mines)
        if (mines and action != "work") or len(mines) > 1 or not action:
            raise NoReading
        entry = {"captive": at.pick(slots, "captive", fit), "action": action}
        held = [[id_ for id_ in ids if at.state.holder_of(id_) in own] for ids in mines]
        if held and (verb == "work" or _mines(own, at) > 1):
            entry["mine"] = at.pick(slots, "stake", held[0])
        if action == "ransom":
            credits = slots.need("credits")
            entry["credits"] = credits if credits == BLANK else int(credits)
        return [entry]

    return read


def _mines(own: list[str], at: Situation) -> int:
    incomes = (at.state.boon(land).income for gang in own for land in at.state.land_of(gang))
    return sum(bool(income and income.per_worker) for income in incomes)


def _choice(key: str, kind: str) -> Callable[[Slots, Situation], list[Entry]]:
    def read(slots: Slots, at: Situation) -> list[Entry]:
        state, own, named = at.state, _own(slots, at), _things(slots, kind)
        incomes = {land.id: state.boon(land).income for gang in own for land in state.land_of(gang)}
        lands = {
            id_: range(1, income.most_dice + 1) if key == "dice" else SUITS
            for id_, income in incomes.items()
            if income and (income.most_dice if key == "dice" else income.cards)
            if all(id_ in ids for ids in named)
        }
        if not lands:
            raise NoReading
        slots.ignore("old")
        value = slots.get(key)
        chosen = (
            int(value[0] if not value.isdecimal() else value) if value and key == "dice" else value
        )
        land = at.pick(slots, "stake", lands)
        return [{"choose": land, key: chosen or at.pick(slots, key, next(iter(lands.values())))}]

    return read


def _facts(slots: Slots, at: Situation) -> list[Entry]:
    """They are kept as they were told, for `accounts` to make one entry of a message's."""
    slots.ignore(*(fill.key for fill in slots.fills))
    told = (
        (key, term.id) for keys, term in slots.fills for key in keys.split(".") if key != "role"
    )
    facts = tuple(fact for fact, _ in groupby(told))  # «Чумные Розы» is also two parts of one name
    if at.asked and all(key == "agreed" for key, _ in facts):  # «да» is then an answer
        raise NoReading
    slots.is_fragment = not Facts(facts).is_telling
    return [{"facts": facts}]


def _asking(slots: Slots, at: Situation) -> list[Entry]:
    slots.ignore("week", "question")
    return [{"asking": _one_thing(slots, "gang", ()), "week": int(slots.get("entered"))}]


def _answer(slots: Slots, at: Situation) -> list[Entry]:
    if not at.asked:
        raise NoReading
    slots.guessed |= at.is_buried
    week = at.asked - (slots.get("answer") == "no")
    return [{"facts": (("entered", str(week)),)}]


# The verbs that need code. Any other's entry is the slots of its printed form.
_READERS: dict[str, Callable[[Slots, Situation], list[Entry]]] = {
    "challenge": _challenge,
    "claim": _claim,
    "withdraw": _withdraw,
    "concede": _concede,
    "likewise": _likewise,
    "correction": _correction,
    "cancel": _cancel,
    **{verb: _captive(verb) for verb in ("captive", "ransom", *_ACTIONS)},
    "dice": _choice("dice", "dome"),
    "suit": _choice("suit", "den"),
    "facts": _facts,
    "asking": _asking,
    "answer": _answer,
}


def meanings(verb: Verb, slots: Slots, at: Situation) -> list[list[Entry]]:
    def options(kind: str) -> Iterable[str]:
        rivals = (gang.id for gang in at.state.active if gang.id not in at.own)
        return {"own": at.own, "rival": rivals}.get(kind, ())

    slots.ignore("role", "today")
    if reader := _READERS.get(verb.name):
        return [reader(slots, at)]
    if "own" in verb.keys and not slots.has(key := verb.keys["own"][0]) and len(at.own) == 1:
        slots.fills = [
            *slots.fills,
            Fill(key, Term(0, 0, "own", at.own[0])),
        ]  # the sender's only gang
    return [[plain_entry(verb, slots, options)]]
