"""An entry that is dated in a closed week, from a command, a file, the chat and a program."""

import shutil
from datetime import datetime, timedelta

import pytest

from tests.inbox.pages import whatsapp
from tests.support import git, snapshot, write_files
from tests.underhive import clubs
from tests.underhive.clubs import codes, fight, played, underhive
from tests.underhive.words.scores import CLUB
from turnkeeper import underhive as api
from turnkeeper_cli.common import review

WON = fight("ab", day=7, stake="mine-1", winner="b")


@pytest.fixture
def club(tmp_path):
    """Week 12 is closed, and a's challenge has taken b's Mine by expiry."""
    root = clubs.make(tmp_path / "club", land={"mine-1": "b"}, challenges=[["a", "mine-1", 10]])
    underhive(root, "upkeep", "--week", 12)
    assert holder(root) == "a"
    return root


def holder(root, land="mine-1"):
    return played(root).state.territories[land].holder


def report(root, entry=WON, *args, **options):
    form = write_files(root.parent, {"form.yaml": entry}) / "form.yaml"
    return underhive(root, "battle", "--from", form, *args, **options)


def test_the_players_and_verify_are_told_the_cause(club):
    assert "A correction to week 12" in report(club).out and holder(club) == "b"
    assert "came late" in underhive(club, "verify").said
    assert "came late" in (club / "weeks/012/report.md").read_text("utf-8")
    underhive(club, "upkeep", "--week", 13)
    underhive(club, "post", "--to", "telegram")
    assert min(club.glob("post/*digest*")).read_text("utf-8").count("A late entry") == 1
    underhive(club, "check")


@pytest.mark.parametrize(("key", "expected"), [("\n", "b"), ("нет\n", "a")])
def test_at_a_terminal_nothing_is_written_before_the_arbitrator_agrees(
    club, monkeypatch, key, expected
):
    monkeypatch.setattr(review, "at_a_terminal", lambda: True)
    ran = report(club, stdin=key.encode(), expect=int(expected == "a"))
    assert "Mine" in ran.out and holder(club) == expected


def test_a_dry_run_writes_nothing(club):
    before = snapshot(club)
    report(club, WON, "--dry-run")
    assert snapshot(club) == before


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_later_entry_goes_only_on_the_arbitrators_word(club, monkeypatch, is_closed):
    underhive(club, "challenge", "b", "mine-1", "--against", "a")
    if is_closed:
        underhive(club, "upkeep", "--week", 13)
    before = snapshot(club)
    assert "challenge: b" in report(club, expect=1).err and snapshot(club) == before
    monkeypatch.setattr(review, "at_a_terminal", lambda: True)
    assert "so dropped" in report(club, stdin=b"\n").out
    assert holder(club) == "b" and not played(club).state.challenges
    assert len(list(club.glob("weeks/013/skipped/*"))) == 1
    assert "no longer possible" in underhive(club, "upkeep", "--week", 13 + is_closed).said


def test_upkeep_moves_a_late_entry_that_was_written_by_hand(club):
    reports = {"b": {"roster": "rosters/b.json"}}
    entry = fight("ab", day=7, stake="mine-1", winner="b", reports=reports)
    write_files(
        club, {"weeks/013/entries/x.yaml": entry, "weeks/013/rosters/b.json": clubs.export()}
    )
    assert "late.misplaced" in codes(club, "check", expect=0)
    underhive(club, "upkeep", "--week", 13)
    assert holder(club) == "b" and played(club).state.gangs["b"].rating == 510
    assert not list(club.glob("weeks/013/rosters/*")) and list(club.glob("weeks/012/rosters/*"))
    underhive(club, "verify")


@pytest.mark.parametrize("is_by_hand", [False, True])
def test_the_next_commit_has_the_weeks_that_were_resolved_again(tmp_path, is_by_hand):
    root = clubs.make(tmp_path / "club", land={"mine-1": "b"})
    git(root, "init")
    underhive(root, "dice", "seal")
    git(root, "add", "-A")
    git(root, "commit", "-m", "Start")
    underhive(root, "upkeep", "--week", 12, "--commit")
    if is_by_hand:
        write_files(root, {"weeks/013/entries/x.yaml": WON | {"winner": "a"}})
    else:
        report(root, WON | {"winner": "a"})
    underhive(root, "upkeep", "--week", 13, "--commit")
    assert not git(root, "status", "--porcelain") and ".turnkeeper" not in git(root, "ls-files")


def test_check_refuses_what_upkeep_would(club):
    write_files(
        club,
        {"weeks/013/entries/x.yaml": {"challenge": "b", "stake": "mine-1", "date": WON["date"]}},
    )
    assert codes(club, "check")[-1] == codes(club, "upkeep", "--week", 13)[-1]


def test_the_note_goes_with_its_entry(club):
    report(club)
    underhive(club, "entries", 1, "--week", 12, "--remove")
    underhive(club, "redo", 12)
    assert "A late entry" not in underhive(club, "upkeep", "--week", 13).out


def test_a_death_that_is_undone_leaves_the_list_and_the_player_is_told(tmp_path):
    root = clubs.make(tmp_path / "club", land={"dome-1": {"holder": "a", "dice": 2}})
    for label, value in (("income/a/dome-1", "3,3"), ("injury/a/dome-1/1", "6,6")):
        underhive(root, "rule-on", "roll", label, value, "--reason", "Fixed")
    underhive(root, "upkeep", "--week", 12)
    assert played(root).state.gangs["a"].unentered[0].mishaps
    report(root, fight("ab", stake="dome-1", winner="b"))
    assert not any(line.mishaps for line in played(root).state.gangs["a"].unentered)
    assert "is taken back" in " ".join(underhive(root, "upkeep", "--week", 13).out.split())


def test_a_program_needs_nothing_new(club):
    api.save(api.with_entry(api.load(club), WON))
    assert holder(club) == "b"
    underhive(club, "verify")


def test_an_entry_goes_back_four_weeks_and_no_more(club):
    for week in (13, 14, 15):
        underhive(club, "upkeep", "--week", week)
    assert report(club, WON, "--dry-run", "--json").json["file"].startswith("weeks/012/")
    underhive(club, "upkeep", "--week", 16)
    assert report(club, WON, "--json").json["file"].startswith("weeks/017/")


@pytest.mark.parametrize("seed", "abc")
def test_a_find_that_was_announced_keeps_its_type(tmp_path, seed):
    types = [id_ for id_, kind in clubs.shipped_rules().territories.items() if kind.pool]
    claims = [["a", "unexplored", 11], ["c", "unexplored", 11]]
    root = clubs.make(tmp_path / "club", seed=seed, drawn=types[2:], challenges=claims)
    underhive(root, "upkeep", "--week", 12)
    report(root, fight("cd", 13, stake="unexplored", winner="c"))
    underhive(root, "upkeep", "--week", 13)
    (found,) = played(root).state.land_of("c")
    report(root, fight("ab", stake="unexplored", winner="a"))
    state = played(root).state
    assert [(land.id, land.type) for land in state.land_of("c")] == [(found.id, found.type)]
    assert {land.type for land in state.territories.values()} == set(types[:2])
    underhive(root, "verify")


class TestChat:
    """Лёха's win of Sunday is read on Monday, after the upkeep of week 5."""

    SUNDAY = datetime(2026, 11, 8, 18)
    POSTS = (
        ("Лёха", 0, "выиграл у Оли руины. 850/1030/180/11, итоги недели 4 внесены"),
        ("Оля", 1, "820/940/120/6, итоги недели 4 внесены"),
    )

    @pytest.fixture
    def club(self, tmp_path):
        root = shutil.copytree(CLUB, tmp_path / "club")
        self.read(root, [("Дима", -48, "всем привет")])
        underhive(root, "upkeep", "--week", 5)
        return root

    def read(self, root, posts, *args, expect=0):
        text = whatsapp([(who, self.SUNDAY + timedelta(hours=h), said) for who, h, said in posts])
        ran = underhive(root, "inbox", "-", "--json", *args, stdin=text.encode(), expect=expect)
        return ran.json

    def test_it_goes_to_its_week_once_and_what_follows_rests_on_it(self, club):
        posts = [*self.POSTS, ("Катя", 20, "вызываю Лёху на руины")]
        filed = self.read(club, posts)["filed"]
        assert [one["file"][:9] for one in filed] == ["weeks/005", "weeks/006"]
        before = snapshot(club / "weeks")
        assert self.read(club, posts)["filed"] == [] and snapshot(club / "weeks") == before
        assert [c.stake for c in played(club).state.queue("candles")][-1] == "ruins-1"
        underhive(club, "verify")

    def test_one_that_would_undo_a_later_entry_is_a_card(self, club):
        underhive(club, "challenge", "whisper", "ruins-1", "--against", "roses")
        (question,) = self.read(club, self.POSTS, expect=1)["questions"]
        assert question["about"] == "conflict" and holder(club, "ruins-1") == "roses"
        self.read(club, self.POSTS, "--answer", f"{question['id']}=да")
        assert holder(club, "ruins-1") == "candles"
        underhive(club, "check")
