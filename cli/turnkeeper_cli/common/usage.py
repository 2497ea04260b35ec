"""Help and usage errors, in the language of `--lang` or else the system's.

Help is written in English beside each command, and is translated by the message in `help.yaml`
that has the same English. Headings and errors are the messages of `usage.yaml`.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer

# Of its parser's errors, Typer exports only BadParameter.
from typer._click import exceptions as parser_errors

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker, messages

_SPEAKER = "turnkeeper.speaker"
_RUSSIAN_WINDOWS = 0x19


class UsageError(typer.BadParameter):
    """A wrong command line, as the key of a message and its facts."""

    def __init__(self, key: str, option: str, facts: dict[str, Any]) -> None:
        super().__init__(key)
        self.key, self.option, self.facts = key, option, facts


def error(key: str, option: str = "", /, **facts: Any) -> UsageError:
    """Returns the error for a command to raise. `option` is the one at fault, if there is one."""
    return UsageError(key, option, facts)


def system_language() -> str:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return "ru" if value.lower().startswith("ru") else "en"
    if sys.platform == "win32":
        import ctypes

        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _RUSSIAN_WINDOWS:
            return "ru"
    return "en"


def split_language(args: list[str]) -> tuple[str | None, list[str]]:
    """Returns the language that `--lang` gives, and the other arguments."""
    for index, arg in enumerate(args):
        for language in LANGUAGES:
            if arg.lower() == f"--lang={language}":
                return language, args[:index] + args[index + 1 :]
            if arg.lower() == language and args[index - 1 : index] == ["--lang"]:
                return language, args[: index - 1] + args[index + 1 :]
    return None, args


def choose_language(ctx: Any, game: str, args: list[str]) -> None:
    """Sets the language of help and errors. It comes before parsing, which may be what fails."""
    ctx.meta[_SPEAKER] = Speaker(game, split_language(args)[0] or system_language())


def summary(text: str) -> str:
    """Returns the first sentence."""
    return " ".join(text.split()).partition(". ")[0].rstrip(".") + "."


def write_usage(command: Any, ctx: Any, formatter: Any) -> None:
    say = ctx.meta[_SPEAKER].say
    pieces = [say("usage.any-options")]
    for param in command.get_params(ctx):
        pieces += param.get_usage_pieces(ctx)
    if hasattr(command, "commands"):
        pieces.append(say("usage.any-command"))
    formatter.write_usage(ctx.command_path, " ".join(pieces), prefix=say("usage.heading") + " ")


def write_help(command: Any, ctx: Any, formatter: Any) -> None:
    speaker = ctx.meta[_SPEAKER]
    write_usage(command, ctx, formatter)
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(_translated(command.help, speaker))

    sections: dict[str, list[tuple[str, str]]] = {"argument": [], "option": [], "command": []}
    for param in command.get_params(ctx):
        if record := param.get_help_record(ctx):
            sections[param.param_type_name].append((record[0], _param_help(param, speaker)))
    for name, inner in getattr(command, "commands", {}).items():
        if not inner.hidden:
            sections["command"].append((name, summary(_translated(inner.help, speaker))))
    for kind, rows in sections.items():
        if rows:
            with formatter.section(speaker.say(f"usage.{kind}s")):
                formatter.write_dl(rows)

    if command.epilog:
        with formatter.section(speaker.say("usage.examples")):
            formatter.write_text("\b\n" + command.epilog)  # \b keeps the lines as they are


def _translated(text: str | None, speaker: Speaker) -> str:
    english = " ".join((text or "").split())
    for message in messages(speaker.game, "help").values():
        if message["en"] == english:
            return message[speaker.language]
    return english


def _param_help(param: Any, speaker: Speaker) -> str:
    notes = []
    if param.show_default and param.default not in (None, "") and param.default is not False:
        notes.append(speaker.say("usage.default", value=param.default))
    if limits := _limits(param, speaker):
        notes.append(limits)
    if param.required:
        notes.append(speaker.say("usage.required"))
    text = _translated(param.help, speaker)
    return f"{text}  [{'; '.join(notes)}]".strip() if notes else text


def _limits(param: Any, speaker: Speaker) -> str:
    least, most = getattr(param.type, "min", None), getattr(param.type, "max", None)
    if least is None:
        return "" if most is None else speaker.say("usage.at-most", most=most)
    if most is None:
        return speaker.say("usage.at-least", least=least)
    return speaker.say("usage.between", least=least, most=most)


@contextmanager
def reporting_errors(ctx: Any) -> Iterator[None]:
    """Prints a usage error under the usage line of its command, and exits with 2."""
    try:
        yield
    except parser_errors.NoArgsIsHelpError:
        raise
    except parser_errors.UsageError as failure:
        speaker, ctx = ctx.meta[_SPEAKER], failure.ctx or ctx
        lines = [
            ctx.get_usage(),
            speaker.say("usage.see-help", command=ctx.command_path),
            "",
            speaker.say("usage.error", cause=_cause(failure, ctx, speaker)),
        ]
        typer.echo("\n".join(lines), err=True)
        raise typer.Exit(failure.exit_code) from None


def _cause(failure: parser_errors.UsageError, ctx: Any, speaker: Speaker) -> str:
    say = speaker.say
    match failure:
        case UsageError():
            cause = say(failure.key, **failure.facts)
            return f"{failure.option}: {cause}" if failure.option else cause
        case parser_errors.NoSuchOption(option_name=name, possibilities=similar):
            if similar:
                return say("usage.mistyped-option", name=name, similar=sorted(similar))
            return say("usage.unknown-option", name=name)
        case parser_errors.BadOptionUsage(option_name=name):
            flags = [p for p in ctx.command.get_params(ctx) if getattr(p, "is_flag", False)]
            is_flag = any(name in (*flag.opts, *flag.secondary_opts) for flag in flags)
            return say("usage.takes-no-value" if is_flag else "usage.needs-value", name=name)
        case typer.BadParameter(param=param) if param:
            name, expected = param.get_error_hint(ctx), _expected(param, speaker)
            if isinstance(failure, parser_errors.MissingParameter):
                return f"{say('usage.missing', name=name)} {expected}".strip()
            return f"{say('usage.wrong-value', name=name)} {expected or failure.message}"
    return failure.format_message()


def _expected(param: Any, speaker: Speaker) -> str:
    """Says which values the parameter takes, unless it takes any text."""
    if choices := getattr(param.type, "choices", None):
        return speaker.say("usage.choices", choices=list(choices))
    if limits := _limits(param, speaker):
        return speaker.say("usage.number-within", limits=limits)
    return speaker.say("usage.number") if param.type.name == "int" else ""
