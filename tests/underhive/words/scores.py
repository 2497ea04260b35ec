"""Scoring the reader on sets of chats: `python -m tests.underhive.words.scores FILE...`."""

import sys
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML

from turnkeeper import underhive
from turnkeeper.core.problems import Where
from turnkeeper.underhive.entries import read_entry
from turnkeeper.underhive.phases.entries import apply_entries
from turnkeeper.underhive.words.conversation import TABLES, Conversation, waiting
from turnkeeper.underhive.words.phrasebook import Phrasebook
from turnkeeper.underhive.words.proposals import Remark
from turnkeeper.underhive.words.senders import Senders

HERE = Path(__file__).parent
CLUB = HERE / "club"


class Judged(NamedTuple):
    """`verdict` is `exact`, `asked` (safe, but not what the label says) or `misread`."""

    case: dict
    verdict: str
    entries: list
    questions: list


@cache
def club():
    campaign = underhive.load(CLUB)
    return campaign, Phrasebook(campaign.state, TABLES)


def foresee(entries):
    campaign, _ = club()
    read = [read_entry(entry, Where(str(n)), None) for n, entry in enumerate(entries)]
    return apply_entries(campaign.state, read, campaign.start.opening).state


def read_chat(messages):
    """The entries that would be put to the rules, and the questions."""
    remarks = [
        Remark(f"{n:012}", m["from"], datetime.fromisoformat(str(m["at"])), str(m["text"]))
        for n, m in enumerate(messages)
    ]
    campaign, phrasebook = club()
    senders = Senders(phrasebook, campaign.state, (remark.author for remark in remarks))
    chat = Conversation(senders, foresee, [])
    chat.read(remarks)
    held = waiting(chat.proposals, chat.queries)
    clear = [p.entry for p in chat.proposals if p.entry and not held.intersection(p.remarks)]
    return clear, chat.queries


def plain(entry):
    """Only a battle's date is labelled, and no list's order means anything."""

    def sorted_(value):
        if isinstance(value, dict):
            return {key: sorted_(value[key]) for key in sorted(value)}
        if isinstance(value, list):
            return sorted(map(sorted_, value), key=str)
        return str(value) if isinstance(value, date) else value

    unlabelled = ("time",) if "battle" in entry else ("time", "date")
    return sorted_({key: value for key, value in entry.items() if key not in unlabelled})


def is_within(part, whole):
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(key in whole and is_within(value, whole[key]) for key, value in part.items())
    return part == whole


def judge(case):
    """A misread is an entry that was not meant, or one that is missed with no question."""
    entries, queries = read_chat(case["messages"])
    entries, means = sorted(map(plain, entries), key=str), case["means"]
    meant = [] if means in ("nothing", "ask") else sorted(map(plain, means), key=str)
    if entries == meant and bool(queries) == (means == "ask"):
        verdict = "exact"
    elif queries and all(any(is_within(entry, one) for one in meant) for entry in entries):
        verdict = "asked"
    else:
        verdict = "misread"
    return Judged(case, verdict, entries, [(*query.point, query.options) for query in queries])


def judged(path):
    return [judge(case) for case in YAML(typ="safe").load(Path(path).read_text(encoding="utf-8"))]


def kind_of(case):
    return case["means"] if isinstance(case["means"], str) else "entries"


def main(paths):
    for path in paths:
        results = judged(path)
        for one in (one for one in results if one.verdict != "exact"):
            print(
                one.verdict.upper(),
                *(f"{m['from']}: {m['text']}" for m in one.case["messages"]),
                sep="\n   ",
            )
            print("   ?", one.questions)
            if one.verdict == "misread":
                print("   got ", one.entries, "\n   want", one.case["means"])
        for kind in ("entries", "nothing", "ask"):
            verdicts = [one.verdict for one in results if kind_of(one.case) == kind]
            counts = (f"{verdicts.count(word)} {word}" for word in ("exact", "asked", "misread"))
            print(f"{Path(path).name}: {len(verdicts)} {kind}:", ", ".join(counts))


if __name__ == "__main__":
    main(sys.argv[1:])
