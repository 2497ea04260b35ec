"""Help and usage errors follow --lang, else the campaign's language, else the system's."""

import re

import pytest
import typer

from tests.frozen.interface import commands
from tests.support import app_of, run, write_files
from turnkeeper.core.messages import messages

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
    ("language", "encoding"),
    [("ru", "utf-8"), ("'RU'", "utf-8-sig"), ("ru", "utf-16"), ("Русский", "cp1251")],
)
def test_help_follows_the_campaign(sample, tmp_path, monkeypatch, language, encoding):
    text = f"game: {sample.game}\r\n# language: en\r\nlanguage: {language}\r\n"
    root = write_files(tmp_path / "заря", {"campaign.yaml": text.encode(encoding), "in/a": ""})
    assert run(sample.game, "-h").out.startswith("Usage:")
    assert run(sample.game, "status", root, "-h").out.startswith("Вызов:")
    monkeypatch.chdir(root / "in")
    assert run(sample.game, "-h").out.startswith("Вызов:")
    assert "Ошибка: " in run(sample.game, "redo", expect=2).err
    assert run(sample.game, "-h", "--lang", "en").out.startswith("Usage:")


def test_help_follows_its_own_games_campaign_below(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    files = {
        "a/campaign.yaml": "game: other\nlanguage: ru",
        "b/campaign.yaml": {"game": sample.game},
    }
    write_files(tmp_path / "campaigns", files)
    assert run(sample.game, "-h").out.startswith("Usage:")


def test_help_groups_every_command_with_the_usual_three_first(sample):
    usual = {"mandate": "orders resolve-turn post", "underhive": "inbox upkeep post"}
    parts = run(sample.game, "-h").out.split("\n\n")[2:-1]
    groups = [re.findall(r"(?m)^  (\w\S+)", part) for part in parts]
    assert groups[0] == usual[sample.game].split()
    assert max(map(len, groups)) <= 7
    listed = [name for group in groups for name in group]
    assert sorted(listed) == sorted(typer.main.get_command(app_of(sample.game)).commands)


def test_russian_help_has_no_english_placeholder_or_quoted_example(sample, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "ru")
    program = typer.main.get_command(app_of(sample.game))
    for name, _ in commands(program, sample.game):
        program.main([*name.split()[1:], "-h"], sample.game, standalone_mode=False)
        out = capsys.readouterr().out
        assert out.startswith("Вызов:")
        names = re.findall(r"(?m)^(?:Вызов:|  (?=[-A-ZА-Я]{2}))(.+?)(?:  |$)", out)
        assert not re.findall(r"[A-Z]{2,}|[<{]", " ".join(names)), name
        assert not re.findall(r'"[A-Za-z ]+"(?!\S)', out), name


def test_an_allowed_value_may_be_typed_as_the_russian_help_shows_it(sample, root):
    assert "--format терминал|markdown|" in run(sample.game, "report", "-h", "--lang", "ru").out
    sample.run(root, *sample.resolving())
    shown = [sample.run(root, "report", "--format", word).out for word in ("Чат", "chat", "html")]
    assert shown[0] == shown[1] != shown[2]


@pytest.mark.parametrize(
    ("line", "english", "russian"),
    [
        ("redo", "is missing", "не хватает"),
        ("redo x", "Give a whole number", "Нужно целое число"),
        ("frob", "no command frob.", "нет команды frob."),
        ("dice rol", "Did you mean roll?", "Может быть, roll?"),
        ("undo --lnag", "Did you mean --lang?", "Может быть, --lang?"),
        ("undo -z", "no option -z.", "нет параметра -z."),
        ("undo --dry-run=1", "--dry-run takes no value", "--dry-run пишется без значения"),
        ("history --measure", "--measure needs a value", "--measure нужно значение"),
        ("report --format x", "one of: terminal, markdown", "значения: терминал, markdown"),
        ("post --limit 1", "a whole number from 500.", "целое число от 500."),
        ("redo 1 2 3", "too many arguments: 2 3.", "лишние аргументы: 2 3."),
    ],
)
def test_a_usage_error_names_its_cause_in_either_language(sample, line, english, russian):
    command, *rest = line.split()
    assert english in run(sample.game, command, *rest, expect=2).err
    error = run(sample.game, command, "--lang", "ru", *rest, expect=2).err.splitlines()[-1]
    assert error.startswith("Ошибка: ")
    assert russian in error
    assert not re.search(r"[a-z]{2} [a-z]{2}", error)


def help_texts(command):
    for holder in (command, *command.get_params(typer.Context(command))):
        if holder.help:
            yield " ".join(holder.help.split())
    for inner in getattr(command, "commands", {}).values():
        yield from help_texts(inner)


def test_the_catalog_has_every_text_of_the_help_and_no_other(sample):
    shown = set(help_texts(typer.main.get_command(app_of(sample.game))))
    assert shown == {message["en"] for message in messages(sample.game, "help").values()}


def test_each_command_is_listed_by_its_own_help(sample):
    catalog = messages(sample.game, "help")
    for name, command in typer.main.get_command(app_of(sample.game)).commands.items():
        assert catalog[name]["en"] == " ".join(command.help.split())


def test_outside_a_campaign_the_systems_language_is_spoken(sample, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ru")
    assert "кампания не найдена" in run(sample.game, "status", expect=1).err
    assert "Кампания создана" in run(sample.game, "new", "заря").out
    assert "language: ru" in (tmp_path / "заря/campaign.yaml").read_text(encoding="utf-8")
    assert 'cd "заря"' in run(sample.game, "status", expect=1).err
