"""Help and usage errors follow --lang, or else the system's language."""

import re
from importlib import import_module

import pytest
import typer

from tests.support import run
from turnkeeper_cli.common import usage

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


def help_texts(command):
    yield from (text for _, text in usage.help_texts(command, typer.Context(command)))
    for inner in getattr(command, "commands", {}).values():
        yield from help_texts(inner)


def test_every_text_of_the_help_has_its_russian(sample):
    app = import_module(f"turnkeeper_cli.{sample.game}.app").PROGRAM.app()
    assert set(help_texts(typer.main.get_command(app))) - set(usage.catalogue()["texts"]) == set()


def test_outside_a_campaign_the_systems_language_is_spoken(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    assert "кампания не найдена" in run(sample.game, "status", expect=1).err
    assert "Кампания создана" in run(sample.game, "new", "заря").out
    assert "language: ru" in (tmp_path / "заря/campaign.yaml").read_text(encoding="utf-8")
    assert 'cd "заря"' in run(sample.game, "status", expect=1).err
