"""Words that no form has, for adding to a certain message."""

import re

from hypothesis import strategies as st

from turnkeeper.inbox.scanner import Fit
from turnkeeper.inbox.words import tokens

REMARKS = [
    *("отставить", "хотя нет", "если успею", "как бы не так", "это была проверка", "со следующего"),
    *("strike that", "only joking", "unless they object", "not", "не", "at darts", "в шахматы"),
    *("?", "🙃", "наоборот", "по твоему совету", "ну или нет", "said nobody"),
]
_INVENTED = st.text("абвгдежзиклмнопрстуфыэюя", min_size=2, max_size=9) | st.text(
    "abcdefghijklmnopqrstuvwxyz", min_size=2, max_size=9
)


def other_words(lexicon):
    """A remark, or invented words that the game does not happen to know."""

    def is_unknown(word):
        return all(term.fit > Fit.PART for term in lexicon.phrases_in(tokens(word)))

    invented = st.lists(_INVENTED.filter(is_unknown), min_size=1, max_size=3).map(" ".join)
    return st.sampled_from(REMARKS) | invented | invented.map(str.title)


@st.composite
def with_other_words(draw, text, lexicon):
    """They come between two of its words, after it, or in a sentence or line of their own."""
    gaps = [found.start() for found in re.finditer(r"(?<=\w) ", text)]
    at = draw(st.sampled_from([*gaps, len(text)]))
    joints = [" ", ", ", *([". ", "\n", "\n\n"] if at == len(text) else [])]
    return text[:at] + draw(st.sampled_from(joints)) + draw(other_words(lexicon)) + text[at:]
