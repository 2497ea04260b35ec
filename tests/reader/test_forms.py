"""A verb needs its forms, and no list elsewhere."""

import re
import shutil
from importlib.resources import files

import pytest

from tests.support import PROJECT
from tests.underhive.words.scores import chat_of, club, sent
from turnkeeper.reader.cards import Outcome
from turnkeeper.reader.grammar import Grammar
from turnkeeper.reader.notation import parse
from turnkeeper.underhive.words import printer, vocabulary

DONATION = {"donate": "candles", "credits": 50}


@pytest.fixture
def recipe(tmp_path, monkeypatch):
    """The club's vocabulary, with the forms that the architecture page gives as its example."""
    page = (PROJECT / "docs/architecture.md").read_text(encoding="utf-8")
    forms = shutil.copytree(files("turnkeeper.underhive.words") / "forms", tmp_path / "forms")
    (forms / "donate.yaml").write_text(re.search(r"(?s)yaml\n(verbs:.*?)```", page)[1], "utf-8")
    grammar = Grammar(forms)
    for module in (vocabulary, printer):
        monkeypatch.setattr(module, "grammar", lambda: grammar)
    return vocabulary.Vocabulary(club()[0].state)


def line_of(text, words):
    messages = sent([{"from": "Лёха", "at": "2026-11-05 20:00", "text": text}])
    ((_, card),) = chat_of(messages, vocabulary=words).said.values()
    (line,) = card.lines
    return line


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("I donate 50", Outcome.CERTAIN),
        ("50 кредитов жертвуем", Outcome.CERTAIN),
        ("от души жертвую 50", Outcome.SUGGESTED),
    ],
)
def test_a_new_entry_is_read_by_its_forms_alone(recipe, text, outcome):
    line = line_of(text, recipe)
    assert (line.outcome, line.entries) == (outcome, (DONATION,))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_new_entry_is_printed_and_read_back(recipe, language):
    line = line_of(printer.Printer(club()[0].state, language).message(DONATION), recipe)
    assert (line.outcome, line.entries) == (Outcome.CERTAIN, (DONATION,))


def test_a_new_entry_says_which_slot_it_lacks(recipe):
    assert line_of("жертвую", recipe).readings[0].lack.key == "credits"


@pytest.mark.parametrize("form", ["(build | raise", "build ]", "[a; b)"])
def test_a_form_with_a_stray_bracket_is_refused(form):
    with pytest.raises(ValueError, match="form"):
        parse(form, rule=None)
