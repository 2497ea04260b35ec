"""`inbox` on a year's export, timed in turn with the floor: `python -m tests.benchmarks.chats`."""

import compileall
import random
import re
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median

from ruamel.yaml import YAML

from tests.benchmarks.speed import FLOOR, ROUNDS, timed
from tests.inbox.pages import telegram, whatsapp
from tests.support import PROJECT, command_line, run
from tests.underhive.words.scores import CLUB, HERE

MESSAGES, TARGET = 20_000, 5
ENTRIES_EVERY = 4  # of the first set's cases with entries: a busy week for six gangs
END = datetime(2026, 11, 9)


def year():
    """Talk all year round, and in the open week also its entries and questions."""
    rng, yaml = random.Random(1), YAML(typ="safe")
    sets = {path.stem: yaml.load(path) for path in sorted(HERE.glob("regression/*.yaml"))}
    idle = (case for cases in sets.values() for case in cases if case["means"] == "nothing")
    talk = [message for case in idle for message in case["messages"]]
    prose = (PROJECT / "engine/turnkeeper/locales/common/file.yaml").read_text(encoding="utf-8")
    words = re.findall("[а-я]{4,}", prose)
    busy = [case for case in sets["chats-1"] if case["means"] != "nothing"][::ENTRIES_EVERY]
    said = (message for case in busy for message in case["messages"])
    posts = [(m["from"], datetime.fromisoformat(m["at"]), m["text"]) for m in said]
    while len(posts) < MESSAGES:
        sent, message = END - timedelta(minutes=rng.randrange(1, 365 * 1440)), rng.choice(talk)
        # No two are alike, or the reader would have less to do than in a real chat.
        posts.append((message["from"], sent, f"{message['text']} {rng.choice(words)}"))
    return sorted(posts, key=lambda post: post[1])


def main():
    for source in ("cli", "engine", "schemas"):
        compileall.compile_dir(PROJECT / source, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        home, posts = Path(name), year()
        for write in (whatsapp, telegram):
            file, floor, times = home / f"{write.__name__}.txt", [], []
            file.write_text(write(posts), encoding="utf-8")
            found = run(
                "underhive", "inbox", file, "-C", CLUB, "--json", "--dry-run", expect=1
            ).json
            for _ in range(ROUNDS):
                shutil.rmtree(home / "club", ignore_errors=True)
                club = shutil.copytree(CLUB, home / "club")
                floor.append(timed(FLOOR, home)[0])
                times.append(timed(command_line("underhive", "inbox", file), club, 1)[0])
            counts = {key: len(found[key]) for key in ("filed", "refused", "questions")}
            ratio = median(times) / median(floor)
            print(f"{write.__name__}: {median(times):.2f} s, {ratio:.1f} x floor, target {TARGET}")
            print(" ", counts | found["messages"])


if __name__ == "__main__":
    main()
