"""HTML: a report as one page that needs no other file, and the pieces that the site reuses."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)

from turnkeeper.core.text import harmless, one_line
from turnkeeper_cli.render import blocks as b


@cache
def templates() -> Environment:
    """The Jinja environment. A game's own templates have names such as `mandate/map.html`."""
    home = Path(__file__).parent.parent
    games = {path.parent.name: FileSystemLoader(path) for path in home.glob("*/templates")}
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("turnkeeper_cli.render"), PrefixLoader(games)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "filled": b.filled,
        "split": b.split,
        "as_line": b.as_line,
        "one_line": one_line,
        "harmless": harmless,
        "kind": lambda block: type(block).__name__,
    }
    environment.globals["set"] = set
    return environment


def static(name: str, **values: object) -> str:
    """Renders a style sheet or a script."""
    return templates().get_template(name).render(values)


def script_json(data: object) -> str:
    """Compact JSON that is safe inside a script, which a page opened from the disk may load."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def render(blocks: Sequence[b.Block], language: str = "en") -> str:
    title = next((block.text for block in blocks if isinstance(block, b.Heading)), "Turnkeeper")
    page = templates().get_template("report.html")
    return page.render(
        blocks=blocks, language=language, title=title, linked=lambda text, _: one_line(text)
    )
