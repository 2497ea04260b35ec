import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import run, snapshot, write_files
from tests.underhive.clubs import CREW, codes, export, ganger, make, played, underhive
from turnkeeper.core.languages import Name
from turnkeeper.core.problems import CampaignError, Problems, Where
from turnkeeper.underhive.model.labels import house_of
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.imports import import_campaign
from turnkeeper.underhive.storage.rules import shipped_rules
from turnkeeper.underhive.storage.yaktribe import read_roster

CAMPAIGN = {
    "campaign": {
        "campaign_name": "Ash &amp; Rust",
        "members": [{"member_user_id": 1, "member_username": "player-1"}],
        "gangs": [
            {
                "gang_id": id_,
                "gang_user_id": id_,
                "gang_username": f"player-{id_}",
                "gang_name": name,
                "gang_type": type_,
                "gang_rating": "1200",
                "credits": "35",
                "reptutation": "9",
                "wealth": "1235",
                "territories_dominion": "2",
            }
            for id_, name, type_ in (
                ("901", "Redcap&rsquo;s", "Orlock (HoI)"),
                ("2", "Осы", "Escher"),
            )
        ],
        "territories": [
            {"territory_id": "1", "territory_name": name, "territory_gang_id": holder}
            for name, holder in (("Mine Workings", "901"), ("Settlement", "2"), ("Tunnels", None))
        ],
        "battles": [],
    }
}


def read(text):
    return read_roster(json.loads(text), shipped_rules(), Where("r.json"))


def test_a_roster_is_read_as_yaktribe_writes_it():
    roster = read(export([*CREW, ganger(15, "Late", "Greenhorn", 45, "Dead", ["Hobbled"])]))
    assert (roster.name, roster.yaktribe, roster.notes) == ("Redcap’s Riders", "901", ())
    assert roster.figures == {"rating": 510, "wealth": 550, "credits": 40, "reputation": 7}
    assert [(f.name, f.role, f.status, f.maimed) for f in roster.fighters] == [
        ("Redcap", "leader", "alive", False),
        ("O’Hare", "champion", "alive", False),
        ("Spanner", "ganger", "alive", False),
        ("Pup", "beast", "alive", False),
        ("Late", "juve", "dead", True),
    ]


@pytest.mark.parametrize(
    ("type_", "role"),
    [
        ("Master of Shadow (Psyker)", "leader"),
        ("Shadow", "juve"),
        ("Hybrid Acolyte Early Gen", "champion"),
        ("Neophyte Early Gen", "ganger"),
        ("Hunt Leader", "leader"),
        ("Hunter", "ganger"),
        ("Squat Bounty Hunter", "hired"),
        ("Subjugator Patrolman", "ganger"),
        ("Enforcer &quot;Sanctioner&quot; Automata", "brute"),
        ("Hardcase Cyber-Mastiff", "beast"),
        ("Prize Fighter", "hanger-on"),
    ],
)
def test_types_give_roles(type_, role):
    roster = read(export([ganger(1, "One", type_)]))
    assert (roster.fighters[0].role, roster.notes) == (role, ())


@pytest.mark.parametrize(
    ("gang_type", "house", "types"),
    [
        ("Escher (HoB)", "escher", ["Gang Queen", "Gang Matriarch", "Sister"]),
        ("Ash Waste Nomads", "ash-waste-nomads", ["Kha'tragi Chieftain", "Watcher", "Warrior"]),
        ("Slave Ogryns", "slave-ogryns", ["Ogryn Overboss", "Ogryn Underboss", "Slave Ogryn"]),
        ("Outcasts", "outcasts", ["Outcast Leader", "Outcast Champion", "Outcast Hive Scum"]),
        ("Spyrers", "spyrers", ["Spyre Hunt Master", "Orrus Spyre Hunter"]),
        ("Malstrain", "malstrain", ["Malstrain Alpha", "Malstrain Genestealer", "Brood Scum"]),
    ],
)
def test_a_gang_type_and_its_fighters_are_known(gang_type, house, types):
    roster = read(export([ganger(n, f"F{n}", t) for n, t in enumerate(types)], gang_type=gang_type))
    assert (house_of(roster.house, shipped_rules()), roster.notes) == (house, ())
    assert [f.role for f in roster.fighters] == ["leader", "champion", "ganger"][: len(types)]


def test_what_is_unknown_is_kept_with_a_warning():
    crew = [ganger(1, "One", "Road Captian"), ganger(2, "Two", "Juve", status="Lost")]
    roster = read(export(crew, gang_rating=205, new_field=[1]))
    assert [f.role for f in roster.fighters] == ["ganger", "juve"]
    assert roster.figures["rating"] == 205
    expected = ["roster.unknown-type", "roster.unknown-status", "roster.rating"]
    assert [note.code for note in roster.notes] == expected


def test_the_overlay_gives_a_type_its_role(tmp_path):
    root = make(tmp_path / "club", rules={"roles": {"Sump Baron": "leader", "gunner": "champion"}})
    write_files(
        tmp_path, {"r.json": export([ganger(1, "X", "Sump Baron"), ganger(2, "Y", "Gunner")])}
    )
    underhive(root, "gang", "join", "--player", "p", "--roster", tmp_path / "r.json")
    gang = played(root).state.gangs["redcaps-riders"]
    assert ([f.role for f in gang.fighters], gang.house) == (["leader", "champion"], "orlock")


def test_a_new_roster_is_summed_up_and_the_same_one_writes_nothing(tmp_path):
    root = make(tmp_path / "club")
    later = [CREW[0], CREW[1] | {"status": "Recovery"}, ganger(20, "Kid", "Greenhorn", 50)]
    write_files(
        tmp_path, {"1.json": export(), "2.json": export(later, credits=15).encode("utf-16")}
    )
    underhive(root, "gang", "join", "riders", "--player", "p", "--roster", tmp_path / "1.json")
    said = underhive(root, "roster", "riders", tmp_path / "2.json").said
    assert "rating 470 (-40)" in said
    assert "new: Kid; gone: Spanner, Pup; in Recovery: O’Hare" in said
    before = snapshot(root)
    assert "Nothing has changed" in underhive(root, "roster", "riders", tmp_path / "2.json").said
    assert snapshot(root) == before
    assert codes(root, "roster", "a", tmp_path / "1.json") == ["roster.other-gang"]


def test_a_refusal_shows_both_balances(tmp_path):
    root = make(tmp_path / "club", gangs={"a": {"unentered": [{"week": 11, "credits": 60}]}})
    write_files(tmp_path, {"r.json": export(credits=160)})
    said = underhive(root, "roster", "a", tmp_path / "r.json", expect=1).said
    assert "is 0, and the gang has 220 credits; with 11 it has 160" in said


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("<!DOCTYPE html><html><body>Log in</body></html>", "file.html"),
        ("", "file.empty"),
        (export()[:80], "file.bad-json"),
        (json.dumps(CAMPAIGN), "roster.not-a-roster"),
        (export(credits="lots"), "roster.bad-field"),
        (export(credits="9" * 5000), "roster.bad-field"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_roster_is_refused(tmp_path, content, code):
    root = make(tmp_path / "club")
    write_files(tmp_path, {"r.json": content})
    before = snapshot(root)
    assert codes(root, "roster", "a", tmp_path / "r.json") == [code]
    assert snapshot(root) == before


@pytest.mark.parametrize("path", ["../../../../r.json", "rosters/../../r.json", "link.json"])
def test_an_entry_reads_no_roster_outside_its_week(tmp_path, path):
    root = make(tmp_path / "club")
    write_files(tmp_path, {"r.json": export()})
    write_files(root, {"weeks/012/entries/1.yaml": {"report": "a", "roster": path}})
    (root / "weeks/012/rosters").mkdir()
    (root / "weeks/012/rosters/link.json").symlink_to(tmp_path / "r.json")
    assert {"roster.elsewhere", "file.link"} & set(codes(root, "check"))


def test_a_roster_that_no_entry_names_is_not_passed_over(tmp_path):
    write_files(make(tmp_path), {"weeks/012/rosters/r.json": export()})
    assert codes(tmp_path, "check", expect=0) == ["roster.unused"]


@pytest.mark.parametrize("made_first", [False, True])
def test_a_club_arrives_in_mid_campaign(tmp_path, made_first):
    write_files(tmp_path, {"c.json": json.dumps(CAMPAIGN), "r.json": export()})
    options = ["--week", "9", "--starts", "5.10.2026"]
    if made_first:
        run("underhive", "new", "club", *options)
    run("underhive", "import", "c.json", "club", *([] if made_first else options))
    status = underhive("club", "status", "--json").json
    assert status["territories"] == {
        "mine-1": {"type": "mine-workings", "holder": "redcaps"},
        "tunnels-1": {"type": "tunnels", "holder": None},
    }
    figures = {
        id_: (g["house"], g["reputation"], g["credits"]) for id_, g in status["gangs"].items()
    }
    assert figures == {"redcaps": ("orlock", 9, 35), "осы": ("escher", 9, 35)}
    assert (status["week"], status["unexplored"]) == (9, 4)
    underhive("club", "roster", "redcaps", "r.json")
    assert underhive("club", "board", "--json").json["gangs"]["redcaps"]["slots"] == 2
    assert "without a battle, reputation" not in underhive("club", "upkeep", "--week", 9).said
    underhive("club", "verify")
    assert "already has gangs" in run("underhive", "import", "c.json", "club", expect=1).said


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just("&#0;\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


def spoiled(data, draw):
    """The data with one value, at any depth, replaced by anything."""
    if not (data and isinstance(data, dict | list)) or draw(st.integers(0, 9)) == 0:
        return draw(JSON)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    data[key] = spoiled(data[key], draw)
    return data


@given(st.data())
def test_any_json_is_a_roster_or_a_refusal(data):
    with suppress(CampaignError):
        roster = read(json.dumps(spoiled(json.loads(export()), data.draw)))
        assert all(f.name.isprintable() and f.name and f.cost >= 0 for f in roster.fighters)
        assert all(abs(figure) <= 10**6 for figure in roster.figures.values())


@given(st.data())
def test_any_json_is_a_campaign_or_a_refusal(data):
    empty = State(Name("Club"), None, 1, shipped_rules())
    with suppress(CampaignError):
        export_ = spoiled(json.loads(json.dumps(CAMPAIGN)), data.draw)
        state = import_campaign(empty, export_, Where("c.json"), Problems())
        assert all(gang.player and gang.name.en for gang in state.active)
        assert {land.holder for land in state.territories.values()} <= {"", *state.gangs}
