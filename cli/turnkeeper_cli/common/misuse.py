"""Wrong usage that is explained from the campaign, such as by naming its open week."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

WRONG_USAGE = 2


@contextmanager
def usage_error(wrong: bool) -> Iterator[None]:
    """Goes around a command's session. If `wrong`, the session's refusal exits as wrong usage."""
    try:
        yield
    except typer.Exit:
        if wrong:
            raise typer.Exit(WRONG_USAGE) from None
        raise
