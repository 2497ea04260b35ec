"""read(print(entry)) == entry, in both languages and whatever things are called."""

import random
from dataclasses import replace
from datetime import datetime

import pytest

from tests.underhive.words.scores import chat_of, club, plain
from turnkeeper.core.languages import Name
from turnkeeper.underhive.model.gangs import Fighter
from turnkeeper.underhive.model.reports import FATES, FIGURES
from turnkeeper.underhive.model.stakes import SUITS, Challenge, Territory
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.printer import Printer
from turnkeeper.underhive.words.vocabulary import Vocabulary

AWKWARD = {
    "hammers": Name("No Surrender, No Retreat!", "Не ждали?"),
    "roses": Name("Last Challenge", "Вчерашняя победа"),
    "whisper": Name("Draw 2", "Или-или"),
    "candles": Name('The "Lucky" Ones', "Артель «Свеча»"),
}
LIKE_THE_FORM = {
    "hounds": Name("Victory", "Победа"),
    "hammers": Name("Mine Workings", "Шахты"),
    "roses": Name("Guild of Winners", "Гильдия Победителей"),
    "whisper": Name("Dogs and <b>Bones</b>", "Псы и <b>Кости</b>"),
}


def state_with(names):
    state = club()[0].state.copy()
    state.territories["mine-2"] = Territory("mine-2", "mine-workings", "hammers")
    state.territories["dome-2"] = Territory("dome-2", "collapsed-dome", "candles")
    state.challenges += [
        Challenge("whisper", "ruins-1", 5, "roses"),
        Challenge("roses", "fizz", 5, "hammers", rescue=True),
        Challenge("hounds", "mine-2", 5, "hammers"),
        Challenge("current", "mine-2", 5, "hammers"),
    ]
    for gang in state.active:
        gang.fighters = (*gang.fighters, Fighter("Hurt", status="recovery"))
    state.captives["fizz"].name += ' "the Fuse"' * bool(names)
    for id_, name in names.items():
        gang = state.gangs[id_]
        state.gangs[id_] = replace(
            gang, name=name, fighters=(*gang.fighters, Fighter(f"Kill {id_}"))
        )
    return state


def report(state, rng, gang, others):
    told = {key: rng.randrange(300, 2000) for key in FIGURES if rng.random() < 0.9}
    told |= {"reputation": told["reputation"] // 100} if "reputation" in told else {}
    told = told or {"credits": 5}
    told |= {"entered": rng.randrange(5)} if rng.random() < 0.3 else {}
    names = [f.name for f in state.gangs[gang].fighters if f.name not in ("Шипучка", "Hurt")]
    rng.shuffle(names)
    told |= {fate: [names.pop()] for fate in rng.sample(FATES[1:], rng.randrange(3))}
    told |= {"recovered": ["Hurt"]} if rng.random() < 0.2 else {}
    if rng.random() < 0.2:
        told["fighters"] = [{"name": "No. 5, «Free»", "role": "hanger-on", "cost": 40}]
    if others:
        told |= {"story": "Lost 2, sold Fizz? Cancel that!"} if rng.random() < 0.3 else {}
        told |= {key: rng.randrange(6) for key in ("out_of_action", "killed") if rng.random() < 0.5}
        other = rng.choice(others)
        enemy, own = state.gangs[other].fighters[0].name, names.pop()
        if len(others) > 1:
            enemy, own = {"fighter": enemy, "gang": other}, {"fighter": own, "by": other}
        told |= {k: [v] for k, v in (("captured", enemy), ("lost", own)) if rng.random() < 0.4}
    return told


def entries(state, rng):
    """Each with the gang that sends it."""
    for gang in state.active:
        rivals = [other.id for other in state.active if not other.shares_player(gang)]
        for stake in ("unexplored", *state.territories):
            if state.holder_of(stake) in ("", *rivals):
                yield gang.id, {"challenge": gang.id, "stake": stake}
        for _ in range(12):
            yield gang.id, {"report": gang.id} | report(state, rng, gang.id, [])
            others = rng.sample(rivals, rng.choice((1, 1, 2)))
            gangs = [gang.id, *others]
            stakes = ["none", "unexplored", *(t.id for g in gangs for t in state.land_of(g))]
            entry = {"battle": gangs, "date": f"2026-11-0{rng.randrange(1, 7)}"}
            entry |= {"game": 2} if rng.random() < 0.2 else {}
            entry["stake"] = rng.choice(stakes)
            entry["winner"] = rng.choice(["draw", *gangs])
            yield gang.id, entry | {"reports": {gang.id: report(state, rng, gang.id, others)}}
    for challenge in state.challenges:
        yield challenge.by, {"withdraw": challenge.by, "stake": challenge.stake}
    yield "roses", {"challenge": "roses", "stake": "fizz"}
    yield "roses", {"concede": "roses", "stake": "ruins-1"}
    yield "roses", {"concede": "roses", "stake": "ruins-1", "to": "whisper"}
    yield "hammers", {"concede": "hammers", "stake": "fizz"}
    yield from (("hammers", {"captive": "fizz", "action": action}) for action in ("sell", "free"))
    yield "hammers", {"captive": "fizz", "action": "work", "mine": "mine-2"}
    yield "hammers", {"captive": "fizz", "action": "ransom", "credits": 80}
    yield from (("hounds", {verb: "hounds"}) for verb in ("retire", "disband", "prayer"))
    yield from (("candles", {"choose": "dome-2", "dice": dice}) for dice in range(1, 7))
    yield from (("whisper", {"choose": "den-1", "suit": suit}) for suit in SUITS)


@pytest.mark.parametrize("names", [{}, AWKWARD, LIKE_THE_FORM], ids=["usual", "awkward", "alike"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_printed_entry_reads_back(language, names):
    state = state_with(names)
    vocabulary, wrong = Vocabulary(state), []
    for gang, entry in entries(state, random.Random(1)):
        text = Printer(state, language).message(entry)
        message = ChatMessage("0" * 12, state.gangs[gang].player, datetime(2026, 11, 6, 12), text)
        chat = chat_of([message], state, vocabulary)
        read = [plain(proposal.entry) for proposal in chat.proposals]
        if read != [plain(entry)] or chat.questions:
            wrong.append((text, read, [question.problems for question in chat.questions]))
    assert wrong == []
