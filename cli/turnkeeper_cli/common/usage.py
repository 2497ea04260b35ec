"""Help and usage errors in Russian. They are written in English beside each command, and
`usage.ru.yaml` gives the Russian for each text.
"""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import typer
from typer._click.exceptions import UsageError

_LANGUAGE = "turnkeeper.language"
_RUSSIAN_WINDOWS = 0x19


def system_language() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return "ru" if value.lower().startswith("ru") else "en"
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _RUSSIAN_WINDOWS:
            return "ru"
    return "en"


def note_language(ctx: Any, args: list[str]) -> None:
    """Before parsing, which may be what fails."""
    for found in re.finditer(r"(?i)(?:^|\0)--lang[=\0](en|ru)(?=\0|$)", "\0".join(args)):
        ctx.meta[_LANGUAGE] = found[1].lower()


def without_language(args: list[str]) -> list[str]:
    """For a line that names no command, such as `--lang ru --help`."""
    rest = re.sub(r"(?i)\0--lang[=\0](en|ru)(?=\0|$)", "", "".join(f"\0{arg}" for arg in args))
    return rest.split("\0")[1:]


def help_text(command: Any, ctx: Any, english: Callable[[Any], str]) -> str:
    if not _is_russian(ctx):
        return english(ctx)
    known, kept = catalogue()["texts"], []
    try:
        for holder, text in help_texts(command, ctx):
            kept.append((holder, dict(vars(holder))))
            holder.help = known.get(text, text)
            holder.short_help = summary(holder.help)
        return _phrases(english(ctx))
    finally:
        for holder, attributes in kept:
            vars(holder).update(attributes)


def help_texts(command: Any, ctx: Any) -> Iterator[tuple[Any, str]]:
    """Each text that a command's help shows, with the command or option that holds it."""
    for holder in (command, *command.get_params(ctx), *getattr(command, "commands", {}).values()):
        if holder.help and not holder.hidden:
            yield holder, " ".join(holder.help.split())


def summary(text: str) -> str:
    return " ".join(text.split()).partition(". ")[0].rstrip(".") + "."


@contextmanager
def errors_told(ctx: Any) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        if not _is_russian(ctx):
            raise
        error.show(said := io.StringIO())
        typer.echo(_phrases(said.getvalue()), err=True, nl=False)
        raise typer.Exit(error.exit_code) from None


@cache
def catalogue() -> dict[str, dict[str, str]]:
    from ruamel.yaml import YAML

    return dict(YAML(typ="safe").load(Path(__file__).with_name("usage.ru.yaml").read_bytes()))


def _is_russian(ctx: Any) -> bool:
    return bool((ctx.meta.get(_LANGUAGE) or system_language()) == "ru")


def _phrases(text: str) -> str:
    for pattern, russian in catalogue()["phrases"].items():
        text = re.sub(pattern, russian, text, flags=re.MULTILINE)
    return text
