"""HTML: a report as one page that needs no other file, and the pieces that the site reuses."""

import re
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
from markupsafe import Markup

from turnkeeper.core.text import harmless, one_line
from turnkeeper_cli.render import blocks as b


@cache
def templates() -> Environment:
    """A game's own are named as `mandate/map.html`."""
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
        "as_line": b.as_line,
        "one_line": one_line,
        "harmless": harmless,
        "linked_once": _linked_once,
        "kind": lambda block: type(block).__name__,
    }
    return environment


def _linked_once(html: Markup) -> Markup:
    """Details name the same things line after line, and their links would be half of a report."""
    seen = set()

    def first_only(link: re.Match[str]) -> str:
        is_new = link["to"] not in seen
        seen.add(link["to"])
        return link[0] if is_new else link["text"]

    return Markup(re.sub('<a href="(?P<to>[^"]*)">(?P<text>[^<]*)</a>', first_only, html))


def static(name: str) -> str:
    """A style sheet or a script."""
    return templates().get_template(name).render()


def render(blocks: Sequence[b.Block], language: str = "en") -> str:
    title = next((block.text for block in blocks if isinstance(block, b.Heading)), "Turnkeeper")
    page = templates().get_template("report.html")
    return page.render(blocks=blocks, language=language, title=title, linked=one_line)
