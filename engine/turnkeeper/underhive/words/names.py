"""One name, typed as the chat has it: «Кувалды», «Шипучку», «ничейка», `Tech Bazaar (bazaar-1)`."""

from turnkeeper.inbox.scanner import Fit
from turnkeeper.reader.sentences import Sentence, Span
from turnkeeper.underhive.model.stakes import NO_STAKE
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words.situation import stakes_of
from turnkeeper.underhive.words.vocabulary import Vocabulary


class LooseNames:
    """Each method gives all that the text may mean: nothing, unless every word of it is known.

    A typo is not mended here: a command suggests the name, and is typed again.
    """

    def __init__(self, state: State) -> None:
        self._state, self._vocabulary = state, Vocabulary(state)

    def gangs(self, text: str) -> list[str]:
        terms = [[t for t in span.terms if t.kind == "gang"] for span in self._spans(text)]
        return _shared(
            [[id_ for t in own for id_ in t.id.split() if t.fit < Fit.TYPO] for own in terms]
        )

    def stakes(self, text: str) -> list[str]:
        return _shared([self._stakes(span) for span in self._spans(text)])

    def fighters(self, text: str) -> list[str]:
        """By a form of the whole name. A part may be a new fighter's."""
        spans = self._spans(text)
        terms = spans[0].terms if len(spans) == 1 else ()
        return [term.id for term in terms if term.kind == "fighter" and term.fit <= Fit.WHOLE]

    def _stakes(self, span: Span) -> list[str]:
        terms = (term for term in span.terms if term.fit < Fit.TYPO)
        found = [id_ for term in terms for id_ in stakes_of(term, self._state)]
        return [NO_STAKE] if span.ids("friendly") else found

    def _spans(self, text: str) -> list[Span]:
        return [span for span in Sentence(text[:200], self._vocabulary).spans if not span.is_filler]


def _shared(lists: list[list[str]]) -> list[str]:
    first = dict.fromkeys(lists[0] if lists else ())
    return [id_ for id_ in first if all(id_ in ids for ids in lists)]
