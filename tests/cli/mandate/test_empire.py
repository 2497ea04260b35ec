"""`empire add` and `empire retire`."""

import re

import pytest

from tests.mandate.worlds import build
from tests.support import run, snapshot
from turnkeeper.mandate import load

GOD = ["--open", "insight,antithesis", "--closed", "fertility"]


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    run("mandate", "new", "game", "--players", 2, "--seed", "trial")
    monkeypatch.chdir(tmp_path / "game")
    return tmp_path / "game"


def add(*args, **options):
    return run("mandate", "empire", "add", *args, **options)


@pytest.mark.parametrize(
    ("doctrine", "pool", "held"),
    [
        (None, [12, 12, 11, 11], 0),
        ("will", [10, 9, 9, 9], 1),
        ("Мощь", [10] * 4, 1),
        ("purity", [9] * 4, 0),
    ],
)
def test_a_newcomer_has_37_hexes_and_what_the_ten_points_leave(fresh, doctrine, pool, held):
    add("Империя Зари", *GOD, *["--doctrine", doctrine] * bool(doctrine))
    (shown,) = run("mandate", "status", "--json").json["empires"].values()
    assert (shown["territory"], list(shown["income"].values())) == (37, pool)
    (empire,) = load(fresh).state.empires.values()
    assert len(empire.cities[empire.capital].doctrines) == held
    assert [project.paid.total for project in empire.projects] == [10] * (doctrine == "purity")


@pytest.mark.parametrize(
    "args",
    [
        ["VALE", *GOD],
        ["other", "--open", "insight", "--closed", "fertility"],
        ["other", *GOD, "--domain", "fire"],
        ["other", *GOD, "--at", "H1"],
        ["other", *GOD, "--tag", "v"],
    ],
    ids=["twice", "one miracle", "domain", "at sea", "tag"],
)
def test_a_wrong_newcomer_changes_nothing(fresh, args):
    add("vale", *GOD)
    before = snapshot(fresh)
    add(*args, expect=1)
    assert snapshot(fresh) == before


def test_a_late_joiner_is_shown_a_site_and_may_start_level_with_the_last(tmp_path, monkeypatch):
    grown = {"a": {"technologies": ["T1", "F1"], "city": {"size": 6}}}
    grown["b"] = {"technologies": ["F1"], "city": {"size": 3, "annexes": {"K7": "camp"}}}
    monkeypatch.chdir(build(tmp_path, grown | {"campaign": {"turn": 4}}))
    best = re.search(r"are\s+(\w+),", add("late", *GOD, expect=1).said)[1]
    add("late", *GOD, "--at", best, "--head-start")
    shown = run("mandate", "status", "--json").json["empires"]["late"]
    assert (shown["territory"], shown["technologies"]) == (37, ["F1"])
    assert shown["cities"]["late"]["size"] == 5
    # The base, a city of size 5, the Camp that b has besides, and the ten starting points.
    assert sum(shown["income"].values()) == 32 + 10 + 2 + 10


def test_aliases_are_kept(fresh):
    add("vale", *GOD, "--alias", "Иванов, Вася", "--alias", "+7 900")
    assert load(fresh).state.empires["vale"].aliases == ("Иванов, Вася", "+7 900")


def test_a_name_that_windows_cannot_store_gets_another_id(fresh):
    add("con", *GOD)
    assert [path.name for path in (fresh / "empires").iterdir()] == ["empire-con.yaml"]


@pytest.mark.parametrize("free", [False, True])
def test_a_retired_empire_is_not_awaited_and_the_change_verifies(fresh, free):
    add("vale", *GOD)
    add("dale", *GOD)
    run("mandate", "resolve-turn", "--allow-missing", "--turn", 1)
    run("mandate", "empire", "retire", "dale", *["--free-land"] * free)
    assert run("mandate", "status", "--json").json["missing"] == ["vale"]
    assert load(fresh).state.map.owners.count("dale") == (0 if free else 37)
    run("mandate", "verify")


def test_a_repeated_command_gives_one_error_and_a_repeated_player_a_warning(fresh):
    assert "Anna K.." not in add("Ладога", "--player", "Anna K.", *GOD).out
    assert add("Ладога", *GOD, expect=1).err.count("error") == 1
    assert "already plays Ладога" in add("Орда", "--player", "anna k.", *GOD).err
