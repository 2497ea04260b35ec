"""SVG as PNG, in the same font on every system."""

import math
from importlib.util import find_spec
from pathlib import Path

from turnkeeper.core.problems import refusal

_MOST_PIXELS = 18_000_000  # the renderer needs about 7 bytes for each


def png(svg: str, width: float, height: float, *, failure: str) -> bytes:
    """Draws the SVG. Where the renderer does not load, refuses with the code `failure`."""
    package = find_spec("font_source_sans_pro")
    fonts = Path((package and package.origin) or "").parent / "files"
    try:
        from resvg_py import svg_to_bytes

        return svg_to_bytes(
            svg,
            skip_system_fonts=True,
            font_files=[str(fonts / f"SourceSansPro-{face}.ttf") for face in ("Regular", "Bold")],
            font_family="Source Sans Pro",
            zoom=min(math.sqrt(_MOST_PIXELS / (width * height)), 1 if width > 1400 else 2),
        )
    except (ImportError, OSError) as error:
        raise refusal(failure, reason=str(error)) from None
