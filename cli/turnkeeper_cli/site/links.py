"""Names, hexes and rule numbers in a page's text, made into links."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup, escape

from turnkeeper.core.text import one_line


class Pattern(NamedTuple):
    """`address` takes the text that matched, and gives where it leads, or "" for nowhere."""

    regex: str
    address: Callable[[str], str]


class Links:
    """`names` gives the address for each name. The longest wins, and a name wins over a pattern."""

    def __init__(self, names: Mapping[str, str], patterns: Sequence[Pattern] = ()) -> None:
        self._names = {one_line(name): to for name, to in names.items() if len(name) > 1}
        self._patterns = patterns

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or "(?!)"
        others = "".join(f"|(?P<p{n}>{p.regex})" for n, p in enumerate(self._patterns))
        return re.compile(rf"(?<![\w/.-])(?:(?P<name>{names}){others})(?![\w/])")

    def marked(self, text: str, page: str = "", linked: set[str] | None = None) -> Markup:
        """The text as HTML. A place is linked once, and the top of its own `page` never.

        The texts of one fold share a `linked` set, as they name the same things line after line.
        """
        text, parts, done = one_line(text), [], 0
        linked = set() if linked is None else linked
        linked |= {"", f"{page}.html"}
        for found in self._regex.finditer(text):
            group = found.lastgroup or "name"
            to = (
                self._names[found[0]]
                if group == "name"
                else self._patterns[int(group[1:])].address(found[0])
            )
            if to not in linked:
                linked.add(to)
                link = Markup('<a href="{}">{}</a>').format(self.address(to, page), found[0])
                parts += [escape(text[done : found.start()]), link]
                done = found.end()
        return Markup("").join([*parts, escape(text[done:])])

    def address(self, to: str, page: str) -> str:
        """Where a link leads from this page."""
        return to


NO_LINKS = Links({})
