"""Building and starting a command-line program. `--help` loads this, so it imports little."""

import gc
import io
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from turnkeeper import __version__

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from turnkeeper_cli.common.session import Session

_SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 100}


class CampaignCommand(TyperCommand):
    """Takes a first argument that is a campaign as `--campaign`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # `-1/3` is a squad's figures, not an option. Its reader takes the other minus sign too.
        args = [re.sub(r"^-(?=\d+/[+-]?\d+$)", "−", arg) for arg in args]
        options = [param for param in self.params if isinstance(param, TyperOption)]
        valued = {name for option in options if not option.is_flag for name in option.opts}
        given = any(arg.split("=")[0] in ("-C", "--campaign") for arg in args)
        for index, arg in enumerate(args if "--campaign" in valued and not given else ()):
            if not arg.startswith("-") and (index == 0 or args[index - 1] not in valued):
                if len(options) == len(self.params) or holds_campaign(Path(arg)):
                    args = ["--campaign", arg, *args[:index], *args[index + 1 :]]
                break
        return list(super().parse_args(ctx, args))


def holds_campaign(directory: Path) -> bool:
    try:
        names = {path.name.lower() for path in directory.iterdir()}
    except (OSError, ValueError):
        return False
    return bool(names & {"campaign.yaml", "campaign.yml"})


def program(help_: str) -> typer.Typer:
    app = typer.Typer(
        help=help_,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings=_SETTINGS,
    )

    def show_version(wanted: bool) -> None:
        if wanted:
            print(f"turnkeeper {__version__}")
            raise typer.Exit

    option = typer.Option(
        "--version", callback=show_version, is_eager=True, help="Show the version."
    )

    @app.callback()
    def options(version: Annotated[bool, option] = False) -> None:
        """`--version` acts through its own callback."""

    return app


def group(app: typer.Typer, name: str, help_: str) -> typer.Typer:
    inner = typer.Typer(help=help_, no_args_is_help=True, rich_markup_mode=None)
    app.add_typer(inner, name=name)
    return inner


def command(app: typer.Typer, name: str, function: Callable[..., None], *examples: str) -> None:
    """Add a command. Its docstring is its help, and the examples follow that."""
    epilog = "\b\nExample:\n" + "\n".join(f"  {example}" for example in examples)
    summary = " ".join((function.__doc__ or "").split()).partition(". ")[0].rstrip(".") + "."
    app.command(name, cls=CampaignCommand, epilog=epilog, short_help=summary)(function)


def opened(
    game: str, campaign: Path | None, lang: str | None, as_json: bool = False
) -> "AbstractContextManager[Session]":
    """`session.session`, imported only when a command runs."""
    from turnkeeper_cli.common.session import session

    return session(game, campaign, lang, as_json)


def run(app: typer.Typer) -> None:
    if os.name == "posix" and sys.getfilesystemencoding() == "ascii" and not sys.flags.utf8_mode:
        # In an ASCII locale Python cannot name a Cyrillic file until it restarts in UTF-8 mode.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe gets UTF-8, not the Windows code page, unless the user chose one.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    gc.set_threshold(100_000)  # a command is short, and collecting takes a tenth of its time
    args = sys.argv[1:]
    while len(args) > 2 and args[0] in ("-C", "--campaign", "--lang") and args[2][:1] != "-":
        args = args[2:] + args[:2]
    # Typer builds every command before it runs one, which takes a twentieth of the time.
    if called := [info for info in app.registered_commands if [info.name] == args[:1]]:
        app.registered_commands, app.registered_groups = called, []
    try:
        app(args, windows_expand_args=False)
    finally:
        gc.freeze()  # nor is there anything to gain from collecting on the way out
