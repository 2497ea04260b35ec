"""All of Underhive's help and usage errors have their Russian."""

import re

import pytest
import typer

from tests.support import run
from turnkeeper_cli.common import usage
from turnkeeper_cli.underhive.app import PROGRAM


def texts_of(command):
    yield from (text for _, text in usage.help_texts(command, typer.Context(command)))
    for inner in getattr(command, "commands", {}).values():
        yield from texts_of(inner)


def test_every_text_of_the_help_is_translated():
    texts = set(texts_of(typer.main.get_command(PROGRAM.app())))
    assert texts - usage.catalogue()["texts"].keys() == set()


@pytest.mark.parametrize(
    "line",
    [
        "inbox chat.txt --answer x",
        "entries 1 --set x",
        "entries 1 --set x=y --remove",
        "entries --remove",
        "battle a b --entered a=1 --entered a=2",
        "battle a b --figures a=1",
        "battle a --winner a",
        "gang join --player x",
        "underdog",
        "looters",
    ],
)
def test_a_commands_own_usage_error_is_told_in_russian(line):
    error = run("underhive", *line.split(), "--lang", "ru", expect=2).err.splitlines()[-1]
    assert not re.search(r"[a-z]{2} [a-z]{2}", re.sub("`.*`", "", error))
