"""`map show`, `render`, `generate` and `import`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common import usage
from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import command, group, opened
from turnkeeper_cli.mandate.options import Height, HexLayout, Players, Shape, Width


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


def show(
    hex_: Annotated[str | None, typer.Argument(metavar="HEX", help="As --around.")] = None,
    around: Around = None,
    radius: Radius = 6,
    turn: After = None,
    campaign: Campaign = None,
    lang: Lang = None,
    as_json: Json = False,
) -> None:
    """Show the map in the terminal, whole or around a hex."""
    from turnkeeper_cli.mandate.views.maps.frames import show_map

    with opened("mandate", campaign, lang, as_json) as run:
        show_map(run, around or hex_, radius, turn, as_json)


def render(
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
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
) -> None:
    """Draw the map as a picture."""
    from turnkeeper_cli.mandate.views.maps.frames import Framing, render_map

    if out.suffix.lower() not in (".png", ".svg"):
        raise usage.error("usage.picture-ending", "--out")
    with opened("mandate", campaign, lang) as run:
        render_map(run, out, turn, all_turns, Framing(around, radius, changes, reach), dry_run)


def generate(
    players: Players = 7,
    width: Width = None,
    height: Height = None,
    layout: Shape = HexLayout.pointy,
    seed: Annotated[str | None, typer.Option(help="The same seed gives the same map.")] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
) -> None:
    """Replace the map with a new random one, before any empire has joined."""
    from turnkeeper.mandate.operations.creation import MapRequest, regenerate
    from turnkeeper_cli.mandate.views.maps.summary import announce_map

    with opened("mandate", campaign, lang) as run:
        made = regenerate(run.folder, MapRequest(players, width, height, layout.value, seed))
        announce_map(run, made, dry_run)


def import_(
    file: Annotated[Path, typer.Argument(help="From Text Mapper, Worldographer, Tiled or CSV.")],
    layer: Annotated[Layer, typer.Option(help="What the file's cells hold.")] = Layer.terrain,
    layout: Annotated[
        HexLayout | None, typer.Option(help="Default: as the file says, else as it is.")
    ] = None,
    water: Annotated[
        list[str] | None, typer.Option(metavar="WORD", help="Another word that means water.")
    ] = None,
    campaign: Campaign = None,
    lang: Lang = None,
    dry_run: DryRun = False,
) -> None:
    """Take the terrain, glow or deposits from another tool's file."""
    from turnkeeper.mandate.operations.creation import import_layer
    from turnkeeper_cli.mandate.views.maps.summary import announce_map

    with opened("mandate", campaign, lang) as run:
        made = import_layer(run.folder, file, layer.value, layout and layout.value, water or [])
        announce_map(run, made, dry_run)


def add_to(app: typer.Typer) -> None:
    inner = group(app, "map", "Show, draw, generate or import the map.")
    command(inner, "show", show, "mandate map show --around H9")
    command(inner, "render", render, "mandate map render --out map.png --changes")
    command(inner, "generate", generate, "mandate map generate --players 5 --seed second-try")
    command(inner, "import", import_, "mandate map import world.txt")
