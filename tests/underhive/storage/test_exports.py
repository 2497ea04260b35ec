"""Munda Manager's campaign JSON, and files that are no export at all."""

import json
from types import SimpleNamespace

import pytest

from tests.support import run, write_files
from tests.underhive.clubs import underhive
from turnkeeper.underhive import load

MINE = {"id": "t1", "name": "Mine Workings", "ruined": False}
STILL = {"id": "t2", "name": "Бабушкин самогон", "is_custom": True}


def member(user, name, type_, territories=(), status="ACCEPTED"):
    figures = {"rating": 1200, "wealth": 1350, "credits": 90, "reputation": 9}
    gang = {"id": f"id-{user}", "name": name, "type": type_, "status": status, **figures}
    return {"user_info": {"username": user}, "gangs": [gang | {"territories": list(territories)}]}


EXPORT = {
    "campaign": {"id": "c", "campaign_name": "Sump League", "status": "Active"},
    "members": [
        member("one", "Diggers", "House Orlock", [MINE, {"id": "t0", "name": "Settlement"}]),
        member("two", "Knives", "Corpse Grinder Cults", [STILL]),
        member("three", "Hopefuls", "Venators", status="PENDING"),
        {"user_info": {"username": "four", "role": "ARBITRATOR"}, "gangs": []},
    ],
    "available_territories": [
        MINE | {"gang_id": "id-one"},
        STILL | {"gang_id": "id-two"},
        {"id": "t3", "name": "Tunnels", "ruined": True},
    ],
    "battle_logs": [],
}


def imported(tmp_path, content, expect=0):
    file = write_files(tmp_path, {"export.json": content}) / "export.json"
    return run("underhive", "import", file, tmp_path / "club", expect=expect).said


@pytest.mark.parametrize("exists", [False, True])
def test_munda_managers_gangs_and_land_come_in(tmp_path, exists):
    if exists:
        run("underhive", "new", tmp_path / "club", "--no-seal")
    said = imported(tmp_path, json.dumps(EXPORT))
    assert "Imported 2 gangs and 3 territories; 3 more are unexplored" in said
    assert "Hopefuls has not been accepted" in said
    assert "Tunnels is ruined" in said
    state = load(tmp_path / "club").state
    assert [(g.id, g.player, g.house, g.credits, state.reputation(g)) for g in state.active] == [
        ("diggers", "one", "orlock", 90, 9),
        ("knives", "two", "corpse-grinder-cult", 90, 9),
    ]
    kinds = state.rules.territories
    assert {kinds[land.type].name.en: land.holder for land in state.territories.values()} == {
        "Mine Workings": "diggers",
        "Бабушкин самогон": "knives",
        "Tunnels": "",
    }
    assert not kinds[state.land_of("knives")[0].type].pool
    underhive(tmp_path / "club", "upkeep", "--week", 1)
    underhive(tmp_path / "club", "verify")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('{"campaign": {"campaign_name": "X", "teams": []}}', "no campaign export"),
        ('<?xml version="1.0"?>\n<campaign_data><members /></campaign_data>', "choose JSON"),
        ("<!DOCTYPE html><html><form>Log in</form></html>", "login page"),
        ("[1, 2]", "no campaign export"),
        ('{"campaign": {}, "members": []}', "no gang that is playing"),
        ('{"campaign": {},\n"members": [\n{"gangs": [}]}', "export.json:3:12"),
    ],
)
def test_what_is_no_export_is_refused(tmp_path, content, said):
    assert said in imported(tmp_path, content, expect=1)
    assert not (tmp_path / "club").exists()


@pytest.mark.parametrize("imports", [False, True])
@pytest.mark.parametrize(("options", "sealed"), [([], True), (["--seed", "demo"], False)])
def test_a_terminal_is_asked_about_the_dice_only_with_no_seed(
    tmp_path, monkeypatch, imports, options, sealed
):
    terminal = SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("turnkeeper_cli.common.scaffold.sys", terminal)
    write_files(tmp_path, {"export.json": json.dumps(EXPORT)})
    command = ["import", tmp_path / "export.json"] if imports else ["new"]
    run("underhive", *command, tmp_path / "club", *options, stdin="\n")
    assert (tmp_path / "club/secret.yaml").exists() is sealed
