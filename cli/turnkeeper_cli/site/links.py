"""Names, hexes and rule numbers in a page's text, made into links."""

import re
from collections.abc import Mapping

from markupsafe import Markup, escape

from turnkeeper.core.text import one_line


class Links:
    """Links each of `names` to its address. Of two names that start alike, the longer wins."""

    code = "(?!)"  # a pattern for other texts that a subclass has addresses for

    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = {one_line(name): to for name, to in names.items() if len(name) > 1}
        patterns = [*map(re.escape, sorted(self.names, key=len, reverse=True)), self.code]
        self._regex = re.compile(rf"(?<![\w/.-])(?:{'|'.join(patterns)})(?![\w/])")

    def address(self, name: str, page: str) -> str:
        """Where the name leads from this page. An empty address is no link."""
        return self.names[name]

    def marked(self, text: str, page: str, linked: set[str] | None = None) -> Markup:
        """Returns the text as HTML. It links to an address once, and never to its own `page`.

        The texts of one fold share a `linked` set, as they name the same things line after line.
        """
        text, html, done = one_line(text), "", 0
        linked = set() if linked is None else linked
        for found in self._regex.finditer(text):
            to = self.address(found[0], page)
            if to not in linked and to not in ("", f"{page}.html"):
                linked.add(to)
                before = escape(text[done : found.start()])
                html += f'{before}<a href="{escape(to)}">{escape(found[0])}</a>'
                done = found.end()
        return Markup(f"{html}{escape(text[done:])}")
