"""A gang's forms in a browser, and what the chat then files."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from tests.cli.site.test_gangs import NAMES, PLAYERS, club, filed, site
from tests.underhive.clubs import gang_file, make, played
from tests.underhive.words.scores import plain

FIGURES = ("rating", "wealth", "credits", "reputation")
WON, LOST = (850, 1030, 180, 11), (820, 940, 120, 6)
TUESDAY = datetime(2026, 12, 22, 17)


@pytest.fixture
def phone(phone):
    phone.clock.set_fixed_time(TUESDAY)
    return phone


def figures(numbers):
    return dict(zip(FIGURES, numbers, strict=True))


def message(form):
    return form.locator("textarea[readonly]").input_value()


def field(form, name):
    return form.locator(f'[name="{name}"]')


def pick(form, name, value):
    form.locator(f'[name="{name}"][value="{value}"]').tap()


def unfold(form):
    for summary in form.locator("details:not([open]) > summary:visible").all()[::-1]:
        summary.tap()


def report(page, pages, gang, rivals, stake, winner, numbers):
    page.goto((pages / f"gang-{gang}.html").as_uri())
    page.locator('.tabs [href="#report"]').tap()
    form = page.locator("#battle")
    for name, rival in zip(("rival", "third"), rivals, strict=False):
        field(form, name).select_option(label=NAMES[rival])
    pick(form, "stake", stake)
    pick(form, "winner", winner)
    for name, number in zip(FIGURES, numbers, strict=False):
        field(form, name).fill(str(number))
    return form


@pytest.mark.parametrize(("language", "mine"), [("en", "Mine Workings"), ("ru", "Шахты")])
def test_a_challenge_and_a_report_made_on_the_page_are_filed(phone, tmp_path, language, mine):
    root = club(tmp_path, challenges=[["a", "ruins-1", 11]])
    pages = site(root, "--lang", language)
    phone.goto((pages / "gang-a.html").as_uri())
    field(phone, "move").select_option(label=f"{mine} — Гадюки")
    posts = [("Mark", message(phone.locator("#move")))]
    form = report(phone, pages, "a", "c", "ruins-1", "a", WON)
    field(form, "date").fill("2026-12-21")
    assert message(form) == ""  # until it says whether week 11 was entered
    field(form, "entered").select_option("11")
    field(form, "out_of_action").fill("3")
    field(form, "killed").fill("0")
    unfold(form)
    field(form, "fate-a4").select_option("recovery")
    pick(form, "captured-c", "c6")
    posts.append(("Mark", message(form)))
    form.locator("button.main").tap()
    expect(form.locator("output")).to_have_class("good")
    form = report(phone, pages, "c", "a", "ruins-1", "a", LOST)
    field(form, "date").fill("2026-12-21")
    posts.append(("Ivan", message(form)))
    field(form, "rival").select_option("update")
    for name, number in figures(("900", "", "40", "")).items():
        field(form, name).fill(number)
    posts.append(("Ivan", message(form)))

    won = figures(WON) | {"entered": 11, "out_of_action": 3, "killed": 0}
    won |= {"recovery": ["a4"], "captured": ["c6"]}
    battle = {"battle": ["a", "c"], "date": date(2026, 12, 21), "stake": "ruins-1", "winner": "a"}
    assert filed(root, posts) == [
        {"challenge": "a", "stake": "mine-1"},
        plain(battle | {"reports": {"a": won, "c": figures(LOST)}}),
        {"report": "c", "rating": 900, "credits": 40},
    ]
    assert played(root).state.holder_of("ruins-1") == "a"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_recruit_namesakes_a_third_gang_and_a_story_are_filed(phone, tmp_path, language):
    gangs = {id_: {"name": name, "player": PLAYERS[id_]} for id_, name in NAMES.items()}
    for id_, names in {"a": ("Twin", "Twin", "Rusk"), "b": ("Rusk",), "c": ("Rusk",)}.items():
        more = [{"name": name, "cost": 50 + n} for n, name in enumerate(names)]
        gangs[id_]["fighters"] = gang_file(id_, 12)["fighters"] + more
    root = make(tmp_path / "club", gangs=gangs, land={"mine-1": "b"})
    pages, recruit = site(root, "--lang", language), 'Jack "Knife" O\'Hare'
    story = "We lost... no, wait: won! Cancel the mine challenge? «Rusk» is dead, rating 5 <b> (s)"

    form = report(phone, pages, "a", "bc", "mine-1", "a", WON)
    unfold(form)
    field(form, "fate-Twin#2").select_option("dead")
    field(form, "fate-Rusk").select_option("recovery+maimed")
    field(form, "recruit-0").fill(recruit)
    field(form, "role-0").select_option(index=4)
    field(form, "cost-0").fill("35")
    field(form, "recruit-fate-0").select_option("lost-third")
    pick(form, "captured-b", "Rusk")
    field(form, "story").fill(story.replace("! ", "!\n").replace("(s)", "[s]"))
    posts = [("Mark", message(form))]
    form = report(phone, pages, "b", "ca", "mine-1", "a", LOST)
    unfold(form)
    field(form, "fate-Rusk").select_option("lost-third")
    posts.append(("Olga", message(form)))
    posts.append(("Ivan", message(report(phone, pages, "c", "ab", "mine-1", "a", LOST))))

    won = figures(WON) | {
        "fighters": [{"name": recruit, "role": "juve", "cost": 35}],
        "dead": ["Twin#2"],
        "recovery": ["Rusk"],
        "maimed": ["Rusk"],
        "lost": [{"fighter": recruit, "by": "c"}],
        "captured": [{"fighter": "Rusk", "gang": "b"}],
        "story": story,
    }
    lost = figures(LOST) | {"lost": [{"fighter": "Rusk", "by": "a"}]}
    battle = {"battle": ["a", "b", "c"], "date": TUESDAY.date(), "stake": "mine-1", "winner": "a"}
    reports = {"a": won, "b": lost, "c": figures(LOST)}
    assert filed(root, posts) == [plain(battle | {"reports": reports})]
    state = played(root).state
    statuses = [(fighter.cost, fighter.status) for fighter in state.gangs["a"].fighters[6:]]
    assert statuses == [(50, "alive"), (51, "dead"), (52, "recovery"), (35, "alive")]
    captives = {(one.name, one.gang, one.holder) for one in state.captives.values()}
    assert captives == {(recruit, "a", "c"), ("Rusk", "b", "a")}
    phone.goto((site(root, "--lang", language) / "chronicle.html").as_uri())
    expect(phone.locator("main")).to_contain_text(story)


def test_a_gang_with_no_list_of_fighters_types_its_captives(phone, tmp_path):
    gangs = {id_: {"name": NAMES[id_], "player": PLAYERS[id_], "fighters": []} for id_ in "ab"}
    root = make(tmp_path / "club", gangs=gangs)
    form = report(phone, site(root), "a", "b", "none", "draw", WON)
    unfold(form)
    field(form, "lost").fill("old tom")
    field(form, "fate").select_option("lost-rival")
    field(form, "captured-b").fill("Игла")
    (entry,) = filed(root, [("Mark", message(form))])
    assert entry["reports"]["a"] == figures(WON) | {"lost": ["old tom"], "captured": ["Игла"]}


def test_a_report_that_cannot_count_is_not_copied(phone, tmp_path):
    root = club(tmp_path, challenges=[["c", "unexplored", 11], ["b", "dome-1", 12]])
    form = report(phone, site(root), "c", "b", "unexplored", "c", WON[:3])
    assert message(form) == ""
    field(form, "roster").tap()  # the file will have the figures
    assert message(form).endswith("Winner: “Candle Rats”")
    field(form, "roster").tap()
    field(form, "reputation").fill("11")
    whole = message(form)
    assert whole.endswith("Reputation: 11")
    for day in ("2026-12-23", "2026-11-22"):  # tomorrow, and before the last four closed weeks
        field(form, "date").fill(day)
        assert message(form) == ""
    field(form, "date").fill("2026-12-22")
    field(form, "third").select_option(label="<i>Moths")  # it has a challenge to answer (C7)
    assert message(form) == ""
    pick(form, "stake", "dome-1")
    assert "Collapsed Dome" in message(form)
    field(form, "third").select_option("")  # and its land goes with it
    assert message(form) == ""
    pick(form, "stake", "unexplored")
    assert message(form) == whole
    unfold(form)
    field(form, "recruit-0").fill("C1")  # it would take the place of the leader, c1
    field(form, "role-0").select_option(index=3)
    field(form, "cost-0").fill("50")
    assert message(form) == ""
    form.locator("button.main").tap()
    expect(form.locator("output")).to_be_empty()


def test_a_draft_outlasts_a_reload_and_back_but_not_the_evening_once_copied(phone, tmp_path):
    pages = site(club(tmp_path))
    form = report(phone, pages, "c", "ab", "hole-1", "b", WON)
    unfold(form)
    field(form, "fate-c2").select_option("lost-third")
    pick(form, "captured-b", "b3")
    field(form, "story").fill("A long night.")
    whole, box = message(form), form.locator("textarea[readonly]")
    assert "22.12.2026" in whole
    phone.reload()
    expect(box).to_have_value(whole)
    expect(field(form, "fate-c2")).to_be_visible()
    expect(form.locator('[name="captured-b"]:checked')).to_be_visible()
    phone.goto((pages / "rules.html").as_uri())
    phone.clock.set_fixed_time(datetime(2026, 12, 23, 9))
    phone.go_back()
    expect(box).to_have_value(whole)
    form.locator("button.main").tap()
    expect(form.locator("output")).to_have_class("good")
    phone.clock.set_fixed_time(datetime(2026, 12, 24, 9))
    phone.reload()
    expect(field(form, "rating")).to_have_value("")
    expect(field(form, "date")).to_have_value("2026-12-24")


def test_the_table_shows_the_chosen_opponent_and_leads_on_to_the_report(phone, tmp_path):
    pages = site(club(tmp_path, challenges=[["a", "ruins-1", 11]]))
    phone.goto((pages / "gang-a.html").as_uri())
    phone.get_by_role("link", name="At the table").tap()
    table = phone.locator("#table")
    assert "Hush" not in field(table, "rival").inner_text()  # the same player's
    field(table, "rival").select_option(label="Candle Rats")
    assert "Challenge for Old Ruins. Attacker: Iron Saints." in table.inner_text()
    assert "Mine Workings" not in table.inner_text()
    table.locator(".act").tap()
    expect(table).to_be_hidden()
    expect(phone.locator("#battle [name=rival] :checked")).to_have_text("Candle Rats")
    stakes = phone.locator("#battle [name=stake]:visible")
    assert [one.input_value() for one in stakes.all()] == [
        "ruins-1",
        "none",
        "unexplored",
        "hole-1",
    ]
