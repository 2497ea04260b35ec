"""The arbitrator's answer to a question, in a word."""

from turnkeeper.core.names import fold
from turnkeeper.underhive.model.battles import DRAW
from turnkeeper.underhive.model.stakes import NO_STAKE
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words import choose, report
from turnkeeper.underhive.words.names import LooseNames
from turnkeeper.underhive.words.proposals import Query
from turnkeeper.underhive.words.situations import NO, YES

_SYNONYMS = {
    YES: "y, да, д, ага, верно",
    NO: "n, нет, н",
    DRAW: "ничья, tie",
    NO_STAKE: "без ставки, no stake",
    "sell": "продать",
    "work": "на работы, работать",
    "free": "отпустить, release",
    **{
        key.partition(":")[2]: words.replace("*", "").replace("+", "")
        for key, words in (choose.WORDS | report.WORDS).items()
        if key.startswith(("suit:", "figure:"))
    },
}
_DISMISSALS = "skip, talk, пропустить, пропуск, болтовня"
# Here no means that the message matters: "Pass over these words?"
_NO_KEEPS = ("words", "correction", "reply", "belongs", "changed", "replaces")


def option_meant(text: str, query: Query, state: State) -> str:
    """By its id, any of its names, or its place in the list unless the options are numbers."""
    options, word = query.options, _word(text)
    if query.point.about == "entered" and word in (YES, NO):
        return options[0 if word == YES else 1]
    if found := [option for option in options if fold(option) == fold(word)]:
        return found[0]
    if word.isdecimal() and len(word) < 4 and not any(map(str.isdecimal, options)):
        return options[int(word) - 1] if 1 <= int(word) <= len(options) else ""
    names = LooseNames(state)
    found = [id_ for id_ in (*names.gangs(text), *names.stakes(text)) if id_ in options]
    return found[0] if len(found) == 1 else ""


def is_dismissal(text: str, query: Query) -> bool:
    """To "was it meant?", no is one too, unless that would drop more than the words in doubt."""
    about, words = query.point
    whole = not words or _letters(words) == _letters(query.remarks[0].text)
    denies = query.options == (YES,) and about not in _NO_KEEPS and whole
    return _is_among(text, _DISMISSALS) or (denies and _word(text) == NO)


def is_a_denial(text: str) -> bool:
    return _word(text) == NO


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _word(text: str) -> str:
    return next(
        (id_ for id_, words in _SYNONYMS.items() if _is_among(text, words)), text.strip().lower()
    )


def _is_among(text: str, words: str) -> bool:
    return fold(text) in map(fold, words.split(","))
