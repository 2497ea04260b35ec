"""Whether reading takes no more than its length: `python -m tests.benchmarks.long_inputs`."""

import shutil
import tempfile
from datetime import datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from time import process_time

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
DOUBTFUL = (
    ("Серёга", "закупился, кредиты {n}"),
    ("Катя", "может, вызову Диму на шахту за {n} кредитов"),
    ("Оля", "игра {game}, сыграли с Лёхой, рейт {n}"),
)


def chat(messages, count):
    posts = (
        (
            who,
            MONDAY + timedelta(minutes=11 * n),
            text.format(n=n, dice=n % 3 + 2, game=n // 5 % 9 + 1),
        )
        for n, (who, text) in enumerate(islice(cycle(messages), count))
    )
    return whatsapp(list(posts))


def seconds(campaign, *args, text):
    with tempfile.TemporaryDirectory() as home:
        root = shutil.copytree(campaign, Path(home, "campaign"))
        start = process_time()
        run(*args, "-", "-C", root, stdin=text.encode(), expect=None)
        return process_time() - start


def entries(count):
    return seconds(CLUB, "underhive", "inbox", text=chat(ROUND, count))


def cards(count):
    return seconds(CLUB, "underhive", "inbox", text=chat(DOUBTFUL, count))


def posts(count):
    thread = (f"player-{n % 2 + 1}:\nДружина {n} в патруль\n" for n in range(count))
    return seconds(HERE / "world", "mandate", "orders", "import", text="\n".join(thread))


def lines(count):
    post = "\n".join(["Дружина в патруль"] * count)
    return seconds(HERE / "world", "mandate", "orders", "import", "--empire", "north", text=post)


def main():
    """A run with one item stands for the start-up."""
    for work, count in ((entries, 60), (cards, 60), (posts, 30), (lines, 190)):
        work(count)  # the dictionary loads once
        rounds = [[work(size) for size in (1, count, count * 10)] for _ in range(5)]
        start, few, many = map(median, zip(*rounds, strict=True))
        ratio = (many - start) / (few - start)
        times = f"{few:.2f} and {many:.2f} s"
        print(f"{count} and {count * 10} {work.__name__}: {times}, {ratio:.1f} x; target 12")


if __name__ == "__main__":
    main()
