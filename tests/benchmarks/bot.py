"""How long the bot takes to reply on the samples: `python -m tests.benchmarks.bot`.

The time is the processor's, from an update's arrival at the stand-in server to the bot's first
message there, or to its picture. Each run plays a fresh copy; the first also loads the program.
"""

import tempfile
from datetime import datetime
from pathlib import Path
from statistics import median
from time import process_time
from unittest.mock import patch

from tests.bot.chats import ANNA, BORIS, GM, GROUP, chat_of
from tests.support import unpack_samples

RUNS = 4


def mandate(chat):
    (chat.root / "turns/005/orders/aurelia.yaml").unlink()
    chat.seat({ANNA: "aurelia"})
    yield "certain orders", lambda: chat.say(ANNA, "Research P3\nResearch T4\nBuild Library at D13")
    card = (yield "a card", lambda: chat.say(ANNA, "Build a temple")).card
    yield "a button", lambda: chat.press(ANNA, card, "1.")
    for command in ("/orders", "/me", "/rule library", "/why", "/map"):
        yield command, lambda command=command: chat.say(ANNA, command)


def underhive(chat):
    chat.seat({ANNA: "кувалды", BORIS: "ловчие"})
    yield "a battle", lambda: chat.say(ANNA, "Победа над Ловчими без ставки", GROUP)
    card = (yield "a card", lambda: chat.say(BORIS, "может на неразвед", GROUP)).card
    yield "a button", lambda: chat.press(BORIS, card, "1.")
    for command in ("/table Гадюки", "/me", "/rule smoke", "/why", "/board"):
        yield command, lambda command=command: chat.say(ANNA, command)


def with_closing(play, chat):
    yield from play(chat)
    preview = (yield "/close", lambda: chat.say(GM, "/close"))[-1]
    yield "closing", lambda: chat.press(GM, preview, "Close")


def timed(chat, steps):
    """Each step's name, with the seconds to its first message and to its last."""
    deliver, times, sent = chat.server._deliver, [], None

    def noted(*args, **content):
        times.append(process_time())
        return deliver(*args, **content)

    with patch.object(chat.server, "_deliver", noted):
        while step := _next(steps, sent):
            times[:] = [process_time()]
            sent = step[1]()
            yield step[0], times[1] - times[0], times[-1] - times[0]


def _next(steps, sent):
    try:
        return steps.send(sent)
    except StopIteration:
        return None


def main():
    for play, sample in ((mandate, "dow"), (underhive, "underhive")):
        runs = []
        for _ in range(RUNS):
            with tempfile.TemporaryDirectory() as home:
                root = next(unpack_samples(Path(home)).rglob(f"{sample}/campaign.yaml")).parent
                with chat_of(play.__name__, root, datetime(2026, 12, 23, 15)) as chat:
                    runs.append(list(timed(chat, with_closing(play, chat))))
        for cold, *warm in zip(*runs, strict=True):
            first, last = (median(step[n] for step in warm) for n in (1, 2))
            print(f"{play.__name__} {cold[0]}: {first:.2f} s, all sent in {last:.2f} s;", end=" ")
            print(f"{cold[1]:.2f} s the first time. The target is 0.5 s")


if __name__ == "__main__":
    main()
