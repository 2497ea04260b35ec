"""Help and usage errors follow --lang, or else the system's language."""

import re

import pytest

from tests.support import run

RUSSIAN = re.compile("[а-я]{4}")


@pytest.mark.parametrize(
    "line", ["--lang ru --help", "report --help --lang=ru", "dice --lang ru -h"]
)
def test_help_follows_the_option(sample, line):
    out = run(sample.game, *line.split()).out
    assert out.startswith("Вызов:")
    assert not re.search("Options|Commands|Example|Show this", out)
    assert not RUSSIAN.search(run(sample.game, "report", "--help").out)


def test_help_follows_the_system_unless_told_otherwise(sample, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru_RU:en")
    assert RUSSIAN.search(run(sample.game, "--help").out)
    assert not RUSSIAN.search(run(sample.game, "--help", "--lang", "en").out)


@pytest.mark.parametrize(
    "line", ["redo", "redo x", "frob", "undo --lnag", "post --to x", "post --limit 1", "redo 1 2 3"]
)
def test_a_usage_error_is_told_in_russian(sample, line):
    error = run(sample.game, *line.split(), "--lang", "ru", expect=2).err.splitlines()[-1]
    assert error.startswith("Ошибка: ")
    assert not re.search(r"[a-z]{2} [a-z]{2}", error)
