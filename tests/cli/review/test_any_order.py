"""However a conversation is cut, reordered and interrupted, it files the same."""

import shutil
from contextlib import suppress
from itertools import count, pairwise
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from tests.cli.review.test_ledger import MONDAY, at
from tests.inbox.pages import telegram, whatsapp
from tests.support import run, snapshot

CHAT = [
    ("Катя", 0, "вызываю Диму на шахту"),
    ("Оля", 1, "заявка на переправу"),
    ("Дима", 1.1, "заявка на переправу"),
    ("Оля", 5, "отзываю заявку на переправу"),
    ("Серёга", 6, "всем привет, кто в клуб?"),
    ("Лёха", 7, "вызываю Диму на кабак"),
    ("Лёха", 7.05, "шучу"),
    ("Лёха", 30, "еле-еле выиграл у Оли руины. Взял в плен Осу"),
    ("Лёха", 30.1, "850/1030/180/11"),
    ("Оля", 31, "820/940/120/6"),
    ("Лёха", 31.5, "сорян, креды 160, а не 180"),
    ("Лёха", 50, "продаю Осу"),
    ("Оля", 60, "заявка на неразведанную"),
]
THREAD = [
    ("player-1", 0, "Лагерь на G5\nКузня на G6"),
    ("player-2", 1, "Изучаю-ка я P1"),
    ("player-3", 2, "всем привет, какая погода"),
    ("player-1", 3, "Ещё изучаю P1"),
    ("player-2", 4, "Ещё лагерь на N5"),
    ("player-1", 5, "Вместо кузни — библиотека"),
    ("player-3", 6, "Изучаю P1"),
    ("player-3", 7, "Приказы заново:\nИзучаю T2"),
]
GAMES = {
    "underhive": (CHAT, ["inbox", "-"], ["upkeep", "--week", 5], "weeks", 7),
    "mandate": (
        THREAD,
        ["orders", "import"],
        ["resolve-turn", "--turn", 5, "--allow-missing"],
        "turns",
        3,
    ),
}


class Killed(BaseException):
    pass


def killed_at(number):
    """The process dies at one of the renames with which files are put in place."""
    calls, replace = count(), Path.replace

    def dying(path, target):
        if next(calls) == number:
            raise Killed
        return replace(path, target)

    return patch.object(Path, "replace", dying)


def exports(posts, random):
    """Overlapping stretches that cover it all, in any order and either format."""
    cuts = [0, *sorted(random.sample(range(1, len(posts)), 3)), len(posts)]
    ends = pairwise(cuts)
    parts = [posts[max(a - random.randint(0, 2), 0) : b + random.randint(0, 2)] for a, b in ends]
    random.shuffle(parts)
    return [random.choice([whatsapp, telegram])(at(MONDAY, part)) for part in parts]


def settled(game, root):
    """The turn's inputs, once every card has been accepted in its order."""
    for _ in range(20):
        for card in run(game, "review", "-C", root, "--json", expect=None).json["cards"][:1]:
            run(game, "review", "-C", root, "--answer", f"{card['id']}=yes", expect=None)
            break
        else:
            files = snapshot(root / GAMES[game][3] / "005")
            return {path: raw for path, raw in files.items() if "/" in path}
    raise AssertionError("a card stays open")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_any_cut_of_a_conversation_files_the_same(club, realms, tmp_path, game, seed):
    (posts, read, close, _, files), random = GAMES[game], Random(seed)
    root = club if game == "underhive" else realms
    whole = shutil.copytree(root, tmp_path / "whole")
    run(game, *read, "-C", whole, stdin=whatsapp(at(MONDAY, posts)).encode(), expect=1)
    for text in exports(posts, random):
        with suppress(Killed), killed_at(random.randrange(6)):
            run(game, *read, "-C", root, stdin=text.encode(), expect=None)
        run(game, *read, "-C", root, stdin=text.encode(), expect=None)
        if random.random() < 0.6:
            run(game, *close, "-C", root)
            run(game, "redo", 5, "-C", root)
            run(game, "undo", "-C", root)
    expected = settled(game, whole)
    assert settled(game, root) == expected and len(expected) == files
