"""The site's map: a picture for each turn, and what a tap on a hex should say."""

import json
from collections.abc import Mapping
from typing import Any

from turnkeeper.core.messages import Speaker
from turnkeeper.core.text import one_line
from turnkeeper.mandate.model.state import State
from turnkeeper.operations.past import ClosedTurn
from turnkeeper_cli.common.views.presenter import Page
from turnkeeper_cli.mandate.views.maps.picture import STEP, Picture
from turnkeeper_cli.mandate.views.maps.scene import MapScene, scene_after, scene_of
from turnkeeper_cli.render.html import static


class MapPage:
    def __init__(self) -> None:
        self.files = {"map.js": static("map.js")}
        self._turns: list[dict[str, Any]] = []
        self._texts: dict[str, int] = {}  # hexes that read alike share one text
        self._last: State | None = None

    def add(self, turn: ClosedTurn[State], speaker: Speaker) -> None:
        if not self._turns:
            self._draw(scene_of(turn.before, speaker))
        self._draw(scene_after(turn, speaker, changes=True), f"turn-{turn.number}.html")
        self._last = turn.after

    def finish(self, state: State, speaker: Speaker) -> tuple[Page, str, Mapping[str, Any]]:
        last = self._last
        if last is None or (last.map, last.empires) != (state.map, state.empires):
            self._draw(scene_of(state, speaker))
        data = json.dumps({"turns": self._turns, "texts": list(self._texts)}, separators=(",", ":"))
        self.files["map-data.js"] = f"const ATLAS = {data};\n".replace("<", "\\u003c")
        values = {"last": len(self._turns) - 1, "latest": self._turns[-1], "say": speaker.say}
        return Page("map", speaker.say("atlas.page"), []), "map.html", values

    def _draw(self, scene: MapScene, report: str = "") -> None:
        picture, file = Picture(scene), f"maps/{len(self._turns)}.svg"
        self.files[file] = picture.svg()
        texts = (one_line("; ".join(scene.describe(hex_))) for hex_ in scene.hexes)
        self._turns.append(
            {
                "title": one_line(scene.title),
                "picture": file,
                "report": report,
                "size": [picture.width, picture.height],
                "origin": picture.places[0],
                "step": STEP,
                "pointy": scene.shape.layout == "pointy",
                "columns": scene.shape.width,
                "hexes": [self._texts.setdefault(text, len(self._texts)) for text in texts],
            }
        )
