"""`entries`, dates on the command line, and the questions that a command asks."""

import pytest

from tests.support import run, snapshot, write_files
from tests.underhive.clubs import codes, export, fight, make, played, underhive
from turnkeeper.underhive import load, save, with_entry
from turnkeeper_cli.underhive import questions

ENTRIES = "weeks/012/entries"
BATTLE = ("battle", "a", "b", "--date", "2026-12-22", "--figures", "a=600,745,145,5")
WON = (*BATTLE, "--figures", "b=600,700,100,5", "--winner", "a")


@pytest.fixture
def club(tmp_path):
    return make(tmp_path / "club", gangs={"a": {"name_ru": "Святые"}}, land={"mine-1": "b"})


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(questions, "at_terminal", lambda: True)


def listed(root, *args):
    return {
        e["number"]: e["entry"] for e in underhive(root, "entries", *args, "--json").json["entries"]
    }


def test_entries_are_listed_corrected_and_removed(club):
    underhive(club, "challenge", "a", "mine-1", "--date", "21.12.2026 19:30")
    underhive(club, *WON, "--stake", "mine-1")
    assert "1. Challenge by" in underhive(club, "entries").said
    assert listed(club)["1"]["time"] == "19:30"
    before, change = snapshot(club), ("--set", "победитель=b", "--set", "Святые.credits=45")
    underhive(club, "entries", 2, *change, "--dry-run", "--lang", "ru")
    assert snapshot(club) == before
    underhive(club, "entries", 2, *change)
    state = played(club).state
    assert (state.holder_of("mine-1"), state.gangs["a"].credits) == ("b", 45)
    underhive(club, "entries", 1, "--set", "date=")
    underhive(club, "entries", 2, "--remove")
    assert listed(club) == {"1": {"challenge": "a", "stake": "mine-1"}}


def test_a_key_is_taken_as_the_list_words_it(club):
    underhive(club, *WON, "--captured", "a=b4")
    underhive(club, "entries", 1, "--set", "a.взяли в плен=b3")
    assert listed(club)["1"]["reports"]["a"]["captured"] == ["b3"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (["9", "--remove"], "entry.unknown"),
        (["1", "--set", "winner=c"], "battle.not-in-it"),
        (["1", "--set", "c.credits=1"], "battle.not-in-it"),
        (["1", "--set", "a.credits=lots"], "file.wrong-type"),
        (["1", "--set", "colour=red"], "file.unknown-key"),
        (["1", "--set", "scenario="], "entry.no-such-key"),
        (["1", "--remove"], "entry.unchanged"),
        (["--week", "13"], "week.not-open"),
        (["--bring", "campaign.yaml"], "entry.not-late"),
    ],
)
def test_a_change_that_cannot_hold_writes_nothing(club, change, code):
    underhive(club, *WON, "--captured", "a=b4")
    underhive(club, "challenge", "b", "b4")
    before = snapshot(club)
    assert code in codes(club, "entries", *change)
    assert snapshot(club) == before


def test_a_hand_written_list_keeps_its_comments_and_a_broken_week_can_be_mended(club):
    text = "# Monday\n- {вызов: c, ставка: mine-9}  # by phone\n- {challenge: d, stake: mine-1}\n"
    write_files(club / ENTRIES, {"1.yaml": text, "2.yaml": "challenge: [", "3.yaml": "foo: 1"})
    assert "error:" in underhive(club, "entries").said
    underhive(club, "entries", "1.1", "--set", "stake=mine-1")
    underhive(club, "entries", "1.2", 2, 3, "--remove")
    assert snapshot(club / ENTRIES) == {
        "1.yaml": "# Monday\n- {вызов: c, ставка: mine-1}  # by phone\n".encode()
    }
    underhive(club, "check")


def test_a_roster_stays_with_a_corrected_entry_and_goes_with_a_removed_one(club, tmp_path):
    before, file = snapshot(club), write_files(tmp_path, {"r.json": export()}) / "r.json"
    underhive(club, "roster", "a", file)
    underhive(club, "entries", 1, "--set", "credits=15")
    gang = played(club).state.gangs["a"]
    assert (gang.rating, gang.credits) == (510, 15)
    underhive(club, "entries", 1, "--remove")
    assert snapshot(club) == before


def test_a_corrected_winner_gets_its_own_roll(club):
    underhive(club, "challenge", "a", "unexplored")
    underhive(club, *WON, "--stake", "unexplored")
    underhive(club, "entries", 2, "--set", "winner=b")
    assert list(listed(club)["2"]["rolls"]) == ["explore/b/1"]
    assert codes(club, "check", expect=0) == []


def test_a_closed_weeks_list_names_a_captive_who_has_gone_home(tmp_path):
    root = make(tmp_path / "old", captives={"a5": "b"})
    underhive(root, "challenge", "a", "a5")
    underhive(root, "captive", "free", "a5")
    listed_then = underhive(root, "entries").out
    underhive(root, "upkeep", "--week", 12)
    assert underhive(root, "entries", "--week", 12).out == listed_then


def test_games_for_unexplored_land_keep_their_rolls_when_entered_out_of_order(club):
    for gang, other, day in (("a", "b", 25), ("c", "d", 23), ("e", "b", 22)):
        underhive(club, "challenge", gang, "unexplored", "--date", "2026-12-21")
        battle = ("battle", gang, other, "--stake", "unexplored", "--date", f"2026-12-{day}")
        underhive(club, *battle, "--winner", gang, "--accepted", "seen")
    assert len({land.type for land in played(club).state.territories.values() if land.since}) == 3
    assert set(codes(club, "check", expect=0)) <= {"battle.passes-over"}
    underhive(club, "upkeep", "--week", 12)
    underhive(club, "verify")


def test_a_file_that_came_after_upkeep_is_brought_into_the_open_week(club):
    underhive(club, "challenge", "c", "unexplored")
    underhive(club, "upkeep", "--week", 12)
    (counted,) = (club / ENTRIES).iterdir()
    battle = fight(["a", "b"], winner="a", stake="mine-1", reports={"a": {"roster": "r.json"}})
    del battle["reports"]["a"]["entered"]
    write_files(club, {f"{ENTRIES}/002-late.yaml": battle, "weeks/012/rosters/r.json": export()})
    assert "entry.counted" in codes(club, "entries", "--bring", counted)
    underhive(club, "entries", "--bring", f"{ENTRIES}/002-late.yaml")
    state = played(club).state
    assert (state.holder_of("mine-1"), state.gangs["a"].credits) == ("a", 40)
    assert codes(club, "check", expect=0) == []
    underhive(club, "verify")


def test_a_postponed_entry_is_passed_on_once_and_stays_removed(club):
    underhive(club, "challenge", "c", "mine-1", "--date", "2026-12-28")
    for _ in range(2):
        underhive(club, "upkeep", "--week", 12)
        assert [entry["challenge"] for entry in listed(club).values()] == ["c"]
        underhive(club, "verify")
        underhive(club, "undo")
    underhive(club, "entries", 1, "--remove")
    underhive(club, "upkeep", "--week", 12)
    assert listed(club) == {}


def test_a_half_report_is_completed_next_week_without_its_date(club):
    underhive(club, *BATTLE, "--winner", "a", "--stake", "mine-1")
    underhive(club, "upkeep", "--week", 12)
    underhive(club, "battle", "b", "a", "--figures", "b=600,700,100,5", "--entered", "b=0")
    assert played(club).state.holder_of("mine-1") == "a"
    underhive(club, "upkeep", "--week", 13)
    underhive(club, "verify")


def test_figures_sent_again_are_printed_back(club):
    underhive(club, *WON)
    assert "credits 45 " in underhive(club, "battle", "a", "b", "--figures", "a=600,745,45,5").said
    underhive(club, "upkeep", "--week", 12)


@pytest.mark.parametrize("twice", [("--winner", "b"), ("--date", "2026-12-23")])
def test_a_battle_has_one_winner_and_one_date(club, twice):
    assert codes(club, *WON, *twice) == ["battle.given-twice"]


@pytest.mark.parametrize(
    ("wealth", "likely", "other"), [(815, 11, 10), (765, 10, 11), (690, 0, 11)]
)
def test_the_likelier_week_is_the_one_that_explains_the_wealth(tmp_path, wealth, likely, other):
    lines = [{"week": 10, "credits": 60}, {"week": 11, "credits": 40}]
    root, balances = make(tmp_path, gangs={"a": {"unentered": lines}}), {0: 110, 10: 50, 11: 10}
    said = underhive(root, "roster", "a", "--wealth", wealth, "--credits", 10, expect=1).said
    assert f"is {likely}, and the gang has {balances[likely]} credits" in said
    assert f"with {other} it has {balances[other]}." in said


@pytest.mark.parametrize(("answer", "balance"), [("да", 145), ("n", 205), ("0", 205), ("", None)])
def test_one_word_says_what_was_entered(tmp_path, terminal, answer, balance):
    root = make(tmp_path, gangs={"a": {"unentered": [{"week": 11, "credits": 60}]}})
    said = underhive(root, *WON, stdin=f"{answer}\n", expect=0 if balance else 1).said
    assert "Most likely yes. If yes, it has 145 credits; if no, 205." in said
    assert played(root).state.gangs["a"].balance == (balance or 160)


def test_namesakes_make_a_question(tmp_path, terminal):
    twins = [{"name": "Twin", "cost": 80}, {"name": "Twin", "role": "champion", "cost": 200}]
    root = make(tmp_path, gangs={"b": {"fighters": twins}})
    assert "Twin#1, Twin#2?" in underhive(root, *WON, "--captured", "a=Twin", stdin="2\n").said
    underhive(root, "upkeep", "--week", 12)
    assert "for 100 credits" in underhive(root, "captive", "sell", "Twin").said


def test_a_new_campaigns_upkeep_asks_for_an_event(terminal):
    run("underhive", "new", "club", "--starts", "2026-10-05", "--no-seal")
    underhive("club", "upkeep", "--week", 1, stdin="Toxic fog\n")
    assert underhive("club", "status", "--json").json["event"] == "Toxic fog"
    underhive("club", "verify")


def test_a_sloppers_success_is_recorded(tmp_path):
    resting = [{"name": n, "role": "champion", "status": "recovery"} for n in ("Fed", "Unfed")]
    root = make(tmp_path, gangs={"a": {"fighters": resting}})
    underhive(root, "table", "slopper", "a", "--roll", "1,2")
    assert listed(root) == {}
    underhive(root, "table", "slopper", "a", "--roll", "6,2")
    underhive(root, "upkeep", "--week", 12)
    assert underhive(root, "board", "--json").json["gangs"]["a"]["slots"] == 1


def test_the_list_to_enter_has_the_bounty_and_the_gift(tmp_path):
    root = make(tmp_path, gangs={"a": {"house": "venators"}})
    underhive(root, "rule-on", "roll", "prebattle/a.b/1/favour/a", "3,4", "--reason", "real dice")
    underhive(root, "prebattle", "a", "b", "--record")
    underhive(root, *WON, "--dead", "b=b4")
    underhive(root, "upkeep", "--week", 12)
    to_enter = underhive(root, "report", "--gang", "a").said.partition("Enter this")[2]
    assert "Of that, 50 is the bounty for b4." in to_enter
    assert "House Favour, if the scenario had them: Arms Shipment" in to_enter


def test_the_last_upkeep_gives_the_final_post(club):
    underhive(club, "rule-on", "end", "--reason", "The season is over")
    said = underhive(club, "upkeep", "--week", 12).said
    assert "After 12 weeks, first place goes to b." in said
    assert "Week 13" not in said
    assert "Кампания завершена" in underhive(club, "report", "--lang", "ru").said
    assert "ended with week 12" in underhive(club, "status").said
    underhive(club, "undo")
    underhive(club, "challenge", "a", "mine-1")


def test_a_closed_weeks_entry_is_corrected_for_redo(club):
    underhive(club, *WON, "--stake", "mine-1")
    underhive(club, "upkeep", "--week", 12)
    assert "redo 12" in underhive(club, "entries", 1, "--week", 12, "--set", "winner=b").said
    underhive(club, "redo", 12)
    assert played(club).state.holder_of("mine-1") == "b"


def test_a_forgotten_stake_is_added_to_the_battle(club):
    underhive(club, *WON)
    save(with_entry(load(club), {"battle": ["a", "b"], "stake": "mine-1"}))
    state = played(club).state
    assert (state.holder_of("mine-1"), len(state.played)) == ("a", 1)


def test_a_closed_week_neither_loses_nor_doubles_an_entry_of_a_later_day(club):
    underhive(club, "challenge", "a", "mine-1", "--date", "2026-12-22")
    underhive(club, "challenge", "c", "mine-1", "--date", "2026-12-28")
    underhive(club, "upkeep", "--week", 12)
    before, closed = snapshot(club), ("entries", "--week", 12)
    assert codes(club, *closed, 1, "--set", "date=2026-12-29") == ["late.leaves-week"]
    assert codes(club, *closed, 2, "--set", "date=2026-12-23") == ["late.passed-on"]
    assert "entries --week 13" in underhive(club, *closed, 2, "--remove", expect=1).said
    assert snapshot(club) == before


def test_a_correction_that_starts_a_second_battle_is_pointed_out(tmp_path):
    root = make(tmp_path, week=2)  # long past, so that an entry with no date gets its last day
    write_files(root, {"weeks/002/entries/001.yaml": fight("ab", 2, winner="a")})
    again = ("battle", "a", "b", "--winner", "a", "--figures", "a=600,700,45,5")
    assert codes(root, *again, expect=0) == ["battle.waiting", "late.maybe-same"]
    underhive(root, "entries", 2, "--set", "date=2026-10-12")
    state = played(root).state
    assert (state.gangs["a"].credits, len(state.played), state.waiting) == (45, 1, ())


def test_every_command_takes_a_name_as_the_chat_has_it(tmp_path):
    crew = [{"name": "Шипучка"}, {"name": "Роза", "status": "dead"}]
    gangs = {"a": {"name": "Ржавые Кувалды"}, "b": {"name": "Чумные Розы", "fighters": crew}}
    root = make(tmp_path, gangs=gangs, land={"mine-1": "b"})

    def answer(*args):
        return underhive(root, *args, "--json").json

    underhive(root, *WON, "--captured", "a=Шипучку")
    underhive(root, "captive", "free", "Шипучку")
    underhive(root, "rule-on", "revive", "Чумных", "Розу", "--reason", "A slip")
    underhive(root, "entries", 1, "--set", "Кувалды.credits=45")
    assert answer("looters", 70, "--gang", "Кувалды") == answer("looters", 70, "--credits", 45)
    underhive(root, "upkeep", "--week", 12)
    for loose, exact in {
        "why Кувалды": "why a",
        "why Шипучку": "why Шипучка",
        "why Кувалды шахту": "why a mine-1",
        "board Кувалды": "board a",
        "report --gang Кувалды": "report --gang a",
        "history --gang Кувалды": "history --gang a",
        "underdog Кувалды Чумные": "underdog a b",
        "table slopper Кувалды": "table slopper a",
        "battle Кувалды b --stake шахту": "battle a b --stake mine-1",
        "battle a b --date 29.12": "battle a b --date 2026-12-29",
    }.items():
        assert answer(*loose.split()) == answer(*exact.split()), loose
