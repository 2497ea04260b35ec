"""200 Underhive seasons of 30 weeks, with reports late, twice and out of order: `make games`.

Each player's own books are compared with the tool's after every upkeep, so any fault stops the run.
A few seasons are kept in files, with `verify`, `undo` and `redo`, and some of those come as chat.
Each seed also gives a short season that is entered on time and then late, and must end the same.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.underhive.seasons.delays import compared_season
from tests.underhive.seasons.offices import FromChat, InFiles, InMemory
from tests.underhive.seasons.season import checked_season

SAMPLED = {1: FromChat, 2: InFiles}  # of every 40 seasons


def season(seed):
    office = SAMPLED.get(seed % 40, InMemory)
    return checked_season(seed, office) + compared_season(seed) + Counter([office.__name__])


def main(seasons=200):
    with ProcessPoolExecutor() as pool:
        tally = sum(pool.map(season, range(seasons)), Counter())
    print(f"{seasons} seasons, {tally['weeks']} weeks, {tally['battle']} battles, no fault")
    print(f"{tally['late battles']} battles counted in a later week")
    print(
        f"{tally['sent twice']} reports came twice, and {tally['postponed']} entries a week early"
    )
    print(f"{tally['accepted'] + tally['struck']} battles were left to the arbitrator")
    print(
        f"{tally['InFiles'] + tally['FromChat']} seasons in files:"
        f" {tally['undone']} weeks undone, {tally['redone']} redone"
    )
    print(
        f"{tally['FromChat']} of them from chat: {tally['messages read']} messages read,"
        f" {tally['messages typed']} left to be typed"
    )
    print(
        f"{tally['late']} entries came after their week had closed: {tally['same']} seasons ended"
        f" as on time, {tally['asked']} with a question, {tally['other finds']} with other finds"
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
