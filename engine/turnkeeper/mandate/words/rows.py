"""A post's lines, and what became of each."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from turnkeeper.core.problems import Problem
from turnkeeper.inbox.markup import Passage, Role
from turnkeeper.mandate.words.wording import Edict, Unclear

_MARKER = re.compile(
    r"(?:(?:\d{1,2}(?:\.\d{1,2})*[.)](?!\d)|[IVX]{1,4}[.)]|[^\W\d_]\)|\(\d{1,2}\)|#\d{1,2}\b|\d\ufe0f?\u20e3"
    r"|[-–—−+](?!\d)|[*•·▪●◦‣►▶→✓✔✅🔹🔸])\ufe0f?\s*){1,3}"
)


class PostRow(NamedTuple):
    """A line, or a part with one role. `line` is in the source, or 0. The GM may call it `talk`."""

    line: int
    text: str
    role: Role = Role.SAID
    talk: bool = False

    @property
    def marker(self) -> str:
        found = _MARKER.match(self.text.lstrip())
        return found[0] if found else ""

    @property
    def body(self) -> str:
        """Without its bullet, or a heading's hashes."""
        return self.text.strip()[len(self.marker) :].lstrip("# ").replace("\t", " ")

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @property
    def is_comment(self) -> bool:
        return self.text.lstrip().startswith("# ") or self.text.strip() == "#"

    @property
    def counts(self) -> bool:
        return self.role is Role.SAID and bool(self.body) and not (self.talk or self.is_comment)


def rows_of(passages: Iterable[Passage], first_line: int) -> list[PostRow]:
    return [PostRow(first_line and first_line + p.line, p.text, p.role) for p in passages]


class Fate(StrEnum):
    UNDERSTOOD = "understood"
    QUESTION = "question"
    TALK = "talk"
    HEADING = "heading"
    FOREIGN = "foreign"  # quoted, struck out, a signature or a comment


@dataclass(eq=False)
class Finding:
    """What some rows, by their places in the post, came to. With any doubt, it orders nothing.

    `withdrawn` are the earlier orders that it takes back. `about` names the order that a doubt is
    about, so that a later post which gives that order settles it. Its `cues` say that it is one
    `more`, or `corrects` an earlier post.
    """

    places: list[int]
    rows: list[PostRow]
    edicts: list[Edict] = field(default_factory=list)
    doubts: list[Unclear] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    withdrawn: list[Edict] = field(default_factory=list)
    about: set[tuple[str, str]] = field(default_factory=set)
    cues: set[str] = field(default_factory=set)
    otherwise: Fate = Fate.TALK

    @property
    def fate(self) -> Fate:
        if self.doubts or self.problems:
            return Fate.QUESTION
        return Fate.UNDERSTOOD if self.edicts or self.withdrawn else self.otherwise

    @property
    def text(self) -> str:
        return " / ".join(row.body or row.text.strip() for row in self.rows)
