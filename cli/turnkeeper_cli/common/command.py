"""Declaring a command with `@command`, and making Typer's commands of a module's functions."""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import typer
from typer.core import TyperCommand, TyperOption
from typer.main import get_command

from turnkeeper.core.messages import Speaker
from turnkeeper.operations.locations import holds_campaign
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.options import SessionOptions
from turnkeeper_cli.common.parsing import CommandGroup, options_with_values
from turnkeeper_cli.common.session import Session

Function = TypeVar("Function", bound=Callable[..., None])


class _Declaration(NamedTuple):
    function: Callable[..., None]
    examples: Sequence[str]
    session_options: list[str]


_DECLARED: dict[str, list[_Declaration]] = defaultdict(list)  # by the module's name


def command(
    *examples: str, dry_run: bool = False, json: bool = False, campaign: bool = True
) -> Callable[[Function], Function]:
    """Declares a command, with the function's name and with its docstring for help.

    The help of a parameter is the message `help.COMMAND-PARAMETER`, unless its `help` names
    another. A parameter of type `Session` gets the open session, which takes `--lang` and the
    options that the keywords here ask for. Options that several commands share are the fields of a
    NamedTuple, which is one parameter. The commands of a module with several form a group, whose
    help is the module's docstring.
    """
    wanted = {"campaign": campaign, "lang": True, "dry_run": dry_run, "as_json": json}

    def declare(function: Function) -> Function:
        options = [name for name in wanted if wanted[name]]
        _DECLARED[function.__module__].append(_Declaration(function, examples, options))
        return function

    return declare


def load_command(
    name: str, module: str, game: str, words: Mapping[str, str], hidden: Sequence[str]
) -> Any:
    """Imports the module and returns its command or group, in the `words` of this game."""
    app = typer.Typer(
        name=name,
        cls=CommandGroup,
        help=import_module(module).__doc__,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
    )
    for declared in _DECLARED[module]:
        help_ = inspect.getdoc(declared.function) or ""
        app.command(
            declared.function.__name__.rstrip("_").replace("_", "-"),
            cls=_CampaignCommand,
            help=help_,
            short_help=usage.summary(help_),
            epilog="\n".join(f"{game} {line}".format_map(words) for line in declared.examples),
        )(_in_session(declared, game))
    loaded: Any = get_command(app)
    inner = {f"{name}-{word}": one for word, one in getattr(loaded, "commands", {}).items()}
    for path, one in (inner or {name: loaded}).items():
        for param in one.params:
            key = f"help.{path}-{param.name.rstrip('_').replace('_', '-')}"
            param.help = Speaker(game).say(param.help or key)
            param.opts = [flag.format_map(words) for flag in param.opts]
            param.metavar = param.metavar and param.metavar.format_map(words)
            param.hidden = param.opts[0] in hidden
            if param.default is False:
                param.secondary_opts = []  # Typer adds `--no-NAME`
    return loaded


def _in_session(declared: _Declaration, game: str) -> Callable[..., None]:
    """Returns the function that Typer calls, with a flat list of the command's parameters."""

    def callback(**given: Any) -> None:
        run = Session(game, **{name: given[name] for name in declared.session_options})
        with run.reporting_problems():
            _call(declared.function, run, given)

    shared = (p for p in _parameters(SessionOptions) if p.name in declared.session_options)
    listed = [*_parameters(declared.function), *shared]
    callback.__signature__ = inspect.Signature(listed)  # type: ignore[attr-defined]
    return callback


def _parameters(function: Callable[..., Any]) -> Iterator[inspect.Parameter]:
    """Yields the function's arguments and options, and then the fields of its NamedTuples."""
    parameters = inspect.signature(function).parameters.values()
    shared = [one for one in parameters if hasattr(one.annotation, "_fields")]
    for parameter in parameters:
        if parameter not in shared and parameter.annotation is not Session:
            yield parameter.replace(kind=parameter.KEYWORD_ONLY)
    for parameter in shared:
        yield from _parameters(parameter.annotation)


def _call(function: Callable[..., Any], run: Session, given: Mapping[str, Any]) -> Any:
    """Calls it with the session and the parsed values, gathered into their NamedTuples again."""
    values = {}
    for name, parameter in inspect.signature(function).parameters.items():
        if hasattr(parameter.annotation, "_fields"):
            values[name] = _call(parameter.annotation, run, given)
        else:
            values[name] = run if parameter.annotation is Session else given[name]
    return function(**values)


class _CampaignCommand(usage.TranslatedHelp, TyperCommand):
    """Takes a first argument that is a campaign as `--campaign`, and a number as the turn."""

    allow_extra_args = True  # `parse_args` refuses them, with a message in either language

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # `-1/3` is a squad's figures, not an option. Its reader takes the other minus sign too.
        args = [re.sub(r"^-(?=\d+/[+-]?\d+$)", "−", arg) for arg in args]
        with usage.reporting_errors(ctx):
            extra = super().parse_args(ctx, self._with_first_argument_named(args))
            if extra and not ctx.resilient_parsing:
                raise usage.error("usage.extra-arguments", extra=" ".join(extra))
        return []

    def _with_first_argument_named(self, args: list[str]) -> list[str]:
        valued = options_with_values(self)
        is_named = any(arg.split("=")[0] in ("-C", "--campaign") for arg in args)
        if is_named or "--campaign" not in valued:
            return args
        takes_arguments = not all(isinstance(param, TyperOption) for param in self.params)
        for index, arg in enumerate(args):
            if arg.startswith("-") or (index and args[index - 1] in valued):
                continue
            others = [*args[:index], *args[index + 1 :]]
            if holds_campaign(Path(arg)):
                return ["--campaign", arg, *others]
            if takes_arguments:
                break
            periods = (valued - set(args)) & {"--turn", "--week"} if arg.isdecimal() else ()
            return [min(periods, default="--campaign"), arg, *others]
        return args
