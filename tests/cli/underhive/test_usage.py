"""Underhive's own usage errors have their Russian."""

import re

import pytest

from tests.support import run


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
