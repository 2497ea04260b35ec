"""Show, draw, generate or import the map."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.mandate.operations.creation import MapRequest, import_layer, regenerate
from turnkeeper_cli.common import usage
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.options import Height, HexLayout, Players, Shape, Width
from turnkeeper_cli.mandate.views.maps.frames import Framing, render_map, show_map
from turnkeeper_cli.mandate.views.maps.summary import announce_map


class Layer(StrEnum):
    terrain = "terrain"
    glow = "glow"
    deposits = "deposits"


Around = Annotated[
    str | None, typer.Option(metavar="HEX", help="Only the part around this hex or city.")
]
Radius = Annotated[int, typer.Option(min=1, max=500, help="How far --around reaches.")]
After = Annotated[
    int | None, typer.Option("--turn", metavar="N", help="As this turn left it. Default: as it is.")
]


@command("map show --around H9", json=True)
def show(
    run: Session,
    hex_: Annotated[str | None, typer.Argument(metavar="HEX", help="As --around.")] = None,
    around: Around = None,
    radius: Radius = 6,
    turn: After = None,
) -> None:
    """Show the map in the terminal, whole or around a hex."""
    show_map(run, around or hex_, radius, turn, run.as_json)


@command("map render --out map.png --changes", dry_run=True)
def render(
    run: Session,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Ends with .png or .svg.")],
    turn: After = None,
    all_turns: Annotated[
        bool, typer.Option("--all-turns", help="One numbered file for each resolved turn.")
    ] = False,
    changes: Annotated[
        bool, typer.Option("--changes", help="Mark that turn's gains and battles.")
    ] = False,
    reach: Annotated[
        str | None, typer.Option(metavar="CITY", help="Outline where its squads can act.")
    ] = None,
    around: Around = None,
    radius: Radius = 9,
) -> None:
    """Draw the map as a picture."""
    if out.suffix.lower() not in (".png", ".svg"):
        raise usage.error("usage.picture-ending", "--out")
    render_map(run, out, turn, all_turns, Framing(around, radius, changes, reach), run.dry_run)


@command("map generate --players 5 --seed second-try", dry_run=True)
def generate(
    run: Session,
    players: Players = 7,
    width: Width = None,
    height: Height = None,
    layout: Shape = HexLayout.pointy,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same map.")] = None,
) -> None:
    """Replace the map with a new random one, before any empire has joined."""
    made = regenerate(run.folder, MapRequest(players, width, height, layout.value, seed))
    announce_map(run, made, run.dry_run)


@command("map import world.txt", dry_run=True)
def import_(
    run: Session,
    file: Annotated[Path, typer.Argument(help="From Text Mapper, Worldographer, Tiled or CSV.")],
    layer: Annotated[Layer, typer.Option(help="What the file's cells hold.")] = Layer.terrain,
    layout: Annotated[
        HexLayout | None, typer.Option(help="Default: as the file says, else as it is.")
    ] = None,
    water: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Another word that means water.")
    ] = None,
) -> None:
    """Take the terrain, glow or deposits from another tool's file."""
    made = import_layer(run.folder, file, layer.value, layout and layout.value, water or [])
    announce_map(run, made, run.dry_run)
