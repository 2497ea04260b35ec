"""The table, the cards of who holds what, the chronicle, and `why` for a fighter."""

import sys
from itertools import pairwise

from tests.cli.site.test_gangs import filed, site, soup
from tests.support import write_files
from tests.underhive.clubs import fight, gang_file, make, played, underhive
from turnkeeper.core.messages import Speaker
from turnkeeper_cli.render.blocks import Bullets, Heading, as_line, whole
from turnkeeper_cli.underhive.views import holdings
from turnkeeper_cli.underhive.views.meeting import at_the_table
from turnkeeper_cli.underhive.views.picture import holdings_svg
from turnkeeper_cli.underhive.views.words import names_of

FIGURES = ("--figures", "a=600,700,100,5")


def week_of(root):
    week = played(root)
    return week, Speaker("underhive", "en").knowing(names_of(week.state))


def table(root, one, other):
    """Its lists, by their headings."""
    week, speaker = week_of(root)
    blocks = at_the_table(week, one, other, speaker)
    return {
        heading.text: [whole(as_line(line)) for line in lines.lines]
        for heading, lines in pairwise(blocks)
        if isinstance(heading, Heading) and isinstance(lines, Bullets)
    }


def rows(page, heading):
    title = next(tag for tag in page.select("h2") if tag.text == heading)
    found = title.find_next("table").select("tbody tr")
    return [[" ".join(cell.text.split()) for cell in row.select("td")] for row in found]


def test_the_table_has_the_stakes_the_underdog_the_absent_and_the_boons(tmp_path):
    fighters = gang_file("a", 12)["fighters"]
    fighters[1]["status"] = "recovery"
    root = make(
        tmp_path,
        gangs={"a": {"fighters": fighters}, "b": {"rating": 850, "house": "delaque"}},
        land={"hole-1": "b", "mine-1": "b"},
        captives={"a5": "b"},
        challenges=[["a", "mine-1", 11], ["a", "unexplored", 11]],
    )
    told = table(root, "a", "b")
    assert told["What may be at stake"] == [  # no neutral land, as b has a challenge to answer
        "Challenge for Mine Workings. Attacker: a. Play by 3 Jan.",
        "A rescue, by agreement: a5. Attacker: a.",
        "Land, by agreement: Drinking Hole. Attacker: a.",  # the landless gang attacks (C3)
        "Nothing. A lot picks the attacker.",
    ]
    assert told["a, rating 600"] == [
        "Underdog by 250: 2 XP to share.",
        "Cannot take the field: a2 (in Recovery), a5 (a captive).",
    ]
    assert told["b, rating 850"][0].startswith("Drinking Hole: Three enemy fighters")
    assert table(root, "a", "c")["What may be at stake"][0].startswith("Claimed: unexplored land.")


def test_the_sick_of_an_older_versions_upkeep_miss_one_battle(tmp_path):
    line = {"week": 11, "mishaps": [{"fighter": "a4", "result": "sick"}]}
    root = make(tmp_path, gangs={"a": {"last_fought": 11, "unentered": [line]}})
    assert table(root, "a", "b")["a, rating 600"] == ["Cannot take the field: a4 (sick)."]
    write_files(root, {"weeks/012/entries/1.yaml": fight(["a", "c"], winner="a")})
    assert table(root, "a", "b")["a, rating 600"][0].startswith("Nobody is missing")


def test_the_table_shows_a_lot_only_once_it_is_announced(tmp_path):
    land, crossing = {"hole-1": "a", "mine-1": "b"}, [["a", "mine-1", 11], ["b", "hole-1", 11]]
    root = make(tmp_path, land=land, challenges=crossing)
    before = table(root, "a", "b")
    assert before["What may be at stake"][0].startswith("Crossing challenges:")
    assert "The arbitrator's rolls" not in before
    events = underhive(root, "prebattle", "a", "b", "--record", "--json").json["events"]
    (attacker,) = (e["who"] for e in events if e["facts"].get("how") == "attacker")
    after = table(root, "a", "b")
    stake = {"a": "Mine Workings", "b": "Drinking Hole"}[attacker]
    assert after["What may be at stake"][0].startswith(
        f"Challenge for {stake}. Attacker: {attacker}"
    )
    assert after["The arbitrator's rolls"][0].startswith("Field")


def test_a_card_has_its_holder_its_challenges_and_whose_the_enhanced_boon_is(tmp_path):
    root = make(
        tmp_path,
        gangs={"a": {"house": "delaque", "name": "<A & Co>"}},
        land={"hole-1": "a", "hole-2": "b", "ruins-1": {}},
        challenges=[["c", "hole-1", 10], ["d", "ruins-1", 12]],
    )
    week, speaker = week_of(root)
    cards = {card.id: card for card in holdings.cards(week, speaker)}
    assert [cards[id_].holder for id_ in ("hole-1", "ruins-1")] == ["<A & Co>", "Neutral"]
    assert cards["hole-1"].note == "Enhanced: its holder is Delaque."
    assert cards["hole-2"].note == "Enhanced only for Delaque."
    assert [mark[::2][:2] for mark in cards["hole-1"].marks] == [("Challenge: c, by 27 Dec", "bad")]
    assert [mark.text for mark in cards["ruins-1"].marks] == ["In line: d"]
    assert "&lt;A &amp; Co&gt;" in holdings_svg(week, speaker)[0]
    week.tallies["b"].protected = True
    assert holdings.cards_of(week, "b", speaker)[1].marks[0].text == "No challenges before 28 Dec"


def test_post_has_the_picture_or_says_why_not(tmp_path, monkeypatch):
    root = make(tmp_path)
    underhive(root, "post", "--to", "telegram")
    assert (root / "post/holdings.png").read_bytes().startswith(b"\x89PNG")
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    assert "PNG renderer does not load" in underhive(root, "post", "--to", "telegram").said
    assert (root / "post/board.txt").exists()


def season(tmp_path):
    """b takes a's mine, a4 dies and a5 is captured; next week a beats b and c for the mine."""
    root = make(tmp_path / "club", land={"mine-1": "a"})
    reports = {"a": {"dead": ["a4"]}, "b": {"killed": 1, "out_of_action": 3, "captured": ["a5"]}}
    first = [
        fight(["a", "b"], winner="b", stake="mine-1", reports=reports),
        fight(["a", "b"], day=2, winner="draw", stake="none", reports={"b": {"dead": ["b6"]}}),
        {"ruling": "revive", "gang": "b", "fighter": "b6", "reason": "a slip"},
    ]
    underhive(write_files(root, {"weeks/012/entries/1.yaml": first}), "upkeep", "--week", 12)
    second = fight(["a", "b", "c"], 13, winner="a", stake="mine-1")
    return write_files(root, {"weeks/013/entries/1.yaml": second})


def test_the_chronicle_has_the_records_the_kills_the_fallen_and_the_past_holders(tmp_path):
    page = soup(site(season(tmp_path)) / "chronicle.html")
    assert rows(page, "Head to head") == [
        ["a against b", "1 / 1 / 1"],
        ["a against c", "1 / 0 / 0"],
    ]
    assert rows(page, "Kills and captures")[0] == ["1", "b", "1", "1", "3", "3", "1"]
    assert rows(page, "The fallen") == [["a4", "a", "12"]]
    assert "Mine Workings: a → b (week 12) → a (week 13)" in page.text
    assert "a5 was captured by b." in page.text


def test_why_knows_a_fighter(tmp_path):
    root = season(tmp_path)
    dead = underhive(root, "why", "a4", "--json").json
    assert dead["fighter"] == {"name": "a4", "gang": "a"}
    assert [event["facts"] for event in dead["weeks"]["12"]] == [{"died": ["a4"]}]
    assert "Ganger, 100 credits; a captive." in underhive(root, "why", "a5").said
    assert "a slip" in underhive(root, "why", "b", "b6").said


def test_why_asks_which_gangs_fighter_is_meant(tmp_path):
    root = make(tmp_path, gangs={id_: {"fighters": [{"name": "Rusk"}]} for id_ in "ab"})
    assert "underhive why a Rusk" in underhive(root, "why", "rusk", expect=1).said
    assert underhive(root, "why", "b", "Rusk", "--json").json["fighter"]["gang"] == "b"


def test_why_takes_a_namesake_as_the_form_numbers_it(tmp_path):
    fighters = [{"name": "Twin"}, {"name": "Twin"}, {"name": "Juve"}, {"name": "Juve #2"}]
    root = make(tmp_path, gangs={"a": {"fighters": fighters}})
    for words, name in {"Twin#2": "Twin", "a Twin#2": "Twin", "Juve #2": "Juve #2"}.items():
        assert underhive(root, "why", *words.split(), "--json").json["fighter"]["name"] == name


def test_the_report_form_names_the_day_of_the_battle_that_awaits_it(tmp_path):
    root = make(tmp_path / "club")
    underhive(root, "battle", "a", "b", "--winner", "a", "--date", "2026-12-22", *FIGURES)
    pages = site(root)
    assert "22 Dec" in soup(pages / "gang-b.html").select_one("#report > p").text
    assert not soup(pages / "gang-c.html").select("#report > p")


def test_a_story_waits_with_its_battle_and_publishes_no_phone_number(tmp_path):
    root = make(tmp_path / "club")
    story = "a=Two sixes = one hole. Call +44 7700 900456"
    underhive(
        root,
        "battle",
        "a",
        "b",
        "--winner",
        "a",
        "--date",
        "2026-12-22",
        *FIGURES,
        "--story",
        story,
    )
    underhive(root, "upkeep", "--week", 12)
    underhive(root, "battle", "a", "b", "--figures", "b=600,700,100,5", "--entered", "b=0")
    assert "“Two sixes = one hole. Call …”" in soup(site(root) / "chronicle.html").text


def test_a_story_sent_after_the_report_joins_it(tmp_path):
    root = make(tmp_path / "club", gangs={"a": {"player": "Mark"}, "b": {"name": "Vipers"}})
    report = "Beat the Vipers today, no stake. Rating 600, wealth 700, credits 100, reputation 5"
    (entry,) = filed(root, [("Mark", report), ("Mark", "как это было:нет, отмена, я проиграл")])
    assert (entry["winner"], entry["reports"]["a"]["story"]) == ("a", "нет, отмена, я проиграл")


def test_a_territory_answers_to_its_name_and_number(tmp_path):
    land = {"mine-1": "b", "mine-2": "b"}
    root = make(tmp_path / "club", gangs={"a": {"player": "Mark"}}, land=land)
    assert filed(root, [("Mark", "вызываю на Шахты 2")]) == [{"challenge": "a", "stake": "mine-2"}]
    assert underhive(root, "why", "Mine Workings 1", "--json").json["stake"] == "mine-1"
