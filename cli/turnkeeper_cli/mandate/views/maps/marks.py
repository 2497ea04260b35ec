"""The picture's symbols, each drawn around the origin. The legend shows the same ones."""

import math
from collections.abc import Iterable
from html import escape
from itertools import pairwise

from turnkeeper.core.text import one_line

_DARKNESS = {-1: 0.2, -2: 0.4, -3: 0.6, -4: 0.8}

CHANGE_LINE = 15  # below a hex's middle, for the mark of a claim or a capture
CAPTURE = '<path d="M-4 7V-6L7-2-4 2" fill="#d21f12" stroke="#111" stroke-width="1.3"/>'
CAPTURED = 'fill="none" stroke="#d21f12" stroke-width="3" stroke-linejoin="round"'
WAVE = '<path d="M-9 0q3-4 6 0t6 0 6 0" fill="none" stroke="#2a6496" stroke-width="1.6"/>'
START = '<circle r="8" fill="#fff" stroke="#111" stroke-width="2"/><circle r="3"/>'
BATTLE = (
    '<circle r="7.5" fill="#b0261c" stroke="#fff"/>'
    '<path d="M-3.5-3.5l7 7m0-7-7 7" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/>'
)
REACH = 'fill="none" stroke="#111" stroke-width="3" stroke-dasharray="5 4"'
# What is only ordered so far.
NEW = '<circle r="15" fill="#fff" stroke="#c4006b" stroke-width="3.5"/>'
MIRACLE = (
    '<path d="M0-12 3.5-4 12-3.5 5.5 2 7.5 10.5 0 6-7.5 10.5-5.5 2-12-3.5-3.5-4z" fill="#7a1fd1"'
    ' stroke="#fff" stroke-width="1.5"/>'
)
ORDERED = {
    "claim": 'fill="#fff" fill-opacity=".3" stroke="#c4006b" stroke-width="3"',
    "raid": 'fill="#e01400" fill-opacity=".35" stroke="#b00000" stroke-width="3"',
    "brighten": 'fill="#fff36b" fill-opacity=".6" stroke="#8a6d00" stroke-width="3"',
}


def text(words: str, y: float, size: float, more: str = "") -> str:
    return f'<text y="{y}" font-size="{size}" {more}>{escape(one_line(words))}</text>'


def repeated(mark: str, id_: str, places: list[tuple[int, int]]) -> str:
    """Draws one mark at many places, as a path's markers: a sixth of the bytes of `<use>`."""
    steps = (f"{x - left} {y - top}" for (left, top), (x, y) in pairwise([(0, 0), *places]))
    corners = " ".join(f'marker-{corner}="url(#{id_})"' for corner in ("start", "mid"))
    return (
        f'<marker id="{id_}" markerUnits="userSpaceOnUse" overflow="visible">{mark}</marker>'
        f'<path d="m{" ".join(steps)} 1 0" fill="none" {corners}/>'
    )


def claims(places: Iterable[tuple[int, int]]) -> str:
    """Draws a cross at each place, all in one path."""
    crosses = "".join(f"M{x - 4} {y}h8m-4-4v8" for x, y in places)
    return f'<path d="{crosses}" stroke="#111" stroke-width="2"/>' if crosses else ""


def shade(glow: int) -> str:
    if glow > 0:
        return 'fill="#fff36b" fill-opacity=".6"'
    return f'fill="#241650" fill-opacity="{_DARKNESS[glow]}"'


def pips(glow: int) -> str:
    """A dot for each step of darkness, as a shade cannot be judged under an empire's colour."""
    if glow > 0:
        return '<path d="M0-6 2-2 5 0 2 2 0 6-2 2-5 0-2-2z" fill="#ffd400" stroke="#5c4700"/>'
    ink = "#241650" if glow > -3 else "#fff"
    dots = (f'<circle cy="{5.5 * n + 2.75 * (glow + 1):g}" r="2.2"/>' for n in range(-glow))
    return f'<g fill="{ink}">{"".join(dots)}</g>'


def deposit(yields: str) -> str:
    shape = '<path d="M0-9 11 0 0 9-11 0z" fill="#ffe58a" stroke="#5c4700"/>'
    return shape + text(yields if len(yields) < 4 else "+", 3.2, 9.5, 'font-weight="bold"')


def building(initial: str, annex: bool) -> str:
    fill, ink = ("#fff", "#111") if annex else ("#333", "#fff")
    shape = f'<rect x="-7" y="-7" width="14" height="14" rx="2" fill="{fill}" stroke="#111"/>'
    return shape + text(initial, 3.8, 11, f'font-weight="bold" fill="{ink}"')


def city(size: int, capital: bool) -> str:
    shape = '<circle r="10" fill="#111" stroke="#fff" stroke-width="1.5"/>'
    if capital:
        shape = '<path d="M-11 9V-10l5 4 6-5 6 5 5-4V9z" fill="#111" stroke="#ffd400"/>'
    return shape + text(str(size), 6 if capital else 5, 15, 'font-weight="bold" fill="#fff"')


def moved(mark: str, x: int, y: int) -> str:
    return f'<g transform="translate({x} {y})">{mark}</g>'


def small(mark: str) -> str:
    return f'<g transform="scale(.8)">{mark}</g>'


def arrow(start: tuple[int, int], end: tuple[int, int]) -> str:
    """Draws an arrow that stops short of the marks at both its ends."""
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    path = f"M14 0H{math.dist(start, end) - 13:.0f}m-10-6 10 6-10 6"
    line = f'<path d="{path}" transform="rotate({angle:.1f})" fill="none" stroke="#c4006b"'
    return moved(f'{line} stroke-width="2.5"/>', *start)


HALO = (
    'font-weight="bold" stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke"'
)
