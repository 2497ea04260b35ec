"""What `check --empire` tells a player."""

import pytest

from tests.mandate.worlds import build, send
from tests.support import run

FOUR = ("order.unspent", "order.will-lapse", "order.idle-squad", "order.hangs-on-miracle")


def check(root, *args):
    return run("mandate", "check", "-C", root, "--empire", "a", *args)


def warnings(root):
    found = check(root, "--json").json["problems"]
    return [problem["code"] for problem in found if problem["code"] in FOUR]


def test_the_four_warnings(tmp_path):
    build(tmp_path, {"a": {"projects": [{"research": "P1", "paid": "1P"}]}})
    send(tmp_path, 1, {"a": [{"cast": "body-and-soul"}, {"research": "F2"}, *squads("x", "y")]})
    assert set(warnings(tmp_path)) == set(FOUR)


def squads(*ids, **mission):
    return [{"recruit": id_, **mission} for id_ in ids]


def test_orders_that_waste_nothing_get_none_of_them(tmp_path):
    orders = [{"found": "second", "at": "B7", "pay": "3F 9J"}, {"research": "T1", "pay": "5T"}]
    orders += [{"research": "P2", "pay": "9P"}, {"build": "camp", "at": "F7"}]
    orders += [{"build": "camp", "at": "D7"}, *squads("x", duty="patrol")]
    assert warnings(send(build(tmp_path, {"a": {"technologies": ["P1"]}}), 1, {"a": orders})) == []


@pytest.mark.parametrize(
    ("orders", "count"),
    [
        ([{"cast": "body-and-soul"}, *squads(*"pqrstuv")], 1),
        ([{"cast": "body-and-soul"}, *squads(*"pqrs")], 0),
        ([{"cast": "fabrication"}, *({"build": "camp", "at": at} for at in ("F7", "D7", "E6"))], 1),
        ([{"cast": "fabrication"}, {"cast": "bloom-and-decay", "city": "alpha"}], 0),
        ([{"cast": "bloom-and-decay", "city": "alpha"}, {"cast": "body-and-soul"}], 1),
    ],
)
def test_spending_that_hangs_on_a_miracle_is_warned_of_once_a_cast(orders, count, tmp_path):
    found = warnings(send(build(tmp_path, {}), 1, {"a": orders}))
    assert found.count("order.hangs-on-miracle") == count


def test_it_shows_nothing_that_hangs_on_a_roll_or_a_rival(tmp_path):
    mine = [{"recruit": "x", "design": "m", "attack": "I7", "brighten": "G5", "expand": "H6"}]
    mine += [{"cast": "black-whirlwind", "empire": "b"}, {"research": "F4"}]
    hostile = [{"cast": "antithesis", "empire": "a", "amount": 9}, *squads("p", duty="patrol")]
    given = {"war": True, "rich": True, "map": {"glow": {"G5": -1}}, "a": {"technologies": ["F3"]}}
    shown = set()
    for seed, theirs in enumerate(([], hostile, "not: [even, yaml")):
        root = build(tmp_path / str(seed), given | {"campaign": {"seed": f"seed-{seed}"}})
        said = check(send(root, 1, {"a": mine, "b": theirs})).said
        shown.add(said.replace(f"{seed}/turns", "turns"))
    assert len(shown) == 1


def test_an_unknown_design_comes_with_how_to_describe_one(tmp_path):
    root = send(build(tmp_path, {}), 1, {"a": squads("x", design="archers")})
    assert "designs: {spears" in run("mandate", "check", "-C", root, expect=1).said


def test_an_event_with_a_mistake_is_not_called_missing(tmp_path):
    build(tmp_path, {"campaign": {"turn": 2}})
    send(tmp_path, 2, {"a": [], "b": []}, {"event": {"optoins": {"wait": {}}}})
    found = run("mandate", "check", "-C", tmp_path, "--json", expect=1).json["problems"]
    codes = {problem["code"] for problem in found}
    assert "file.unknown-key" in codes
    assert "gm.no-event" not in codes
