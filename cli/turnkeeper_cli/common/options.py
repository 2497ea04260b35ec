"""Options that mean the same in every command."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.render import Format


class Language(StrEnum):
    en = "en"
    ru = "ru"


class SessionOptions(NamedTuple):
    """The options that `@command` adds to a command, and passes to its `Session`."""

    campaign: Annotated[
        Path | None,
        typer.Option(
            "--campaign",
            "-C",
            metavar="DIR",
            help="The campaign; it may also be the first argument. Default: the one around the "
            "working directory, else the only one under ./campaigns.",
        ),
    ] = None
    lang: Annotated[
        Language | None,
        typer.Option(case_sensitive=False, help="Default: the campaign's language."),
    ] = None
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the result, but write nothing.")
    ] = False
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON for programs.")] = False


Guess = Annotated[
    bool, typer.Option("--guess", help="Accept each card as it is ticked, and mark it unconfirmed.")
]
Answers = Annotated[
    list[str] | None,
    typer.Option(
        "--answer",
        metavar="ID=TEXT",
        help="Settle a question: `yes`, an option, `skip`, or the message in clearer words.",
    ),
]
Formatted = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="Where the text will be read.")
]
Commit = Annotated[
    bool, typer.Option("--commit", help="Commit the campaign's changed files, and no others.")
]
Full = Annotated[
    bool, typer.Option("--full", help="Show the whole report at a terminal too, as in a pipe.")
]
Seal = Annotated[
    bool | None,
    typer.Option(
        "--seal/--no-seal",
        help="Keep the dice secret until each resolution. Default: ask, or leave them open.",
    ),
]
OneSide = Annotated[
    str | None, typer.Option("--{side}", metavar="{SIDE}", help="Only this {side}.")
]
Out = Annotated[
    Path | None, typer.Option("--out", metavar="FILE", help="Write to this file, as UTF-8.")
]


def id_and_text(answers: list[str] | None) -> list[tuple[str, str]]:
    """Splits each `--answer` into the id of a question and its answer."""
    pairs = []
    for answer in answers or ():
        id_, _, text = answer.partition("=")
        if not (id_.strip() and text.strip()):
            raise usage.error("usage.id-and-text", "--answer")
        pairs.append((id_.strip().lower(), text))
    return pairs
