"""The arbitrator's answer to a question, in a word."""

from turnkeeper.core.names import fold
from turnkeeper.reader.grammar import alternatives
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.names import LooseNames
from turnkeeper.underhive.words.questions import READING, YES, Question
from turnkeeper.underhive.words.vocabulary import grammar

NO, SKIP = "no", "skip"


def word_of(text: str) -> str:
    """`yes`, `skip`, a suit or the like, by any of its words. Otherwise the text."""
    listed = {id_: alternatives(words) for id_, words in grammar().lists["answers"].items()}
    for id_, words in (listed | grammar().terms["suit"]).items():
        if fold(text) in (id_, *(fold(word.lstrip("=")) for word in words)):
            return str(id_)
    return text.strip().lower()


def option_meant(text: str, question: Question, state: State) -> str:
    """By its id, any of its names, or its place in the list unless the options are numbers."""
    options, word = question.options, word_of(text)
    if question.about == "entered" and word in (YES, NO):
        return options[0 if word == YES else 1]
    if question.about == READING and word == YES and options:
        return options[0]
    if found := [option for option in options if fold(option) == fold(word)]:
        return found[0]
    if word.isdecimal() and len(word) < 4 and not any(map(str.isdecimal, options)):
        return options[int(word) - 1] if 1 <= int(word) <= len(options) else ""
    names = LooseNames(state)
    found = [id_ for id_ in (*names.gangs(text), *names.stakes(text)) if id_ in options]
    return found[0] if len(found) == 1 else ""
