"""The picture's symbols, each drawn around the origin. The legend shows the same ones."""

from html import escape

from turnkeeper.core.text import one_line

_LONGEST_LABEL = 24
_DARKNESS = {-1: 0.22, -2: 0.45, -3: 0.66, -4: 0.85}

GAIN = '<path d="M-3.5 0h7M0-3.5v7" stroke="#111" stroke-width="2"/>'
WAVE = '<path d="M-9 0q3-4 6 0t6 0 6 0" fill="none" stroke="#2a6496" stroke-width="1.6"/>'
START = '<circle r="8" fill="#fff" stroke="#111" stroke-width="2"/><circle r="3"/>'
BATTLE = (
    '<circle r="8" fill="#b0261c" stroke="#fff"/>'
    '<path d="M-4-4 4 4M4-4-4 4" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/>'
)
REACH = 'stroke="#111" stroke-width="3" stroke-dasharray="5 4"'


def text(words: str, y: float, size: float, more: str = "") -> str:
    return f'<text y="{y}" font-size="{size}" {more}>{escape(one_line(words))}</text>'


def shade(glow: int) -> str:
    if glow > 0:
        return 'fill="#fff36b" fill-opacity=".6"'
    return f'fill="#241650" fill-opacity="{_DARKNESS[glow]}"'


def deposit(yields: str) -> str:
    shape = '<path d="M0-9 11 0 0 9-11 0z" fill="#ffe58a" stroke="#5c4700"/>'
    return shape + text(yields if len(yields) < 4 else "+", 3.2, 9.5, 'font-weight="bold"')


def building(initial: str, annex: bool) -> str:
    fill, ink = ("#fff", "#111") if annex else ("#333", "#fff")
    shape = f'<rect x="-7" y="-7" width="14" height="14" rx="2" fill="{fill}" stroke="#111"/>'
    return shape + text(initial, 3.8, 11, f'font-weight="bold" fill="{ink}"')


def city(size: int, colour: str, capital: bool) -> str:
    ring = '<circle r="15" fill="#fff" stroke="#111" stroke-width="2"/>' if capital else ""
    disc = f'<circle r="11" fill="#111" stroke="{escape(colour)}" stroke-width="3"/>'
    return ring + disc + text(str(size), 5, 15, 'font-weight="bold" fill="#fff"')


def label(words: str, y: int, size: int) -> str:
    halo = 'stroke="#fff" stroke-width="3.5" stroke-linejoin="round" paint-order="stroke"'
    return text(shortened(words), y, size, f'font-weight="bold" {halo}')


def shortened(words: str) -> str:
    words = one_line(words)
    return words if len(words) <= _LONGEST_LABEL else words[: _LONGEST_LABEL - 1] + "…"
