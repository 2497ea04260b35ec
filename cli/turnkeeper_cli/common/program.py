"""Building and starting a command-line program. `--help` loads this, so it imports little."""

import gc
import inspect
import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from contextvars import ContextVar
from difflib import get_close_matches
from importlib import import_module
from keyword import iskeyword
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from turnkeeper import __version__
from turnkeeper_cli.common import usage

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from turnkeeper_cli.common.session import Session

_SETTINGS = {
    "help_option_names": ["-h", "--help"],
    "max_content_width": 100,
    "token_normalize_func": usage.choice_meant,
}
LENT = ContextVar["Session | None"]("lent", default=None)  # the bot runs commands in its own

_SHARED = ("post", "report", "history", "site", "undo", "redo", "diff", "verify", "schema", "dice")


class Program(NamedTuple):
    """`groups` has the commands under their headings in the help, which are in `usage.yaml`.

    `someone` is a player's id for the examples.
    """

    game: str
    help: str
    groups: dict[str, tuple[str, ...]]
    period: str
    side: str
    someone: str

    def app(self, only: str = "") -> "App":
        """Each command is added by the module of its name. `only` saves loading the others."""
        app = App(self)
        names = [name for group in self.groups.values() for name in group]
        for name in [only] if only in names else names:
            home = "common" if name in _SHARED else self.game
            module = name.replace("-", "_") + ("_" if iskeyword(name) else "")
            import_module(f"turnkeeper_cli.{home}.commands.{module}").add_to(app)
        return app


class App(typer.Typer):
    def __init__(self, program: Program) -> None:
        super().__init__(
            cls=CommandGroup,
            help=program.help,
            no_args_is_help=True,
            rich_markup_mode=None,
            pretty_exceptions_enable=False,
            context_settings=_SETTINGS | {"obj": program},
        )
        self.program = program
        version = typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version."
        )

        @self.callback()
        def options(_: Annotated[bool, version] = False) -> None:
            """`--version` acts through its own callback."""


class TranslatedHelp:
    """Replaces the two methods by which a command or a group writes its help."""

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        usage.write_usage(self, ctx, formatter)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        usage.write_help(self, ctx, formatter)


class CommandGroup(TranslatedHelp, TyperGroup):
    """Takes a command's options before its name as well as after."""

    def invoke(self, ctx: Any) -> Any:
        with usage.reporting_errors(ctx):
            return super().invoke(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if ctx.parent is None:
            ctx.meta[usage.ARGUMENTS] = list(args)
        with usage.reporting_errors(ctx):
            return list(super().parse_args(ctx, self._command_first(ctx, args)))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            if similar := get_close_matches(args[0], self.commands):
                raise usage.error("usage.mistyped-command", name=args[0], similar=similar)
            raise usage.error("usage.unknown-command", name=args[0])
        return super().resolve_command(ctx, args)

    def _command_first(self, ctx: Any, args: list[str]) -> list[str]:
        own = {name for param in self.get_params(ctx) for name in param.opts}
        if args and args[0].startswith("-") and args[0] not in own:
            for index, word in enumerate(args):
                if word in self.commands and args[index - 1] not in _valued(self.commands[word]):
                    return [word, *args[:index], *args[index + 1 :]]
        return args if self.commands.keys() & args else usage.split_language(args)[1]


class CampaignCommand(TranslatedHelp, TyperCommand):
    """Takes a first argument that is a campaign as `--campaign`, and a number as the turn."""

    allow_extra_args = True  # `parse_args` refuses them, with a message in either language

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with usage.reporting_errors(ctx):
            extra = super().parse_args(ctx, self._with_named_options(args))
            if extra and not ctx.resilient_parsing:
                raise usage.error("usage.extra-arguments", extra=" ".join(extra))
        return []

    def _with_named_options(self, args: list[str]) -> list[str]:
        # `-1/3` is a squad's figures, not an option. Its reader takes the other minus sign too.
        args = [re.sub(r"^-(?=\d+/[+-]?\d+$)", "−", arg) for arg in args]
        options = [param for param in self.params if isinstance(param, TyperOption)]
        valued = _valued(self)
        given = any(arg.split("=")[0] in ("-C", "--campaign") for arg in args)
        for index, arg in enumerate(args if "--campaign" in valued and not given else ()):
            if not arg.startswith("-") and (index == 0 or args[index - 1] not in valued):
                if len(options) == len(self.params) or _is_campaign(arg):
                    is_number = arg.isdecimal() and not _is_campaign(arg)
                    periods = (valued - set(args)) & {"--turn", "--week"} if is_number else ()
                    args = [
                        min(periods, default="--campaign"),
                        arg,
                        *args[:index],
                        *args[index + 1 :],
                    ]
                break
        return args


def group(app: typer.Typer, name: str, help_: str) -> typer.Typer:
    inner = typer.Typer(cls=CommandGroup, help=help_, no_args_is_help=True, rich_markup_mode=None)
    app.add_typer(inner, name=name)
    return inner


def command(app: typer.Typer, name: str, function: Callable[..., None], *examples: str) -> None:
    """Add a command. Its docstring is its help, and the examples follow that.

    Options that several commands share are the fields of a NamedTuple, which is one parameter.
    """

    def called(**given: Any) -> None:
        _call(function, given)

    listed = list(_parameters(function))
    called.__signature__ = inspect.Signature(listed)  # type: ignore[attr-defined]
    help_, epilog = inspect.getdoc(function) or "", "\n".join(examples)
    summary = usage.summary(help_)
    app.command(name, cls=CampaignCommand, help=help_, short_help=summary, epilog=epilog)(called)


def _parameters(function: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    """With each NamedTuple's fields in its place."""
    for parameter in inspect.signature(function).parameters.values():
        if _is_shared(parameter):
            yield from _parameters(parameter.annotation)
        else:
            yield parameter.replace(kind=parameter.KEYWORD_ONLY)


def _call(function: Callable[..., Any], given: Mapping[str, Any]) -> Any:
    """Gathers each NamedTuple's fields into it again."""
    values = {
        name: _call(parameter.annotation, given) if _is_shared(parameter) else given[name]
        for name, parameter in inspect.signature(function).parameters.items()
    }
    return function(**values)


def _is_shared(parameter: inspect.Parameter) -> bool:
    return hasattr(parameter.annotation, "_fields")


def opened(
    game: str, campaign: Path | None, lang: str | None, as_json: bool = False
) -> "AbstractContextManager[Session]":
    """`session.session`, imported only when a command runs."""
    from turnkeeper_cli.common.session import session

    lent = LENT.get()
    return nullcontext(lent) if lent else session(game, campaign, lang, as_json)


def run(program: Program) -> None:
    # UTF-8 unless the user chose otherwise: on Windows a pipe's code page may have no Russian.
    encoding = None if "PYTHONIOENCODING" in os.environ else "utf-8"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    gc.set_threshold(100_000)  # a command is short, and collecting takes a tenth of its time
    args = sys.argv[1:]
    try:
        program.app(only=args[0] if args else "")(args, windows_expand_args=False)
    except OSError as error:  # help or a version that could not be written
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(f"{program.game}: {error.strerror or error}")
    finally:
        gc.freeze()  # nor is there anything to gain from collecting on the way out


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"turnkeeper {__version__}")
        raise typer.Exit


def _valued(command: Any) -> set[str]:
    """The options that take a value, of a command or of any in a group."""
    options = (param for param in command.params if isinstance(param, TyperOption))
    own = {name for option in options if not option.is_flag for name in option.opts}
    return own.union(*map(_valued, getattr(command, "commands", {}).values()))


def _is_campaign(text: str) -> bool:
    from turnkeeper.operations.locations import holds_campaign

    return holds_campaign(Path(text))
