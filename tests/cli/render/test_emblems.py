from xml.etree import ElementTree

import pytest

from turnkeeper_cli.render.emblems import Emblem, emblems
from turnkeeper_cli.render.palette import COLOURS, colour


def luminance(code):
    """As WCAG 2 defines it."""
    parts = [byte / 255 for byte in bytes.fromhex(code[1:] * (2 if len(code) == 4 else 1))]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("code", [*COLOURS, "#000000", "#ffffff", "#808080"])
def test_the_ink_can_be_read_on_the_colour(code):
    dark, light = sorted(map(luminance, (code, Emblem("mandate", "a", 0, code).ink)))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


@pytest.mark.parametrize("game", ["mandate", "underhive"])
def test_forty_sides_each_differ_in_colour_or_figure(game):
    looks = set()
    for emblem in emblems(game, {f"side-{n}": colour(n) for n in range(40)}).values():
        field, _, figure = ElementTree.fromstring(emblem.svg())
        looks.add((field.get("fill"), figure.get("d")))
    assert len(looks) == 40
