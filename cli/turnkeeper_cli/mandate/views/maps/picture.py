"""The map as SVG, and as PNG."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from heapq import nlargest
from html import escape

from turnkeeper.core.text import one_line
from turnkeeper.mandate.maps.plane import spread
from turnkeeper.mandate.rules.hexes import column_letters
from turnkeeper.mandate.words.receipts import Receipt
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.labels import Box, Label, Labels
from turnkeeper_cli.mandate.views.maps.lattice import WIDE, Lattice, Pixel
from turnkeeper_cli.mandate.views.maps.legend import legend, legend_entries
from turnkeeper_cli.mandate.views.maps.plans import Plan
from turnkeeper_cli.mandate.views.maps.scene import MapScene
from turnkeeper_cli.render.png import png

# A hex has three bands: its id, what stands on it, and a city's name.
ID_LINE, _MARK_LINE, _NAME_TOP = -13, -1, 10
_INNER_SPOTS = ((-17, -11), (17, -11), (-17, 1), (17, 1))  # for the buildings inside a city
_MARGIN, _RULER, _TITLE = 30, 28, 40
_NARROWEST = 640
_MOST_NAMED_HEXES = 6000
_MOST_TRIED = 40  # places for an empire's name


class Picture:
    """Draws a scene. A `bare` picture leaves the terrain, title, rulers and legend to its page."""

    def __init__(self, scene: MapScene, plan: Plan | None = None, *, bare: bool = False) -> None:
        self.scene, self.plan, self.bare, self.lattice = scene, plan, bare, Lattice(scene.shape)
        self.places = {hex_: self.lattice.place(hex_) for hex_ in scene.hexes}
        self._lands = self._areas(lambda hex_: scene.map.owners[hex_])
        across, down = zip(*self.places.values(), strict=True)
        self.box = left, top, right, bottom = min(across), min(down), max(across), max(down)
        side = _MARGIN if bare else _MARGIN + _RULER
        self.origin = side - left, side - top + (0 if bare else _TITLE)
        self.width = max(self.origin[0] + right + side, 0 if bare else _NARROWEST)
        self._foot = self.origin[1] + bottom + side
        groups = [] if bare else [plan.key() if plan else [], *legend_entries(scene)]
        self._legend, depth = ("", 0) if bare else legend(groups, self.width)
        self.height = self._foot + depth

    def svg(self) -> str:
        if self.bare:
            return self._document(self._layers())
        around = [
            f'<text x="16" y="32" font-size="24" font-weight="bold" text-anchor="start">'
            f"{escape(one_line(self.scene.title))}</text>",
            f'<g transform="translate(0 {self._foot})">{self._legend}</g>',
        ]
        return self._document([*self._terrain(), *self._layers()], around)

    def terrain_svg(self) -> str:
        """The terrain to lay under a bare picture. Play never changes it, so all turns share it."""
        return self._document(self._terrain())

    def png(self) -> bytes:
        return png(self.svg(), self.width, self.height, failure="atlas.no-renderer")

    def _document(self, on_the_map: Iterable[str], around: Iterable[str] = ()) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size}'
            f' viewBox="0 0 {self.width} {self.height}"'
            ' font-family="Source Sans Pro, Segoe UI, Arial, sans-serif" text-anchor="middle">',
            "" if self.bare else f'<rect {size} fill="#fbfaf7"/>',
            f'<g transform="translate({self.origin[0]} {self.origin[1]})">',
            *on_the_map,
            "</g>",
            *around,
        ]
        return "\n".join([*parts, "</svg>\n"])

    def _layers(self) -> Iterator[str]:
        """Yields the layers from the bottom. Names lie under marks, and so hide no building."""
        yield from (*self._tints(), *self._borders(), *(() if self.bare else self._coordinates()))
        yield from (f"<g {marks.HALO}>", *(label.svg() for label in self.labels()), "</g>")
        yield from self._things()
        yield self.plan.svg() if self.plan else ""

    def _terrain(self) -> Iterator[str]:
        scene, area = self.scene, self.lattice.area
        grounds = self._areas(lambda hex_: scene.map.terrain[hex_])
        commonest = max(grounds, key=lambda symbol: len(grounds[symbol]))
        del grounds[commonest]  # it lies under all the others
        yield f"<g {self.lattice.scale}>"
        for symbol, hexes in {commonest: list(self.places), **grounds}.items():
            yield f'<path d="{area(hexes)}" fill="{escape(scene.terrain(symbol).colour)}"/>'
        yield "</g>"

    def _tints(self) -> Iterator[str]:
        scene, map_, lattice = self.scene, self.scene.map, self.lattice
        yield f"<g {lattice.scale}>"
        for owner, hexes in self._lands.items():
            fill = f'fill="{escape(scene.colours[owner])}" fill-opacity=".36"'
            yield f'<path d="{lattice.area(hexes)}" {fill}/>'
        levels = self._areas(lambda hex_: str(map_.glow[hex_] or ""))
        for level, hexes in levels.items():
            yield f'<path d="{lattice.area(hexes)}" {marks.shade(int(level))}/>'
        yield '</g><g fill="none" stroke="#fff" stroke-width=".9">'
        yield lattice.grid(scene.columns, scene.rows) + "</g>"

    def _areas(self, kind_of: Callable[[int], str]) -> dict[str, list[int]]:
        areas = defaultdict(list)
        for hex_ in self.places:
            areas[kind_of(hex_)].append(hex_)
        return {kind: hexes for kind, hexes in areas.items() if kind}

    def _coordinates(self) -> Iterator[str]:
        scene, shape, (left, top, right, bottom) = self.scene, self.scene.shape, self.box
        yield '<g font-size="14" fill="#555">'
        for column in scene.columns:
            for row, y in (scene.rows[0], top - 36), (scene.rows[-1], bottom + 46):
                x = self.places[row * shape.width + column][0]
                yield f'<text x="{x}" y="{y}">{column_letters(column)}</text>'
        for row in scene.rows:
            for column, x in (scene.columns[0], left - 42), (scene.columns[-1], right + 42):
                y = self.places[row * shape.width + column][1]
                yield f'<text x="{x}" y="{y + 4}">{row + 1}</text>'
        yield '</g><g font-size="10" fill="#3c4149">'
        named = self.places if len(self.places) <= _MOST_NAMED_HEXES else {}
        for hex_, (x, y) in named.items():
            light = ' fill="#fff"' if scene.map.glow[hex_] < -1 else ""
            yield f'<text x="{x}" y="{y + ID_LINE}"{light}>{shape.name(hex_)}</text>'
        yield "</g>"

    def _borders(self) -> Iterator[str]:
        scene, border = self.scene, self.lattice.border
        yield '<g fill="none" stroke-width="3.5" stroke-linejoin="round">'
        for owner, hexes in self._lands.items():
            paint = f'stroke="{escape(scene.colours[owner])}"'
            paint += ' stroke-dasharray="3 6"' * scene.state.empires[owner].retired
            yield f'<path d="{border(hexes, 0.07)}" {paint}/>'
        yield "</g>"
        if captured := self.places.keys() & scene.captured:
            yield f'<path d="{border(captured)}" {marks.CAPTURED}/>'
        if reached := self.places.keys() & scene.reach:
            yield f'<path d="{border(reached)}" {marks.REACH}/>'

    def _things(self) -> Iterator[str]:
        claimed = (self.places[hex_] for hex_ in sorted(self.places.keys() & self.scene.claimed))
        yield marks.claims((x, y + marks.CHANGE_LINE) for x, y in claimed)
        for number, ((_, mark), places) in enumerate(sorted(self.spots.items())):
            yield marks.repeated(mark, f"m{number}", places)

    @cached_property
    def spots(self) -> dict[tuple[int, str], list[Pixel]]:
        """Where each mark stands, by its layer and its SVG."""
        spots = defaultdict(list)
        for hex_, (x, y) in self.places.items():
            for layer, (mark, right, down) in enumerate(self._marks(hex_)):
                spots[layer, mark].append((x + right, y + down))
        return spots

    def _marks(self, hex_: int) -> Iterator[tuple[str, int, int]]:
        scene, map_, site = self.scene, self.scene.map, self.scene.sites.get(hex_)
        rich, owned = hex_ in map_.deposits, bool(map_.owners[hex_])
        if owned and map_.glow[hex_]:
            yield marks.pips(map_.glow[hex_]), 6 - WIDE, _MARK_LINE
        if owned and map_.is_water(hex_):
            yield marks.WAVE, 0, 8 if site or rich else 0
        if hex_ in scene.free_starts:
            yield marks.START, 0, _MARK_LINE
        if rich:
            aside = 0
            if site:
                aside = 17 if site.is_city else 11
            yield marks.deposit(scene.yield_of(map_.deposits[hex_])), aside, _MARK_LINE
        if site and site.is_city:
            empire = scene.state.empires[site.empire]
            city = empire.cities[site.city]
            yield marks.city(city.size, city.id == empire.capital), -2 if rich else 0, _MARK_LINE
            for annex, spot in zip(city.inner_annexes, _INNER_SPOTS, strict=False):
                yield marks.small(marks.building(scene.initials[annex], True)), *spot
        elif site:
            mark = marks.building(scene.initials[site.building], site.is_annex)
            yield mark, -7 if rich else 0, _MARK_LINE
        if hex_ in scene.battles:
            yield marks.BATTLE, -18 if site or rich else 0, _MARK_LINE
        if hex_ in scene.captured:
            yield marks.CAPTURE, 0, marks.CHANGE_LINE

    def labels(self) -> list[Label]:
        scene, (left, top, right, bottom) = self.scene, self.box
        frame = Box(left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN)
        spots = [spot for places in self.spots.values() for spot in places]
        spots += (self.places[at] for at, _ in (self.plan.marks if self.plan else ()))
        labels = Labels(frame, (Box(x - 10, y - 9, x + 10, y + 9) for x, y in spots))
        for _, city in scene.state.cities():
            if city.at in self.places:
                x, y = self.places[city.at]
                name = city.name.spoken(scene.speaker.language) or city.id
                labels.add(name, (12, 10, 8), [(x, y + _NAME_TOP)])
        for owner, hexes in self._roomiest().items():
            places = [(x, y - 10) for x, y in map(self.places.__getitem__, hexes)]
            sizes = (26, 20, 15, 11) if len(hexes) == _MOST_TRIED else (15, 11)
            labels.add(scene.owner_name(owner).upper(), sizes, places)
        return labels.placed

    def _roomiest(self) -> dict[str, list[int]]:
        """Each empire's hexes that lie farthest from its border and from all that is built."""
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
        lands = self._lands

        def width(hex_: int) -> int:
            return sum(room[max(hex_ - 1, 0) : hex_ + 2]) + room[hex_]

        return {owner: nlargest(_MOST_TRIED, lands[owner], width) for owner in sorted(lands)}


def orders_png(receipt: Receipt) -> bytes:
    """The empire's part of the map with the receipt's orders drawn on it."""
    state, speaker = receipt.draft.sender.state, receipt.speaker
    title = speaker.say("receipt.title", empire=receipt.empire, turn=state.turn)
    scene = MapScene(state, speaker, title)
    plan = Plan(receipt, scene)
    if hexes := plan.hexes.union(city.at for city in receipt.draft.empire.cities.values()):
        scene.narrow(hexes, 3)
    return Picture(scene, plan).png()
