"""An assumed week, a form that is sent again, another gang's roster, and the arbitrator's notes."""

import pytest

from tests.cli.underhive.test_digest import posted
from tests.support import snapshot, write_files
from tests.underhive.clubs import FIGURES, codes, export, fight, make, played, underhive
from turnkeeper.underhive import load, save, with_entry
from turnkeeper.underhive.operations.batches import submit_all
from turnkeeper.underhive.operations.entry_writer import EntryWriter
from turnkeeper.underhive.operations.reruns import RERUNS

GUESS = {"report": "a", "credits": 160, "entered": 11, "assumed": True}
NOTICE = "already included the upkeep of week 11; tell the arbitrator"


@pytest.fixture
def club(tmp_path):
    gangs = {"a": {"unentered": [{"week": 11, "credits": 60}]}, "c": {"name": "Iron Saints"}}
    return make(tmp_path / "club", gangs=gangs)


def enter(root, entry):
    save(with_entry(load(root), entry))


def page(root, name):
    underhive(root, "site", "--out", root.parent / "site")
    return (root.parent / "site" / name).read_text(encoding="utf-8")


def test_the_list_says_what_was_assumed_until_the_player_speaks(club):
    enter(club, GUESS)
    underhive(club, "upkeep", "--week", 12)
    texts = posted(club)
    assert texts["report.txt"].count(NOTICE) == 1
    assert texts["digest.txt"].count("We assumed your figures had week 11 in") == 1
    assert NOTICE in page(club, "gang-a.html")
    enter(club, {"report": "a", "entered": 12})
    assert NOTICE not in page(club, "gang-a.html")


@pytest.mark.parametrize("how", ["report", "amendment"])
def test_a_stated_week_ends_the_notice(club, how):
    enter(club, GUESS)
    assert "assumed: yes" in underhive(club, "entries").said
    if how == "report":
        enter(club, {"report": "a", "entered": 11})
    else:
        underhive(club, "entries", 1, "--set", "entered=11")
    underhive(club, "upkeep", "--week", 12)
    assert "assumed" not in "".join(posted(club).values())


def test_a_form_that_is_sent_again_replaces_the_first(club, tmp_path):
    def send(report):
        form = fight(["b", "d"], winner="b") | {"reports": {"b": report, "d": {}}}
        write_files(tmp_path, {"form.yaml": form})
        return "battle", "--from", tmp_path / "form.yaml"

    def dead():
        return [f.name for f in played(club).state.gangs["b"].fighters if f.status == "dead"]

    enter(club, fight(["b", "d"], winner="b"))
    for name in ("b4", "b5", "b4"):
        underhive(club, *send(FIGURES | {"dead": [name]}))
        assert dead() == [name]
    assert codes(club, *send(FIGURES | {"dead": ["b4"]})) == ["battle.entered-twice"]
    underhive(club, *send({"dead": ["b6"]}))
    assert dead() == ["b4", "b6"]
    assert not played(club).state.waiting


def test_a_roster_with_another_gangs_name_is_not_filed_but_replays(club, tmp_path):
    roster, text = tmp_path / "r.json", export(gang_name="iron saints")
    write_files(tmp_path, {"r.json": text})
    before = snapshot(club)
    assert codes(club, "roster", "b", roster) == ["roster.other-name"]
    battle = ("battle", "b", "d", "--winner", "b", "--roster", f"b={roster}")
    assert "rename the gang" in underhive(club, *battle, expect=1).said
    assert snapshot(club) == before
    underhive(club, "roster", "c", roster, "--dry-run")
    entry = {"report": "b", "roster": "rosters/r.json"}
    write_files(club, {"weeks/012/rosters/r.json": text, "weeks/012/entries/1.yaml": entry})
    underhive(club, "upkeep", "--week", 12)
    underhive(club, "verify")


def test_a_note_reaches_the_players_as_text_and_is_no_choice(club):
    text = "Yes, {gang} may <b>ransom</b> him."
    (result,) = submit_all(EntryWriter(load(club)), [{"ruling": "note", "reason": text}])
    result.filed.changes.write()
    assert [p.role.name for p in RERUNS.input_parts(load(club).folder, result.filed.path)] == [
        "NOTICE"
    ]
    underhive(club, "upkeep", "--week", 12)
    texts = posted(club)
    for name in ("report.txt", "digest.txt"):
        assert texts[name].count(f"From the arbitrator: {text}") == 1
    page(club, "index.html")
    site = b"".join(snapshot(club.parent / "site").values())
    assert b"&lt;b&gt;ransom" in site and b"<b>ransom" not in site
    assert underhive(club, "verify", "--json").json["disclosed"] == []


def test_a_long_note_does_not_crowd_the_gangs_out_of_the_digest(club):
    enter(club, {"ruling": "note", "reason": "word " * 390})
    underhive(club, "upkeep", "--week", 12)
    digest = posted(club, "--to", "discord")["digest.txt"]
    assert digest.count("→") == 5
    assert "The report has a word from the arbitrator." in digest
