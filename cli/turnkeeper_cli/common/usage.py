"""Help and usage errors, in the language of `--lang`, else the campaign's, else the system's.

Typer holds the help in English, and it is translated by the message in `help.yaml` that has the
same English. So are its placeholders, allowed values and examples, by `placeholder.yaml`,
`allowed.yaml` and `example.yaml`. Headings and errors are in `usage.yaml`.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import typer

# Of its parser's errors, Typer exports only BadParameter.
from typer._click import exceptions as parser_errors

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker, messages

ARGUMENTS = "turnkeeper.arguments"  # in the context's `meta`: the whole command line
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


def _speaker(ctx: Any) -> Speaker:
    """Chooses the language from the raw arguments, since parsing them may be what failed."""
    game, args = ctx.obj.game, ctx.meta[ARGUMENTS]
    language = split_language(args)[0] or _campaign_language(game, args) or system_language()
    return Speaker(game, language)


def _campaign_language(game: str, args: list[str]) -> str | None:
    """Finds the campaign as `find_root` does, but without the store, which is slow to load."""
    named = [Path(arg.removeprefix("--campaign=")) for arg in args]
    for folder in (*named, Path(), *Path.cwd().parents, *sorted(Path("campaigns").glob("*"))):
        with suppress(OSError, ValueError):
            raw = (folder / "campaign.yaml").read_bytes().replace(b"\0", b"")  # as in UTF-16
            settings = dict(re.findall(rb"(?m)^\W*?(game|language) *:[ '\"]*(\S+)", raw.lower()))
            if settings.get(b"game", b"").startswith(game.encode()):
                language = settings.get(b"language", b"")
                return "ru" if language.startswith(b"ru") or not language.isascii() else "en"
    return None


def choice_meant(word: str) -> str:
    """Returns the English for an allowed value that was typed as the Russian help shows it."""
    choices = () if word.isascii() else messages("common", "allowed").values()
    return next((choice["en"] for choice in choices if choice["ru"] == word.lower()), word)


def summary(text: str) -> str:
    """Returns the first sentence."""
    return " ".join(text.split()).partition(". ")[0].rstrip(".") + "."


class TranslatedHelp:
    """Replaces the two methods by which a command or a group writes its help."""

    def format_usage(self: Any, ctx: Any, formatter: Any) -> None:
        speaker = _speaker(ctx)
        pieces = [speaker.say("usage.any-options")]
        for param in filter(_is_argument, self.params):
            placeholder = _placeholder(param, speaker)
            pieces.append(placeholder if param.required else f"[{placeholder}]")
        if hasattr(self, "commands"):
            pieces.append(speaker.say("usage.any-command"))
        heading = speaker.say("usage.heading")
        formatter.write_usage(ctx.command_path, " ".join(pieces), prefix=f"{heading} ")

    def format_help(self: Any, ctx: Any, formatter: Any) -> None:
        speaker = _speaker(ctx)
        self.format_usage(ctx, formatter)
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(_translated(self.help, speaker))

        sections: dict[str, list[tuple[str, str]]] = {}
        commands = getattr(self, "commands", {})
        for heading, names in ({"commands": commands} if ctx.parent else ctx.obj.groups).items():
            sections[heading] = [(name, _command_summary(ctx, name, speaker)) for name in names]
        sections |= {"arguments": [], "options": []}
        for param in self.get_params(ctx):
            if not param.hidden:
                row = _param_name(param, speaker), _param_help(param, speaker)
                sections[f"{param.param_type_name}s"].append(row)
        widest = max((len(name) for name in commands), default=0)  # so that the groups line up
        for heading, rows in sections.items():
            if rows:
                with formatter.section(speaker.say(f"usage.{heading}")):
                    formatter.write_dl([(name.ljust(widest), text) for name, text in rows])

        if self.epilog:
            examples = re.sub(
                r'"(.+?)"', lambda m: f'"{_translated(m[1], speaker, "example")}"', self.epilog
            )
            with formatter.section(speaker.say("usage.examples")):
                formatter.write_text("\b\n" + examples)  # \b keeps the lines as they are


def _command_summary(ctx: Any, name: str, speaker: Speaker) -> str:
    """A program's own commands are listed without being loaded, by the messages of their names."""
    if ctx.parent is None:
        return summary(speaker.say(f"help.{name}"))
    return summary(_translated(ctx.command.commands[name].help, speaker))


def _translated(text: str | None, speaker: Speaker, area: str = "help") -> str:
    english = " ".join((text or "").split())
    for message in messages(speaker.game, area).values():
        if message["en"] == english:
            return message[speaker.language]
    return english


def _is_argument(param: Any) -> bool:
    return bool(param.param_type_name == "argument")


def _param_name(param: Any, speaker: Speaker) -> str:
    if _is_argument(param):
        return _placeholder(param, speaker)
    flags = " / ".join([", ".join(sorted(param.opts, key=len)), *param.secondary_opts])
    return flags if param.is_flag else f"{flags} {_placeholder(param, speaker)}"


def _placeholder(param: Any, speaker: Speaker) -> str:
    """Returns what stands for the value: the allowed ones, or else a word in capitals."""
    if choices := _choices(param, speaker):
        return "|".join(choices)
    if _is_argument(param):
        english = (param.metavar or param.name.upper()) + ("..." if param.nargs < 0 else "")
    else:
        english = param.metavar or ("N" if param.type.name.startswith("int") else "TEXT")
    return _in_language(english, speaker)


def _in_language(text: str, speaker: Speaker) -> str:
    """Translates each placeholder in the text."""
    return re.sub("[A-Z]+", lambda word: _translated(word[0], speaker, "placeholder"), text)


def _choices(param: Any, speaker: Speaker) -> list[str]:
    return [
        _translated(choice, speaker, "allowed") for choice in getattr(param.type, "choices", ())
    ]


def _param_help(param: Any, speaker: Speaker) -> str:
    notes = []
    if param.show_default and param.default not in (None, "") and param.default is not False:
        default = _translated(str(param.default), speaker, "allowed")
        notes.append(speaker.say("usage.default", value=default))
    if limits := _limits(param, speaker):
        notes.append(limits)
    if param.required:
        notes.append(speaker.say("usage.required"))
    text = _translated(param.help, speaker)
    return f"{text}  [{'; '.join(notes)}]".strip() if notes else text


def _limits(param: Any, speaker: Speaker) -> str:
    least, most = getattr(param.type, "min", None), getattr(param.type, "max", None)
    if least is None:
        return ""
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
        speaker, ctx = _speaker(ctx), failure.ctx or ctx
        lines = [
            ctx.get_usage(),
            speaker.say("usage.see-help", command=ctx.command_path),
            "",
            speaker.say("usage.error", cause=_cause(failure, ctx, speaker)),
        ]
        typer.echo("\n".join(lines), err=True)
        raise typer.Exit(failure.exit_code) from None


def _cause(failure: parser_errors.UsageError, ctx: Any, speaker: Speaker) -> str:
    """Words a usage error, whether a command's own or the parser's."""
    say = speaker.say
    match failure:
        case UsageError():
            cause = say(failure.key, **failure.facts)
            return f"{_in_language(failure.option, speaker)}: {cause}" if failure.option else cause
        case parser_errors.NoSuchOption(option_name=name, possibilities=similar):
            if similar:
                return say("usage.mistyped-option", name=name, similar=sorted(similar))
            return say("usage.unknown-option", name=name)
        case parser_errors.BadOptionUsage(option_name=name):
            flags = [p for p in ctx.command.get_params(ctx) if getattr(p, "is_flag", False)]
            is_flag = any(name in (*flag.opts, *flag.secondary_opts) for flag in flags)
            return say("usage.takes-no-value" if is_flag else "usage.needs-value", name=name)
        case typer.BadParameter(param=param) if param:
            name = _placeholder(param, speaker) if _is_argument(param) else max(param.opts, key=len)
            expected = _expected(param, speaker)
            if isinstance(failure, parser_errors.MissingParameter):
                return f"{say('usage.missing', name=name)} {expected}".strip()
            return f"{say('usage.wrong-value', name=name)} {expected or failure.message}"
    return failure.format_message()


def _expected(param: Any, speaker: Speaker) -> str:
    """Says which values the parameter takes, unless it takes any text."""
    if choices := _choices(param, speaker):
        return speaker.say("usage.choices", choices=choices)
    if limits := _limits(param, speaker):
        return speaker.say("usage.number-within", limits=limits)
    return speaker.say("usage.number") if param.type.name == "int" else ""
