"""The `new` command: starting a campaign on a generated map."""

from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.mandate.operations.creation import MapRequest, new_campaign
from turnkeeper.mandate.operations.pack import add_pack
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.options import Seal
from turnkeeper_cli.common.scaffold import create, empty_folder
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.options import HexLayout, MapSize, Players, Shape
from turnkeeper_cli.mandate.settings import choose_settings, given_settings, tell_of_pack
from turnkeeper_cli.mandate.views.maps.summary import describe_map


@command('new dawn --name "Dawn" --players 5 --pack --lang ru', dry_run=True, campaign=False)
def new(
    run: Session,
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="help.directory")],
    name: str | None = None,
    players: Players = 7,
    width: MapSize = None,
    height: MapSize = None,
    layout: Shape = HexLayout.pointy,
    seed: str | None = None,
    set_: Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE")] = None,
    pack: bool = False,
    seal: Seal = None,
) -> None:
    """Start a campaign on a generated map."""
    given = given_settings(set_ or [], "--set")
    run.campaign = directory
    changes = empty_folder(run)
    request = MapRequest(players, width, height, layout.value, seed)
    settings = choose_settings(run, given)
    name = name or run.root.resolve().name
    map_ = new_campaign(changes, name, run.language, request, settings)
    added = add_pack(changes, run.speaker) if pack else None
    create(run, changes, seal, seed)
    if not run.dry_run:
        if added:
            tell_of_pack(run, added)
        describe_map(run, map_)
