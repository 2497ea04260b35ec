"""Searching the rules, on the site and with the command."""

from pathlib import Path

import pytest
from playwright.sync_api import expect
from ruamel.yaml import YAML

from tests.campaigns import MANDATE, UNDERHIVE
from tests.support import run, write_files
from turnkeeper.core.messages import Speaker, messages
from turnkeeper.mandate.storage import rules as mandate_rules
from turnkeeper.underhive.storage import rules as underhive_rules
from turnkeeper_cli.common.views.search import best_first
from turnkeeper_cli.mandate.views import rulebook
from turnkeeper_cli.mandate.views.words import state_names
from turnkeeper_cli.underhive.views import lookup

WORDS = YAML(typ="safe").load(Path(__file__).with_name("players_words.yaml"))


def shipped(game):
    if game == "underhive":
        return lookup.searchables(underhive_rules.shipped_rules(), Speaker(game))
    state = rulebook.bare_state(mandate_rules.shipped_rules())
    return rulebook.articles(state, Speaker(game).knowing(state_names(state)))


def anchor(rule):
    part = rule.get("kind") or rule["group"]
    return rule["id"] if len(part) == 1 else f"{part}-{rule['id']}"


def found(page, query):
    page.locator("#search").fill(query)
    return page.evaluate("[...document.querySelectorAll('#found > li')].map(a => a.dataset.anchor)")


@pytest.mark.parametrize(
    ("game", "sample", "queries"),
    [
        ("mandate", "dow", ("Camp", "лагеря", "true flames", "armor", "чудеса", "Т4", "glow city")),
        ("underhive", "underhive", ("пленные", "сaptivе", "С8", "24", "overloaded queue", "how")),
    ],
)
def test_the_page_finds_what_the_command_finds_in_order(
    phone, address, home, game, sample, queries
):
    phone.goto(f"{address}/{game}/rules.html")
    for query in (*queries, *list(WORDS[game])[::12]):
        rules = run(game, "rules", query, "-C", home / "campaigns" / sample, "--json").json["rules"]
        assert found(phone, query) == list(map(anchor, rules)), query


@pytest.mark.parametrize("game", WORDS)
def test_players_own_words_find_their_rule(game):
    articles = shipped(game)
    best = {
        query: [articles[n].anchor for n in best_first(articles, query)[:3]]
        for query in WORDS[game]
    }
    assert {
        query: best[query] for query, rule in WORDS[game].items() if rule not in best[query]
    } == {}


@pytest.mark.parametrize("game", WORDS)
def test_all_keywords_belong_to_a_rule(game):
    anchors = {article.anchor.lower() for article in shipped(game)}
    assert messages(game, "keyword").keys() - anchors == {"ignored"}


@pytest.mark.parametrize("query", ["пленные", "captives", "сaptivе"])  # the last has Russian с, е
def test_captives_are_found_in_any_form(query):
    rules = set(map(anchor, run("underhive", "rules", query, "--json").json["rules"]))
    assert rules >= {"topics-captives", "topics-selling", "C3", "C5", "M28", "M36", "M38", "R3"}


@pytest.mark.parametrize(
    ("sample", "setting", "query", "said"),
    [
        (MANDATE, "city_damage: each-empire", "storm", "to each empire that gets through"),
        (MANDATE, "city_damage: each-squad", "storm", "to each squad that gets through"),
        (MANDATE, "tech_discount: flat", "discount", "gets 2 cheaper once"),
        (MANDATE, "glow_smoothing: cascade", "brighten", "lifts its darker neighbours"),
        (UNDERHIVE, "late_challenges: next-week", "C6", "counts from the next week"),
        (UNDERHIVE, "late_challenges: this-week", "C6", "whatever its day"),
        (UNDERHIVE, "withdrawal: excess", "C4", "more of them than it has slots"),
    ],
)
def test_a_rule_says_what_holds_in_this_campaign(tmp_path, sample, setting, query, said):
    campaign = sample.state["campaign.yaml"] + f"settings: {{{setting}}}\n"
    root = write_files(sample.make(tmp_path, inputs=False), {"campaign.yaml": campaign})
    assert said in " ".join(sample.run(root, "rules", query).out.split())


def test_a_sale_is_told_with_the_campaigns_own_share(tmp_path):
    root = write_files(UNDERHIVE.make(tmp_path), {"rules.yaml": "prices: {sale_percent: 40}"})
    best = UNDERHIVE.run(root, "rules", "sell", "--json").json["rules"][0]
    assert "gets 40% of the fighter's cost, and Venators 100%" in best["text"]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("библиотеки", "annex-library"),
        ("libraries", "annex-library"),
        ("Сamр", "annex-camp"),  # with a Russian С and р
        ("Т4", "technology-T4"),
        ("бастионом веры", "miracle-bastion-of-faith"),
    ],
)
def test_the_best_match_comes_first_in_any_form(phone, address, query, best):
    phone.goto(f"{address}/mandate/rules.html")
    assert found(phone, query)[0] == best


def test_it_says_when_there_is_none_and_agrees_with_the_box_after_back(phone, address):
    phone.goto(f"{address}/mandate/rules.html")
    assert found(phone, "zeppelin") == []
    expect(phone.locator("#none")).to_be_visible()
    found(phone, "seafaring")
    phone.locator("nav a[href='map.html']").click()
    phone.go_back()
    expect(phone.locator("#search")).to_have_value("seafaring")
    expect(phone.locator("#found")).to_contain_text("T3 Seafaring")
