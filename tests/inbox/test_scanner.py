import pytest

from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.scanner import Fit, Lexicon
from turnkeeper.inbox.words import tokens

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
    lexicon.add_pattern("hex", r"[A-Z]\d+")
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
    line = tokens(text)
    whole = (term for term in lexicon.phrases_in(line) if term[:2] == (0, len(line)))
    assert sorted({term.id for term in whole}) == ids


def test_words_names_and_patterns_are_found_at_their_places(lexicon):
    text = "Не строю 2 библиотеки на G6, he said"
    found = [*lexicon.phrases_in(tokens(text)), *lexicon.patterns_in(text, tokens(text))]
    assert [(term.start, term.kind) for term in found] == [
        (0, "cue"),
        (1, "verb"),
        (3, "thing"),
        (5, "hex"),
    ]


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("объявляю", [Fit.EXACT]),
        ("объявляем", [Fit.WHOLE]),
        ("объявляет", [Fit.GUESS]),
        ("объявлял", []),
    ],
)
def test_a_verb_keeps_its_tense_and_who_speaks(text, fits):
    lexicon = Lexicon(morphology())
    lexicon.add_words("verb", "declare", "объявляю")
    assert [term.fit for term in lexicon.phrases_in(tokens(text))] == fits
