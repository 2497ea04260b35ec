"""The picture's legend: only what the picture shows."""

from collections.abc import Iterable, Iterator
from html import escape

from turnkeeper_cli.mandate.views.maps import marks
from turnkeeper_cli.mandate.views.maps.scene import MapScene

_ROW, _EDGE, _LETTER = 32, 32, 8.2
Entry = tuple[str, str]


def legend(groups: Iterable[list[Entry]], width: int) -> tuple[str, int]:
    """Its SVG and its height. Each group of entries starts a row."""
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


def legend_entries(scene: MapScene) -> Iterator[list[Entry]]:
    """In groups: the empires, the ground, and what stands on it."""
    say, map_, shown = scene.speaker.say, scene.map, set(scene.hexes)
    yield [
        (
            swatch(f'fill="{c}" fill-opacity=".5" stroke="{c}" stroke-width="3"'),
            marks.shortened(scene.owner_name(id_)),
        )
        for id_ in scene.owners
        for c in [escape(scene.colours[id_])]
    ]
    grounds = dict.fromkeys(scene.terrain(s) for s in sorted({map_.terrain[h] for h in shown}))
    yield [
        *(
            (swatch(f'fill="{escape(colour)}" stroke="#999"'), name.spoken(scene.speaker.language))
            for name, colour in grounds
        ),
        *(
            (swatch(marks.shade(level)) + marks.pips(level), say("atlas.glow", level=level))
            for level in sorted({map_.glow[hex_] for hex_ in shown} - {0}, reverse=True)
        ),
    ]
    sites = [site for hex_, site in scene.sites.items() if hex_ in shown]
    works = {(not s.is_annex, s.building) for s in sites if not s.is_city}
    works |= {(False, b) for _, c in scene.state.cities() if c.at in shown for b in c.inner_annexes}
    wanted = [
        (sites, marks.city(5, True), say("atlas.capital")),
        (sites, marks.city(3, False), say("atlas.any-city")),
        *(
            (works, marks.building(scene.initials[b], not lone), scene.item_name(b))
            for lone, b in sorted(works)
        ),
        (shown & map_.deposits.keys(), marks.deposit("2F"), say("atlas.deposit")),
        (any(map_.owners[h] and map_.is_water(h) for h in shown), marks.WAVE, say("atlas.waters")),
        (scene.free_starts, marks.START, say("atlas.start")),
        (shown.intersection(scene.claimed), marks.claims([(0, 0)]), say("atlas.claimed")),
        (
            shown.intersection(scene.captured),
            swatch(marks.CAPTURED) + marks.CAPTURE,
            say("atlas.captured"),
        ),
        (shown.intersection(scene.battles), marks.BATTLE, say("atlas.battle")),
        (
            scene.reach,
            f'<path d="M-13 0h26" {marks.REACH}/>',
            say("atlas.reach", city=scene.reach_of),
        ),
    ]
    yield [(mark, words) for present, mark, words in wanted if present]
