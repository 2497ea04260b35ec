"""`make games`: long games of Mandate by bots, with invented technologies and events in force.

Every invariant is checked each turn. One game in 50 goes by post: through printed words, files,
`verify`, `undo` and `redo`. The arguments `1 --first N` play game N again.
"""

import os
import sys
import time
import traceback
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.mandate.bots.long_games import by_post, in_memory

BY_POST = 50
# What a run of some length must have seen, or it has tested less than it seems to.
WANTED = ("epoch-opens", "deed", "table", "upkeep", "saved", "new-miracle", "stormed", "peace")
WANTED += ("school", "market", "fort", "colossus", "esper", "musket", "zeal")
WANTED += ("bribe", "barter", "mystics", "sage", "wedge", "pact", "pact-ended", "aimed")


def played(game):
    """A failure is told and counted, so that one run shows them all."""
    way, started = "posted" if game % BY_POST == BY_POST - 1 else "plain", time.process_time()
    try:
        with TemporaryDirectory() as scratch:
            tally = by_post(game, Path(scratch, "game")) if way == "posted" else in_memory(game)
    except Exception:
        print(f"Game {game} failed:\n{traceback.format_exc()}", file=sys.stderr, flush=True)
        return Counter(failures=1)
    return tally + Counter({way: 1, f"{way} seconds": time.process_time() - started})


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=500)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        tally = sum(pool.map(played, range(asked.first, asked.first + asked.games)), Counter())
    print(f"{asked.games} games, {tally['failures']} failed; {tally['epoch']} reached Epoch 2")
    print(f"{tally['turns']} turns, {tally['orders']} orders, {tally['event']} events")
    print(f"{tally['withdrawn']} more orders were withdrawn by the bots' own check")
    for way, where in (("plain", "in memory"), ("posted", "by post")):
        if tally[way]:
            each = tally[f"{way} seconds"] / tally[way]
            print(f"{tally[way]} {where}, {each:.1f} s of processor time each")
    unseen = [key for key in WANTED if not tally[key]] if asked.games >= BY_POST else []
    if unseen:
        print(f"Never seen: {', '.join(unseen)}")
    return 1 if tally["failures"] or unseen else 0


if __name__ == "__main__":
    sys.exit(main())
