"""What a report tells, in the small world of `tests.mandate.worlds`."""

import re

import pytest

from tests.cases.mandate.runner import _gm
from tests.mandate.worlds import build, send
from tests.support import run, unpack_samples
from turnkeeper.core.messages import Speaker
from turnkeeper.mandate import load, resolve
from turnkeeper_cli import report
from turnkeeper_cli.mandate.views.answers import answer_text
from turnkeeper_cli.mandate.views.blows import roll_name

WAR = {"war": True, "rich": True, "a": {"city": {"size": 5}}}
WAR["b"] = {"city": {"name": "Beta", "size": 5}}


def told(root, given, orders, language="en", **step):
    send(build(root, given), 1, {"a": [], "b": []} | orders, _gm(step, ["a", "b"]))
    return report(resolve(load(root)), "markdown", language=language)


def part(text, title):
    """From a heading to the next one."""
    return re.search(rf"(?ms)^#+ {title}\n(.*?)(?=^#|\Z)", text)[1]


def squad(id_, design="r", **mission):
    return {"recruit": id_, "design": design, **mission}


def in_order(text, *pieces):
    assert re.search(".*".join(map(re.escape, pieces)), text, re.DOTALL), text


def test_a_storm_is_one_story_under_its_city(tmp_path):
    orders = {
        "a": [squad("x", attack=["L7"]), squad("y", attack=["L7", "I7"])],
        "b": [squad("p", "ml", duty="garrison"), squad("q", "ml", duty="garrison")],
    }
    text = told(tmp_path, WAR, orders, rolls={"a.x/b.p/1": "win", "a.x/b.q/1": "both"})
    in_order(
        part(text, "The battle for Beta"),
        "A stormed Beta (B): size 5 → 4.",
        "A took 1 hex from B: I7.",
        "Squads lost: B — 2, A — 1.",
        "**Attacking:** A — X, Y (",
        "**Defending:** B — P, Q (",
        "in garrison",
        "X attacks P (B) at L7. Killed: P (B).",
        "X: 21 (6+6+6, equipment +3) against 7 (1+1+1, equipment +2, city's size +2), a hit",
        "X attacks Q (B) at L7. Both are killed.",
        "X: 19 (6+6+6, equipment +3, fatigue -2)",
        "Meeting no defender:",
        "Y stormed Beta: size 5 → 4.",
        "Y captured I7 from B.",
    )
    assert text.count("### The ") == 1
    assert "beat off" not in text


@pytest.mark.parametrize(("value", "mentions"), [(2, ["Faith +2"]), (-9, ["Faith -9", "Faith -4"])])
def test_a_tables_result_is_told_again_only_if_it_came_out_otherwise(tmp_path, value, mentions):
    roll = {"type": "roll", "table": {"1-6": [{"type": "faith", "value": value}]}}
    gm = {"rulings": [{"empire": "a", "reason": "Omens", "effects": [roll]}]}
    send(build(tmp_path, {"a": {"god": {"faith": 4}}}), 1, {"a": [], "b": []}, gm)
    text = report(resolve(load(tmp_path)), "markdown")
    assert re.findall(r"Faith [+-]\d", text.partition("\n## A\n")[2]) == mentions


def test_an_attack_that_took_nothing_is_told_as_beaten_off(tmp_path):
    orders = {
        "a": [squad("x", attack=["L7"])],
        "b": [{"cast": "bastion-of-faith", "city": "beta"}, squad("p", "ml", duty="garrison")],
    }
    story = part(told(tmp_path, WAR, orders, rolls={"a.x/b.p/1": "lose"}), "The battle for Beta")
    in_order(story, "B beat off the attack of A.", "Killed: X (A).", "Bastion of Faith +")


def test_a_fight_in_the_field_and_an_unopposed_raid_have_their_own_titles(tmp_path):
    orders = {"a": [squad("x", attack=["I7"])], "b": [squad("p", duty="patrol")]}
    text = told(tmp_path / "met", WAR, orders, rolls={"a.x/b.p/1": "win"})
    in_order(part(text, "The fight at I7"), "Killed: P (B).", "X captured I7")
    assert "no defender" not in text
    text = told(tmp_path / "not", WAR, {"a": orders["a"]})
    in_order(part(text, "A raid on B"), "Meeting no defender:", "X captured I7")


def test_a_flame_and_its_dead_are_told_at_the_city(tmp_path):
    orders = {"a": [{"cast": "true-flame", "city": "b/beta"}], "b": [squad("p", duty="garrison")]}
    rolls = {"strike/true-flame/b.p/1/attack": 18, "strike/true-flame/b.p/1/defence": 3}
    text = told(tmp_path, WAR, orders, "ru", rolls=rolls)
    story = part(text, "Сражение за город Beta")
    in_order(story, "Истинное Пламя в городе Beta: размер 5 → 3", "Разбит отряд «P» (B).")
    assert "strike/" not in text


def test_the_standings_give_the_pool_that_the_next_turn_has(tmp_path):
    # The base 8 and a city of size 1; it then grows to 3.
    text = told(tmp_path, {}, {})
    assert "| Income | Pool |" in text
    assert text.count("| 9/9/9/9 | 10/10/10/10 |") == 2


def test_an_unanswered_offer_of_peace_is_a_headline(tmp_path):
    offer = {"a": [{"offer-peace": "b"}]}
    assert "A offered B peace" in part(told(tmp_path / "one", WAR, offer), "Trial: turn 1")
    both = told(tmp_path / "both", WAR, offer | {"b": [{"offer-peace": "a"}]})
    assert "made peace" in both
    assert "A offered B peace" not in both


def test_a_project_is_listed_with_what_it_still_needs(tmp_path):
    text = told(tmp_path, {}, {"a": [{"build": "camp", "at": "F7", "pay": "1F"}]})
    assert "**A:** Build Camp (F7): 1F paid, 1F 2T to go." in part(text, "Next: turn 2")


def test_a_newly_opened_thing_has_its_price_and_effect_once(tmp_path):
    rules = {
        "annexes": {
            "mill": {"price": "3T", "needs": "T1", "effects": [{"type": "income", "value": "2F"}]}
        }
    }
    text = told(tmp_path, {"rules": rules, "rich": True}, {"a": [{"research": "T1"}]})
    assert "**mill.** Price: 3T. Income +2F. Open to A." in part(text, "Newly open")
    send(tmp_path, 2, {"a": [], "b": []})
    run("mandate", "resolve-turn", tmp_path)
    assert "Newly open" not in run("mandate", "resolve-turn", tmp_path).said


def test_a_city_on_an_extractor_and_an_effect_with_no_source_are_told_rightly(tmp_path):
    own = {"structures": {"B7": "extractor"}, "effects": [{"type": "income", "value": "1F"}]}
    given = {"rich": True, "a": own, "map": {"deposits": {"B7": "copper"}}}
    text = told(tmp_path, given, {"a": [{"found": "new", "at": "B7"}]}, "ru")
    in_order(text, "инициативы даёт A, B", "Действующий эффект: 1F", "прежнего: Экстрактор")


def test_a_squad_keeps_the_name_that_its_player_gave_it(tmp_path):
    orders = {"a": [squad("Первый полк", "m", expand=["A7"]), {"build": "forge", "at": "F7"}]}
    text = told(tmp_path, {}, orders, "ru")
    in_order(text, "Набран отряд «Первый полк»", "«Первый полк» занял A7", "Построена Кузня (F7)")
    assert "первый-полк" not in text


@pytest.mark.parametrize("language", ["en", "ru"])
def test_turns_closed_by_the_first_release_are_told_without_their_sources(tmp_path, language):
    root = unpack_samples(tmp_path) / "campaigns/dow"
    run("mandate", "report", root, "--turn", 4, "--lang", language)
    result = resolve(load(root))
    newer = {"attack_from", "defence_from", "title"}

    def early(value):
        if isinstance(value, dict):
            return {key: early(inner) for key, inner in value.items() if key not in newer}
        return list(map(early, value)) if isinstance(value, list) else value

    for event in result.events:
        facts = early(event.facts)
        event.facts.clear()
        event.facts.update(facts)
        if event.kind == "stormed":
            del event.facts["was"]
    text = report(result, "markdown", language=language)
    assert re.search(r"\d+ \(\d\+\d\+\d \+3\)", text)
    assert re.search(r"(size|размер) → \d", text)


@pytest.mark.parametrize(
    ("label", "words"),
    [
        ("fight/a.x/b.y/1/attack", "the attack roll of X (a)"),
        ("fight/b.y/a.x/2/last-defence/again", "the defence roll of Y (b)"),
        ("fight/P20/a.x/1/attack", "the dark's attack roll"),
        ("strike/true-flame/b.y/1/defence", "the defence roll of Y (b)"),
        ("strike/true-flame/b.y/1/attack", "the attack roll of true-flame"),
        ("key/P3-P4", "the lot for the tied key race P3-P4"),
        ("fight/what/the/GM/typed", "the roll fight/what/the/GM/typed"),
    ],
)
def test_a_rolls_label_is_put_in_words(label, words):
    assert roll_name(label, Speaker("mandate")) == words


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (False, "никогда"),
        ({"duty": "patrol"}, "патруль"),
        ({"expand": {"toward": "A7"}}, "экспансия к A7"),
        ({"hunt": "b/y"}, "охота, цель: «Y» (b)"),
        (
            {"any": [{"role": "attacker"}, {"enemy_attack": 3}]},
            "(при нападении или если Атака противника не меньше 3)",
        ),
    ],
)
def test_the_gms_answer_is_put_in_words(answer, words):
    assert answer_text(answer, Speaker("mandate", "ru")) == words


def test_a_raid_on_an_annex_is_no_battle_for_its_city(tmp_path):
    given = WAR | {"b": {"city": {"name": "Beta", "size": 5, "annexes": {"K7": "camp"}}}}
    text = told(tmp_path, given, {"a": [squad("x", attack=["K7"])]})
    assert "K7" in part(text, "A raid near Beta")
    assert "The battle for" not in text


def test_a_hex_that_two_own_squads_claim_and_a_fine_are_told_plainly(tmp_path):
    orders = {"a": [squad("x", expand=["A7"]), squad("y", expand=["A7"])]}
    gm = {"rulings": [{"empire": "a", "points": "-5T", "reason": "Штраф"}]}
    send(build(tmp_path, {"rich": True}), 1, {"b": []} | orders, gm)
    text = report(resolve(load(tmp_path)), "markdown", language="ru")
    in_order(text, "меняются на -5T", "достался другому отряду")
