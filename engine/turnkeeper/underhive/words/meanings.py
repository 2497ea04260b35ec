"""Makes entries of a form's slots: challenges, captives, choices, and the facts of a report."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby, product
from typing import Any

from turnkeeper.inbox.scanner import Term
from turnkeeper.reader.grammar import Verb
from turnkeeper.reader.readings import BLANK, Entry, Fill, NoReading, Slots, plain_entry
from turnkeeper.underhive.model.stakes import SUITS, UNEXPLORED, Challenge
from turnkeeper.underhive.words.facts import OWN_RESULTS, Facts
from turnkeeper.underhive.words.situation import Situation, may_be_subject
from turnkeeper.underhive.words.vocabulary import shared


def _things(slots: Slots, key: str) -> list[list[str]]:
    """Returns each thing that a slot names, as the ids that it may have."""
    return shared(value for _, value in slots.in_order(key))


def _one_thing(slots: Slots, key: str) -> list[str]:
    """Returns the ids that the slot's thing may have. Raises NoReading if it names several."""
    things = _things(slots, key)
    if len(things) > 1:
        raise NoReading
    return things[0] if things else []


def _own(slots: Slots, club: Situation) -> list[str]:
    """Returns the sender's gangs that the line may be about."""
    return _one_thing(slots, "us") or list(club.own)


def _gang_and_stake(
    verb: str, pairs: list[tuple[str, str]], own: Iterable[str], slots: Slots, club: Situation
) -> Entry:
    """Makes an entry of one of these pairs of a gang and a stake."""
    gang = club.pick(slots, "gang", [gang for gang, _ in pairs] or own)
    stakes = (stake for other, stake in pairs if gang in (other, BLANK))
    return {verb: gang, "stake": club.pick(slots, "stake", stakes)}


def _challenge(slots: Slots, club: Situation) -> list[Entry]:
    """Makes a challenge for each stake that is named."""
    state, own = club.state, _own(slots, club)
    rivals, stakes = _things(slots, "against"), _things(slots, "stake")
    if len(rivals) > 1 and len(stakes) < 2:
        raise NoReading
    if slots.has("count") and int(slots.get("count")) != len(stakes):
        raise NoReading
    slots.guessed |= not stakes
    holders = {id_ for ids in rivals for id_ in ids}
    entries = []
    for named in stakes or [[*state.captives, *state.territories, UNEXPLORED]]:
        every = list(product(own, named))
        held = [pair for pair in every if state.holder_of(pair[1]) in holders or not holders]
        pairs = [pair for pair in held if _may_challenge(*pair, club)]
        if stakes and not pairs:  # the rules will say what is wrong with it
            pairs = held or every
            if not held:
                slots.doubt("holder")
        entries.append(_gang_and_stake("challenge", pairs, own, slots, club))
    return entries


def _claim(slots: Slots, club: Situation) -> list[Entry]:
    """Makes a challenge of words with no verb, such as «Голиафы на неразвед». It needs a stake."""
    if not slots.has("stake"):
        raise NoReading
    return _challenge(slots, club)


def _may_challenge(gang: str, stake: str, club: Situation) -> bool:
    captive = club.state.captives.get(stake)
    return captive.gang == gang if captive else club.state.holder_of(stake) != gang


def _live(slots: Slots, club: Situation, *, is_challenger: bool) -> list[Challenge]:
    """Returns the challenges by the sender, or against the sender, that a line may mean."""
    own = _own(slots, club)
    rivals, stakes = _one_thing(slots, "against"), _one_thing(slots, "stake")
    slots.guessed |= not stakes
    found = []
    for one in club.state.challenges:
        ours, theirs = (one.by, one.against) if is_challenger else (one.against, one.by)
        if ours in own and (theirs in rivals or not rivals) and (one.stake in stakes or not stakes):
            found.append(one)
    return found


def _of_a_challenge(
    verb: str, pairs: list[tuple[str, str]], slots: Slots, club: Situation
) -> Entry:
    """With no such challenge, a line that names its stake is left for the rules to refuse."""
    pairs = pairs or list(product(_own(slots, club), _one_thing(slots, "stake")))
    return _gang_and_stake(verb, pairs, club.own, slots, club)


def _withdraw(slots: Slots, club: Situation) -> list[Entry]:
    slots.ignore("a-challenge")
    live = _live(slots, club, is_challenger=True)
    if not live:
        slots.doubt("no-challenge")
    return [_of_a_challenge("withdraw", [(c.by, c.stake) for c in live], slots, club)]


def _concede(slots: Slots, club: Situation) -> list[Entry]:
    live = _live(slots, club, is_challenger=False)
    entry = _of_a_challenge("concede", [(c.against, c.stake) for c in live], slots, club)
    if named := _one_thing(slots, "against"):
        to = [challenge.by for challenge in live if challenge.stake == entry["stake"]]
        entry["to"] = club.pick(slots, "opponent", to or named)
    return [entry]


def _likewise(slots: Slots, club: Situation) -> list[Entry]:
    """Makes a challenge of «и меня». It is in doubt unless the message just above is a claim."""
    if slots.has("stake"):
        return _challenge(slots, club)
    stakes = [club.above["stake"]] if club.above else club.state.claims()
    gang = club.pick(slots, "gang", _own(slots, club))
    if not club.above:
        slots.doubt("follows")
    return [{"challenge": gang, "stake": club.pick(slots, "stake", stakes)}]


def _correction(slots: Slots, club: Situation) -> list[Entry]:
    old, new = _one_thing(slots, "old"), _one_thing(slots, "stake")
    if not (new and club.last and "stake" in club.last) or "battle" in club.last:
        raise NoReading
    if old and club.last["stake"] not in old:
        raise NoReading
    return [{"cancel": club.last}, club.last | {"stake": club.pick(slots, "stake", new)}]


def _cancel(slots: Slots, club: Situation) -> list[Entry]:
    if not club.last:
        raise NoReading
    if "withdraw" in club.last:  # «снимаю вызов, передумал» takes nothing back
        slots.doubt("which")
    return [{"cancel": club.last}]


def _captive(verb: str, slots: Slots, club: Situation) -> list[Entry]:
    own, mines = _own(slots, club), _one_thing(slots, "mine")
    captives = _captives_meant(verb, own, slots, club)
    action = slots.get("action") if verb == "captive" else verb
    if not captives or not (action or mines) or (mines and action not in ("", "work")):
        raise NoReading
    entry = {"captive": club.pick(slots, "captive", captives), "action": action or "work"}
    if mines and (verb == "work" or _count_mines(own, club) > 1):
        entry["mine"] = club.pick(
            slots, "stake", (i for i in mines if club.state.holder_of(i) in own)
        )
    if action == "ransom":
        credits = slots.need("credits")
        entry["credits"] = credits if credits == BLANK else int(credits)
    return [entry]


def _captives_meant(verb: str, own: list[str], slots: Slots, club: Situation) -> list[str]:
    """Returns those that the sender holds, and for a ransom the sender's own fighters too."""
    captives, named = club.state.captives, _one_thing(slots, "captive")
    slots.guessed |= not named
    ids = [id_ for id_ in named or captives if id_ in captives]
    found = [id_ for id_ in ids if captives[id_].holder in own]
    if verb == "ransom":
        found += [id_ for id_ in ids if captives[id_].gang in own]
    gangs = {gang for ids in _things(slots, "from") for gang in ids}
    return [id_ for id_ in found if not gangs or gangs & {captives[id_].gang, captives[id_].holder}]


def _count_mines(own: list[str], club: Situation) -> int:
    incomes = (club.state.boon(land).income for gang in own for land in club.state.land_of(gang))
    return sum(bool(income and income.per_worker) for income in incomes)


def _choice(key: str, kind: str, slots: Slots, club: Situation) -> list[Entry]:
    """Makes the choice of a dome's `dice` or a den's `suit`."""
    state, own, named = club.state, _own(slots, club), _things(slots, kind)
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
    value: Any = slots.get(key)
    if value and key == "dice":
        value = int(value if value.isdecimal() else value[0])  # `3d6`
    land = club.pick(slots, "stake", lands)
    return [{"choose": land, key: value or club.pick(slots, key, next(iter(lands.values())))}]


def _facts(slots: Slots, club: Situation) -> list[Entry]:
    """Keeps a line's facts as they were told. An `Account` makes one entry of a message's."""
    slots.ignore(*(fill.key for fill in slots.fills))
    named = ((key, term.id) for keys, term in slots.fills for key in keys.split("."))
    told = (fact for fact in named if fact[0] not in ("role", "bare"))
    facts = tuple(fact for fact, _ in groupby(told))  # «Чумные Розы» is also two parts of one name
    if club.asked and all(key == "agreed" for key, _ in facts):  # «да» is then an answer
        raise NoReading
    if _follows_a_subject(slots.fills):  # it is that gang's result, or else nobody can tell
        facts = tuple(("played", "") if key in OWN_RESULTS else (key, id_) for key, id_ in facts)
    slots.is_fragment = not Facts(facts).is_telling
    return [{"facts": facts}]


def _follows_a_subject(fills: Sequence[Fill]) -> bool:
    """Whether a result is taken for the sender's after «Лёха», as in «Лёха у меня руины забрал»."""
    last = max((term.start for key, term in fills if key in OWN_RESULTS), default=0)
    bare = (term for key, term in fills if key in ("opponent.bare", "named"))
    return any(term.start < last and may_be_subject(term) for term in bare)


def _asking(slots: Slots, club: Situation) -> list[Entry]:
    slots.ignore("week", "question")
    return [{"asking": _one_thing(slots, "gang"), "week": int(slots.get("entered"))}]


def _answer(slots: Slots, club: Situation) -> list[Entry]:
    if not club.asked:
        raise NoReading
    slots.guessed |= club.is_buried
    week = club.asked - (slots.get("answer") == "no")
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
    **{verb: partial(_captive, verb) for verb in ("captive", "ransom", "sell", "free", "work")},
    "dice": partial(_choice, "dice", "dome"),
    "suit": partial(_choice, "suit", "den"),
    "facts": _facts,
    "asking": _asking,
    "answer": _answer,
}


def meanings(verb: Verb, slots: Slots, club: Situation) -> list[list[Entry]]:
    slots.ignore("role", "today")
    if reader := _READERS.get(verb.name):
        return [reader(slots, club)]
    if "own" in verb.keys and not slots.has(key := verb.keys["own"][0]) and len(club.own) == 1:
        # The sender's only gang is no guess.
        slots.fills = [*slots.fills, Fill(key, Term(0, 0, "own", club.own[0]))]
    return [[plain_entry(verb, slots, {"own": club.own, "rival": club.rivals})]]
