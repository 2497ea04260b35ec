"""Faults that similar tools have shipped."""

import json
import os
import subprocess
import sys

import pytest

from tests.support import run, snapshot, write_files
from tests.underhive.clubs import codes, export, fight, make, played, underhive
from turnkeeper.underhive import load, resolve, save
from turnkeeper.underhive.model.dumps import dump_state
from turnkeeper.underhive.play import briefings

ENTRIES = "weeks/012/entries"
LAND = {"dome-1": "a", "toll-1": "a", "den-1": "a", "mine-1": "b", "toll-2": "c"}


def busy(root, land=LAND, order="ab"):
    make(root, land=land, gangs={"a": {"last_fought": 7}}, challenges=[["c", "unexplored", 11]])
    gangs = ["c", "d"] if order == "ab" else ["d", "c"]
    battle = fight(gangs, winner="c", stake="unexplored", reports={"c": {"captured": ["d4", "d5"]}})
    return write_files(root, {f"{ENTRIES}/001.yaml": battle})


def test_listing_things_in_another_order_changes_nothing(tmp_path):
    one = resolve(load(busy(tmp_path / "one")))
    two = resolve(load(busy(tmp_path / "two", dict(reversed(LAND.items())), "ba")))
    assert one.events == two.events
    assert dump_state(one.state) == dump_state(two.state)


def test_the_earlier_name_does_not_win_the_lot(tmp_path):
    make(tmp_path, land={"toll-1": "a", "toll-2": "b"})
    lots = [{"prebattle": ["a", "b"], "game": game} for game in range(1, 100)]
    write_files(tmp_path, {f"{ENTRIES}/001.yaml": lots})
    attackers = [e.who for e in played(tmp_path).journal if e.facts.get("how") == "attacker"]
    assert 35 <= attackers.count("a") <= 64


def test_an_entry_on_something_lost_earlier_fails_with_the_true_cause(tmp_path):
    make(tmp_path, land={"toll-1": "a"}, challenges=[["b", "toll-1", 11], ["c", "toll-1", 11]])
    underhive(tmp_path, "concede", "a", "toll-1")
    said = underhive(tmp_path, "battle", "a", "c", "--stake", "toll-1", "--winner", "c", expect=1)
    assert "needs b in it" in said.said
    assert "is void: the stake has changed hands" in underhive(tmp_path, "why", "c", "toll-1").said


def test_the_same_bytes_under_any_hash_seed_locale_and_time_zone(tmp_path):
    results = []
    for seed, locale, zone in (("1", "C", "Asia/Kamchatka"), ("2", "C.UTF-8", "America/Lima")):
        root = busy(tmp_path / seed)
        code = "from turnkeeper_cli.underhive.app import main; main()"
        env = os.environ | {"PYTHONHASHSEED": seed, "LC_ALL": locale, "TZ": zone}
        command = [sys.executable, "-c", code, "upkeep", "--week", "12", "--lang", "ru"]
        done = subprocess.run(command, cwd=root, env=env, capture_output=True, check=True)
        assert "Положение банд" in done.stdout.decode()
        results.append((done.stdout, snapshot(root)))
    assert results[0] == results[1]


def test_undoing_and_closing_again_rerolls_nothing(tmp_path):
    underhive(busy(tmp_path), "upkeep", "--week", 12)
    first = snapshot(tmp_path)
    underhive(tmp_path, "undo")
    underhive(tmp_path, "upkeep", "--week", 12)
    assert snapshot(tmp_path) == first


def test_renumbering_redating_or_adding_an_entry_rerolls_nothing_else(tmp_path):
    def rolls():
        events = resolve(load(tmp_path)).events
        return {e.facts["label"]: e.facts["faces"] for e in events if e.kind == "roll"}

    busy(tmp_path)
    first = rolls()
    (tmp_path / ENTRIES / "001.yaml").unlink()
    moved = fight(["c", "d"], day=4, game=2, winner="c", stake="unexplored")
    write_files(tmp_path, {f"{ENTRIES}/007-x.yaml": [fight(["b", "e"], winner="e"), moved]})
    assert rolls() == first


def test_a_byte_order_mark_inside_a_pasted_report_is_read_as_absent(tmp_path):
    make(tmp_path)
    pasted = "```\n\ufeffbattle: [a, \ufeffb]\ndate: 22.12.2026\nwinner: a\n```\n"
    underhive(tmp_path, "battle", "--from", "-", stdin=pasted.encode())
    assert played(tmp_path).battles[0].played.gangs == ("a", "b")


def test_every_default_is_in_the_report(tmp_path):
    make(tmp_path, land={"dome-1": "a", "den-1": "b"}, challenges=[["c", "dome-1", 12]])
    underhive(tmp_path, "roster", "c", "--recovery", "c2")
    underhive(tmp_path, "rule-on", "roll", "income/b/den-1", "clubs-2", "--reason", "a real deck")
    said = underhive(tmp_path, "upkeep", "--week", 12).said
    assert said.count("the default choice") == 2
    assert "as the player chose none" in said


def test_a_fighter_captured_and_injured_at_once_is_both(tmp_path):
    battle = fight(["a", "b"], winner="a", reports={"b": {"lost": ["b2"], "recovery": ["b2"]}})
    state = resolve(load(write_files(make(tmp_path), {f"{ENTRIES}/1.yaml": battle}))).state
    assert state.captives["b2"].holder == "a"
    assert state.gangs["b"].fighters[1].status == "recovery"


def test_totals_follow_a_hand_edit(tmp_path):
    def figures():
        gang = underhive(tmp_path, "status", "--json").json["gangs"]["a"]
        return gang["territories"], gang["reputation"], gang["credits"]

    make(tmp_path, land={"hole-1": "a"}, gangs={"a": {"unentered": [{"week": 11, "credits": 30}]}})
    assert figures() == (1, 7, 130)
    make(tmp_path, land={"hole-1": "b"})
    assert figures() == (0, 6, 100)


@pytest.mark.parametrize(
    "again",
    [
        ["riders"],
        ["RIDERS"],
        ["x", "--name", "redcap’s riders"],
        ["x", "--name", "New", "--roster"],
    ],
)
def test_a_gang_cannot_join_twice(tmp_path, again):
    root, roster = make(tmp_path / "club"), write_files(tmp_path, {"r.json": export()}) / "r.json"
    underhive(root, "gang", "join", "riders", "--player", "p", "--roster", roster)
    args = [*again, roster] if again[-1] == "--roster" else again
    assert codes(root, "gang", "join", *args, "--player", "q") == ["gang.twice"]


def test_deleting_a_battle_takes_back_all_its_effects(tmp_path):
    make(tmp_path, land={"mine-1": "b"}, challenges=[["a", "mine-1", 11], ["c", "mine-1", 11]])
    before = dump_state(played(tmp_path).state)
    battle = fight(["a", "b"], winner="a", stake="mine-1", reports={"a": {"captured": ["b4"]}})
    write_files(tmp_path, {f"{ENTRIES}/1.yaml": battle})
    assert underhive(tmp_path, "status", "--json").json["territories"]["mine-1"]["holder"] == "a"
    (tmp_path / ENTRIES / "1.yaml").unlink()
    assert dump_state(played(tmp_path).state) == before


def test_a_type_names_a_territory_only_while_there_is_one(tmp_path):
    make(tmp_path, land=LAND)
    assert "toll-1, toll-2" in underhive(tmp_path, "challenge", "d", "Toll Crossing", expect=1).said
    underhive(tmp_path, "challenge", "d", "шахты")
    assert played(tmp_path).state.challenges[0].stake == "mine-1"


def test_a_repeated_entry_is_noticed(tmp_path):
    battle = fight(["a", "b"], winner="a", reports={"b": {"dead": ["b2"]}})
    write_files(make(tmp_path), {f"{ENTRIES}/1.yaml": battle, f"{ENTRIES}/2.yaml": battle})
    assert codes(tmp_path, "check", expect=0) == ["battle.repeated"] * 2
    assert played(tmp_path).tallies["b"].slots == 2
    assert codes(tmp_path, "roster", "b", "--dead", "b2") == ["report.dead-twice"]


def test_a_dome_injury_outlives_a_roster_that_does_not_show_it_yet(tmp_path):
    line = {"week": 11, "credits": 10, "mishaps": [{"fighter": "Redcap", "result": "hobbled"}]}
    root = make(tmp_path / "club", gangs={"a": {"unentered": [line], "last_fought": 11}})
    write_files(tmp_path, {"old.json": export(), "new.json": export(credits=50)})
    underhive(root, "roster", "a", tmp_path / "old.json", "--entered", 10)
    assert played(root).state.gangs["a"].fighters[0].status == "recovery"
    underhive(root, "roster", "a", tmp_path / "new.json", "--entered", 11)
    assert played(root).state.gangs["a"].fighters[0].status == "alive"


def test_a_week_from_before_a_note_was_kept_verifies_without_it(tmp_path, monkeypatch):
    root = make(tmp_path)
    underhive(root, "prebattle", "c", "d", "--record")
    with monkeypatch.context() as older:
        older.setattr(briefings, "unplayed", lambda week: {})
        save(resolve(load(root)))
    assert "verify.result" in codes(root, "verify")
    record = root / "weeks/012/record.json"
    record.write_text(json.dumps(json.loads(record.read_bytes()) | {"version": "0.1.0"}))
    assert codes(root, "verify", expect=0) == ["verify.same-result"]


def test_an_heir_finds_its_elder_by_a_loose_name(tmp_path):
    old = {"name": "Iron Saints", "left": 11, "player": "Mark"}
    root = make(tmp_path, gangs={"a": old, "b": {"name": "Rust Saints", "player": "Mark"}})
    for typed in ("Saints", "Mark", "iron"):
        args = ("gang", "join", "heir", "--heir-of", typed, "--veteran", "a4", "--dry-run")
        assert "Iron Saints" in underhive(root, *args).said
    assert codes(root, "gang", "join", "heir", "--heir-of", "Rust") == ["gang.heir-too-soon"]


def test_a_new_campaign_counts_a_late_challenge_from_next_week(tmp_path):
    run("underhive", "new", tmp_path / "club", "--seed", "test")
    assert load(tmp_path / "club").state.late_challenges == "next-week"


def test_the_report_tells_a_withdrawal_under_the_injury_that_caused_it(tmp_path):
    root = make(
        tmp_path, land={"dome-1": {"holder": "a", "dice": 2}}, challenges=[["a", "unexplored", 12]]
    )
    rolls = {
        "income/a/dome-1": [1, 1],
        "victims/a/dome-1": ["a1", "a4"],
        "injury/a/dome-1/1": [6, 6],
        "injury/a/dome-1/2": [2, 2],
    }
    rulings = [{"ruling": "roll", "label": k, "value": v, "reason": "t"} for k, v in rolls.items()]
    write_files(root, {"weeks/012/entries/1.yaml": [*rulings, fight("bc", winner="b")]})
    underhive(root, "upkeep", "--week", 12)
    lines = (root / "weeks/012/report.md").read_text(encoding="utf-8").splitlines()
    (slot,) = (n for n, line in enumerate(lines) if "costs a challenge slot" in line)
    assert "Memorable Death" in lines[slot - 1]
