"""Reading the club's chat: only what is certain is filed, and the rest is on a card."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reader.noise import other_words, with_other_words
from tests.underhive.words.scores import HERE, cases, chat_of, club, plain, read_chat, score, sent
from tests.underhive.words.test_sequels import WON, chat
from turnkeeper.reader.rows import Row

SETS = sorted(path.stem for path in (HERE / "regression").glob("*.yaml"))
R3 = """Отчёт о бое
Дата: 05.11.2026
Противник: Чумные Розы
Ставка: Старые руины
Результат: победа
Out of action: 3
Убито насовсем: 0
Захвачено пленных: 1 (Оса, у Чумных Роз)
Попало в плен: нет
Репутация: 11
Wealth: 1020
Территории: Поселение, Обрушенный купол"""


@cache
def chats(name):
    return cases(HERE / f"regression/{name}.yaml")


@pytest.mark.parametrize("name", SETS)
def test_nothing_wrong_is_filed_unasked_and_most_is_ticked_right(name):
    scores = [score(case, explores=False)[0] for case in chats(name)]
    assert [case for case, one in zip(chats(name), scores, strict=True) if one.is_misfiled] == []
    if name.startswith("chats"):
        assert sum(one.is_right for one in scores) >= 0.7 * len(scores)
        assert sum(one.has_wrong_tick for one in scores) <= 0.05 * len(scores)


@pytest.mark.parametrize(
    ("line", "ticked"),
    [
        ("Л: put me down for unexplored. Strike that", []),
        ("Д: голиафы на неразвед", [{"challenge": "hammers", "stake": "unexplored"}]),
        ("Л: выиграл у Оли руины | О: выиграла там я, а не он", []),
        ("Л: выиграл у Оли руины. рейтинг 8500", []),
        ("Д: выкуп за Шипучку 80", [{"captive": "fizz", "action": "ransom", "credits": 80}]),
        ("Л: выхожу из кампании", []),  # with a triumph, or without
        ("Л: распускаю банду", [{"disband": "candles"}]),
        ("Л: слоппер вылечил Воска", [{"report": "candles", "recovered": ["Воск"]}]),
    ],
)
def test_a_doubtful_chat_is_a_card_with_these_ticks(line, ticked):
    filed, questions = chat(line)
    assert questions and not filed
    guessed = [plain(entry) for entry in chat(line, guess=True)[0]]
    assert [{k: v for k, v in entry.items() if k != "note"} for entry in guessed] == ticked


def test_a_game_that_is_no_battle_files_nothing():
    assert chat("Л: beat Boris at darts yesterday", guess=True)[0] == []


def test_me_too_joins_only_the_claim_just_above_it():
    claim, mine = "Л: заявка на переправу", {"challenge": "candles", "stake": "toll-1"}
    entries, _ = chat(f"{claim} | К: кто на корпоратив? | Д: и меня", guess=True)
    assert list(map(plain, entries)) == [mine]
    entries, _ = chat(f"{claim} | Д: и меня", guess=True)
    assert list(map(plain, entries)) == [mine, mine | {"challenge": "hammers"}]


def test_the_clubs_report_form_is_certain():
    (entry,), questions = read_chat([{"from": "Лёха", "at": "2026-11-05 22:00", "text": R3}])
    assert (questions, entry["stake"], entry["winner"]) == ([], "ruins-1", "candles")
    assert entry["reports"]["candles"] == {
        "out_of_action": 3,
        "killed": 0,
        "captured": ["Оса"],
        "reputation": 11,
        "wealth": 1020,
        "territories": ["Поселение", "Обрушенный купол"],
    }


def test_four_figures_with_slashes_are_those_of_a_roster():
    (entry,), _ = chat("Л: выиграл у Оли руины. 960/1100/140/6")
    figures = {"rating": 960, "wealth": 1100, "credits": 140, "reputation": 6}
    assert entry["reports"] == {"candles": figures}


@cache
def certain_messages():
    single = (
        case["messages"] for name in SETS for case in chats(name) if len(case["messages"]) == 1
    )
    found = [
        one
        for (one,) in single
        if is_filed(one) and opens_with_an_order(one) and not {*'«"“\n'} & {*str(one["text"])}
    ]
    return [*found, {"from": "Лёха", "at": "2026-11-05 22:00", "text": WON[3:]}]


def opens_with_an_order(message):
    """Talk before the first order holds nothing up, and so may be anything."""
    ((_, card),) = chat_of(sent([message])).said.values()
    return card.lines[0].is_order


def is_filed(*messages):
    entries, questions = read_chat(messages)
    return bool(entries) and not questions


@given(data=st.data())
def test_a_certain_message_with_other_words_in_or_after_it_is_never_filed_unasked(data):
    message, lexicon = data.draw(st.sampled_from(certain_messages())), club()[1].lexicon
    changed = data.draw(with_other_words(str(message["text"]), lexicon))
    assert read_chat([message | {"text": changed}])[0] == [], changed
    assert read_chat([message, message | {"text": data.draw(other_words(lexicon))}])[0] == []


def test_every_word_of_any_message_is_used_marked_or_listed():
    """Messages are made of the sets' own, cut and spliced."""
    random = Random(3)
    said = [one for name in SETS for case in chats(name) for one in case["messages"]]
    for _ in range(120):
        first, second = (str(random.choice(said)["text"]).split(" ") for _ in range(2))
        text = " ".join([*first[: random.randint(1, 12)], *second[random.randint(0, 8) :][:8]])
        (message,) = sent([random.choice(said) | {"text": text}])
        read = chat_of([message])
        shown = [line for question in read.questions for line in question.card.lines]
        lines = shown or read.said[message].card.lines
        rows = (Row(0, row).body for row in text.split("\n"))
        assert not letters(rows) - letters(line.text for line in lines), text
        assert all(line in read.said[message].card.talk for line in lines if line.is_talk), text
        assert shown or not any(line.outcome == "suggested" for line in lines), text


def letters(texts):
    return Counter(char for text in texts for char in text if char.isalpha())
