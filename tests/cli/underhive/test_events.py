"""Weekly events in use: the pack, mistakes in rules.yaml, and what is shown."""

import re
import shutil

import pytest

from tests.support import run, snapshot, write_files
from tests.underhive.clubs import make, underhive
from turnkeeper.store.yaml.parser import read_data
from turnkeeper.underhive import load
from turnkeeper.underhive.rules.rulebook import Effect
from turnkeeper.underhive.storage.rules import event_pack

PACK = read_data(event_pack())["events"]
RESTING = [{"name": name, "role": "champion", "status": "recovery"} for name in ("Ash", "Bo")]
LEAN = {
    "name": "Lean Week",
    "name_ru": "Тощая неделя",
    "text": "Belts are tight.",
    "effects": [
        {"income_percent": 50, "territory": "mine-workings"},
        {"reputation": 1, "slots": 1, "recovery_roll": 1, "top": 1},
    ],
}


def said(root, *args):
    return " ".join(underhive(root, *args).out.split())


def rolls(root):
    events = underhive(root, "upkeep", "--week", 12, "--dry-run", "--json").json["events"]
    return {e["facts"]["label"]: e["facts"]["faces"] for e in events if e["kind"] == "roll"}


def test_the_pack_has_twenty_labelled_events_in_both_languages_that_use_every_key(tmp_path):
    run("underhive", "new", tmp_path, "--pack", "--seed", "demo")
    state = load(tmp_path).state
    events = [event for id_, event in state.rules.events.items() if id_ != "holy-day"]
    assert (len(events), state.event, state.slopper) == (20, "holy-day", "upkeep")
    assert all(e.model_written and e.effects and all((*e.name, *e.text)) for e in events)
    for key in Effect._fields:
        assert any(getattr(effect, key) for event in events for effect in event.effects), key
    assert "not the publisher's" in said(tmp_path, "rules", "guild audit")
    underhive(tmp_path, "upkeep", "--week", 1)
    assert load(tmp_path).state.event in PACK


@pytest.mark.parametrize("event", PACK)
def test_each_event_of_the_pack_resolves_and_verifies(tmp_path, event):
    houses = ("cawdor", "venators", "goliath", "escher", "genestealer-cult")
    gangs = {g: {"house": h, "fighters": RESTING} for g, h in zip("abcde", houses, strict=True)}
    land = {"mine-1": "a", "pit-1": "b", "bazaar-1": "c", "shrine-1": "a"}
    root = make(tmp_path, event=event, rules=event_pack(), gangs=gangs, land=land)
    underhive(root, "upkeep", "--week", 12)
    assert f"«{PACK[event]['name_ru']}»" in said(root, "report", "--lang", "ru")
    underhive(root, "verify")


def test_a_running_club_takes_a_copy_of_the_pack(tmp_path):
    club = make(tmp_path / "club", settings={"events": "vary"})
    underhive(club, "upkeep", "--week", 12)
    run("underhive", "new", tmp_path / "spare", "--pack", "--seed", "demo")
    shutil.copy(tmp_path / "spare/rules.yaml", club)
    underhive(club, "verify", "--allow-edits")
    underhive(club, "upkeep", "--week", 13)
    assert load(club).state.event in (*PACK, "holy-day")
    underhive(club, "verify")


@pytest.mark.parametrize(
    ("effect", "code"),
    [
        ("{credits: 5, territory: [mine-workings, Mien]}", "name.unknown"),
        ("{credits: 5, house: Esher}", "name.unknown"),
        ("{credtis: 5}", "file.unknown-key"),
        ("{house: escher}", "effect.empty"),
        ("{credits: 5, top: 1, bottom: 1}", "effect.both-ends"),
    ],
)
def test_a_wrong_effect_is_refused_at_its_line(tmp_path, effect, code):
    rules = f"events:\n  fog:\n    effects:\n      - {{slots: 1}}\n      - {effect}\n"
    (problem,) = underhive(make(tmp_path, rules=rules), "check", "--json", expect=1).json[
        "problems"
    ]
    assert (problem["code"], problem["file"], problem["line"]) == (code, "rules.yaml", 5)


def test_an_event_may_be_written_in_russian(tmp_path):
    rules = """
события:
  туман:
    название: Туман
    эффекты:
      - {процент_дохода: 50, кредиты: +10, репутация: -1, территория: Шахты, дом: Эшер, первые: 2}
      - {кубы_пополнения: 1, новобранец: джув, бросок_восстановления: 4, последние: 1}
      - {лимит_вызовов: 1}
"""
    assert load(make(tmp_path, rules=rules)).state.rules.events["туман"].effects == (
        Effect(50, 10, -1, territories=("mine-workings",), houses=("escher",), top=2),
        Effect(recruit_dice=1, recruit="juve", recovery_roll=4, bottom=1),
        Effect(slots=1),
    )


@pytest.fixture
def lean(tmp_path):
    root = make(
        tmp_path / "club",
        event="lean",
        rules={"events": {"lean": LEAN, "holy-day": {"pool": False}}},
        gangs={"a": {"fighters": RESTING}},
        land={"mine-1": "a"},
    )
    faces = {"income/a/mine-1": 6, "income/a/settlement": 1}
    fixed = [{"ruling": "roll", "label": k, "value": v, "reason": "dice"} for k, v in faces.items()]
    return write_files(root, {"weeks/012/entries/1.yaml": fixed})


@pytest.mark.parametrize(
    ("language", "described"),
    [("en", "Gangs that hold Mine Workings: 50%"), ("ru", "Банды с территорией «Шахты»: 50%")],
)
def test_the_effects_are_described_wherever_the_event_is(lean, tmp_path, language, described):
    underhive(lean, "upkeep", "--week", 12)
    for command in (["board"], ["status"], ["report"], ["rules", "lean"], ["prebattle", "a", "b"]):
        assert described in said(lean, *command, "--lang", language), command
    underhive(lean, "post", "--to", "telegram", "--lang", language)
    underhive(lean, "site", "--out", tmp_path / "site", "--lang", language)
    for path in (lean / "post/digest.txt", lean / "post/board.txt", tmp_path / "site/index.html"):
        assert described in re.sub("<.*?>", "", path.read_text(encoding="utf-8")), path


def test_the_list_to_enter_and_why_tell_what_the_event_did(lean):
    assert "+1 from the event, Lean Week" in said(lean, "why", "a")
    underhive(lean, "upkeep", "--week", 12)
    report = said(lean, "report")
    assert "Credits +40." in report
    assert "That includes the event, Lean Week: credits -30, reputation +1." in report
    assert "Ash is out of Recovery." in report
    for subject in ("a", "mine-1"):
        assert "Lean Week: 50% of the 60 from Mine Workings" in said(lean, "why", subject)


def test_undo_and_redo_hold(lean):
    underhive(lean, "upkeep", "--week", 12)
    closed = snapshot(lean)
    underhive(lean, "undo")
    underhive(lean, "upkeep", "--week", 12)
    assert snapshot(lean) == closed
    ruling = {"ruling": "event", "event": "Calm", "reason": "a mistake"}
    write_files(lean, {"weeks/012/entries/2.yaml": ruling})
    underhive(lean, "redo", 12)
    underhive(lean, "verify")
    gang = load(lean).state.gangs["a"]
    assert [(line.credits, line.reputation) for line in gang.unentered] == [(40, 1), (30, -1)]
    assert {fighter.status for fighter in gang.fighters} == {"recovery"}


def test_upkeep_does_not_roll_again_for_those_who_failed_at_the_table(tmp_path):
    gangs = {id_: {"fighters": RESTING} for id_ in "ab"}
    root = make(tmp_path, settings={"slopper": "upkeep"}, gangs=gangs)
    underhive(root, "table", "slopper", "a", "--roll", "1,2")
    assert [label for label in rolls(root) if "slopper" in label] == ["slopper/b"]


def test_a_campaign_without_the_setting_rolls_no_slopper_at_upkeep(tmp_path):
    assert "slopper/a" not in rolls(make(tmp_path, gangs={"a": {"fighters": RESTING}}))
