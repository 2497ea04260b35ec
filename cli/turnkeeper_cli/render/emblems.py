"""The emblem of an empire or a gang: a field in its colour, and a figure on the field."""

from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from turnkeeper_cli.render.html import templates


class Emblem(NamedTuple):
    """A side's emblem. `number` is its place in the order of joining, and picks the figure."""

    game: str
    side: str
    number: int
    colour: str

    @property
    def ink(self) -> str:
        """Black or white, whichever is easier to read on the colour."""
        red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(self.colour[-6:]))
        return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 else "#fff"

    def svg(self, x: float = 0, y: float = 0, size: float = 40) -> Markup:
        """A square picture, which may also stand inside another with its corner at `x`, `y`."""
        values = {"ink": self.ink, "pattern": crc32(self.side.encode()), **self._asdict()}
        return Markup(templates().get_template("emblem.svg").render(values, x=x, y=y, size=size))


def emblems(game: str, colours: Mapping[str, str]) -> dict[str, Emblem]:
    """Returns each side's emblem, from the sides' `colours` in their order of joining."""
    return {side: Emblem(game, side, n, colour) for n, (side, colour) in enumerate(colours.items())}
