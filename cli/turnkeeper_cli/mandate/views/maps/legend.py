"""The picture's legend: only what the picture shows."""

from collections.abc import Iterable, Iterator
from html import escape

from turnkeeper.core.text import shortened
from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.scene import MapScene

_ROW, _EDGE, _LETTER = 32, 32, 8.2
_LONGEST_LABEL = 64
Entry = tuple[str, str]


def legend(groups: Iterable[list[Entry]], width: int) -> tuple[str, int]:
    """Lays the entries out, each group on a new row. Returns the SVG and its height."""
    parts, y = [], 0
    for group in groups:
        x = width
        for mark, words in group:
            room = round(58 + _LETTER * len(words))
            if x + room > width:
                x, y = _EDGE, y + _ROW
            label = marks.text(words, 5, 16, 'x="21" text-anchor="start"')
            parts.append(marks.moved(mark + label, x, y - _ROW // 2))
            x += room
    return "\n".join(parts), y + 8


def swatch(paint: str) -> str:
    return f'<rect x="-13" y="-12" width="26" height="24" rx="3" {paint}/>'


def legend_entries(scene: MapScene) -> list[list[Entry]]:
    """The entries in three groups: the empires, the ground, and what stands on it."""
    empires = []
    for id_ in scene.owners:
        colour = escape(scene.colours[id_])
        mark = swatch(f'fill="{colour}" fill-opacity=".5" stroke="{colour}" stroke-width="3"')
        empires.append((mark, shortened(scene.owner_name(id_), _LONGEST_LABEL)))
    return [empires, list(_grounds(scene)), list(_things(scene))]


def _grounds(scene: MapScene) -> Iterator[Entry]:
    speaker = scene.speaker
    symbols = sorted({scene.map.terrain[hex_] for hex_ in scene.hexes})
    for name, colour in dict.fromkeys(map(scene.terrain, symbols)):
        yield swatch(f'fill="{escape(colour)}" stroke="#999"'), name.spoken(speaker.language)
    for level in sorted({scene.map.glow[hex_] for hex_ in scene.hexes} - {0}, reverse=True):
        yield swatch(marks.shade(level)) + marks.pips(level), speaker.say("atlas.glow", level=level)


def _things(scene: MapScene) -> Iterator[Entry]:
    say, map_, shown = scene.speaker.say, scene.map, set(scene.hexes)
    sites = [site for hex_, site in scene.sites.items() if hex_ in shown]
    if sites:
        yield marks.city(5, True), say("atlas.capital")
        yield marks.city(3, False), say("atlas.any-city")
    works = {(not s.is_annex, s.building) for s in sites if not s.is_city}
    works |= {(False, b) for _, c in scene.state.cities() if c.at in shown for b in c.inner_annexes}
    for is_structure, id_ in sorted(works):
        yield marks.building(scene.initials[id_], not is_structure), scene.item_name(id_)
    overlays = {
        "deposit": (shown & map_.deposits.keys(), marks.deposit("2F")),
        "waters": (any(map_.owners[h] and map_.is_water(h) for h in shown), marks.WAVE),
        "start": (scene.free_starts, marks.START),
        "claimed": (shown.intersection(scene.claimed), marks.claims([(0, 0)])),
        "captured": (shown.intersection(scene.captured), swatch(marks.CAPTURED) + marks.CAPTURE),
        "battle": (shown.intersection(scene.battles), marks.BATTLE),
        "reach": (scene.reach, f'<path d="M-13 0h26" {marks.REACH}/>'),
    }
    for key, (present, mark) in overlays.items():
        if present:
            yield mark, say(f"atlas.{key}", city=scene.reach_of)
