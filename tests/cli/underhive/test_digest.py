"""What `post` gives the players besides the report."""

import re
from datetime import datetime

import pytest

from tests.inbox.pages import whatsapp
from tests.support import snapshot, unpack_samples, write_files
from tests.underhive.clubs import fight, make, underhive

ROLLS = {"income/c/settlement": 2, "income/c/mine-1": 5, "recruit/c/settlement": 12}


def posted(root, *args):
    underhive(root, "post", "--to", "vk", *args)
    return {name: raw.decode() for name, raw in snapshot(root / "post").items() if ".txt" in name}


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    """Week 12 gives c the Mine by expiry. The later battle was entered first, and e is idle."""
    root = make(
        tmp_path_factory.mktemp("club"),
        gangs={"e": {"last_fought": 11}},
        land={"mine-1": "a", "dome-1": "b"},
        captives={"d4": "b"},
        challenges=[["c", "mine-1", 10], ["d", "dome-1", 11], ["a", "dome-1", 12]],
    )
    rolls = [{"ruling": "roll", "label": k, "value": v, "reason": "dice"} for k, v in ROLLS.items()]
    battles = [fight(["a", "b"], day=5, winner="b", stake="none"), fight(["c", "d"], winner="draw")]
    write_files(root, {"weeks/012/entries/1.yaml": [*battles, *rolls]})
    underhive(root, "upkeep", "--week", 12)
    return posted(root)


def test_a_gangs_line_has_what_to_enter_and_what_must_result(texts):
    # 100 credits, 20 from the Settlement and 50 from the Mine.
    line = "c (1 land): +70 cr, free Ganger, add Mine Workings → 170 cr, rep "
    assert line in texts["digest.txt"]
    assert re.search(r" a \(0 land\): .*remove Mine Workings →", texts["digest.txt"])
    assert "upkeep of week 12 entered" in texts["digest.txt"]


def test_it_says_what_is_due_and_by_when(texts):
    due = " ".join(re.findall(r"[\w:,.]+", texts["digest.txt"]))
    assert "Play by 3 Jan: d v b, for Collapsed Dome Play by 10 Jan: a v b, for" in due
    assert "Play by 3 Jan or be fined for idleness: e." in due


def test_battles_are_in_date_order(texts):
    assert "Battles: c, d drew; b beat a." in texts["digest.txt"]
    assert re.findall(r"(\d+) Dec: ", texts["report.txt"]) == ["21", "25"]


def test_the_board_says_who_holds_what(texts):
    held = texts["board.txt"].partition("Who holds what")[2]
    assert "b: Collapsed Dome" in held
    assert "c: Mine Workings" in held
    assert "d4" in held


def test_only_territories_of_one_name_are_numbered(tmp_path):
    board = posted(make(tmp_path, land={"mine-1": "a", "mine-2": "b", "dome-1": "b"}))["board.txt"]
    assert sorted(re.findall(r"(?:Workings|Dome) (\d)", board)) == ["1", "2"]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    root = unpack_samples(tmp_path_factory.mktemp("sample")) / "campaigns/underhive"
    underhive(root, "upkeep", "--week", 12)
    return root


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("en", ["add Fighting Pit", "Hive Scum", "credits +50"]),
        ("ru", ["добавить «Бойцовая яма»", "помогают два Hive Scum", "кредиты +50"]),
    ],
)
def test_ten_gangs_keep_their_detail_a_new_lands_benefit_and_the_events_effect(
    sample, language, wanted
):
    # These dice are open, so that they are always the same. A commitment takes 100 more.
    digest = posted(sample, "--to", "discord", "--lang", language, "--limit", 1900)["digest.txt"]
    assert len(re.findall(r"→ \d+ (cr|кр)", digest)) == 10
    assert [piece for piece in wanted if piece not in digest] == []
    assert not re.search(r"underhive|`|\w/\w|[a-z]-\d|\.yaml", digest)


@pytest.mark.parametrize(
    ("place", "language"), [("whatsapp", "ru"), ("telegram", "en"), ("discord", "ru"), ("vk", "en")]
)
def test_what_is_posted_comes_back_in_the_chat_as_talk(sample, tmp_path, place, language):
    """The arbitrator usually plays too, and the posts are full of challenges and figures."""
    texts = posted(sample, "--to", place, "--lang", language, "--limit", 900)
    posts = [("player-1", datetime(2026, 12, 28, 9, n), t) for n, t in enumerate(texts.values())]
    (tmp_path / "chat.txt").write_text(whatsapp(posts), encoding="utf-8")
    read = underhive(
        sample, "inbox", tmp_path / "chat.txt", "--dry-run", "--json", expect=None
    ).json
    assert (read["filed"], read["refused"], read["questions"]) == ([], [], [])
    assert read["messages"]["talk"] == len(posts)


def test_a_players_own_numbered_message_is_read(tmp_path):
    root = make(tmp_path / "club", land={"mine-1": "b"})
    sent = datetime(2026, 12, 21, 9)
    posts = [
        ("player-c", sent, "(1/2)\nChallenge board: week 12 (21–27 Dec 2026)\nNone."),
        ("player-a", sent, "(2/2)\nI challenge for the mine"),
    ]
    (tmp_path / "chat.txt").write_text(whatsapp(posts), encoding="utf-8")
    read = underhive(root, "inbox", tmp_path / "chat.txt", "--json", expect=None).json
    assert (read["messages"]["talk"], len(read["filed"] + read["questions"])) == (1, 1)


def test_a_crowd_of_new_gangs_shares_a_headline_and_a_ransom_has_one(tmp_path):
    root = make(tmp_path, captives={"d4": "b"})
    for name in ("Xi", "Ypsilon", "Zeta"):
        underhive(root, "gang", "join", "--name", name, "--player", name, "--fighter", "A:боец:90")
    underhive(root, "captive", "ransom", "d4", 80)
    underhive(root, "upkeep", "--week", 12)
    digest = posted(root)["digest.txt"]
    assert "New gangs have joined: Xi, Ypsilon, Zeta." in digest
    assert "ransomed d4 from b for 80 credits" in digest and "went home" not in digest


def test_a_challenge_that_another_gangs_win_makes_void_is_in_the_digest(tmp_path):
    challenges = [["b", "mine-1", 11], ["c", "mine-1", 11]]
    root = make(tmp_path, land={"mine-1": "a"}, challenges=challenges)
    won = fight(["a", "b"], winner="b", stake="mine-1")
    write_files(root, {"weeks/012/entries/1.yaml": [won]})
    underhive(root, "upkeep", "--week", 12)
    assert "is void: the stake has changed hands" in posted(root)["digest.txt"]


def test_weeks_in_a_row_are_a_range(tmp_path):
    waiting = [{"week": week, "credits": 10} for week in (6, 9, 10, 11)]
    root = make(tmp_path, gangs={"a": {"unentered": waiting}})
    underhive(root, "upkeep", "--week", 12)
    assert "+40 cr for weeks 6, 9–11" in posted(root)["digest.txt"]


def test_a_digest_that_cannot_be_one_post_loses_nothing(sample):
    files = posted(sample, "--to", "discord", "--limit", 900)
    digest = "".join(text for name, text in files.items() if name.startswith("digest."))
    assert len(re.findall(r"→ \d+ cr", digest)) == 10
    assert "Battles:" in digest and "Play by 10 Jan" in digest
