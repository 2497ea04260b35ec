import re

import pytest

from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.scanner import Lexicon

NAMES = {
    "ladoga": ("Old Ladoga", "Старая Ладога"),
    "soul": ("Light of the Soul", "Свет Души"),
    "civil": ("Свет Цивилизации",),
    "library": ("Library", "Библиотека"),
    "lunon": ("Лунон",),
    "saar": ("Ван-Саар",),
    "hammers": ("Rusty Hammers", "Ржавые Кувалды"),
}


@pytest.fixture(scope="module")
def lexicon():
    lexicon = Lexicon(morphology())
    for id_, names in NAMES.items():
        lexicon.add_names("thing", id_, *names)
    lexicon.add_words("verb", "build", "строить", "build")
    lexicon.add_words("cue", "not", "=не")
    lexicon.add_pattern("hex", re.compile(r"[A-Z]\d+"))
    return lexicon


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Старой Ладоге", ["ladoga"]),
        ("ладогу", ["ladoga"]),
        ("Лaдoгy", ["ladoga"]),
        ("Свету Души", ["soul"]),
        ("Свет", ["civil", "soul"]),
        ("библеотеку", ["library"]),
        ("libraries", ["library"]),
        ("Луноном", ["lunon"]),
        ("ван саарами", ["saar"]),
        ("кувалдам", ["hammers"]),
        ("Hammer's", ["hammers"]),
        ("библиотекарь", []),
        ("the", []),
    ],
)
def test_a_name_is_found_inflected_in_part_or_mistyped(lexicon, text, ids):
    (span,) = lexicon.scan(text)
    assert span.ids("thing") == ids


def test_the_whole_line_is_accounted_for(lexicon):
    spans = lexicon.scan("Не строю 2 библиотеки на G6, he said")
    assert "|".join(span.text for span in spans) == "Не|строю|2|библиотеки|на|G6|,|he|said"
    kinds = [span.meanings[0].kind if span.meanings else "" for span in spans]
    assert kinds == ["cue", "verb", "", "thing", "", "hex", "", "", ""]
    assert {"1per", "pres"} <= spans[1].meanings[0].grammar[0]
