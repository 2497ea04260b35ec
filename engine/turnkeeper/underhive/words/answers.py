"""The arbitrator's answer to a question, in a word."""

from turnkeeper.core.names import fold
from turnkeeper.reader.decisions import (
    NO,
    SKIP,
    SKIPPED,
    YES,
    Change,
    Decision,
    answer_word,
    picking,
)
from turnkeeper.reader.grammar import alternatives
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.names import LooseNames
from turnkeeper.underhive.words.questions import ENTERED, READING, WORDS, Question
from turnkeeper.underhive.words.vocabulary import grammar


def decision_meant(text: str, question: Question, state: State) -> Change:
    """Reads an option, `skip`, or the message in clearer words. Other text changes nothing."""
    mark, line, word = question.messages[0].mark, question.line, _word_of(text)
    option = _option_meant(text, question, state)
    is_denied = word == NO and question.options == (YES,) and question.about != WORDS
    if option and line and question.about in (READING, WORDS):
        place = 0 if option == YES else int(option) - 1
        readings = () if line.is_talk else line.readings[place:]
        return [(mark, Decision({line.key: readings[0].entries if readings else ()}))]
    if option and question.about == ENTERED:
        return picking(mark, f"{ENTERED} {question.problems[0].facts['gang']}", option)
    if option:
        return picking(mark, question.about, option)
    if word == SKIP or (is_denied and not (line and line.unused)):  # or «нет» to what?
        return [step for message in question.messages for step in picking(message.mark, SKIPPED)]
    lifted = {doubt: YES} if (doubt := question.messages[0].doubt) else {}
    reworded = Decision(picks=lifted, text=text.replace("\\n", "\n"))
    return [(mark, reworded)] if len(text.split()) > 1 else []


def _word_of(text: str) -> str:
    """Returns `yes`, `skip`, a suit or the like for any of its words, or else the text."""
    listed = {id_: alternatives(words) for id_, words in grammar().lists["answers"].items()}
    for id_, words in (listed | grammar().terms["suit"]).items():
        if fold(text) in (id_, *(fold(word.lstrip("=")) for word in words)):
            return str(id_)
    return answer_word(text)


def _option_meant(text: str, question: Question, state: State) -> str:
    """Finds an option by its id, a name, or its place in the list if options are no numbers."""
    options, word = question.options, _word_of(text)
    if question.about == ENTERED and word in (YES, NO):
        return options[0 if word == YES else 1]
    if question.about == ENTERED and word.isdecimal() and len(word) < 4:
        is_earlier = int(word) < question.problems[0].facts["first"]
        word = "0" if is_earlier else word
    if question.about == READING and word == YES and options:
        return options[0]
    if found := [option for option in options if fold(option) == fold(word)]:
        return found[0]
    if word.isdecimal() and len(word) < 4 and not any(map(str.isdecimal, options)):
        return options[int(word) - 1] if 1 <= int(word) <= len(options) else ""
    names = LooseNames(state)
    found = [id_ for id_ in (*names.gangs(text), *names.stakes(text)) if id_ in options]
    return found[0] if len(found) == 1 else ""
