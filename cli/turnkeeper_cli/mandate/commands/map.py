"""Show, draw, generate or import the map."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.mandate.operations.creation import MapRequest, import_layer, regenerate
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.options import HexLayout, MapSize, Players, Shape
from turnkeeper_cli.mandate.views.maps.frames import Framing, render_map, show_map
from turnkeeper_cli.mandate.views.maps.summary import announce_map


class Layer(StrEnum):
    terrain = "terrain"
    glow = "glow"
    deposits = "deposits"


Around = Annotated[str | None, typer.Option(metavar="HEX", help="help.around")]
Radius = Annotated[int, typer.Option(min=1, max=500, help="help.radius")]
After = Annotated[int | None, typer.Option("--turn", help="help.after-turn")]


@command("map show --around H9", json=True)
def show(
    run: Session,
    hex_: Annotated[str | None, typer.Argument(metavar="HEX")] = None,
    around: Around = None,
    radius: Radius = 6,
    turn: After = None,
) -> None:
    """Show the map in the terminal, whole or around a hex."""
    show_map(run, around or hex_, radius, turn)


@command("map render --out map.png --changes", dry_run=True)
def render(
    run: Session,
    out: Annotated[Path, typer.Option(metavar="FILE")],
    turn: After = None,
    all_turns: bool = False,
    changes: bool = False,
    reach: Annotated[str | None, typer.Option(metavar="CITY")] = None,
    around: Around = None,
    radius: Radius = 9,
) -> None:
    """Draw the map as a picture."""
    if out.suffix.lower() not in (".png", ".svg"):
        raise usage.error("usage.picture-ending", "--out")
    render_map(run, out, turn, all_turns, Framing(around, radius, changes, reach))


@command("map generate --players 5 --seed second-try", dry_run=True)
def generate(
    run: Session,
    players: Players = 7,
    width: MapSize = None,
    height: MapSize = None,
    layout: Shape = HexLayout.pointy,
    seed: str | None = None,
) -> None:
    """Replace the map with a new random one, before any empire has joined."""
    made = regenerate(run.folder, MapRequest(players, width, height, layout.value, seed))
    announce_map(run, made)


@command("map import world.txt", dry_run=True)
def import_(
    run: Session,
    file: Path,
    layer: Layer = Layer.terrain,
    layout: HexLayout | None = None,
    water: Annotated[list[str] | None, typer.Option(metavar="WORD")] = None,
) -> None:
    """Take the terrain, glow or deposits from another tool's file."""
    made = import_layer(run.folder, file, layer.value, layout and layout.value, water or [])
    announce_map(run, made)
