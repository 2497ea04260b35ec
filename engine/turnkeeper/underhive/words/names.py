"""One name, typed as the chat has it: «Кувалды», «Шипучку», «ничейка», `Tech Bazaar (bazaar-1)`."""

from turnkeeper.inbox.scanner import Fit
from turnkeeper.reader.sentences import Sentence, Span
from turnkeeper.underhive.model.stakes import NO_STAKE
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.situation import stakes_of
from turnkeeper.underhive.words.vocabulary import Vocabulary


class LooseNames:
    """Finds all that a typed name may mean, which is nothing unless its every word is known.

    A typo is not mended here: a command suggests the name, and is typed again.
    """

    def __init__(self, state: State) -> None:
        self._state, self._vocabulary = state, Vocabulary(state)

    def gangs(self, text: str) -> list[str]:
        return _in_all([gangs_in(span) for span in self._spans(text)])

    def stakes(self, text: str) -> list[str]:
        return _in_all([self._stakes(span) for span in self._spans(text)])

    def fighters(self, text: str) -> list[str]:
        """Only a form of the whole name counts, as a part may be a new fighter's name."""
        spans = self._spans(text)
        terms = spans[0].terms if len(spans) == 1 else ()
        return [term.id for term in terms if term.kind == "fighter" and term.fit <= Fit.WHOLE]

    def _stakes(self, span: Span) -> list[str]:
        terms = (term for term in span.terms if term.fit < Fit.TYPO)
        found = [id_ for term in terms for id_ in stakes_of(term, self._state)]
        return [NO_STAKE] if span.ids("friendly") else found

    def _spans(self, text: str) -> list[Span]:
        return [span for span in Sentence(text[:200], self._vocabulary).spans if not span.is_filler]


def gangs_in(span: Span) -> list[str]:
    """Returns the gangs that the words may name, with no typo mended."""
    terms = (term for term in span.terms if term.kind == "gang" and term.fit < Fit.TYPO)
    return [id_ for term in terms for id_ in term.id.split()]


def _in_all(lists: list[list[str]]) -> list[str]:
    first = dict.fromkeys(lists[0] if lists else ())
    return [id_ for id_ in first if all(id_ in ids for ids in lists)]
