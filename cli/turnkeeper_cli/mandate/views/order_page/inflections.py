"""Every form of the words that the reader knows, as a file, so that a page needs no dictionary."""

import json
from collections.abc import Mapping
from os.path import commonprefix

from turnkeeper.inbox.forms import Forms, FormTable, Grammar

Inflections = dict[tuple[str, bool], Forms]
_Paradigm = tuple[tuple[str, int], ...]  # each ending, and the number of its grammar


class PageForms(FormTable):
    """Word forms with no dictionary. Any unknown word may be a typo, so none passes for talk."""

    def may_be_a_typo(self, word: str) -> bool:
        return True


def packed(inflections: Mapping[tuple[str, bool], Forms]) -> bytes:
    """The forms as JSON, in which words that inflect alike share their endings."""
    grammars, paradigms, words = dict[Grammar, int](), dict[_Paradigm, int](), []
    for (word, is_name), forms in inflections.items():
        stem = commonprefix(list(forms))  # noqa: RUF071
        paradigm = tuple(
            (form[len(stem) :], grammars.setdefault(grammar, len(grammars)))
            for form, grammar in forms.items()
        )
        words.append([word, is_name, len(stem), paradigms.setdefault(paradigm, len(paradigms))])
    data = [[list(map(sorted, grammar)) for grammar in grammars], list(paradigms), words]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def unpacked(content: bytes) -> Inflections:
    listed, paradigms, words = json.loads(content)
    grammars = [tuple(map(frozenset, grammar)) for grammar in listed]
    return {
        (word, is_name): {word[:stem] + ending: grammars[n] for ending, n in paradigms[paradigm]}
        for word, is_name, stem, paradigm in words
    }
