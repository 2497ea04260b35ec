import re

import pytest

from tests.benchmarks.club import make_club
from tests.support import git, run, snapshot, write_files
from tests.underhive.clubs import codes, export, fight, make, played, underhive
from turnkeeper.underhive import CampaignError, load, resolve, save

ENTRIES = "weeks/012/entries"
FORMATS = ["terminal", "markdown", "bbcode", "html", "chat"]


@pytest.fixture
def club(tmp_path):
    return make(
        tmp_path / "club",
        gangs={"a": {"name": "Iron Saints", "name_ru": "Святые"}, "e": {"last_fought": 9}},
        land={"mine-1": "a", "dome-1": "a", "toll-1": "a", "den-1": "e", "ways-1": "b"},
        captives={"b4": "a"},
        challenges=[
            ["c", "mine-1", 10],
            ["d", "dome-1", 11],
            ["b", "b4", 12],
            ["a", "unexplored", 12],
        ],
    )


WRITERS = [
    "challenge e ways-1",
    "withdraw d dome-1",
    "concede Святые mine-1",
    "battle a b --winner b --stake b4 --accepted seen --captured b=a5 --killed b=1 --scenario Raid",
    "roster c --rating 1 --wealth 2 --credits 3 --reputation 4 --fighter New:juve:20 --dead c2",
    "gang join Новые --player p --house эшер --fighter Мать:лидер:200",
    "gang retire a",
    "gang disband e --reason bored",
    "captive work b4",
    "captive sell b4 --confirm agreed",
    "captive free b4",
    "choose den-1 --suit бубны",
    "prebattle a b --record",
    "rule-on extend c mine-1 --weeks 2 --reason ill",
    "rule-on cancel c mine-1 --reason slip",
    "rule-on waive e --reason away",
    "rule-on pause --reason holiday",
    "rule-on move toll-1 neutral --reason flood",
    "rule-on adjust a --credits -20 --reason fine",
    "rule-on roll idle/e 1 --reason rolled",
    "rule-on event Fog --next --reason vote",
]


@pytest.mark.parametrize("line", WRITERS)
def test_a_command_writes_one_entry_and_the_week_closes_with_it(club, line):
    git(club, "init", "-q")
    git(club, "add", "-A")
    git(club, "commit", "-q", "-m", "Start")
    before = snapshot(club)
    underhive(club, *line.split(), "--dry-run", "--lang", "ru")
    assert snapshot(club) == before
    assert underhive(club, *line.split()).out
    (added,) = snapshot(club).keys() - before.keys()
    assert re.fullmatch(rf"{ENTRIES}/001-[a-z]+-[\w-]+-[0-9a-f]{{6}}\.yaml", added)
    assert {name: snapshot(club)[name] for name in before} == before
    underhive(club, "upkeep", "--week", 12)
    assert "cannot be read" not in underhive(club, "diff", "--lang", "en").said
    underhive(club, "verify")


def test_the_board_says_what_is_due_and_when(club):
    underhive(
        club, "battle", "c", "d", "--winner", "c", "--figures", "c=1,2,3,4", "--date", "22.12.2026"
    )
    said = underhive(club, "board").said
    assert "Iron Saints: overloaded; must play or concede the first 2" in said
    assert "1) Rescue of b4, from b, by 3 Jan." in said
    assert "2) Mine Workings, from c, by 27 Dec. Last week to play!" in said
    assert "1) Iron Saints, once its queue is empty" in said
    assert "e: loses 2 reputation if it does not play, and on 4+ also 1 territory" in said
    assert "once there is a report from d" in said
    assert "Iron Saints" not in underhive(club, "board", "e").said


def test_a_refusal_says_which_rule_and_when_it_will_be_allowed(club):
    underhive(club, "withdraw", "d", "dome-1")
    before = snapshot(club)
    said = underhive(club, "challenge", "d", "dome-1", expect=1).said
    assert "(C4) It can be issued again in week 13, from 28 Dec." in said
    assert snapshot(club) == before


def test_the_second_side_need_not_repeat_the_date_or_the_winner(club):
    first = ["--winner", "c", "--stake", "mine-1", "--date", "2026-12-21", "--game", "2"]
    underhive(club, "battle", "c", "a", *first, "--figures", "c=1,2,3,4")
    underhive(club, "battle", "a", "c", "--figures", "Святые=1,2,3,4")
    assert played(club).state.holder_of("mine-1") == "c"
    again = ["battle", "c", "a", *first, "--figures", "c=1,2,3,4"]
    assert "battle.entered-twice" in codes(club, *again)


def test_a_first_report_that_could_never_count_is_refused_at_once(club):
    half = ["battle", "c", "d", "--winner", "c", "--figures", "c=1,2,3,4"]
    assert "battle.no-claim" in codes(club, *half, "--stake", "unexplored")
    assert "name.unknown" in codes(club, *half, "--dead", "c=nobody")
    assert codes(club, *half, "--date", "2027-12-22") == ["battle.too-late"]
    assert codes(club, *half, "--date", "3/4/2026") == ["file.ambiguous-date"]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_blank_report_can_be_filled_in_and_filed(club, tmp_path, language):
    blank = underhive(club, "battle", "a", "b", "--lang", language).out
    filled = blank.replace("winner:", "winner: b").replace("roster:", "roster: r.json", 1)
    head, tail = filled.split("  b:\n")
    tail = re.sub("(rating|wealth|credits|reputation):", r"\1: 7", tail)
    write_files(tmp_path, {"post.txt": f"{head}  b:\n{tail}", "r.json": export()})
    underhive(club, "battle", "--from", tmp_path / "post.txt")
    state = played(club).state
    assert (state.gangs["a"].rating, state.gangs["b"].rating, state.captives) == (510, 7, {})


def test_a_players_report_cannot_accept_itself(club):
    text = "battle: [a, b]\ndate: 2026-12-22\nwinner: b\naccepted: by me\n"
    assert "cannot have" in underhive(club, "battle", "--from", "-", stdin=text, expect=1).said


def test_entries_may_be_written_in_russian(club):
    text = (
        "- {Вызов: e, Ставка: Игольные пути}\n- бой: [e, b]\n  дата: 22 декабря 2026\n"
        "  ставка: ways-1\n  победитель: Ничья\n  засчитан: видел\n"
    )
    write_files(club, {f"{ENTRIES}/1.YML": text.encode("cp1251")})
    kinds = [event.kind for event in played(club).journal]
    assert kinds[-3:] == ["challenged", "battle", "challenge-ended"]


def test_one_run_finds_every_problem_with_its_line(club):
    files = {
        "1.yaml": "challenge: nobody\nstake: mine-1\n",
        "2.yaml": "- challenge: e\n  stak: mine-1\n- withdraw: e\n  stake: mine-1\n",
        "notes.txt": "hello",
    }
    write_files(club / ENTRIES, files)
    problems = underhive(club, "check", "--json", expect=1).json["problems"]
    found = {(p["file"].rpartition("/")[2], p["line"], p["code"]) for p in problems}
    assert found >= {
        ("1.yaml", 1, "name.unknown"),
        ("2.yaml", 2, "file.unknown-key"),
        ("2.yaml", 4, "challenge.none"),
        ("notes.txt", 0, "file.stray"),
    }


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"land": {"toll-1": "z"}}, "name.unknown"),
        ({"land": {"x-1": {"type": "settlement"}}}, "state.settlement"),
        ({"land": {"toll-1": {"holder": "a", "dice": 2}}}, "stake.no-choice"),
        ({"land": {"toll-1": "a"}, "gangs": {"a": {"left": 3}}}, "state.holder-left"),
        ({"land": {"unexplored": {"type": "tunnels"}}}, "name.taken"),
        ({"captives": {"a4": "a"}}, "state.one-player"),
        (
            {"land": {"mine-1": "c"}, "captives": {"a4": {"holder": "b", "works": "mine-1"}}},
            "state.not-its-mine",
        ),
        ({"captives": {"a4": "b"}, "challenges": [["c", "a4", 1]]}, "state.not-its-fighter"),
        ({"challenges": [["a", "unexplored", 13]]}, "state.future-week"),
        ({"challenges": [["a", "unexplored", 1]], "unexplored": 0}, "stake.none-unexplored"),
        ({"gangs": {"a": {"house": "orlok"}}}, "name.unknown"),
        ({"gangs": {"a": {"rating": 10**12}}}, "file.too-large"),
        ({"rules": {"territories": {"tunnels": {"houses": ["nobody"]}}}}, "name.unknown"),
        ({"rules": {"injuries": {"flu": {"name": "Flu"}}}}, "file.missing-key"),
        ({"rules": {"underdog": {"spread_per": 0}}}, "file.too-small"),
        ({"rules": {"idleness": {"two": {"reputation": 1}}}}, "file.bad-value"),
    ],
)
def test_a_hand_edit_that_cannot_hold_is_explained(tmp_path, given, code):
    assert codes(make(tmp_path, **given), "check") == [code]
    underhive(tmp_path, "upkeep", "--week", 12, "--lang", "ru", expect=1)


def test_the_report_tells_each_gang_what_to_enter_and_opens_the_next_week(club):
    for label, value in {
        "income/c/settlement": 2,
        "income/c/mine-1": 5,
        "recruit/c/settlement": 12,
    }.items():
        underhive(club, "rule-on", "roll", label, value, "--reason", "test")
    underhive(club, "upkeep", "--week", 12)
    said = underhive(club, "report", "--gang", "c").said
    assert "Credits +70. - A free recruit: Ganger. - Add: Mine Workings." in said
    assert "That makes 170 credits and reputation 6" in said
    assert "Week 13 (28 Dec – 3 Jan 2027)" in said
    for format_ in FORMATS:
        assert "Святые" in underhive(club, "report", "--format", format_, "--lang", "ru").out
    assert max(map(len, underhive(club, "report", "--lang", "ru").out.splitlines())) <= 80


def test_names_stay_text(tmp_path):
    name = "[b]<script>*x*|\x1b[31m{gang}"
    make(tmp_path, gangs={"a": {"name": name, "player": name}}, land={"toll-1": "a"})
    underhive(tmp_path, "challenge", "b", "toll-1")
    underhive(tmp_path, "upkeep", "--week", 12)
    for command in ("board", "report"):
        shown = {f: underhive(tmp_path, command, "--format", f).out for f in FORMATS}
        assert "[b]<script>*x*|{gang}" in shown["terminal"]
        assert "<script>*" not in shown["html"] + shown["markdown"] + shown["chat"]
        assert "[b]<script>" not in shown["bbcode"]


def test_why_follows_a_stake_through_the_weeks(club):
    underhive(club, "upkeep", "--week", 12)
    underhive(club, "upkeep", "--week", 13)
    assert (
        "expired, so the defender loses (C6)" in underhive(club, "why", "territory", "mine-1").said
    )
    assert "was cleared without loss (C8)" in underhive(club, "why", "d", "dome-1").said
    assert "b4 went home to b" in underhive(club, "why", "b4").said
    assert "M13. Idleness" in underhive(club, "why", "e").said
    assert "mine-1" in underhive(club, "why", "mine-9", expect=1).said


def test_the_site_has_a_page_for_each_gang(club, tmp_path):
    underhive(club, "gang", "disband", "e")
    underhive(club, "upkeep", "--week", 12)
    underhive(club, "site", "--out", tmp_path / "site", "--lang", "ru")
    pages = {path.stem for path in (tmp_path / "site").glob("*.html")}
    assert pages >= {"index", "board", "territories", "rules", *(f"gang-{g}" for g in "abcde")}


def test_a_new_campaign_runs_with_no_gangs():
    run("underhive", "new", "клуб", "--lang", "ru", "--starts", "5.10.2026", "--no-seal")
    assert "gang join" in underhive("клуб", "status").said
    assert "Спокойная неделя" in underhive("клуб", "upkeep", "--week", 1).said


def test_the_python_api(club):
    before = snapshot(club)
    week = load(club)
    closed = resolve(week)
    assert (snapshot(club), week.state.week, closed.state.week) == (before, 12, 13)
    assert resolve(week).events == closed.events
    save(closed)
    underhive(club, "verify")
    write_files(club, {"weeks/013/entries/1.yaml": fight(["a", "b"], 13, winner="z")})
    with pytest.raises(CampaignError) as raised:
        resolve(load(club))
    assert [(p.code, p.line) for p in raised.value.problems] == [("name.unknown", 3)]


def test_the_benchmarks_club_is_sound(tmp_path):
    make_club(tmp_path, 12)
    assert sum(event.kind == "battle" for event in resolve(load(tmp_path)).events) == 5


def test_a_battle_typed_again_without_its_date_is_not_a_second_battle(club):
    report = ("battle", "b", "c", "--winner", "b", "--accepted", "seen")
    underhive(club, *report, "--date", "2026-12-23")
    assert codes(club, *report) == ["battle.entered-twice"]
    assert codes(club, *report, "--date", "23.12.2026") == ["battle.entered-twice"]
    assert codes(club, *report, "--date", "2026-12-24", expect=0) == []


def test_sides_that_give_different_dates_are_told(club):
    battle = ("battle", "b", "c", "--winner", "b", "--figures")
    underhive(club, *battle, "b=1,2,3,4", "--date", "2026-12-22")
    assert "battle.other-day" in codes(club, *battle, "c=1,2,3,4", "--date", "2026-12-23", expect=0)


def test_overruling_a_counted_battle_shows_its_new_result(club):
    battle = ("battle", "b", "c", "--date", "2026-12-22", "--stake", "ways-1")
    underhive(club, *battle, "--winner", "b", "--figures", "b=1,2,3,4", "--figures", "c=1,2,3,4")
    said = underhive(club, *battle, "--winner", "c", "--accepted", "a slip").said
    assert "passed from b to c" in said


def test_the_list_to_enter_keeps_earlier_weeks_recruits_and_injuries(tmp_path):
    line = {"week": 11, "recruits": ["juve"], "mishaps": [{"fighter": "a4", "result": "hobbled"}]}
    club = make(tmp_path, gangs={"a": {"unentered": [line]}})
    told = underhive(club, "upkeep", "--week", 12).said.split("From week 11.")
    assert len(told) == 3
    assert "Juve" in told[1].splitlines()[0]
    assert "a4: Hobbled" in told[2].splitlines()[0]


def test_upkeep_names_a_broken_campaign_file_and_not_the_week(club):
    (club / "campaign.yaml").write_text("")
    assert codes(club, "upkeep", "--week", 12) == ["file.empty"]


def test_a_rosters_name_keeps_its_emoji_and_loses_colour_codes(club, tmp_path):
    write_files(tmp_path, {"gang.json": export(gang_name="\x1b[32mDogs\x1b[0m 👩\u200d🎨")})
    underhive(club, "gang", "join", "f", "--player", "p", "--roster", tmp_path / "gang.json")
    assert played(club).state.gangs["f"].name.en == "Dogs 👩\u200d🎨"


@pytest.mark.parametrize("name", ["territories.yaml", "captives.yaml", "challenges.yaml"])
@pytest.mark.parametrize("blank", [b"", b"\xef\xbb\xbf", "\r\n".encode("utf-16")])
def test_a_state_file_left_blank_stops_the_week(tmp_path, name, blank):
    root = write_files(make(tmp_path), {name: blank})
    assert codes(root, "upkeep", "--week", 12) == ["file.empty"]
    write_files(root, {name: "# none yet\n"})
    underhive(root, "upkeep", "--week", 12)
