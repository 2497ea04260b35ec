"""Mid-week rolls under sealed dice, and entries that arrive by pull request."""

import shutil

import pytest

from tests.support import git, snapshot, write_files
from tests.underhive.clubs import codes, fight, make, played, underhive

ENTRIES = "weeks/012/entries"
EXPLORING = ("battle", "a", "b", "--winner", "a", "--stake", "unexplored", "--accepted", "seen")


@pytest.fixture
def club(tmp_path):
    root = make(tmp_path / "gm", land={"toll-1": "c"}, challenges=[["a", "unexplored", 11]])
    underhive(root, "dice", "seal")
    return root


def players_copy(root):
    shutil.rmtree(root.parent / "player", ignore_errors=True)
    ignored = shutil.ignore_patterns("secret.yaml")
    return shutil.copytree(root, root.parent / "player", ignore=ignored)


def test_a_roll_that_the_arbitrator_announced_is_seen_without_the_secret(club):
    underhive(club, *EXPLORING)
    theirs = underhive(players_copy(club), "status", "--json").json
    assert theirs == underhive(club, "status", "--json").json
    assert (theirs["pending"], len(theirs["territories"])) == ([], 2)


def test_a_players_entry_is_pending_until_it_is_recorded(club):
    player = players_copy(club)
    assert "is pending" in underhive(player, *EXPLORING).said
    assert underhive(player, "board", "--json").json["pending"] == ["explore/a/1"]
    assert codes(player, "check", expect=0) == ["week.pending"]
    assert codes(player, "challenge", "c", "pending-1") == ["stake.pending"]
    assert codes(player, "check", "--record") == ["dice.no-secret"]
    assert codes(player, "upkeep", "--week", 12) == ["dice.no-secret"]
    assert "pending" in underhive(player, "prebattle", "a", "c").said
    underhive(player, "challenge", "d", "toll-1")
    shutil.copytree(player / ENTRIES, club / ENTRIES)
    (land,) = played(club).state.land_of("a")
    underhive(club, "challenge", "c", land.id)
    hanging = codes(players_copy(club), "check", expect=0)
    assert hanging == ["week.hangs-on-roll", "week.pending"]
    underhive(club, "check", "--record")
    assert codes(players_copy(club), "check", expect=0) == []
    assert played(players_copy(club)).state.queue("a")[0].stake == land.id


def test_recorded_prebattle_rolls_reach_the_players(club):
    before = snapshot(club)
    shown = underhive(club, "prebattle", "a", "c").out
    assert snapshot(club) == before
    assert underhive(club, "prebattle", "c", "a", "--record").out == shown
    assert underhive(players_copy(club), "prebattle", "a", "c").out == shown
    underhive(club, "upkeep", "--week", 12)
    underhive(players_copy(club), "dice", "audit")


def test_nothing_but_upkeep_makes_an_upkeep_roll(club):
    underhive(club, *EXPLORING)
    rolls = [event.facts for event in played(club).journal if event.kind == "roll"]
    assert [(roll["label"], roll["early"]) for roll in rolls] == [("explore/a/1", True)]


def test_an_entry_cannot_set_an_upkeep_roll(club):
    battle = fight(["a", "b"], winner="a", rolls={"income/a/settlement": 6})
    write_files(club, {f"{ENTRIES}/1.yaml": battle})
    assert codes(club, "upkeep", "--week", 12) == ["week.not-an-early-roll"]


def test_a_made_up_roll_is_pointed_out_to_the_arbitrator(club):
    underhive(club, *EXPLORING)
    (entry,), (land,) = (club / ENTRIES).iterdir(), played(club).state.land_of("a")
    other = "wastes" if land.type != "wastes" else "tunnels"
    entry.write_text(entry.read_text().replace(land.type, other))
    assert codes(club, "check", expect=0) == ["dice.announced-differs"]


@pytest.mark.parametrize(
    ("second", "found"), [("unexplored", []), ("toll-1", ["week.same-number"])]
)
def test_two_branches_merge_and_clash_only_if_their_order_matters(club, second, found):
    git(club, "init", "-q", "-b", "main")
    for branch, gang, stake in (("main", "", ""), ("one", "d", "toll-1"), ("two", "e", second)):
        if gang:
            git(club, "switch", "-q", "-c", branch, "main")
            underhive(club, "challenge", gang, stake)
        git(club, "add", "-A")
        git(club, "commit", "-q", "-m", branch)
    git(club, "merge", "-q", "--no-edit", "one")
    assert sorted(path.name[:4] for path in (club / ENTRIES).iterdir()) == ["001-", "001-"]
    assert codes(club, "check", expect=len(found)) == found
