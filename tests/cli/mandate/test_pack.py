"""The ready Epoch: taking it, what it lets players do, and what it keeps hidden."""

import re

import pytest

from tests.mandate.worlds import build, send
from tests.support import run, snapshot, unpack_samples, unpacked
from turnkeeper.mandate import load
from turnkeeper.mandate.model.tree import Tree
from turnkeeper.mandate.storage.rules import pack_data, shipped_rules
from turnkeeper.store.yaml.parser import read_data

PACK = pack_data()
OPENLY = {table: entries for table, entries in PACK.items() if table != "events"}
RUSSIAN = re.compile("[а-яё]", re.IGNORECASE)
SQUAD = "Тип отряда «Стража»: оружие ближнего боя I, {}\nНабрать отряд «Первые»: Стража, патруль"
# A post that uses what each key opens, and the next turn's F, P, T and J, which are else 11 each.
POSTS = {
    "F4": (SQUAD.format("знамя") + "\nВыбираю Штурмовую Выучку для отряда «Первые»", "11 11 11 11"),
    "F5": ("Выбираю Светоносца", "11 11 11 11"),
    "F9": ("Выбираю Клин", "11 11 11 11"),
    "F10": (SQUAD.format("герой"), "11 11 11 11"),
    "P3": ("Выбираю Гимназию в alpha", "11 13 11 11"),
    "P4": ("Выбираю Мистиков\nПровожу Диспут с B", "11 11 11 15"),
    "P6": ("Выбираю Вече в alpha", "11 14 11 11"),
    "P7": ("Агитация на I7\nОбщее Дело\nКлевета против B", "12 11 12 11"),
    "T4": ("Разведка Недр на F7: олово\nСтрою экстрактор на F7", "11 11 12 11"),
    "T5": ("Строю Крепостной Вал на E7\nСтрою Висячие Сады на E7", "12 11 11 12"),
    "T8": ("Меновая Торговля, получить 3F\nПредлагаю Торговый Путь империи B", "11 11 14 11"),
    "T9": ("Строю Акведук на F7\nСтрою Великую Мельницу на B7", "12 11 14 11"),
    "J3": ("Бдение в alpha\n" + SQUAD.format("пылающие ладони"), "12 12 12 12"),
    "J4": ("Выбираю Лазурь\nСтрою библиотеку на F7\nПреломление, получить 3T", "11 14 11 11"),
    "J6": ("Трактат", "11 11 11 11"),
    "J7": ("Забвение на L7", "11 11 11 11"),
    "J8": ("Мираж на E7: мирит\nПризрачные Стены в alpha", "11 13 11 11"),
}


def new(root, *more):
    run("mandate", "new", root, "--pack", "--players", 2, "--width", 22, "--height", 14, *more)


def secrets(root):
    return read_data((root / "secret.yaml").read_text(encoding="utf-8"))


def hidden_texts(root):
    """The prose of all that has yet to be revealed or announced."""
    state = load(root).state
    entries = [t for id_, t in PACK["technologies"].items() if id_ not in Tree(state).revealed]
    entries += [event for event in PACK["events"].values() if event["turn"] > state.turn]
    return [text for entry in entries for key, text in entry.items() if key[:4] in ("desc", "text")]


def test_it_fills_every_blank_and_every_turn_that_is_due_an_event(tmp_path):
    new(tmp_path, "--seal")
    written = secrets(tmp_path)
    assert written.pop("dice") and written == PACK
    blank = {id_ for id_, tech in shipped_rules().technologies.items() if not tech.written}
    assert set(PACK["technologies"]) == blank and len(blank) == 24
    assert [e["turn"] for e in PACK["events"].values()] == [n for n in range(2, 19) if n % 3 != 1]
    assert all(event["default"] in event["options"] for event in PACK["events"].values())
    assert "manual" not in str(PACK)
    assert all(
        "model-written" in (tmp_path / f"{f}.yaml").read_text("utf-8") for f in ("secret", "rules")
    )
    assert "no errors, 0 warnings" in run("mandate", "check", "--gm").said


@pytest.mark.parametrize("language", ["en", "ru"])
def test_all_of_it_is_described_to_the_gm_and_none_to_players(tmp_path, language):
    new(tmp_path)
    ask = ("mandate", "rules", "--json", "--lang", language)
    told = {entry["id"]: entry for entry in run(*ask, "--gm").json["rules"]}
    public = run(*ask).out
    for table, entries in PACK.items():
        for id_, entry in entries.items():
            name, text = told[id_]["name"], told[id_]["text"]
            assert bool(RUSSIAN.search(name)) == bool(RUSSIAN.search(text)) == (language == "ru")
            assert language == "en" or not re.search("[a-z]{3}", name + text), id_
            if table == "technologies":
                prose = entry["description" + "_ru" * (language == "ru")]
                assert prose in text and prose not in public
            else:
                assert f'"{name}"' not in public


@pytest.mark.parametrize("key", [key for keys in shipped_rules().groups.values() for key in keys])
def test_each_key_gives_every_empire_something_to_order(tmp_path, key):
    post, pool = POSTS[key]
    world = {"rules": OPENLY, "rich": True, "map": {"terrain": {"B7": "~"}}}
    build(tmp_path, world | {"a": {"city": {"size": 6}}, "b": {"technologies": [key]}})
    run("mandate", "orders", "import", "--empire", "a", stdin=post)
    send(tmp_path, 1, {"b": [{"propose": "trade-route", "empire": "a"}] * (key == "T8")})
    said = run("mandate", "resolve-turn", "--json").out
    assert '"failed"' not in said
    assert "{}F {}P {}T {}J".format(*pool.split()) in run("mandate", "status", "--empire", "a").said


@pytest.mark.parametrize("event", PACK["events"])
def test_each_option_of_an_event_can_be_posted_and_has_its_own_result(tmp_path, event):
    entry, results = PACK["events"][event], set()
    world = {"a": {"city": {"size": 4}}, "b": {"technologies": ["F1"]}}
    for id_, option in entry["options"].items():
        root, turn = tmp_path / id_, entry["turn"]
        build(root, world | {"rules": {"events": {event: entry}}, "campaign": {"turn": turn}})
        target = {"empire": "империя B", "own-city": "город alpha"}.get(option.get("target"))
        post = f"{'Событие' if turn % 3 else 'Голосование'}: {option['name_ru']}"
        post += f"\nЦель события: {target}" if target else ""
        run("mandate", "orders", "import", "-C", root, "--empire", "a", stdin=post)
        run("mandate", "resolve-turn", root, "--allow-missing")
        results.add(str(snapshot(root / "empires")))
    assert len(results) == len(entry["options"])


def test_a_russian_campaign_is_played_to_the_end_of_the_epoch_by_commands_alone(tmp_path):
    new(tmp_path, "--lang", "ru", "--seed", "epoch")
    for id_, closed in (("север", "Плодородие"), ("юг", "Бастион Веры")):
        miracles = ("--open", "Озарение,Фабрикация", "--closed", closed)
        run("mandate", "empire", "add", id_, "--player", id_, "--capital", f"{id_}град", *miracles)
    bots = [word for id_ in load(tmp_path).state.empires for word in ("--autopilot", id_)]
    for turn in range(1, 19):
        ran = run("mandate", "resolve-turn", "--turn", turn, *bots)
        assert "предупреждение" not in ran.said
        event = next((e for e in PACK["events"].values() if e["turn"] == turn + 1), None)
        assert not event or event["name_ru"] in ran.said
        if turn == 4:
            run("mandate", "post", "--to", "telegram")
            run("mandate", "site", "--out", "public")
        files = unpacked(tmp_path)
        del files["secret.yaml"]
        shown = b" ".join([ran.said.encode(), *files.values()])
        assert [text for text in hidden_texts(tmp_path) if text.encode() in shown] == []
        if load(tmp_path).state.epoch == 2:
            break
    else:
        pytest.fail("the Epoch did not end")
    (tmp_path / "secret.yaml").unlink()
    run("mandate", "verify")


def test_a_running_campaign_takes_only_what_it_lacks(tmp_path):
    secret = {
        "dice": "0" * 64,
        "technologies": {"F5": {"effects": [{"type": "reach", "value": 1}]}},
        "events": {"flood": {"turn": 8, "options": {"flee": {"name": "Flee"}}}},
    }
    rules = {"annexes": {"bazaar": {"name": "Рынок", "price": "1T"}}}
    world = {"secret": secret, "rules": rules, "campaign": {"turn": 5}}
    build(tmp_path, world | {"a": {"technologies": ["J3"]}})
    own = secrets(tmp_path)
    assert "T5 Urban Architecture" in run("mandate", "rule-on", "pack").said
    written = secrets(tmp_path)
    assert PACK["technologies"].keys() - written["technologies"].keys() == {"T5", "J4"}
    assert (written["dice"], written["technologies"]["F5"]) == (
        own["dice"],
        own["technologies"]["F5"],
    )
    assert [e["turn"] for e in written["events"].values()] == [8, 6, 9, 11, 12, 14, 15, 17, 18]
    run("mandate", "check", "--gm")
    before = snapshot(tmp_path)
    assert "nothing to add" in run("mandate", "rule-on", "pack").said
    assert snapshot(tmp_path) == before


def test_it_joins_a_secret_file_that_was_typed_in_russian_on_windows(tmp_path):
    typed = "технологии:\r\n  f4: {эффекты: [{тип: доход, значение: 7F}]}  # моё\r\nсобытия:\r\n"
    build(tmp_path, {"secret": typed.encode("utf-8-sig")})
    assert "23 more technologies and 12 more events" in run("mandate", "rule-on", "pack").said
    assert "# моё" in (tmp_path / "secret.yaml").read_text("utf-8")
    assert "+7F" in run("mandate", "rules", "F4", "--gm").said
    assert "The First Harvest" in run("mandate", "rule-on", "event").said


def test_the_sample_takes_it_and_has_nothing_left_to_write(tmp_path):
    root = unpack_samples(tmp_path) / "campaigns/dow"
    run("mandate", "rule-on", "pack", "-C", root)
    run("mandate", "resolve-turn", root)
    assert "no effect yet" not in run("mandate", "check", root).said
    run("mandate", "verify", root)
