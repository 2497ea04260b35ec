"""The examples of the players' guide, sent in order as one week's chat."""

import re
from datetime import datetime, timedelta
from importlib.resources import files

import pytest

from tests.inbox.pages import whatsapp
from tests.underhive.clubs import ROLES, make, underhive
from tests.underhive.words.scores import plain

NAMES = {
    "en": {"a2": "Rivet", "a4": "Tack", "b4": "Fizz", "c4": "Wick", "c5": "Tallow"},
    "ru": {"a2": "Клещ", "a4": "Гайка", "b4": "Шипучка", "c4": "Фитиль", "c5": "Огарок"},
}
GANGS = {
    "a": {"name": "Iron Saints", "name_ru": "Железные святые", "player": "Mark"},
    "b": {"name": "Vipers", "name_ru": "Гадюки", "player": "Olga"},
    "c": {"name": "Candle Rats", "name_ru": "Свечные крысы", "player": "Ivan"},
}
OPPONENTS_LINE = 7
BATTLE = {"battle": ["a", "c"], "date": "2026-12-21", "winner": "a"}


def club(root, names):
    gangs = {
        id_: own
        | {
            "fighters": [
                {"name": names.get(f"{id_}{n}", f"{id_}{n}"), "role": role, "cost": 100}
                for n, role in enumerate(ROLES, 1)
            ]
        }
        for id_, own in GANGS.items()
    }
    gangs["a"]["unentered"] = [{"week": 11, "credits": 30}]
    holders = {"a2": "b", "b4": "a", "c5": "a"}
    return make(
        root,
        gangs=gangs,
        land={"mine-1": "b", "ruins-1": "c", "hole-1": "a", "dome-1": "a", "den-1": "a"},
        captives={id_: {"name": names[id_], "holder": by} for id_, by in holders.items()},
        challenges=[["b", "hole-1", 11]],
    )


def meant(names):
    won = {"rating": 850, "wealth": 1030, "credits": 180, "reputation": 11, "out_of_action": 3}
    won |= {"recovery": [names["a4"]], "captured": [names["c4"]]}
    lost = {"rating": 820, "wealth": 940, "credits": 120, "reputation": 6}
    return [
        {"report": "a", "entered": 11},
        {"challenge": "a", "stake": "mine-1"},
        {"challenge": "a", "stake": "unexplored"},
        {"challenge": "a", "stake": "a2"},
        {"withdraw": "a", "stake": "mine-1"},
        {"concede": "a", "stake": "hole-1"},
        BATTLE | {"stake": "ruins-1", "reports": {"a": won, "c": lost}},
        {"report": "a", "rating": 890, "credits": 140},
        {"captive": "b4", "action": "sell"},
        {"captive": "c5", "action": "free"},
        {"choose": "dome-1", "dice": 3},
        {"choose": "den-1", "suit": "hearts"},
    ]


@pytest.mark.parametrize("language", NAMES)
def test_every_example_is_filed_as_the_guide_says(tmp_path, language):
    guide = files("turnkeeper_cli.underhive") / f"guides/players.{language}.md"
    examples = re.findall(r"`(.+?)`", guide.read_text(encoding="utf-8"))
    morning = datetime(2026, 12, 21, 8)
    posts = [
        (
            "Ivan" if n == OPPONENTS_LINE else "Mark",
            morning + timedelta(days=n > OPPONENTS_LINE, minutes=30 * n),
            text,
        )
        for n, text in enumerate(examples)
    ]
    (tmp_path / "chat.txt").write_text(whatsapp(posts), encoding="utf-8")
    root = club(tmp_path / "club", NAMES[language])
    result = underhive(root, "inbox", tmp_path / "chat.txt", "--json", expect=1).json
    assert [plain(one["entry"]) for one in result["filed"]] == [*map(plain, meant(NAMES[language]))]
    assert (result["refused"], result["messages"]["talk"]) == ([], 1)
    assert [question["text"] for question in result["questions"]] == examples[-1:]
