"""Nothing that reaches a player has a file's name, YAML, an id, a key or the wrong language.

Both campaigns have had rulings, invented rules, hand edits and a redo, and the club a late entry.
"""

import re
from typing import NamedTuple, get_args

import pytest

from tests.campaigns import tamper
from tests.cli.machine_text import machine_text, visible
from tests.mandate import worlds
from tests.support import run, snapshot, unpack_samples, write_files
from tests.underhive import clubs
from turnkeeper.core.messages import Speaker
from turnkeeper_cli.common.commands.post import PlaceName
from turnkeeper_cli.mandate.views.effects import describe_data
from turnkeeper_cli.render import Format

LANGUAGES = ("en", "ru")
REASON = {"reason": "Так решили"}


class Played(NamedTuple):
    """`notices` are what the corrections printed, by language."""

    game: str
    root: object
    closed: list
    ids: list
    notices: dict


def named(en, ru):
    return {"name": en, "name_ru": ru}


def in_both(game, root, *args):
    """Its output in each language. Only the second run writes."""
    first = run(game, *args, "-C", root, "--lang", "en", "--dry-run").out
    return {"en": first, "ru": run(game, *args, "-C", root, "--lang", "ru").out}


def empire(name, city, design):
    designs = {id_: named(f"Levy {id_.upper()}", f"Рать {id_.upper()}") for id_ in worlds.DESIGNS}
    designs |= {"soldiers": design | {"weapon": "ranged-1"}}
    return name | {"player": "Игрок", "city": city, "designs": designs}


@pytest.fixture(scope="module")
def mandate(tmp_path_factory):
    root, soldiers = tmp_path_factory.mktemp("mandate"), named("Soldiers", "Солдаты")
    a = empire(
        named("Vale", "Долина"), named("Oak", "Дуб") | {"doctrines": ["hierarchy"]}, soldiers
    )
    b = empire(named("Dawn", "Заря"), named("Cliff", "Яр"), soldiers)
    given = {"a": a, "b": b, "war": True, "rich": True, "rules": "invented"}
    worlds.build(root, given | {"map": {"deposits": {"A7": "copper"}}})
    raid = {"design": "soldiers", "attack": ["I7", "J7"]}
    orders = {
        "a": [
            {"recruit": "soldiers-2", **raid},
            {"recruit": "костяная-стража-1", "design": "soldiers", "expand": ["A7"]},
            {"cast": "endless-legion", "squad": "soldiers-2", "god": "a"},
            {"research": "T1"},
        ],
        "b": [{"recruit": "soldiers", "design": "soldiers", "duty": "garrison"}],
    }
    rulings = [
        {"empire": "a", "points": "2F", **REASON},
        {"empire": "b", "effects": [{"type": "income", "value": "2 any", "duration": 2}], **REASON},
    ]
    worlds.send(root, 1, orders, {"rulings": rulings, "news": "Река замёрзла."})
    worlds.send(root, 2, {}, {"event": "ruins"})
    run("mandate", "resolve-turn", root)
    mill = "  mill: {name: Mill, name_ru: Мельница, price: 3T, locked: true,"
    mill += " effects: [{type: income, value: 1P}]}\n"
    tamper(root, "rules.yaml", "annexes:\n", f"numbers: {{city_price: 10}}\nannexes:\n{mill}")
    tamper(root, "rules.yaml", "unlock, of: school}", "unlock, of: [school, mill]}")
    tamper(root, "rules.yaml", "name_ru: Школа, price: 3P 1T", "name_ru: Школа, price: 2P")
    tamper(root, "rules.yaml", "[{type: grant, value: 3F}]", "[{type: faith, value: 3}]")
    tamper(root, "campaign.yaml", "seed:", "settings: {tech_discount: flat}\nseed:")
    tamper(root, "map.yaml", "A7: copper", "A7: copper\n  J6: tin")
    run("mandate", "rule-on", "setting", "city_damage=each-squad", "-C", root)
    later = {"choice": "dig", "orders": [{"build": "extractor", "at": "A7"}]}
    worlds.send(root, 2, {"a": later, "b": [{"recruit": "soldiers-3", "city": "Нигдеград"}]})
    run("mandate", "resolve-turn", root, "--skip-invalid")
    tamper(root, "turns/001/orders/a.yaml", "A7", "A6")
    notices = in_both("mandate", root, "redo", 1, "--skip-invalid", "--format", "chat")
    ids = ["alpha", "beta", "soldiers", "mill", "hierarchy", "each-squad", "ruins"]
    return Played("mandate", root, [1, 2], ids, notices)


def gang(en, ru, leader):
    heads = [{"name": leader, "role": "leader"}, {"name": f"{leader}сон", "role": "champion"}]
    crew = [*heads, {"name": f"{leader}ик", "role": "ganger"}]
    fighters = [fighter | {"cost": 200} for fighter in crew]
    return named(en, ru) | {"player": f"Игрок {ru}", "house": "orlock", "fighters": fighters}


@pytest.fixture(scope="module")
def underhive(tmp_path_factory):
    gangs = {
        "a": gang("Daughters", "Дочери Яда", "Хеликс"),
        "b": gang("Grinder", "Мясорубка", "Лом"),
        "c": gang("Moths", "Моль", "Флит"),
        "d": gang("Rats", "Крысы", "Раск"),
        "e": gang("Saints", "Святые", "Эш") | {"last_fought": 9},
    }
    land = {"farm-1": "b", "mine-1": "c", "mine-2": "c", "toll-1": "c", "pit-1": "d"}
    root = clubs.make(tmp_path_factory.mktemp("underhive") / "club", gangs=gangs, land=land)
    # The notes on late entries are stored, and so are in the campaign's language.
    tamper(root, "campaign.yaml", "seed:", "language: ru\nseed:")
    reports = {"a": {"dead": ["Хеликс"]}, "b": {"captured": [{"fighter": "Хеликсик", "gang": "a"}]}}
    battle = clubs.fight("ab", stake="farm-1", winner="b", reports=reports)
    rulings = [
        {"ruling": "adjust", "gang": "d", "credits": 30},
        {"ruling": "waive", "gang": "d", "weeks": 1},
        {"ruling": "roll", "label": "income/b/settlement", "value": 6},
        {"ruling": "roll", "label": "income/b/toll-1", "value": 6},
        {"retire": "c"},
    ]
    entries = {"1": battle, "2": [ruling | REASON for ruling in rulings]}
    write_files(root, {f"weeks/012/entries/{n}.yaml": data for n, data in entries.items()})
    clubs.underhive(root, "upkeep", "--week", 12)
    tamper(root, "gangs/d.yaml", "role: ganger", "role: champion")
    tamper(root, "campaign.yaml", "settings: null", "settings: {withdrawal: excess}")
    fog = named("Fog", "Туман") | {"effects": [{"income_percent": 50, "house": "orlock"}]}
    write_files(root, {"rules.yaml": {"events": {"thick-fog": fog}, "underdog": {"flat_per": 150}}})
    clubs.underhive(root, "rule-on", "event", "thick-fog", "--reason", "Так решили")
    clubs.underhive(root, "challenge", "a", "farm-1")
    clubs.underhive(root, "upkeep", "--week", 13)
    write_files(root, {"weeks/012/entries/1.yaml": battle | {"winner": "a"}})
    notices = in_both("underhive", root, "redo", 12, "--skip-invalid", "--format", "chat")
    late = write_files(root.parent, {"late.yaml": clubs.fight("de", 13, stake="pit-1", winner="e")})
    for language, text in in_both(
        "underhive", root, "battle", "--from", late / "late.yaml"
    ).items():
        notices[language] += text
    clubs.underhive(root, "upkeep", "--week", 14)
    return Played("underhive", root, [12, 13, 14], ["orlock", "thick-fog", "excess"], notices)


@pytest.fixture(params=["mandate", "underhive"])
def played(request):
    return request.getfixturevalue(request.param)


def report(played, number, language, format_="chat"):
    period = "--turn" if played.game == "mandate" else "--week"
    options = (period, number, "--lang", language, "--format", format_)
    text = run(played.game, "report", "-C", played.root, *options).out
    return visible(text) if format_ == "html" else text


def posts(game, root, language, place="whatsapp"):
    run(game, "post", "-C", root, "--lang", language, "--to", place)
    return {n: raw.decode() for n, raw in snapshot(root / "post").items() if n.endswith(".txt")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_reports_in_every_format_and_corrections(played, language):
    texts = [report(played, number, language) for number in played.closed[:-1]]
    texts += [report(played, played.closed[-1], language, format_.value) for format_ in Format]
    assert machine_text("\n".join([*texts, played.notices[language]]), language, played.ids) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_digests_sheets_and_boards_for_every_place(played, language):
    for place in get_args(PlaceName)[LANGUAGES.index(language) :: 2]:
        texts = posts(played.game, played.root, language, place)
        assert machine_text("\n".join(texts.values()), language, played.ids) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sites_pages(played, language, tmp_path):
    run(played.game, "site", "-C", played.root, "--lang", language, "--out", tmp_path)
    pages = {page.name: visible(page.read_text("utf-8")) for page in tmp_path.glob("*.html")}
    assert {"index.html", "rules.html", "guide.html"} <= pages.keys()
    ids = [id_ for id_ in played.ids if language == "ru" or "-" in id_]  # some are English words
    faults = {name: machine_text(text, language, ids) for name, text in pages.items()}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize(
    ("language", "post"),
    [
        (
            "en",
            "Recruit Soldiers\nCast Endless Legion\nBuild a Camp at A1\nResearch F9\nVote: Pray",
        ),
        ("ru", "Набираю Солдат\nЧудо Бесконечный Легион\nСтрою Лагерь на A1\nИзучаю F9"),
    ],
)
def test_a_receipt_that_is_full_of_questions(mandate, language, post):
    options = ("--empire", "a", "--lang", language, "--dry-run", "--json")
    ran = run("mandate", "orders", "import", "-C", mandate.root, *options, stdin=post, expect=None)
    (receipt,) = ran.json["receipts"]
    assert "A1" in receipt["text"]
    assert machine_text(receipt["text"], language, mandate.ids) == []


@pytest.mark.parametrize(("game", "name"), [("mandate", "dow"), ("underhive", "underhive")])
def test_the_samples_posts_in_russian(game, name, tmp_path):
    texts = posts(game, unpack_samples(tmp_path) / "campaigns" / name, "ru")
    text = "\n".join(texts.values())
    assert machine_text(text, "ru", own=re.findall(r"player-\d", text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "locked: true; эффекты: type: income; value: 1P",
        "Неделя 5, 002-challenge-omega-f1ccf2.yaml",
        "у владельца с: 2026-11-19",
        "взяты в плен: [{fighter: Лом, gang: мясорубка}]",
        "2 any (Иерархия)",
        "костяная-стража-1",
        "вместе со `отряд`",
        "Настройка city_damage",
        "Бойцы: ['Лом']",
        "Победитель: None",
    ],
)
def test_the_check_itself_knows_each_kind(text):
    assert machine_text(text, "ru")


def test_what_the_gm_wrote_into_the_rules_is_told_as_the_rules_tell_it(mandate):
    text = report(mandate, 2, "ru")
    wanted = [
        "Мельница. Цена: 3T. Доход +1P. Откроется по ходу игры.",  # its key is still hidden
        "Школа. Цена: 2P. Доход +3P.",
        "цена города: теперь 10",
        "Распространённая технология дешевеет на 2 очка один раз.",
        "от каждого прорвавшегося отряда",
        "карта, месторождения, J6: теперь Олово",  # a hex, though a technology is J6 too
        "Исправлены приказы: Долина.",
    ]
    assert [piece for piece in wanted if piece not in text] == []


def test_squads_have_names_and_a_dropped_order_is_told_in_words(mandate):
    text = report(mandate, 1, "ru")
    assert "Набран отряд «Солдаты 2»" in text and "Набран отряд «Костяная стража 1»" in text
    assert "Ход 2. Долина: Построить «Экстрактор» (A7)." in mandate.notices["ru"]


def test_a_leaders_death_and_a_triumph_are_the_headlines(underhive):
    top = report(underhive, 12, "ru").split("\n\n")[0].splitlines()[1:4]
    assert top[0] == "• Погиб лидер Хеликс (Дочери Яда)."
    triumph = "• Банда «Моль» уходит с триумфом! Ничейными стали: "
    assert top[1] == triumph + "Шахты 1, Шахты 2, Платная переправа."
    assert "Трупная ферма" in top[2] and "за каждого, кто погиб" in top[2]


def test_a_redo_says_who_won_and_what_came_of_it(underhive):
    now, _, void = underhive.notices["en"].partition("No longer true")
    assert "21 Dec: Daughters beat Grinder." in now
    assert "Corpse Farm passed from Grinder to Daughters." in now
    assert "21 Dec: Grinder beat Daughters." in void
    assert "Week 13. Challenge by Daughters for Corpse Farm" in void
    assert "Saints beat Rats" in void  # the late battle's own notice follows


def test_only_an_empires_first_sheet_has_every_price(tmp_path):
    rules = {"technologies": {"T1": {"effects": [{"type": "price", "value": "-1T", "of": "camp"}]}}}
    root = worlds.build(tmp_path, {"rich": True, "rules": rules})
    assert "Forge (1F 3T)" in posts("mandate", root, "en")["sheet-a.txt"]
    worlds.send(root, 1, {"a": [{"research": "T1"}], "b": []})
    run("mandate", "resolve-turn", root)
    sheet = posts("mandate", root, "en")["sheet-a.txt"]
    assert "# Buildings: Camp (2F 1T).\n" in sheet and "# Technologies: " in sheet
    assert "Doctrines" not in sheet and "Miracles" not in sheet
    whole = run("mandate", "orders", "template", root, "--empire", "a", "--out", "-").out
    assert "Forge (1F 3T)" in whole


def test_the_gms_chores_go_to_the_gm_and_not_into_the_report(tmp_path):
    own = {"effects": [{"type": "manual", "text": "Move the comet"}], "technologies": ["P1", "P2"]}
    worlds.send(worlds.build(tmp_path, {"a": own}), 1, {"a": [], "b": []})
    ran = run("mandate", "resolve-turn", tmp_path)
    for chore in ("Move the comet", "has yet to write"):
        assert chore in " ".join(ran.err.split()) and chore not in " ".join(ran.out.split())


def test_an_entry_is_listed_in_words(underhive):
    listed = clubs.underhive(underhive.root, "entries", "--week", 12, "--lang", "ru").said
    assert "итоги не внесены" in listed and "взяли в плен: Хеликсик (Дочери Яда)" in listed


@pytest.mark.parametrize(
    ("effect", "on", "words"),
    [
        ({"type": "grant", "value": "3F"}, "event", "+3F на следующий ход"),
        ({"type": "glow", "value": -1}, "", "Свечение этого гекса -1"),
        ({"type": "shift-glow", "value": -1, "duration": 2}, "", "Свечение -1 (на 2 хода)"),
        ({"type": "price", "value": "-100%", "of": ["annex"]}, "", "Пристройки бесплатно"),
        ({"type": "add", "of": ["land"]}, "", "Империя получает гекс"),
    ],
)
def test_an_effect_reads_as_a_person_would_say_it(effect, on, words):
    assert describe_data(effect, Speaker("mandate", "ru"), on) == words


def test_a_death_is_called_one_as_soon_as_it_is_entered(tmp_path):
    battle = clubs.fight("ab", stake="none", winner="b", reports={"a": {"dead": ["a1"]}})
    form = write_files(tmp_path, {"form.yaml": battle}) / "form.yaml"
    said = clubs.underhive(clubs.make(tmp_path / "club"), "battle", "--from", form).said
    assert "a1 (a) is dead." in said and "out of action" not in said


def test_a_death_with_no_battle_stands_alone_and_an_expiry_is_named(tmp_path):
    root = clubs.make(tmp_path, land={"mine-1": "d"}, challenges=[["e", "mine-1", 10]])
    entries = [{"challenge": "c", "stake": "unexplored"}, {"report": "b", "dead": ["b1"]}]
    write_files(root, {"weeks/012/entries/1.yaml": entries})
    clubs.underhive(root, "upkeep", "--week", 12)
    text = clubs.underhive(root, "report", "--format", "chat").out
    assert "\n• b1, the leader of b, is dead. That costs a challenge slot" in text
    assert "Mine Workings passed from d to e. The challenge went unanswered. Income" in text
