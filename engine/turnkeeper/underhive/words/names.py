"""One name, typed as the chat has it: «Кувалды», «Шипучку», «ничейка», `Tech Bazaar (bazaar-1)`."""

from collections.abc import Iterable
from datetime import date

from turnkeeper.inbox.scanner import Fit
from turnkeeper.underhive.model.stakes import NO_STAKE
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.words import battle, vocabulary
from turnkeeper.underhive.words.phrasebook import Phrasebook
from turnkeeper.underhive.words.sayings import SLIGHT, Saying, sayings_of
from turnkeeper.underhive.words.situations import Situation
from turnkeeper.underhive.words.terms import NAMES

_TABLES = (vocabulary.GRAMMAR, vocabulary.STAKES, {"friendly": battle.WORDS["friendly"]})


class LooseNames:
    """Each method gives all that the text may mean: nothing, unless every word of it is known."""

    def __init__(self, state: State) -> None:
        self._phrasebook = Phrasebook(state, _TABLES)
        # The chat is of the living, but a command may take a death back.
        for name in sorted({fighter.name for gang in state.active for fighter in gang.fighters}):
            if "fighter" not in self._phrasebook.exactly(name):
                self._phrasebook.lexicon.add_names("fighter", name, name)
        self._scene = Situation(state, (), date.min)

    def gangs(self, text: str) -> list[str]:
        terms = [term for saying in self._sayings(text) for term in saying.terms]
        if not all(term.is_(*NAMES, *SLIGHT) for term in terms):
            return []
        return _shared(self._scene.gangs(term) for term in terms if term.is_(*NAMES))

    def stakes(self, text: str) -> list[str]:
        scene, sayings = self._scene, self._sayings(text)
        terms = [term for saying in sayings for term in saying.terms]
        if not all(scene.is_stake(term) or term.is_("friendly", *SLIGHT) for term in terms):
            return []
        friendly = [[NO_STAKE] for term in terms if term.is_("friendly")]
        return _shared([*friendly, *(stakes for _, stakes in scene.named_stakes(sayings))])

    def fighters(self, text: str) -> list[str]:
        """By a form of the whole name. A part may be a new fighter's."""
        spans = self._phrasebook.lexicon.scan(text)
        meanings = spans[0].meanings if len(spans) == 1 else ()
        return [m.id for m in meanings if m.kind == "fighter" and m.fit is Fit.WHOLE]

    def _sayings(self, text: str) -> list[Saying]:
        """A typo is not mended here: a command suggests the name, and is typed again."""
        spans = self._phrasebook.lexicon.scan(text[:200])
        if any(span.meanings and span.meanings[0].fit is Fit.TYPO for span in spans):
            return []
        return sayings_of(text[:200], self._phrasebook)


def _shared(lists: Iterable[list[str]]) -> list[str]:
    every = list(lists)
    return [id_ for id_ in every[0] if all(id_ in ids for ids in every)] if every else []
