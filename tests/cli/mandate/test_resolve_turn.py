"""`resolve-turn`, `check` and `status`, as a GM uses them."""

import pytest

from tests.support import run, snapshot, write_files

VALE, DAWN = "turns/001/orders/vale.yaml", "turns/001/orders/заря.yaml"


def mandate(*args, **options):
    return run("mandate", *args, **options)


def refused(root, *args):
    before = snapshot(root)
    said = mandate(*args, expect=1).said
    assert snapshot(root) == before
    return said


@pytest.mark.parametrize(
    "flags", [[], ["--allow-missing"], ["--autopilot", "vale", "--autopilot", "заря"]]
)
def test_a_repeated_command_skips_no_turn(root, flags):
    mandate("resolve-turn")
    assert "--turn 2" in refused(root, "resolve-turn", *flags)
    assert "turn 2 is" in refused(root, "resolve-turn", *flags, "--turn", 1)


def test_a_missing_file_names_its_empire_until_it_may_pass(root):
    (root / DAWN).unlink()
    assert mandate("status", "--json").json["missing"] == ["заря"]
    assert "Заря" in refused(root, "resolve-turn")
    assert "passed: Заря" in mandate("resolve-turn", "--allow-missing").said


def test_a_wrong_order_stops_the_turn_until_it_may_be_dropped(root):
    write_files(root, {VALE: "orders:\n  - {build: camp, at: D4}\n  - {research: F3}\n"})
    assert f"{VALE}:3:" in refused(root, "resolve-turn").replace("\\", "/")
    assert "were dropped: Vale" in mandate("resolve-turn", "--skip-invalid").said
    assert "D4: camp" in (root / "empires/vale.yaml").read_text(encoding="utf-8")
    mandate("verify")


def test_no_order_is_taken_from_a_list_past_its_limit(root):
    orders = "orders:\n  - {build: camp, at: D4}\n" + "  - {research: F1}\n" * 500
    write_files(root, {VALE: orders})
    assert "at most 500 items" in refused(root, "resolve-turn")
    assert "were dropped: Vale" in mandate("resolve-turn", "--skip-invalid").said
    assert "D4: camp" not in (root / "empires/vale.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "order", ["{reserch: F1}", "{research: F1, pya: 1F}", "5", "{recruit: x, duty: [x]}"]
)
def test_a_file_too_wrong_to_check_stops_the_turn_as_an_unreadable_one_does(root, order):
    write_files(root, {VALE: "orders:\n" + f"  - {order}\n" * 150})
    assert "after 100 errors" in refused(root, "resolve-turn", "--skip-invalid")


def test_a_bot_stands_in_only_for_the_absent_and_the_turn_verifies(root):
    assert "has sent orders" in refused(root, "resolve-turn", "--autopilot", "Заря")
    (root / DAWN).unlink()
    assert "A bot stood in for: Заря" in mandate("resolve-turn", "--autopilot", "Заря").said
    events = mandate("report", "--empire", "заря", "--json").json["events"]
    assert any(event["kind"] == "bought" for event in events)
    assert not (root / DAWN).exists()
    mandate("verify")


def test_a_players_check_is_the_same_whatever_rivals_sent(root):
    alone = mandate("check", "--empire", "vale")
    write_files(root, {DAWN: "orders: [\tbroken"})
    assert mandate("check", "--empire", "vale") == alone
    assert "заря.yaml" in refused(root, "check")


def test_status_gives_the_pool_that_the_turn_then_has(root):
    # The base 8 and a city of size 1; then size 3, with a Camp on Copper.
    assert mandate("status", "--json").json["empires"]["vale"]["income"] == dict.fromkeys("FPTJ", 9)
    mandate("resolve-turn")
    income = mandate("status", "--json").json["empires"]["vale"]["income"]
    assert income == {"F": 13, "P": 10, "T": 10, "J": 10}
    assert "13F 10P 10T 10J" in mandate("resolve-turn", "--allow-missing", "--turn", 2).said


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("vale income", ["9F 9P 9T 9J", "8F 8P 8T 8J"]),
        ("hex F4", ["Vale", "claimed F4"]),
        ("гекс Н4", ["Заря", "claimed H4"]),
        ("tech T1", ["Заря", "Artisans"]),
        ("заря/first", ["I4", "H4"]),
    ],
)
def test_why_answers_from_the_journal_with_the_rule(root, words, wanted):
    mandate("resolve-turn")
    said = mandate("why", *words.split()).said
    assert [text for text in (*wanted, "Rules") if text not in said] == []


def test_why_asks_whether_j5_is_a_hex_or_a_technology(root):
    mandate("resolve-turn")
    assert "tech J5" in refused(root, "why", "J5")


def test_rules_shows_the_campaigns_own_price_and_the_trees_state(root):
    write_files(root, {"rules.yaml": "annexes: {camp: {price: 3F 1T}}\n"})
    assert mandate("rules", "лагерь", "--json").json["rules"][0]["price"] == "3F 1T"
    mandate("resolve-turn")
    status = {
        rule["id"]: rule["status"] for rule in mandate("rules", "tree", "--json").json["rules"]
    }
    assert (status["T1"], status["T2"], status["T4"]) == (["held"], ["open"], ["hidden"])
    assert len(status) == 34
    shown = mandate("rules", "tree").out
    assert all(shown.count(f"- {id_} ") == 1 for id_ in status)


def test_a_long_run_of_unaffordable_orders_loses_none_that_can_be_paid(root):
    # 9F pays for three squads at 3F, and the research needs no F.
    squads = "".join(f"  - {{recruit: s{n}, design: pikes, duty: patrol}}\n" for n in range(60))
    write_files(root, {VALE: f"orders:\n{squads}  - {{research: P1}}\n"})
    mandate("resolve-turn", "--skip-invalid")
    events = mandate("report", "--empire", "vale", "--json").json["events"]
    bought = [e["facts"]["order"]["what"] for e in events if e["kind"] == "bought"]
    assert bought == ["s0", "s1", "s2", "P1"]
    assert [e["facts"]["number"] for e in events if e["kind"] == "skipped"] == [*range(4, 61)]
