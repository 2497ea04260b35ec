import shutil
from datetime import datetime

import pytest

from tests.bot.chats import ANNA, BORIS, DIMA, KATYA, LYOKHA, OLYA, SERYOGA, chat_of
from tests.underhive.words.scores import CLUB


@pytest.fixture(autouse=True)
def _small_pictures(request, monkeypatch):
    """Drawing is slow, so only the tests of a whole turn or week do it."""
    if "whole" not in request.node.name:
        monkeypatch.setattr("resvg_py.svg_to_bytes", lambda *_, **__: b"\x89PNG" + bytes(20))


@pytest.fixture
def new_mandate(new_dawn, tmp_path):
    """Turn 1, two days before its deadline. The bot has never run."""
    root = shutil.copytree(new_dawn, tmp_path / "dawn")
    (root / "turns/001/gm.yaml").write_text("deadline: 2026-10-08 21:00\n", encoding="utf-8")
    with chat_of("mandate", root, datetime(2026, 10, 6, 13)) as chat:
        yield chat


@pytest.fixture
def dawn(new_mandate):
    return new_mandate.seat({ANNA: "aurelia", BORIS: "borea"})


@pytest.fixture
def new_club(tmp_path):
    """The Monday of week 5. The bot has never run."""
    root = shutil.copytree(CLUB, tmp_path / "club")
    with chat_of("underhive", root, datetime(2026, 11, 2, 13)) as chat:
        yield chat


@pytest.fixture
def club(new_club):
    gangs = {LYOKHA: "candles", OLYA: "roses", DIMA: "hammers", KATYA: "whisper", SERYOGA: "hounds"}
    return new_club.seat(gangs)
