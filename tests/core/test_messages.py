import ast
import re

import pytest

from tests.support import PROJECT
from turnkeeper.core.languages import Name, plural
from turnkeeper.core.messages import PLACEHOLDER, TERM, Speaker, messages
from turnkeeper.mandate.orders import ORDERS
from turnkeeper.mandate.rules.effect_types import EffectType
from turnkeeper.mandate.rules.mechanisms import Mechanism
from turnkeeper.store.yaml.parser import read_data
from turnkeeper.underhive.entries import ENTRIES

LOCALES = PROJECT / "engine/turnkeeper/locales"
FILES = sorted(LOCALES.glob("*/*.yaml"))
SOURCES = sorted([*PROJECT.glob("cli/**/*.py"), *PROJECT.glob("engine/**/*.py")])
KEY = re.compile(r"[a-z][a-z-]*\.[a-z0-9-]*[a-z0-9]")
FILE_ENDINGS = {
    "yaml",
    "yml",
    "json",
    "jsonl",
    "md",
    "html",
    "css",
    "js",
    "svg",
    "png",
    "csv",
    "txt",
}
SPEAKING = {"say", "note", "error", "warn", "refusal"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_message_has_both_languages_with_the_same_facts(path):
    for key, texts in read_data(path.read_text(encoding="utf-8")).items():
        assert sorted(texts) == ["en", "ru"], key
        assert all(texts.values()), key
        facts = {}
        for language, forms in (("en", 2), ("ru", 3)):
            found = [match for match in PLACEHOLDER.finditer(texts[language]) if match[1]]
            facts[language] = {match[1] for match in found} - {"game"}
            plurals = [match[2] for match in found if "|" in (match[2] or "")]
            assert all(len(words.split("|")) == forms for words in plurals), key
        assert facts["en"] == facts["ru"], key


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_quick_reading_of_a_file_is_right_and_its_terms_exist(path):
    text, owner = path.read_text(encoding="utf-8"), path.parent.name
    assert read_data(text).items() <= messages(owner, path.stem).items()
    for game in ("mandate", "underhive") if owner == "common" else [owner]:
        assert {term.lower() for term in TERM.findall(text)} <= messages(game, "term").keys()


@pytest.mark.parametrize(
    ("game", "area", "table"),
    [
        ("mandate", "verb", ORDERS),
        ("mandate", "effect", EffectType),
        ("mandate", "mechanism", list(filter(None, Mechanism))),
        ("underhive", "entry", ENTRIES),
    ],
)
def test_every_row_of_the_engines_tables_has_its_message(game, area, table):
    assert set(table) <= messages(game, area).keys()


def named_keys(path, areas):
    """Message keys in a source file: first arguments of the calls that speak, and look-alikes."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            called = getattr(node.func, "attr", getattr(node.func, "id", ""))
            if called in SPEAKING and KEY.fullmatch(str(node.args[0].value)):
                yield node.args[0].value, node
        elif isinstance(node, ast.Constant) and KEY.fullmatch(str(node.value)):
            area, name = node.value.split(".")
            if area in areas and name not in FILE_ENDINGS:
                yield node.value, None


@pytest.mark.parametrize("game", ["mandate", "underhive"])
def test_every_key_in_the_source_has_a_message_and_gives_it_its_facts(game):
    other = {"mandate": "underhive", "underhive": "mandate"}[game]
    texts = {
        f"{path.stem}.{key}": both["en"] + both["ru"]
        for owner in ("common", game)
        for path in LOCALES.glob(f"{owner}/*.yaml")
        for key, both in read_data(path.read_text(encoding="utf-8")).items()
    }
    areas, faults = {key.split(".")[0] for key in texts}, set()
    for path in (path for path in SOURCES if other not in path.relative_to(PROJECT).parts):
        for key, call in named_keys(path, areas):
            if key not in texts:
                faults.add(f"{path.name}: no message {key}")
            elif call and all(word.arg for word in call.keywords):
                text = texts[key] + texts.get(f"{key}-hint", "")
                needed = {match[1] for match in PLACEHOLDER.finditer(text)} - {None, "game"}
                if missing := needed - {word.arg for word in call.keywords}:
                    faults.add(f"{path.name}: {key} lacks {missing}")
    assert not faults


@pytest.mark.parametrize(
    ("number", "word"),
    [
        (0, "ходов"),
        (1, "ход"),
        (2, "хода"),
        (5, "ходов"),
        (11, "ходов"),
        (21, "ход"),
        (112, "ходов"),
    ],
)
def test_russian_plurals(number, word):
    assert plural(number, ["ход", "хода", "ходов"]) == word


def test_a_fact_is_never_read_as_a_template():
    said = Speaker("underhive", "ru").say("opening.mixed", value=Name("{value}", "{.period} {x}"))
    assert "«{.period} {x}»" in said
