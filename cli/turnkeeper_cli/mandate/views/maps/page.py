"""The site's map: a picture for each turn, and what a tap on a hex should say."""

from hashlib import sha256
from itertools import groupby
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.names import fold
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.state import State
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.mandate.views.maps.legend import legend_entries
from turnkeeper_cli.mandate.views.maps.picture import ID_LINE, Picture
from turnkeeper_cli.mandate.views.maps.scene import MapScene, scene_after, scene_of
from turnkeeper_cli.render.html import script_json, static

_SCRIPTS = ("shelf.js", "elements.js", "finder.js", "atlas.js", "map.js")
_RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"


def map_page(closed: list[int], speaker: Speaker) -> Page:
    frames = [*(["start"] if closed else []), *map(str, closed), "now"]
    return Page("map", speaker.say("atlas.page"), [], "mandate/map.html", {"frames": frames})


def turn_maps(turn: ClosedTurn[State], speaker: Speaker, first: bool) -> dict[str, str]:
    files = _frame("start", scene_of(turn.before, speaker)) if first else {}
    scene = scene_after(turn, speaker, changes=True)
    return files | _frame(str(turn.number), scene, f"turn-{turn.number}.html")


def open_map(scene: MapScene) -> dict[str, str]:
    """The files of the open turn's map, and the scripts of the map's page."""
    return _frame("now", scene) | {name: static(f"mandate/{name}") for name in _SCRIPTS}


def shelved(path: str, data: Any) -> dict[str, str]:
    """Data as a script, which `shelf.js` can load on demand even from the disk."""
    return {path: f"Shelf.put(...{script_json([path, data])});\n"}


def terrain_file(picture: Picture) -> tuple[str, str]:
    """Returns the path and the SVG of the terrain. Turns with the same terrain share the file."""
    svg = picture.terrain_svg()
    return f"maps/terrain-{sha256(svg.encode()).hexdigest()[:12]}.svg", svg


def _frame(name: str, scene: MapScene, report: str = "") -> dict[str, str]:
    picture, language = Picture(scene, bare=True), scene.speaker.language
    phrases, readings = dict[str, int](), dict[tuple[int, ...], int]()

    def reading(hex_: int) -> int:
        """The number of the hex's description. Hexes that are described alike share one."""
        said = (phrases.setdefault(part, len(phrases)) for part in scene.describe(hex_))
        return readings.setdefault(tuple(said), len(readings))

    runs = [n for same, run in groupby(map(reading, scene.hexes)) for n in (same, len(list(run)))]
    under, terrain = terrain_file(picture)
    frame = {
        "terrain": under,
        "title": one_line(scene.title),
        "picture": f"maps/{name}.svg",
        "report": report,
        "size": [picture.width, picture.height],
        "origin": picture.origin,
        "unit": picture.lattice.unit,
        "idLine": ID_LINE,
        "pointy": picture.lattice.pointy,
        "columns": scene.shape.width,
        "rows": scene.shape.height,
        "runs": runs,
        "readings": list(readings),
        "phrases": list(map(one_line, phrases)),
        "alike": {letter: fold(letter) for letter in _RUSSIAN if fold(letter) != letter},
        "cities": [
            [city.at, *(one_line(n) for n in names if n)]
            for empire, city in scene.state.cities()
            for names in [(scene.owner_name(empire.id), city.name.spoken(language), *city.name)]
        ],
        "key": [
            [mark.replace('"', "'"), one_line(words)]
            for group in legend_entries(scene)
            for mark, words in group
        ],
    }
    pictures = {under: terrain, f"maps/{name}.svg": picture.svg()}
    return pictures | shelved(f"maps/{name}.js", frame)
