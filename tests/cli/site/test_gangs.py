"""Underhive's site: a gang's page and its forms, the search, and the links."""

from datetime import datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from ruamel.yaml import YAML

from tests.inbox.pages import whatsapp
from tests.support import write_files
from tests.underhive.clubs import fight, make, played, underhive
from tests.underhive.words.scores import plain

NAMES = {"a": "Iron Saints", "b": "Гадюки", "c": "Candle Rats", "d": "Hush", "e": "<i>Moths"}
PLAYERS = {"a": "Mark", "b": "Olga", "c": "Ivan", "d": "Mark", "e": "Pete"}


def club(root, challenges=()):
    gangs = {id_: {"name": name, "player": PLAYERS[id_]} for id_, name in NAMES.items()}
    gangs["a"]["unentered"] = [{"week": 11, "credits": 30}]
    return make(
        root / "club",
        gangs=gangs,
        land={"mine-1": "b", "ruins-1": "c", "hole-1": "a", "toll-1": "d", "dome-1": "e"},
        captives={"a5": "b"},
        challenges=challenges,
    )


def site(root, *args):
    underhive(root, "site", "--out", root.parent / "site", *args)
    return root.parent / "site"


def soup(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def under(page, heading):
    """The items of the list that follows a heading."""
    title = next(tag for tag in page.select("h2, h3") if tag.text == heading)
    items = title.find_next("ul").find_all("li", recursive=False)
    return [" ".join(item.text.split()) for item in items]


def filed(root, posts):
    """What a WhatsApp export of the posts leaves in the week's files. There must be no card."""
    evening = datetime(2026, 12, 22, 18)
    timed = [(who, evening + timedelta(minutes=n), text) for n, (who, text) in enumerate(posts)]
    (root.parent / "chat.txt").write_text(whatsapp(timed), encoding="utf-8")
    result = underhive(root, "inbox", root.parent / "chat.txt", "--json").json
    assert result["refused"] == result["questions"] == []
    files = sorted(root.glob("weeks/012/entries/*.yaml"))
    return [plain(YAML(typ="safe").load(path)) for path in files]


def test_a_withdrawal_and_a_concession_made_on_the_page_are_filed(tmp_path):
    root = club(
        tmp_path, challenges=[["c", "hole-1", 11], ["e", "hole-1", 12], ["a", "ruins-1", 11]]
    )
    _, *groups = soup(site(root) / "gang-a.html").select("optgroup")
    assert filed(root, [("Mark", group.select("option")[-1]["data-line"]) for group in groups]) == [
        {"withdraw": "a", "stake": "ruins-1"},
        {"concede": "a", "stake": "hole-1", "to": "e"},
    ]


def test_a_page_says_whom_to_play_and_what_may_be_challenged_and_why_not_the_rest(tmp_path):
    root = club(tmp_path, challenges=[["c", "hole-1", 11], ["a", "dome-1", 11]])
    write_files(root, {"weeks/012/entries/1.yaml": {"withdraw": "a", "stake": "dome-1"}})
    page = soup(site(root) / "gang-a.html")
    assert under(page, "Whom to play") == ["1) Drinking Hole, from Candle Rats, by 3 Jan."]
    offered = " ".join(option.text for option in page.select_one("optgroup").select("option"))
    for stake in ("a5", "Unexplored", "Mine Workings", "Old Ruins"):
        assert stake in offered
    assert "Toll" not in offered
    assert "Dome" not in offered
    own, withdrawn = (item.text for item in page.select("#challenge details li"))
    assert own.startswith("Toll Crossing")
    assert own.endswith("(M4).")
    assert withdrawn.startswith("Collapsed Dome")
    assert withdrawn.endswith("from 28 Dec (C4).")


def test_a_page_has_the_reports_list_to_enter(tmp_path):
    root = club(tmp_path, challenges=[["a", "mine-1", 10], ["c", "hole-1", 10]])
    underhive(root, "upkeep", "--week", 12)
    listed = under(soup(site(root) / "gang-a.html"), "Enter on YakTribe")
    told = underhive(root, "report", "--gang", "a").said
    assert f"Enter this on YakTribe: - {' - '.join(listed)} Week 13" in told
    assert {"Add: Mine Workings.", "Remove: Drinking Hole."} < set(listed)
    assert "upkeep of week 12 entered" in listed[-1]


def test_land_won_in_the_open_week_is_not_yet_on_the_list_to_enter(tmp_path):
    gangs = {"a": {"house": "orlock"}}
    root = make(tmp_path / "club", gangs=gangs, land={"mine-1": "b"})
    reports = {"a": {"reputation": 3}}
    battle = fight(["a", "b"], winner="a", stake="mine-1", reports=reports)
    pages = site(write_files(root, {"weeks/012/entries/1.yaml": battle}))
    state = played(root).state
    assert state.reputation(state.gangs["a"]) == 5
    listed = " ".join(under(soup(pages / "gang-a.html"), "Enter on YakTribe"))
    assert "reputation 3" in listed and "Mine Workings" not in listed


def test_the_open_weeks_battle_shows_with_its_captive_and_its_injured(tmp_path):
    root = club(tmp_path)
    reports = {"a": {"recovery": ["a4"], "dead": ["a6"]}, "e": {"captured": ["a3"]}}
    battle = fight(["a", "e"], winner="e", stake="none", reports=reports)
    pages = site(write_files(root, {"weeks/012/entries/1.yaml": battle}))
    for name in ("index", "board"):
        (told,) = under(soup(pages / f"{name}.html"), "This week's battles")
        assert told.startswith("21 Dec: <i>Moths beat Iron Saints.")
    rows = soup(pages / "gang-a.html").select("#gang tbody tr")
    statuses = [row.select("td")[-1].text.strip() for row in rows]
    assert statuses == ["fit", "fit", "a captive", "in Recovery", "a captive", "dead"]


def test_names_and_rule_numbers_are_links_that_lead_somewhere(home):
    pages = {path.name: soup(path) for path in home.glob("underhive/*.html")}
    front = {a.text: a["href"] for a in pages["index.html"].select("main a")}
    assert front["Кувалды"] == "gang-кувалды.html"
    assert front["Кабак"] == "territories.html#land-hole-1"
    assert front["Бойцовая яма"].startswith("territories.html#land-")  # found this week
    assert pages["board.html"].find("a", string="C8")["href"] == "rules.html#C8"
    ids = {f"{name}#{tag['id']}" for name, page in pages.items() for tag in page.select("[id]")}
    assert {a["href"] for page in pages.values() for a in page.select("a[href*='.html#']")} <= ids


@pytest.mark.parametrize(
    "name",
    [
        *(f"{name}.html" for name in ("index", "week-11", "guide", "chronicle", "territories")),
        *(f"gang-кувалды.html#{tab}" for tab in ("week", "table", "report", "gang", "chronicle")),
    ],
)
def test_nothing_is_cut_off_on_a_phone(phone, address, name):
    phone.goto(f"{address}/underhive/{name}")
    for rival in phone.locator("[name=rival]:visible").all():
        rival.select_option(index=1)
    cut = """all => all.filter(one => one.getBoundingClientRect().right > innerWidth
        || one.scrollWidth > one.clientWidth + 1 && getComputedStyle(one).overflowX != "visible")
        .map(one => one.outerHTML)"""
    parts = "main :is(div, table, td, code, form, .tabs a):not(.charts)"  # those are swiped
    assert phone.eval_on_selector_all(parts, cut) == []


def test_a_gang_that_joined_in_the_open_week_has_its_colour_and_links(tmp_path):
    root = club(tmp_path)
    underhive(
        root,
        "gang",
        "join",
        "f",
        "--name",
        "Embers",
        "--player",
        "Ann",
        "--fighter",
        "Ash:leader:90",
    )
    underhive(root, "challenge", "f", "mine-1")
    pages = site(root)
    assert soup(pages / "board.html").select("main a[href='gang-f.html']")
    assert "gang-f" in (pages / "style.css").read_text(encoding="utf-8")


def test_a_gang_that_has_left_and_a_campaign_that_has_ended_have_no_forms(tmp_path):
    root = club(tmp_path)
    underhive(root, "gang", "disband", "e", "--reason", "too few")
    pages = site(root)
    assert [bool(soup(pages / f"gang-{id_}.html").form) for id_ in "ae"] == [True, False]
    underhive(root, "rule-on", "end", "--reason", "the season is over")
    underhive(root, "upkeep", "--week", 12)
    assert not soup(site(root) / "gang-a.html").form
