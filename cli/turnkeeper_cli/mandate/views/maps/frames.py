"""`map show` and `map render`: picks the turn and the part of the map, and outputs it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.mandate.model.directory import Directory
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.rules.hexes import coordinates
from turnkeeper.operations.past import ClosedTurn, closed_numbers, closed_turn
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.mandate.views.maps.letters import sheets
from turnkeeper_cli.mandate.views.maps.picture import Picture
from turnkeeper_cli.mandate.views.maps.scene import MapScene, scene_after, scene_of
from turnkeeper_cli.render.blocks import Block, Bullets, Heading, Line, Paragraph


class Framing(NamedTuple):
    around: str | None
    radius: int
    changes: bool = False
    reach: str | None = None


def show_map(run: Session, around: str | None, radius: int, number: int | None) -> None:
    scene = _scene(run, number, Framing(around, radius))
    if run.as_json:
        hexes = {scene.shape.name(hex_): _hex_json(scene, hex_) for hex_ in scene.hexes}
        run.json({"ok": True, "layout": scene.shape.layout, "hexes": hexes})
        return
    run.show([Heading(scene.title, 1)])
    with run.console() as console:
        for sheet in sheets(scene, console.width):
            console.print(sheet, crop=False)
    run.show(_key(scene, _hex(scene.state, around) if around else None))


def render_map(run: Session, out: Path, number: int | None, every: bool, framing: Framing) -> None:
    scenes = _each_turn(run, out, framing) if every else [(out, _scene(run, number, framing))]
    if run.dry_run:
        run.note("session.dry-run", count=len(list(scenes)))
        return
    for path, scene in scenes:
        picture = Picture(scene)
        run.export(path, picture.png() if out.suffix.lower() == ".png" else picture.svg())


def _each_turn(run: Session, out: Path, framing: Framing) -> Iterator[tuple[Path, MapScene]]:
    numbers = closed_numbers(run.folder)
    if not numbers:
        raise refusal("record.none-yet")
    for number in numbers:
        scene = scene_after(closed_turn(run.game, run.folder, number), run.speaker, framing.changes)
        yield out.with_stem(f"{out.stem}-{number:03}"), _framed(scene, framing)


def _scene(run: Session, number: int | None, framing: Framing) -> MapScene:
    if number is None and not framing.changes:
        return _framed(scene_of(run.game.state(run.folder), run.speaker), framing)
    turn: ClosedTurn[State] = closed_turn(run.game, run.folder, number)
    return _framed(scene_after(turn, run.speaker, framing.changes), framing)


def _framed(scene: MapScene, framing: Framing) -> MapScene:
    state = scene.state
    if framing.around:
        scene.narrow([_hex(state, framing.around)], framing.radius)
    if framing.reach:
        empire, city = _city(state, framing.reach)
        if outlook := preview(state).get(empire):
            scene.reach = outlook.reach(outlook.empire.cities[city]).hexes()
        scene.reach_of = state.empires[empire].cities[city].name.spoken(scene.speaker.language)
    return scene


def _city(state: State, text: str) -> tuple[str, str]:
    directory, problems = Directory(state), Problems()
    found = directory.city(text, NOWHERE, directory.reader(problems))
    problems.raise_errors()
    return found


def _hex(state: State, text: str) -> int:
    if coordinates(text) is None or Directory(state).all_cities.matches(text):
        empire, city = _city(state, text)
        return state.empires[empire].cities[city].at
    problems = Problems()
    found = Directory(state).reader(problems).hex(text, NOWHERE)
    problems.raise_errors()
    return found or 0


def _key(scene: MapScene, middle: int | None) -> list[Block]:
    say, empires = scene.speaker.say, scene.state.empires
    tags = [f"{empires[id_].tag} {scene.owner_name(id_)}" for id_ in scene.owners]
    works = [f"{initial[0]} {scene.item_name(id_)}" for id_, initial in scene.initials.items()]
    blocks: list[Block] = [Paragraph(", ".join(tags))] if tags else []
    blocks.append(Paragraph(say("atlas.key", buildings=works)))
    if middle is None:
        listed = [hex_ for hex_, site in scene.sites.items() if site.is_city]
    else:
        others = (h for h in scene.hexes if h in scene.sites or h in scene.map.deposits)
        listed = [middle, *(hex_ for hex_ in others if hex_ != middle)]
    lines = [Line("; ".join(scene.describe(hex_)), scene.shape.name(hex_)) for hex_ in listed]
    return [*blocks, Bullets(lines)]


def _hex_json(scene: MapScene, hex_: int) -> dict[str, object]:
    site = scene.sites.get(hex_)
    return {
        "terrain": scene.map.terrain[hex_],
        "glow": scene.map.glow[hex_],
        "owner": scene.map.owners[hex_] or None,
        "deposit": scene.map.deposits.get(hex_),
        "city": site.city if site and site.is_city else None,
        "building": site.building if site and site.building else None,
    }
