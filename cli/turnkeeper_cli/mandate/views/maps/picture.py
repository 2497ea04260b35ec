"""The map as SVG, and as PNG."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from html import escape
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

from turnkeeper.core.text import one_line
from turnkeeper.mandate.maps.plane import Point, centre, spread
from turnkeeper.mandate.rules.hexes import column_letters
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.legend import legend
from turnkeeper_cli.mandate.views.maps.scene import MapScene

STEP = 36  # pixels between neighbours
_RADIUS = STEP / math.sqrt(3)
_LEFT, _TOP, _RIGHT, _BOTTOM = 52, 86, 52, 48
_NARROWEST = 640
_MOST_NAMED_HEXES = 6000
_MOST_PIXELS = 40_000_000
_INSET = 0.9


class Picture:
    def __init__(self, scene: MapScene) -> None:
        self.scene = scene
        spots = {hex_: centre(scene.shape, hex_) for hex_ in scene.hexes}
        left, top = (min(axis) for axis in zip(*spots.values(), strict=True))
        self.places = {
            hex_: (round(_LEFT + (x - left) * STEP, 1), round(_TOP + (y - top) * STEP, 1))
            for hex_, (x, y) in spots.items()
        }
        self.right, self.bottom = (max(axis) for axis in zip(*self.places.values(), strict=True))
        self.width = max(round(self.right) + _RIGHT, _NARROWEST)
        self._legend, depth = legend(scene, self.width)
        self.height = round(self.bottom + _BOTTOM + depth)
        self._turn = 30 if scene.shape.layout == "pointy" else 0
        corners = [self._corner((0, 0), 60 * n + self._turn) for n in range(6)]
        sides = pairwise(corners)
        steps = " ".join(f"{b[0] - a[0]:.1f} {b[1] - a[1]:.1f}" for a, b in sides)
        self._outline = f"m{corners[0][0]:.1f} {corners[0][1]:.1f} {steps}z"

    def svg(self) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size}'
            f' viewBox="0 0 {self.width} {self.height}"'
            ' font-family="Source Sans Pro, Segoe UI, Arial, sans-serif" text-anchor="middle">',
            f'<rect {size} fill="#fbfaf7"/>',
            f'<text x="16" y="32" font-size="24" font-weight="bold" text-anchor="start">'
            f"{escape(one_line(self.scene.title))}</text>",
            *self._ground(),
            *self._coordinates(),
            *self._borders(),
            *self._things(),
            f'<g transform="translate(0 {self.bottom + _BOTTOM:.0f})">{self._legend}</g>',
            "</svg>\n",
        ]
        return "\n".join(parts)

    def png(self) -> bytes:
        from resvg_py import svg_to_bytes

        package = find_spec("font_source_sans_pro")
        fonts = Path((package and package.origin) or "").parent / "files"
        zoom = min(
            math.sqrt(_MOST_PIXELS / (self.width * self.height)), 1 if self.width > 1400 else 2
        )
        return svg_to_bytes(
            self.svg(),
            skip_system_fonts=True,
            font_files=[str(fonts / f"SourceSansPro-{face}.ttf") for face in ("Regular", "Bold")],
            font_family="Source Sans Pro",
            zoom=zoom,
        )

    def _ground(self) -> Iterator[str]:
        scene, map_ = self.scene, self.scene.map
        for symbol, area in self._areas(lambda hex_: map_.terrain[hex_]):
            fill = escape(scene.terrain(symbol).colour)
            yield f'<path d="{area}" fill="{fill}" stroke="#fff" stroke-width=".8"/>'
        for owner, area in self._areas(lambda hex_: map_.owners[hex_]):
            yield f'<path d="{area}" fill="{escape(scene.colours[owner])}" fill-opacity=".36"/>'
        for level, area in self._areas(lambda hex_: str(map_.glow[hex_] or "")):
            yield f'<path d="{area}" {marks.shade(int(level))}/>'

    def _areas(self, kind_of: Callable[[int], str]) -> Iterator[tuple[str, str]]:
        """One path for all the hexes of each kind."""
        areas = defaultdict(list)
        for hex_, (x, y) in self.places.items():
            areas[kind_of(hex_)].append(f"M{x:g} {y:g}{self._outline}")
        return ((kind, "".join(outlines)) for kind, outlines in areas.items() if kind)

    def _coordinates(self) -> Iterator[str]:
        scene, shape = self.scene, self.scene.shape
        yield '<g font-size="13" fill="#555">'
        for column in scene.columns:
            ends = (scene.rows[0], _TOP - 26), (scene.rows[-1], self.bottom + 36)
            for row, y in ends:
                x = self.places[row * shape.width + column][0]
                yield f'<text x="{x:g}" y="{y:g}">{column_letters(column)}</text>'
        for row in scene.rows:
            for column, x in ((scene.columns[0], _LEFT - 34), (scene.columns[-1], self.right + 34)):
                y = self.places[row * shape.width + column][1]
                yield f'<text x="{x:g}" y="{y + 4:g}">{row + 1}</text>'
        yield '</g><g font-size="8.5" fill="#555b63">'
        for hex_, (x, y) in self.places.items() if len(self.places) <= _MOST_NAMED_HEXES else ():
            light = ' fill="#eee"' if scene.map.glow[hex_] < -1 else ""
            yield f'<text x="{x:g}" y="{y - 8:g}"{light}>{shape.name(hex_)}</text>'
        yield "</g>"

    def _borders(self) -> Iterator[str]:
        scene, lands = self.scene, defaultdict(set)
        for hex_, owner in enumerate(scene.map.owners):
            lands[owner].add(hex_)
        for owner in scene.owners:
            stroke = f'stroke="{escape(scene.colours[owner])}" stroke-width="3.5"'
            yield f'<path d="{self._edges(lands[owner], _INSET)}" {stroke} stroke-linecap="round"/>'
        if scene.reach:
            yield f'<path d="{self._edges(set(scene.reach), 1)}" {marks.REACH}/>'

    def _edges(self, area: set[int], inset: float) -> str:
        shape, edges = self.scene.shape, []
        for hex_ in sorted(area & self.places.keys()):
            x, y = centre(shape, hex_)
            inner = (centre(shape, other) for other in shape.neighbours[hex_] if other in area)
            closed = {round(math.degrees(math.atan2(b - y, a - x))) % 360 for a, b in inner}
            for facing in (
                angle for n in range(6) if (angle := 60 * n + 30 - self._turn) not in closed
            ):
                ends = (self._corner(self.places[hex_], facing + side, inset) for side in (-30, 30))
                edges.append("M" + " ".join(f"{a:.1f} {b:.1f}" for a, b in ends))
        return "".join(edges)

    def _corner(self, middle: Point, degrees: int, scale: float = 1) -> Point:
        angle, far = math.radians(degrees), _RADIUS * scale
        return middle[0] + far * math.cos(angle), middle[1] + far * math.sin(angle)

    def _things(self) -> Iterator[str]:
        scene, language = self.scene, self.scene.speaker.language
        deposits, sites = scene.map.deposits, scene.sites
        cities = {city.at: (empire, city) for empire, city in scene.state.cities()}
        for hex_, (x, y) in self.places.items():
            placed = [(marks.WAVE, 0, 6)] * (
                scene.map.is_water(hex_) and bool(scene.map.owners[hex_])
            )
            placed += [(marks.START, 0, 4)] * (hex_ in scene.free_starts)
            site, rich = sites.get(hex_), hex_ in deposits
            if hex_ in cities:
                empire, city = cities[hex_]
                mark = marks.city(city.size, scene.colours[empire.id], city.id == empire.capital)
                placed.append((mark, 0, 0))
            elif site:
                mark = marks.building(scene.initials[site.building], site.is_annex)
                placed.append((mark, *((-7, 1) if rich else (0, 4))))
            if rich:
                corner = (-15, -10) if hex_ in cities else (8, 9) if site else (0, 5)
                placed.append((marks.deposit(scene.yield_of(deposits[hex_])), *corner))
            if hex_ in scene.gained:
                placed.append((marks.GAIN, *((-11, -2) if placed else (0, 4))))
            yield from (_at(x + right, y + down, mark) for mark, right, down in placed)
        for hex_ in sorted(self.places.keys() & scene.battles):
            yield _at(self.places[hex_][0] + 14, self.places[hex_][1] - 10, marks.BATTLE)
        for hex_ in sorted(self.places.keys() & cities):
            city = cities[hex_][1]
            yield _at(
                *self.places[hex_], marks.label(city.name.spoken(language) or city.id, 24, 12)
            )
        yield from self._empire_names()

    def _empire_names(self) -> Iterator[str]:
        """Each on the widest stretch of its own land that has nothing else on it."""
        scene, owners = self.scene, self.scene.map.owners
        taken = {*scene.sites, *scene.map.deposits, *scene.battles}
        for _, city in scene.state.cities():
            taken.update(scene.shape.neighbours[city.at])
        edge = (
            hex_
            for hex_, around in enumerate(scene.shape.neighbours)
            if hex_ not in self.places
            or len(around) < 6
            or any(owners[o] != owners[hex_] for o in around)
        )
        room = spread(scene.shape, sorted({*taken, *edge}))[0]
        best: dict[str, tuple[int, int]] = {}
        for hex_ in self.places.keys() - taken:
            if owner := owners[hex_]:
                across = sum(room[max(hex_ - 1, 0) : hex_ + 2]) + room[hex_]
                best[owner] = max(best.get(owner, (0, -1)), (across, hex_))
        for owner, (across, hex_) in sorted(best.items()):
            name = scene.empire_name(owner).upper()
            yield _at(*self.places[hex_], marks.label(name, 9, 20 if across > 4 else 13))


def _at(x: float, y: float, mark: str) -> str:
    return f'<g transform="translate({x:g} {y:g})">{mark}</g>'
