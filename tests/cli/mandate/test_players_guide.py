"""Every example in the players' guide goes through the real reader, and is read as it says."""

import re
from importlib.resources import files

import pytest

from tests.mandate.words.scores import receipt

HEADS = {
    "en": ("It is read as", "Why it asks", "What stands"),
    "ru": ("Как это понято", "Почему будет вопрос", "Что остаётся в силе"),
}
GUIDES = {
    language: (files("turnkeeper_cli.mandate") / f"guides/players.{language}.md").read_text("utf-8")
    for language in HEADS
}
TABLE = re.compile(r"(?m)^\| .* \| (.*) \|\n\|---\|---\|\n((?:\|.*\n)+)")


def rows(kind):
    return [
        (language, *row.strip("| ").split(" | "))
        for language, guide in GUIDES.items()
        for head, body in TABLE.findall(guide)
        if HEADS[language].index(head) == kind
        for row in body.splitlines()
    ]


def understood(language, *posts):
    got = receipt(*posts, language=language)
    assert [question.problems for question in got.questions] == []
    return "; ".join(one.line for one in got.understood)


@pytest.mark.parametrize(("language", "written", "read"), rows(0))
def test_an_order_is_read_as_the_guide_says(language, written, read):
    assert understood(language, written) == read


@pytest.mark.parametrize(("language", "written", "why"), rows(1))
def test_a_doubtful_line_is_asked_about(language, written, why):
    got = receipt(written, language=language)
    assert (len(got.questions), list(got.understood)) == (1, [])


@pytest.mark.parametrize(("language", "later", "standing"), rows(2))
def test_a_correction_leaves_what_the_guide_says(language, later, standing):
    first = "\n".join(re.findall(r"(?m)^> (.+)", GUIDES[language]))
    assert understood(language, first, later) == standing


def test_both_languages_have_the_same_sections_and_as_many_examples():
    english, russian = (re.findall(r"(?m)^(#+|\||>|-) ", guide) for guide in GUIDES.values())
    assert english == russian
    assert all(rows(kind) for kind in range(3))
