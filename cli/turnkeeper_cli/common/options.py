"""Options that mean the same in every command."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.render import Format


class Language(StrEnum):
    en = "en"
    ru = "ru"


Campaign = Annotated[
    Path | None,
    typer.Option(
        "--campaign",
        "-C",
        metavar="DIR",
        help="The campaign; it may also be the first argument. Default: the one around the "
        "working directory, else the only one under ./campaigns.",
    ),
]
Lang = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="Default: the campaign's language."),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show the result, but write nothing.")]
Guess = Annotated[
    bool, typer.Option("--guess", help="Accept each card as it is ticked, and mark it unconfirmed.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]
Formatted = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="Where the text will be read.")
]
Commit = Annotated[
    bool, typer.Option("--commit", help="Commit the campaign's changed files, and no others.")
]
Seal = Annotated[
    bool | None,
    typer.Option(
        "--seal/--no-seal",
        help="Keep the dice secret until each resolution. Default: ask, or leave them open.",
    ),
]
Out = Annotated[
    Path | None, typer.Option("--out", metavar="FILE", help="Write to this file, as UTF-8.")
]
