"""A GM runs turns by commands alone."""

import shlex

import pytest

from tests.mandate.worlds import build, send
from tests.support import run, snapshot, write_files
from turnkeeper.mandate import load, resolve
from turnkeeper.mandate.storage.campaign import setting_values
from turnkeeper_cli.common.session import Session

GM = "turns/001/gm.yaml"
SQUAD = {"recruit": "watch", "city": "alpha"}


def do(line, **options):
    return run("mandate", *shlex.split(line), **options)


def pools():
    return {id_: e["income"] for id_, e in do("status --json").json["empires"].items()}


@pytest.fixture
def root(tmp_path):
    return build(tmp_path, {"a": {"name_ru": "Заря", "god": {"faith": 5}, "player": "anna"}})


def test_the_gms_comments_and_spelling_stay(root):
    text = "# мой файл\nсрок: 01.02.2027  # суббота\nрешения:\n"
    text += "  - {вера: 1, империя: Заря, причина: храм}  # так\n"
    write_files(root, {GM: text})
    do("rule-on give a --faith 2 --reason 'a, b: c'")
    do("rule-on deadline 02.02.2027")
    lines = (root / GM).read_text(encoding="utf-8").splitlines()
    assert lines[:4] == text.replace("01.02.2027", '"02.02.2027"').splitlines()
    assert [ruling.reason for ruling in load(root).inputs.gm.rulings] == ["храм", "a, b: c"]


def test_what_is_moved_leaves_one_and_reaches_the_other(root):
    state, before = load(root).state, pools()
    sites = state.sites()
    hex_ = next(h for h, owner in enumerate(state.map.owners) if owner == "a" and h not in sites)
    do("rule-on give b --from Заря --points '2 БЗ' --faith 5 --reason tribute")
    assert [pools()[id_]["F"] - before[id_]["F"] for id_ in "ab"] == [-2, 2]
    do(f"rule-on give b --from a --land {state.map.geometry.name(hex_)} --reason tribute")
    after = resolve(load(root), allow_missing=True).state
    assert [after.empires[id_].god.faith for id_ in "ab"] == [0, 5]
    assert after.map.owners[hex_] == "b"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("give b --from a --faith 6 --reason x", "only 5 Faith"),
        ("give b --from a --faith -1 --reason x", "-1"),
        ("give b --from a --points 99F --reason x", "this turn"),
        ("give b --from a --land A1 --reason x", "does not belong"),
        ("give a --from a --faith 1 --reason x", "another"),
        ("give nobody --faith 1 --reason x", "name the empire"),
        ("give a --reason x", "nothing to give"),
        ("give a --faith 99999 --reason x", "faith"),
        ("give a --land ZZ99 --reason x", "ZZ99"),
        ("deadline soon", "soon"),
        ("answer a Yes", "no order in free words"),
        ("event Comet", "no events in stock"),
        ("event Comet --option 'Feast = wine'", "wine"),
        ("event Comet --option 'Feast = fath 1'", "faith"),
        ("event Comet --option Feast --default Fast", "Fast"),
        ("cancel 1", "no decision 1"),
    ],
)
def test_a_wrong_decision_is_refused_and_writes_nothing(root, line, said):
    before = snapshot(root)
    assert said in do(f"rule-on {line}", expect=1).said
    assert snapshot(root) == before


def test_each_kind_of_free_text_is_answered(root):
    orders = [{"custom": "Hold a feast"}, SQUAD | {"custom": "Guard the ford"}]
    send(root, 1, {"a": orders, "b": []})
    assert "--about" in do("rule-on answer a Done", expect=1).said
    do("rule-on answer a 'атака: ZZ99' --about ford", expect=1)
    do("rule-on answer a патруль --about ford")
    do("rule-on answer a 'It rains'")
    do("rule-on answer a 'All rejoice: at last' --about feast")
    asked = load(root).inputs.orders["a"].questions
    assert [question.answer for question in asked] == ["All rejoice: at last", {"duty": "patrol"}]
    assert "All rejoice" in do("resolve-turn").said


def test_a_simple_event_is_played_and_never_overwritten(root):
    do("rule-on event Комета --option 'Пир = вера 2, доход 1T на 2 хода' --option Ждать")
    do("rule-on event Flood --option Flee", expect=1)
    send(root, 1, {"a": {"choice": "Пир"}, "b": {"choice": "Ждать"}})
    empire = resolve(load(root)).state.empires["a"]
    assert empire.god.faith == 7
    assert [(str(each.effect.amount), each.until) for each in empire.effects] == [("1T", 3)]


def test_decisions_are_taken_back_by_number_even_faulty_ones(root):
    write_files(root, {GM: "rulings:\n  - {faith: 1, empire: gone, reason: x}\n"})
    do("rule-on news One")
    assert "3. This has an error" in do("rule-on news Two").said
    do("rule-on cancel 1 3")
    assert load(root).inputs.gm.news.en == "Two"
    assert "There are none" in do("rule-on cancel 1").said
    do("check")


def test_an_empire_is_handed_over_with_its_orders(root):
    do("orders import -", stdin="anna\nResearch P1\n")
    do("empire hand-over Заря --player vera")
    do("orders import -", stdin="vera\nAlso:\nResearch F1\n")
    assert len(load(root).inputs.orders["a"].orders) == 2
    do("empire retire b")
    do("empire hand-over b --player anna")
    assert load(root).state.playing == ["a", "b"]
    assert "has a new player (vera)" in do("resolve-turn --allow-missing --dry-run").said


def test_a_hand_over_that_undo_was_forced_to_take_back_leaves_no_trace(root):
    do("orders import -", stdin="anna\nResearch P1\n")
    do("resolve-turn --allow-missing")
    do("empire hand-over a --player vera")
    do("undo", expect=1)
    do("undo --force")
    do("resolve-turn --allow-missing")
    assert load(root).state.empires["a"].player == "anna"
    assert "hand-over" not in do("verify").said


@pytest.mark.parametrize("language", ["en", "ru"])
def test_new_explains_every_setting_and_takes_them(tmp_path, language):
    said = do(f"new dawn --players 2 --lang {language} --set city_damage=each-squad").said
    assert all(f"{k}={v}".lower() in said for k, vs in setting_values().items() for v in vs)
    assert load(tmp_path / "dawn").state.settings.city_damage == "each-squad"
    assert "each-empire" in do("new dusk --set city_damage=all", expect=2).said


def test_at_a_terminal_new_asks(tmp_path, monkeypatch):
    def confirm(run, key, meaning=""):
        return bool(meaning) and "attacked city" not in meaning

    monkeypatch.setattr("turnkeeper_cli.mandate.settings.sys", type("Sys", (), {"stdin": Terminal}))
    monkeypatch.setattr(Session, "confirm", confirm)
    do("new dawn --players 2")
    settings = load(tmp_path / "dawn").state.settings
    assert (settings.city_damage, settings.tech_discount) == ("each-squad", "growing")


@pytest.mark.parametrize(
    ("options", "sealed"), [("", True), ("--seed demo", False), ("--seed demo --seal", True)]
)
def test_a_terminal_is_asked_about_the_dice_only_with_no_seed(
    tmp_path, monkeypatch, options, sealed
):
    monkeypatch.setattr("turnkeeper_cli.common.scaffold.sys", type("Sys", (), {"stdin": Terminal}))
    do(f"new dawn --players 2 {options}", stdin="\n")
    assert (tmp_path / "dawn/secret.yaml").exists() is sealed


class Terminal:
    @staticmethod
    def isatty():
        return True


def test_a_changed_setting_is_no_hand_edit(root):
    do("resolve-turn --allow-missing --turn 1")
    do("rule-on setting tech_discount=flat")
    do("verify")
    assert load(root).state.settings.tech_discount == "flat"


def test_an_empire_may_be_named_by_its_player(root):
    send(root, 1, {"a": [{"custom": "Hold a feast"}]})
    do("rule-on answer Anna Done")
    assert [q.answer for q in load(root).inputs.orders["a"].questions] == ["Done"]
