"""A wrong winner, mended with `redo` after the players have entered their income."""

import pytest

from tests.support import write_files
from tests.underhive.clubs import FIGURES, fight, make, played, underhive

ENTRIES = "weeks/012/entries"
ROLLS = {"a/settlement": 3, "b/settlement": 2, "a/mine-1": 5, "b/mine-1": 6}


@pytest.fixture
def club(tmp_path):
    """a is wrongly given the Mine, so the lines read 80 for a and 20 for b; 30 and 80 are due."""
    root = make(tmp_path, gangs={"a": {"house": "orlock"}}, land={"mine-1": "b"})
    rolls = [
        {"ruling": "roll", "label": f"income/{label}", "value": face, "reason": "real dice"}
        for label, face in ROLLS.items()
    ]
    battle = fight(["a", "b"], stake="mine-1", winner="a")
    write_files(root, {f"{ENTRIES}/1.yaml": battle, f"{ENTRIES}/2.yaml": rolls})
    underhive(root, "upkeep", "--week", 12)
    reports = [
        {"report": "a", **FIGURES, "wealth": 780, "credits": 180, "reputation": 7, "entered": 12},
        {"report": "b", **FIGURES, "wealth": 720, "credits": 120, "entered": 12},
    ]
    return write_files(root, {"weeks/013/entries/1.yaml": reports})


def mend(root, winner):
    write_files(root, {f"{ENTRIES}/1.yaml": fight(["a", "b"], stake="mine-1", winner=winner)})
    return underhive(root, "redo", 12).said


def figures(root):
    state = played(root).state
    return [(state.gangs[id_].balance, state.reputation(state.gangs[id_])) for id_ in "ab"]


def close_unpaid(root, week):
    underhive(root, "rule-on", "pause", "--no-income", "--reason", "to keep the sums plain")
    return underhive(root, "upkeep", "--week", week).said


def test_entered_income_becomes_a_correcting_line(club):
    assert figures(club) == [(180, 7), (120, 5)]
    assert "upkeep of week 13 and not before: credits -50" in mend(club, "b")
    assert figures(club) == [(130, 5), (180, 5)]
    said = close_unpaid(club, 13)
    assert "Credits -50. - That includes the correction of earlier weeks: credits -50" in said
    assert "Reputation from territories: -2." in said
    assert "Credits +60." in said
    assert figures(club) == [(130, 5), (180, 5)]
    underhive(club, "verify")


def test_a_player_who_has_entered_nothing_ends_with_the_same_balance(club):
    (club / "weeks/013/entries/1.yaml").unlink()
    mend(club, "b")
    assert figures(club) == [(130, 5), (180, 5)]


def test_the_correction_is_carried_through_the_weeks_that_have_closed_since(club):
    close_unpaid(club, 13)
    underhive(club, "roster", "a", "--credits", 180, "--reputation", 7, "--entered", 13)
    mend(club, "b")
    assert figures(club) == [(130, 5), (180, 5)]
    assert "Credits -50." in close_unpaid(club, 14)
    underhive(club, "verify")


def test_a_second_redo_corrects_what_was_first_told(club):
    mend(club, "b")
    mend(club, "a")
    assert figures(club) == [(180, 7), (120, 5)]
    assert "correction" not in close_unpaid(club, 13)
    mend(club, "b")
    assert figures(club) == [(130, 5), (180, 5)]


def test_a_player_who_follows_the_new_report_comes_out_right_too(club):
    close_unpaid(club, 13)
    assert "no longer waits" not in mend(club, "b")
    said = underhive(club, "report", "--gang", "a").said.partition("Enter this")[2]
    assert "Credits +0." in said
    assert "That makes 180 credits and reputation 7" in said
    assert "upkeep of week 14, so do not enter it before: credits -50" in said
    assert "Remove: Mine Workings." in said
    underhive(club, "roster", "a", "--credits", 180, "--reputation", 7, "--entered", 13)
    assert figures(club) == [(130, 5), (180, 5)]
    assert "That makes 130 credits and reputation 5" in close_unpaid(club, 14)
    for credits, reputation, week in ((180, 7, 13), (130, 5, 14)):
        typed = ("--credits", credits, "--reputation", reputation, "--entered", week)
        underhive(club, "roster", "a", *typed)
        assert figures(club)[0] == (130, 5)


def digest(root):
    underhive(root, "post", "--to", "telegram")
    return (root / "post/digest.txt").read_text(encoding="utf-8")


def test_land_that_a_redo_moved_is_on_the_next_list(club):
    mend(club, "b")
    said = close_unpaid(club, 13)
    assert "it must have only: Mine Workings." in said
    assert "It must have only the Settlement." in said
    assert "all land now: Mine Workings" in digest(club)
    underhive(club, "verify")


def test_land_is_corrected_even_if_no_figure_changes(tmp_path):
    root = make(tmp_path, land={"mine-1": "b"})
    write_files(root, {f"{ENTRIES}/1.yaml": fight(["a", "b"], stake="mine-1", winner="a")})
    close_unpaid(root, 12)
    for gang in "ab":
        underhive(root, "roster", gang, "--entered", 12)
    mend(root, "b")
    assert "it must have only: Mine Workings." in close_unpaid(root, 13)
    underhive(root, "verify")


def test_land_of_a_week_that_was_never_entered_is_on_the_next_list(club):
    (club / "weeks/013/entries/1.yaml").unlink()
    assert "it must have only: Mine Workings." in close_unpaid(club, 13)
    assert "only the Settlement is left" in digest(club)
