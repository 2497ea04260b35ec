"""A few words on a map that has just been made."""

from turnkeeper.mandate.model.map import Map
from turnkeeper.mandate.operations.creation import NewMap
from turnkeeper.operations.locations import shown_path
from turnkeeper_cli.common.session import Session


def describe_map(run: Session, map_: Map) -> None:
    shape = map_.geometry
    water = sum(map(map_.is_water, range(shape.size)))
    run.say(
        "atlas.made",
        width=shape.width,
        height=shape.height,
        land=shape.size - water,
        water=water,
        deposits=len(map_.deposits),
    )
    starts = list(map(shape.name, map_.starts))
    run.say("atlas.starts" if starts else "atlas.no-starts", hexes=starts)


def announce_map(run: Session, made: NewMap) -> None:
    run.write(made.changes)
    describe_map(run, made.map)
    if not run.dry_run:
        run.say("atlas.kept", path=shown_path(run.root, made.kept))
