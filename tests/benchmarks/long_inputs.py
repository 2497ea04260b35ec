"""Whether reading takes no more than its length: `python -m tests.benchmarks.long_inputs`."""

import shutil
import tempfile
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

from tests.inbox.pages import whatsapp
from tests.mandate.words.scores import HERE
from tests.support import run
from tests.underhive.words.scores import CLUB

MONDAY = datetime(2026, 11, 2, 13)
ROUND = (
    ("Дима", "заявка на переправу"),
    ("Катя", "закупилась: кредиты {n}"),
    ("Дима", "отзываю заявку на переправу"),
    ("Лёха", "на куполе {dice} куба"),
    ("Оля", "игра {game}, ничья с Катей без ставки. 810/910/{n}/5"),
)


def chat(entries):
    posts = (
        (
            who,
            MONDAY + timedelta(minutes=11 * n),
            text.format(n=n, dice=n % 3 + 2, game=n // 5 % 9 + 1),
        )
        for n, (who, text) in enumerate(islice(cycle(ROUND), entries))
    )
    return whatsapp(list(posts))


def seconds(campaign, *args, text):
    with tempfile.TemporaryDirectory() as home:
        root = shutil.copytree(campaign, Path(home, "campaign"))
        start = perf_counter()
        run(*args, "-", "-C", root, stdin=text.encode(), expect=None)
        return perf_counter() - start


def main():
    seconds(CLUB, "underhive", "inbox", text=chat(5))  # the dictionary loads once
    for count in (200, 600):
        print(f"{count} entries: {seconds(CLUB, 'underhive', 'inbox', text=chat(count)):.1f} s")
    for count in (150, 450, 1999):
        post = "\n".join(["Дружина в патруль"] * count)
        took = seconds(
            HERE / "world", "mandate", "orders", "import", "--empire", "north", text=post
        )
        print(f"a post of {count} squads: {took:.1f} s")


if __name__ == "__main__":
    main()
