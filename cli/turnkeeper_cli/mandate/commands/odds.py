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
    attacker: Annotated[
        str,
        typer.Argument(help="2/1, equipment as melee-1+light-1, or a design as aurelia/spears."),
    ],
    defenders: Annotated[
        Words, typer.Argument(help="In the order in which they engage. None, or dark: the dark.")
    ] = None,
    city: Annotated[
        int, typer.Option(metavar="SIZE", min=0, max=100, help="They defend a city of this size.")
    ] = 0,
    fatigue: Annotated[
        int, typer.Option(min=0, max=20, help="Fights that the attacker has survived.")
    ] = 0,
    tech: Annotated[Words, typer.Option(metavar="ID", help="The attacker's technology.")] = None,
    miracle: Annotated[
        Words,
        typer.Option(
            metavar="ID",
            help="The attacker's miracle. Some take more: divine-might=4/2, "
            "predestination=attack:18, egoism=2.",
        ),
    ] = None,
    defender_fatigue: Annotated[int, typer.Option(min=0, max=20, help="As --fatigue.")] = 0,
    defender_tech: Annotated[Words, typer.Option(metavar="ID", help="As --tech.")] = None,
    defender_miracle: Annotated[Words, typer.Option(metavar="ID", help="As --miracle.")] = None,
    format_: Formatted = Format.terminal,
) -> None:
    """Give the exact chances of a fight."""
    one = PartyOptions([attacker], fatigue, tech or [], miracle or [])
    other = PartyOptions(
        defenders or [], defender_fatigue, defender_tech or [], defender_miracle or []
    )
    show_odds(run, one, other, city, format_, run.as_json)
