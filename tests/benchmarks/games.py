"""200 seven-empire games by bots, to the end of Epoch 1 or turn 25: `make games`.

The engine vets every order and checks its invariants each turn, so any fault stops the run.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.mandate.bots.worlds import checked_game, never_used


def main(games=200):
    with ProcessPoolExecutor() as pool:
        tally = sum(pool.map(checked_game, range(games)), Counter())
    print(f"{games} games, {tally['turns']} turns, {tally['orders']} orders, none illegal")
    print(f"{tally['epochs']} games reached Epoch 2")
    print(f"{tally['withdrawn']} orders were withdrawn by the bots' own check")
    assert not never_used(tally), never_used(tally)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
