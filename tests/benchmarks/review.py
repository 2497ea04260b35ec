"""How long the review screen takes over a key: `python -m tests.benchmarks.review`.

A key's time is the processor's, until the app is idle again. The pilot's own waiting is left out.
"""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.chats import year
from tests.cli.review import plays
from tests.cli.review.pilots import HERE, at_the_screen
from tests.inbox.pages import whatsapp
from tests.support import run
from tests.underhive.words.scores import CLUB


async def busy_week(gm):
    """Enter for what is ticked, and N for each line that is not."""
    for _ in range(100):
        await gm.press("n" if gm.cards.row.needs_a_choice else "enter")


def measure(name, campaign, play, *command):
    with tempfile.TemporaryDirectory() as home, at_the_screen(play) as sittings:
        run(*command, "-C", shutil.copytree(campaign, Path(home, "game")), expect=None)
    (gm,) = sittings
    times, slow = sorted(gm.seconds), sum(took > 0.1 for took in gm.seconds)
    print(
        f"{name}: {gm.keys} keys, {gm.typed} of them text; median {median(times):.3f} s,", end=" "
    )
    print(f"slowest {times[-1]:.2f} s, {slow} over the target of 0.1 s")


def main():
    for turn in (2, 4):
        thread, play = HERE / f"threads/turn-{turn}", getattr(plays, f"turn_{turn}")
        measure(
            thread.name,
            thread / "campaign",
            play,
            "mandate",
            "orders",
            "import",
            thread / "thread.txt",
        )
    measure("a week", CLUB, plays.week, "underhive", "inbox", HERE / "week.txt")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "year.txt").write_text(whatsapp(year()), encoding="utf-8")
        measure(
            "a week of 426 messages", CLUB, busy_week, "underhive", "inbox", Path(home, "year.txt")
        )


if __name__ == "__main__":
    main()
