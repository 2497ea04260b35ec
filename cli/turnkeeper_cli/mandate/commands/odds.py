"""The `odds` command: the exact chances of a fight."""

from typing import Annotated

import typer

from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Formatted
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.views.odds import PartyOptions, show_odds
from turnkeeper_cli.render import Format

Words = list[str] | None


@command(
    "odds 2/2 3/1",
    "odds melee-1+light-1 2/2 2/2 --city 5 --miracle endless-legion",
    "odds 2/2 dark",
    json=True,
)
def odds(
    run: Session,
    attacker: str,
    defenders: Annotated[Words, typer.Argument()] = None,
    city: Annotated[int, typer.Option(metavar="SIZE", min=0, max=100)] = 0,
    fatigue: Annotated[int, typer.Option(min=0, max=20)] = 0,
    tech: Annotated[Words, typer.Option(metavar="ID")] = None,
    miracle: Annotated[Words, typer.Option(metavar="ID")] = None,
    defender_fatigue: Annotated[int, typer.Option(min=0, max=20)] = 0,
    defender_tech: Annotated[Words, typer.Option(metavar="ID")] = None,
    defender_miracle: Annotated[Words, typer.Option(metavar="ID")] = None,
    format_: Formatted = Format.terminal,
) -> None:
    """Give the exact chances of a fight."""
    one = PartyOptions([attacker], fatigue, tech or [], miracle or [])
    other = PartyOptions(
        defenders or [], defender_fatigue, defender_tech or [], defender_miracle or []
    )
    show_odds(run, one, other, city, format_)
