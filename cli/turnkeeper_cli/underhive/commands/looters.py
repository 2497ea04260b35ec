"""The `looters` command: what a defender pays after that scenario."""

from typing import Annotated

import typer

from turnkeeper.underhive.operations.spellings import gang_named
from turnkeeper.underhive.tabletop.calculators import pay_looters
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.underhive.campaign import week_of
from turnkeeper_cli.underhive.options import MOST, typed_numbers
from turnkeeper_cli.underhive.views.tabletop import answer


@command("looters 70 --credits 40 --items 5,5,20,100", json=True)
def looters(
    run: Session,
    owed: Annotated[int, typer.Argument(min=0, max=10_000)],
    credits: Annotated[int | None, typer.Option(min=0)] = None,
    gang: str | None = None,
    item: Annotated[list[str] | None, typer.Option("--item", "--items", metavar="PRICES")] = None,
) -> None:
    """Work out what the defender hands over after Looters."""
    if credits is None and gang is None:
        raise usage.error("usage.credits-or-gang")
    stash = typed_numbers(" ".join(item or ()), 0, MOST, "--item")
    if credits is None:
        credits = gang_named(week_of(run), gang or "").balance
    paid, say = pay_looters(owed, credits, stash), run.speaker.say
    lines = [say("table.looters", total=paid.total, credits=paid.credits)]
    if paid.items:
        lines.append(say("table.looters-items", items=paid.items))
    if paid.total != owed:
        key = "table.looters-over" if paid.total > owed else "table.looters-short"
        lines.append(say(key, amount=abs(paid.total - owed)))
    answer(run, "M33", lines, total=paid.total, **paid._asdict())
