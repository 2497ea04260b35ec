"""Building and starting a program. It imports a command's module only when that is named."""

import gc
import io
import os
import sys
from collections import UserDict
from keyword import iskeyword
from typing import Annotated, Any, NamedTuple

import typer
from typer._click import Command
from typer._click.shell_completion import CompletionItem

from turnkeeper import __version__
from turnkeeper.core.messages import Speaker
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.parsing import CommandGroup

_SHARED = ("post", "report", "history", "site", "undo", "redo", "diff", "verify", "schema", "dice")
_BOT = "turnkeeper_cli.bot.start"


class Program(NamedTuple):
    """One game's program.

    `groups` has its commands under the headings of the help, which are in `usage.yaml`. `words`
    fill the braces in the shared commands. The help leaves out the `hidden` options.
    """

    game: str
    groups: dict[str, tuple[str, ...]]
    words: dict[str, str]
    hidden: tuple[str, ...] = ()

    def app(self) -> typer.Typer:
        return typer.Typer(
            cls=_ProgramGroup,
            callback=_take_options,
            help=Speaker(self.game).say("help.program"),
            no_args_is_help=True,
            rich_markup_mode=None,
            pretty_exceptions_enable=False,
            context_settings={
                "obj": self,
                "help_option_names": ["-h", "--help"],
                "max_content_width": 100,
                "token_normalize_func": usage.choice_meant,
            },
        )

    def main(self) -> None:
        # UTF-8 unless the user chose otherwise: on Windows a pipe's code page may have no Russian.
        encoding = None if "PYTHONIOENCODING" in os.environ else "utf-8"
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=encoding, errors="replace")
        gc.set_threshold(100_000)  # a command is short, and collecting takes a tenth of its time
        try:
            self.app()(windows_expand_args=False)
        except OSError as error:  # help or a version that could not be written
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(f"{self.game}: {error.strerror or error}")
        finally:
            gc.freeze()  # nor is there anything to gain from collecting on the way out


class _LazyCommands(UserDict[str, Any]):
    """A program's commands by name. Each is loaded from the module of its name on first use."""

    def __init__(self, program: Program) -> None:
        super().__init__({name: None for group in program.groups.values() for name in group})
        self.program = program

    def __getitem__(self, name: str) -> Any:
        if self.data[name] is None:
            self.data[name] = self._load(name)
        return self.data[name]

    def get(self, name: str, default: Any = None) -> Any:
        """Unlike a mapping's own, it does not take a KeyError in loading for a missing command."""
        return self[name] if name in self else default  # noqa: SIM401

    def _load(self, name: str) -> Any:
        from turnkeeper_cli.common.command import load_command  # `--help` does without it

        game, _, words, hidden = self.program
        package = "common" if name in _SHARED else game
        stem = name.replace("-", "_") + ("_" if iskeyword(name) else "")
        module = f"turnkeeper_cli.{package}.commands.{stem}"
        return load_command(name, _BOT if name == "bot" else module, game, words, hidden)


class _ProgramGroup(CommandGroup):
    """Lists and completes the commands' names without loading them."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = _LazyCommands(self.context_settings["obj"])

    def shell_complete(self, ctx: Any, incomplete: str) -> list[CompletionItem]:
        say = Speaker(ctx.obj.game).say
        names = (name for name in self.commands if name.startswith(incomplete))
        items = [CompletionItem(name, help=usage.summary(say(f"help.{name}"))) for name in names]
        return items + Command.shell_complete(self, ctx, incomplete)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"turnkeeper {__version__}")
        raise typer.Exit


_VERSION = typer.Option(
    "--version", callback=_show_version, is_eager=True, help="Show the version."
)


def _take_options(_: Annotated[bool, _VERSION] = False) -> None:
    """Declares the program's own options. `--version` acts through its callback."""
