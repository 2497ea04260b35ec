"""Playing the review screen as a GM would, and counting the keys."""

import asyncio
from contextlib import contextmanager
from pathlib import Path
from time import process_time
from unittest.mock import patch

from turnkeeper_cli.common import review
from turnkeeper_cli.common.review.screen import ReviewApp

HERE = Path(__file__).parent


class Gm:
    """`keys` counts all that was pressed, and `typed` those of them that were text."""

    def __init__(self, pilot):
        self.pilot, self.cards, self.keys, self.typed = pilot, pilot.app.cards, 0, 0
        self.seconds = []

    async def press(self, *keys):
        for key in keys:
            self.keys, start = self.keys + 1, process_time()
            await self.pilot.press(key)
            self.seconds.append(process_time() - start)

    async def write(self, text):
        self.typed += len(text)
        await self.press(*text, "enter")

    async def on(self, words, *keys):
        """Moves to the first row with these words, and presses the keys there."""
        rows = self.cards.card.rows
        place = next(n for n, row in enumerate(rows) if words in row.text + row.reading)
        steps = place - self.cards.rows.cursor
        await self.press(*["down" if steps > 0 else "up"] * abs(steps), *keys)

    async def retype(self, words, text):
        await self.on(words, "r")
        await self.write(text)

    @property
    def lines(self):
        """The screen as it is drawn."""
        return [strip.text for strip in self.pilot.app.screen._compositor.render_strips()]

    @property
    def shown(self):
        return " ".join(" ".join(self.lines).split())

    async def click(self, words, shift=0):
        y = next(n for n, line in enumerate(self.lines) if words in line)
        await self.pilot.click(offset=(self.lines[y].index(words) + shift, y))
        await self.pilot.pause()


@contextmanager
def at_the_screen(play, size=(80, 24)):
    """Commands find a terminal, at which `play` is given a Gm. Gives those of each opening."""
    sittings = []

    async def sit(app):
        async with app.run_test(size=size) as pilot:
            await pilot.pause()
            sittings.append(Gm(pilot))
            await play(sittings[-1])
        return app.return_value

    with (
        patch.object(review, "at_a_terminal", lambda: True),
        patch.object(ReviewApp, "run", lambda app: asyncio.run(sit(app))),
    ):
        yield sittings


def pressing(*keys):
    return at_the_screen(lambda gm: gm.press(*keys))
