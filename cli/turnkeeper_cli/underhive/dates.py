"""The date that any entry may have."""

from typing import Annotated

import typer

Day = Annotated[
    str | None,
    typer.Option(
        "--date",
        metavar="DATE",
        help="When it happened, with a time if it matters. Default: after what is entered.",
    ),
]
