"""Options that mean the same in every command."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.render import Format

Language = Literal["en", "ru"]


class SessionOptions(NamedTuple):
    """The options that `@command` adds to a command, and passes to its `Session`."""

    campaign: Annotated[
        Path | None, typer.Option("--campaign", "-C", metavar="DIR", help="help.campaign")
    ] = None
    lang: Annotated[Language | None, typer.Option(case_sensitive=False, help="help.lang")] = None
    dry_run: Annotated[bool, typer.Option(help="help.dry-run")] = False
    as_json: Annotated[bool, typer.Option("--json", help="help.json")] = False


Guess = Annotated[bool, typer.Option(help="help.guess")]
Answers = Annotated[list[str] | None, typer.Option(metavar="ID=TEXT", help="help.answer")]
Formatted = Annotated[Format, typer.Option("--format", case_sensitive=False, help="help.format")]
Commit = Annotated[bool, typer.Option(help="help.commit")]
Full = Annotated[bool, typer.Option(help="help.full")]
Seal = Annotated[bool | None, typer.Option("--seal/--no-seal", help="help.seal")]
OneSide = Annotated[str | None, typer.Option("--{side}", metavar="{SIDE}", help="help.one-side")]
Out = Annotated[Path | None, typer.Option(metavar="FILE", help="help.out")]


def id_and_text(answers: list[str] | None) -> list[tuple[str, str]]:
    """Splits each `--answer` into the id of a question and its answer."""
    pairs = []
    for answer in answers or ():
        id_, _, text = answer.partition("=")
        if not (id_.strip() and text.strip()):
            raise usage.error("usage.id-and-text", "--answer")
        pairs.append((id_.strip().lower(), text))
    return pairs
