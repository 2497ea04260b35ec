"""A message's lines as they were typed, each with its role and without its bullet."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from turnkeeper.inbox.markup import Passage, Role

_MARKER = re.compile(
    r"\(\d{1,3}/\d{1,3}\)$"  # the number of a long post's part
    r"|(?:(?:\d{1,2}(?:\.\d)*[.)](?!\d)|[IVX]{1,4}[.)]|[^\W\d_]\)|\(\d{1,2}\)|#\d{1,2}\b"
    # In a chat, a star with no space after it corrects the message above.
    r"|\d\ufe0f?\u20e3|[-–—−+](?!\d)|\*(?!\w)|[•·▪●◦‣►▶→✓✔✅🔹🔸])\ufe0f?\s*){1,3}"
)
_OWN = (Role.SAID, Role.DOUBTFUL)


class Row(NamedTuple):
    """A line, or the part of one that has one role. `line` is in the source, or 0."""

    line: int
    text: str
    role: Role = Role.SAID

    @property
    def marker(self) -> str:
        found = _MARKER.match(self.text.lstrip())
        return found[0] if found else ""

    @property
    def body(self) -> str:
        """The text without its bullet, or a heading's hashes."""
        return self.text.strip()[len(self.marker) :].lstrip("# ").replace("\t", " ")

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @property
    def is_comment(self) -> bool:
        return self.text.lstrip().startswith("# ") or self.text.strip() == "#"

    @property
    def is_foreign(self) -> bool:
        """Whether it is quoted, struck out, a signature or a comment."""
        return bool(self.text.strip()) and (self.is_comment or self.role not in _OWN)

    @property
    def counts(self) -> bool:
        """Whether it is its author's own words."""
        return self.role is Role.SAID and bool(self.body) and not self.is_comment


def rows_of(passages: Iterable[Passage], first_line: int) -> list[Row]:
    return [Row(first_line and first_line + p.line, p.text, p.role) for p in passages]
