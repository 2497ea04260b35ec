"""Blocks as Telegram's HTML, and a session that keeps what a command shows and writes."""

import html
from collections.abc import Iterable, Sequence
from typing import Any

from turnkeeper.core.phones import without_phones
from turnkeeper.core.problems import Problem, advice, headline
from turnkeeper.core.text import one_line, without_mentions
from turnkeeper.operations import Changes
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render import Format
from turnkeeper_cli.render.blocks import Block, Paragraph
from turnkeeper_cli.render.parts import parts
from turnkeeper_cli.render.places import Place

# No text keeps its control characters, so these stand for the tags until all else is escaped.
_TAGS = str.maketrans({"\1": "<b>", "\2": "</b>", "\3": "<pre>", "\4": "</pre>"})
PLACE = Place(4096, lambda text: without_mentions(one_line(text)), heading="\1{}\2", code="\3{}\4")


def as_html(part: str) -> str:
    return html.escape(part, quote=False).translate(_TAGS)


def paragraphs(text: str) -> list[Block]:
    return [Paragraph(line) for line in text.splitlines()]


def parts_of(blocks: Sequence[Block]) -> list[str]:
    return parts(PLACE, without_phones(blocks))


class BotSession(Session):
    """Keeps what a command has `shown` and its `changes`, for the bot to send and to save."""

    shown: Sequence[Block] = ()
    changes: Changes | None = None
    on_screen = False

    def show(self, blocks: Sequence[Block], format_: Format = Format.terminal) -> None:
        self.shown = [*self.shown, *blocks]

    def note(self, key: str, /, **facts: Any) -> None:
        """Keeps the GM's chores as warnings. Other notes are about files, and are dropped."""
        if key.endswith(".as-is"):
            self.folder.problems.warn(key, **facts)

    def tell(self, problems: Iterable[Problem]) -> None:
        self.folder.problems.extend(problems)

    def write(self, changes: Changes) -> None:
        self.changes = None if self.dry_run else changes

    def problem_blocks(self, problems: Iterable[Problem]) -> list[Block]:
        """Words problems for the GM alone, as they may quote orders. Leaves out open cards."""
        speaker = self.speaker
        lines = (
            "\n".join([headline(one, speaker, one.where.file), *advice(one, speaker)])
            for one in self._located(p for p in problems if p.code != "intake.left")
        )
        return paragraphs("\n".join(dict.fromkeys(lines)))
