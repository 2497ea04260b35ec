"""Scoring the reader on sets of chats: `python -m tests.underhive.words.scores FILE...`."""

import sys
from datetime import date, datetime
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from tests.reader.scores import Score, summary
from turnkeeper import underhive
from turnkeeper.reader.decisions import GUESSED, YES, Decision
from turnkeeper.underhive.words.answers import decision_meant
from turnkeeper.underhive.words.chat import Chat
from turnkeeper.underhive.words.foresight import Foresight
from turnkeeper.underhive.words.messages import ChatMessage
from turnkeeper.underhive.words.questions import held_by
from turnkeeper.underhive.words.senders import Senders
from turnkeeper.underhive.words.vocabulary import Vocabulary

HERE = Path(__file__).parent
CLUB = HERE / "club"


@cache
def club():
    campaign = underhive.load(CLUB)
    return campaign, Vocabulary(campaign.state)


def chat_of(messages, state=None, vocabulary=None, guess=False):
    campaign, usual = club()
    state = state or campaign.state
    senders = Senders(vocabulary or usual, state, (message.author for message in messages))
    chat = Chat(senders, Foresight(state, campaign.start.opening), {})
    for message in messages if guess else ():
        message.decision = Decision(picks={GUESSED: YES})
    chat.read(messages)
    return chat


def sent(messages):
    return [
        ChatMessage(f"{n:012}", m["from"], datetime.fromisoformat(str(m["at"])), str(m["text"]))
        for n, m in enumerate(messages)
    ]


def clear(chat):
    """The entries that would be put to the rules."""
    held = held_by(chat.proposals, chat.questions)
    return [one.entry for one in chat.proposals if one not in held]


def read_chat(messages, guess=False):
    chat = chat_of(sent(messages), guess=guess)
    return clear(chat), chat.questions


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


def _all(entries):
    """A concession's `to` is the first in the queue unless it says otherwise, so labels omit it."""
    return sorted((plain({k: v for k, v in e.items() if k != "to"}) for e in entries), key=str)


def is_within(part, whole):
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(key in whole and is_within(value, whole[key]) for key, value in part.items())
    return part == whole


def score(case, explores=True):
    """What was filed unasked, and how the ticks and the cards stand to what was meant."""
    means, (filed, questions) = case["means"], read_chat(case["messages"])
    meant = [] if means in ("nothing", "ask") else _all(means)
    ticked = _all(read_chat(case["messages"], guess=True)[0])

    def is_meant(entry):
        return any(is_within(entry, one) for one in meant)

    is_right = ticked == meant and (means != "ask" or bool(questions))
    is_misfiled = not all(map(is_meant, _all(filed))) or bool(
        filed and not questions and not is_right
    )
    is_shown = is_right or (
        bool(questions) if means == "ask" else explores and _can_be_answered(case, meant)
    )
    is_filed = is_misfiled or (bool(filed) and not questions)
    result = Score(is_filed, is_right and not is_misfiled, not all(map(is_meant, ticked)), is_shown)
    return result, ticked, questions


def _can_be_answered(case, meant, picks=()):
    """Whether the cards' own options, and `skip`, lead to what was meant."""
    messages = sent(case["messages"])
    for mark, decision in picks:
        messages[int(mark)].decision = messages[int(mark)].decision.plus(decision)
    chat = chat_of(messages)
    if not chat.questions or len(picks) > 5:
        return _all(clear(chat)) == meant
    question = chat.questions[0]
    return any(
        _can_be_answered(case, meant, (*picks, *decision_meant(option, question, club()[0].state)))
        for option in (*question.options[:8], "skip")
    )


def cases(path):
    return YAML(typ="safe").load(Path(path).read_text(encoding="utf-8"))


def main(*paths):
    scores = []
    for case in (case for path in paths for case in cases(path)):
        result, ticked, questions = score(case)
        scores.append(result)
        if not result.is_right:
            print(result.verdict, " | ".join(f"{m['from']}: {m['text']}" for m in case["messages"]))
            for question in questions:
                print(
                    "   ?", question.about, [(p.code, *p.facts.values()) for p in question.problems]
                )
            print("   ticked", ticked, "\n   meant ", case["means"])
    print(summary(scores))


if __name__ == "__main__":
    main(*sys.argv[1:])
