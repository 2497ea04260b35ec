"""Faults that similar tools have shipped. `tests/cli` has undo, code pages and byte-order marks."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from tests.mandate.rules.test_rulings import citing
from tests.mandate.worlds import SHAPE, build, send
from tests.support import PROJECT
from turnkeeper.core.dice import Keys, Opening
from turnkeeper.mandate import load, resolve
from turnkeeper.mandate.resolution import resolve_turn

SEEDS = 400
CLAIM = [{"recruit": "x", "design": "ml", "expand": "H6"}]  # equal squads: one lives in 58%
KEYS = {"rich": True, "a": {"technologies": ["F3"]}, "b": {"technologies": ["F3"]}}
# What both do, and who has won by the end.
MIRRORS = {
    "a claim at war": (
        {"war": True},
        {"a": CLAIM, "b": CLAIM},
        lambda state: state.map.owners[SHAPE.find("H6")],
    ),
    "the first blow on a border": (
        {"war": True},
        {"a": [{"recruit": "x", "attack": "I7"}], "b": [{"recruit": "x", "attack": "H7"}]},
        lambda state: state.map.owners[SHAPE.find("H7")],
    ),
    "rival Antitheses": (
        {},
        {
            "a": [{"cast": "antithesis", "empire": "b", "amount": 6}],
            "b": [{"cast": "antithesis", "empire": "a", "amount": 6}],
        },
        None,
    ),
    "a key race": (
        KEYS,
        {"a": [{"research": "F4"}], "b": [{"research": "F5"}]},
        lambda state: "a" if "F4" in state.empires["a"].technologies else "b",
    ),
    "a vote": (
        {
            "rules": {
                "events": {"poll": {"turn": 1, "kind": "global", "options": {"a": {}, "b": {}}}}
            }
        },
        {"a": {"vote": "a"}, "b": {"vote": "b"}},
        None,
    ),
}


def told_winner(events):
    (event,) = (event for event in events if event.kind in ("voted", "countered"))
    return event.facts.get("option") or event.facts["by"][0]


@pytest.mark.parametrize("contest", MIRRORS)
def test_mirrored_empires_win_equally_often(contest, tmp_path):
    given, orders, winner = MIRRORS[contest]
    campaign, wins = load(send(build(tmp_path, given), 1, orders)), Counter()
    for seed in range(SEEDS):
        opening = Opening(Keys.of(str(seed)))
        state, events, _ = resolve_turn(campaign.state, campaign.inputs, opening)
        wins[winner(state) if winner else told_winner(events)] += 1
    decided = wins["a"] + wins["b"]
    assert decided > SEEDS / 2
    assert abs(wins["a"] - wins["b"]) < 3 * decided**0.5, "over three standard deviations"


def test_the_order_and_names_of_files_change_nothing(tmp_path):
    given = {"war": True, "a": {"name": "Zenith"}, "b": {"name": "Abyss"}}
    by_id = send(build(tmp_path / "ids", given), 1, {"a": CLAIM, "b": CLAIM})
    by_name = send(build(tmp_path / "names", given), 1, {"Abyss": CLAIM, "Zenith": CLAIM})
    assert resolve(load(by_id)).events == resolve(load(by_name)).events


def test_correcting_one_order_rerolls_nothing_else(tmp_path):
    def rolls(name, first):
        orders = {"a": [*first, *CLAIM], "b": CLAIM}
        root = send(build(tmp_path / name, {"war": True, "map": {"glow": {"D5": -1}}}), 1, orders)
        events = resolve(load(root)).events
        return {e.facts["label"]: e.facts["faces"] for e in events if e.kind == "roll"}

    before, after = (
        rolls("one", []),
        rolls("two", [{"recruit": "w", "design": "m", "brighten": "D5"}]),
    )
    assert len(before) > 4
    assert before.items() < after.items()


def test_wars_and_miracles_give_the_same_journal_under_any_hash_seed():
    script = "from tests.mandate.phases.test_random_turns import game\n"
    script += "print(ascii([turn.events for turn in game(0)]))"
    journals = {
        subprocess.run(
            [sys.executable, "-c", script],
            cwd=PROJECT,
            env=os.environ | {"PYTHONHASHSEED": seed},
            capture_output=True,
            check=True,
        ).stdout
        for seed in ("1", "2")
    }
    assert len(journals) == 1


@pytest.mark.parametrize("fault", ["acts-on-lost", "true-cause", "defaults-shown"])
def test_the_cases_for_a_fault_check_what_the_report_says(fault):
    assert len([case for case in citing(fault) if "'events'" in str(case)]) >= 3
