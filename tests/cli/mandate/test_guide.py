"""Every example in the page on orders is played, in a world that has all that they mention."""

import re

import pytest

from tests.mandate.worlds import build, send
from tests.support import PROJECT, write_files
from turnkeeper.mandate import load, resolve
from turnkeeper.mandate.model.verbs import Verb
from turnkeeper.mandate.storage.rules import shipped_rules
from turnkeeper.store.yaml.parser import read_data

GUIDE = (PROJECT / "docs/mandate/orders.md").read_text(encoding="utf-8")
ORDERS = re.findall(r"(?m)^\| `(\{.*?\})` \|", GUIDE)
CHOICES = re.findall(r"(?m)^\| `(\w+: .*?)` \|", GUIDE)
SQUAD = {"design": "spears", "city": "alpha"}
GM = {
    "event": {
        "kind": "imperial",
        "options": {"refuse": {}, "shelter": {}, "gift": {"target": "empire"}},
    },
    "answers": [
        {"text": "Guard the ford", "order": {"duty": "patrol"}},
        {"text": "Hold a festival", "reply": "The people rejoice"},
    ],
}
RULES = {
    "actions": {"bribe": {"target": "hex", "effects": [{"type": "add", "of": "land"}]}},
    "options": {"stoics": {}},
    "pacts": {"trade": {}, "alliance": {}},
}
DEFAULTS = {
    "armies": {"host": ["first", "second"]},
    "orders": [{"recruit": id_, "duty": "patrol", **SQUAD} for id_ in ("first", "second")],
}


def play(root, text, **own):
    aurelia = {
        "name": "Aurelia",
        "name_ru": "Аурелия",
        "city": {"name": "Aurum", "size": 5} | own.pop("city", {}),
        "designs": {"spears": {"weapon": "melee-1"}},
        "kept": {"veterans": SQUAD},
        "fallen": {"lost": SQUAD},
        "effects": [{"type": "trade", "value": 3}],
    }
    given = {
        "a": aurelia | own,
        "b": {"name": "Borea", "city": {"name": "Nord"}},
        "c": {"name": "Cinder"},
        "map": {"glow": {"E11": -1}, "deposits": {"G7": "copper"}},
        "campaign": {"turn": 2, "pacts": [{"pact": "alliance", "empires": ["a", "c"]}]},
        "rules": RULES,
    }
    send(build(root, given | {"war": True, "rich": True}), 2, {"b": [], "c": []}, GM)
    write_files(root, {"turns/002/orders/a.yaml": text})
    result = resolve(load(root))
    return result.state, [event for event in result.events if event.who == "a"]


@pytest.mark.parametrize("text", ORDERS)
def test_an_order_is_carried_out(text, tmp_path):
    order = read_data(text)
    more = [{"command": "lost", "duty": "patrol"}] * (order.get("cast") == "rebirth")
    _, events = play(tmp_path, DEFAULTS | {"orders": [order, *more, *DEFAULTS["orders"]]})
    numbers = [e.facts.get("order", e.facts).get("number") for e in events]
    assert 1 in numbers
    assert not {"failed", "move-failed", "no-plan", "skipped"} & {event.kind for event in events}


@pytest.mark.parametrize("text", CHOICES)
def test_a_choice_is_taken(text, tmp_path):
    choice = read_data(text)
    doctrines = list(choice.keys() & shipped_rules().doctrines)
    size = 2 if "any" in choice else 5  # 2 grows to 4, which has a point to choose
    own = {"cities": {"argent": {"at": "B7"}}, "city": {"doctrines": doctrines, "size": size}}
    if "new_miracle" in choice:
        own["god"] = {"open": ["egoism"], "closed": ["rebirth"]}
    if "target" in choice:
        choice["choice"] = "gift"
    without = play(tmp_path / "without", DEFAULTS, **own)
    state, events = play(tmp_path / "with", DEFAULTS | choice, **own)
    assert "choice-failed" not in {event.kind for event in events}
    assert (state.empires, events) != (without[0].empires, without[1]) or "armies" in choice


def test_the_russian_example_is_the_english_one(tmp_path):
    english, russian = re.findall(r"(?s)```yaml\n(.*?)```", GUIDE)
    assert play(tmp_path / "en", english)[1] == play(tmp_path / "ru", russian)[1]


def test_every_verb_and_miracle_has_an_example():
    orders = [read_data(text) for text in ORDERS]
    assert {next(iter(order)) for order in orders} == set(Verb)
    assert {order["cast"] for order in orders if "cast" in order} == set(shipped_rules().miracles)
