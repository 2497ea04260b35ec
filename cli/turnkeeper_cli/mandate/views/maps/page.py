"""The site's map: a picture for each turn, and what a tap on a hex should say."""

import json

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.state import State
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.mandate.views.maps.picture import STEP, Picture
from turnkeeper_cli.mandate.views.maps.scene import MapScene, scene_after, scene_of
from turnkeeper_cli.render.html import static


def map_page(closed: list[int], speaker: Speaker) -> Page:
    frames = [*(["start"] if closed else []), *map(str, closed), "now"]
    return Page("map", speaker.say("atlas.page"), [], "mandate/map.html", {"frames": frames})


def turn_maps(turn: ClosedTurn[State], speaker: Speaker, first: bool) -> dict[str, str]:
    files = _frame("start", scene_of(turn.before, speaker)) if first else {}
    scene = scene_after(turn, speaker, changes=True)
    return files | _frame(str(turn.number), scene, f"turn-{turn.number}.html")


def open_map(state: State, speaker: Speaker) -> dict[str, str]:
    return _frame("now", scene_of(state, speaker)) | {"map.js": static("mandate/map.js")}


def _frame(name: str, scene: MapScene, report: str = "") -> dict[str, str]:
    picture, known = Picture(scene), dict[str, int]()  # hexes that read alike share one text
    texts = (one_line("; ".join(scene.describe(hex_))) for hex_ in scene.hexes)
    frame = {
        "title": one_line(scene.title),
        "picture": f"maps/{name}.svg",
        "report": report,
        "size": [picture.width, picture.height],
        "origin": picture.places[0],
        "step": STEP,
        "pointy": scene.shape.layout == "pointy",
        "columns": scene.shape.width,
        "hexes": [known.setdefault(text, len(known)) for text in texts],
        "texts": list(known),
    }
    data = json.dumps(frame, separators=(",", ":")).replace("<", "\\u003c")
    return {
        f"maps/{name}.svg": picture.svg(),
        f"maps/{name}.js": f"(window.FRAMES ??= []).push({data});\n",
    }
