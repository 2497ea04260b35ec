"""Where another's orders may begin inside a player's post.

In a paste only a known name opens a post, so a stranger's would pass for the last player's.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from turnkeeper.inbox.forms import morphology
from turnkeeper.inbox.words import spelling
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.rows import Row
from turnkeeper.reader.sentences import Sentence

_NAME = re.compile(r"@?(?P<name>[\w.\-]+(?: [\w.\-]+){0,2})(?P<colon>:(?P<text> .+)?)?")
# A line that holds only when a post was made: «сегодня в 12:05», «3 янв 2027», "2 hours ago".
_STAMP = re.compile(
    r"(?:[^\W\d]{2,9},? )?(?:(?:\d\d? [^\W\d]{3,9}\.?|\d\d?)(?:,? \d{4})?,? |[\d./-]{8,10},? )?"
    r"(?:в |at )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
    r"|\d\d? [^\W\d]{3,9}\.? \d{4}|\d\d?[./]\d\d[./]\d{2,4}"
    r"|(?:\w+ )?\w+ (?:назад|ago)|только что|just now",
    re.IGNORECASE,
)


def bylines(rows: Sequence[Row], own: str, vocabulary: Vocabulary) -> dict[int, str]:
    """The names that may open another author's post, by their rows' places."""
    found = _stamped(rows, vocabulary)
    for place, row in enumerate(rows):
        if place and row.counts and not row.marker and (line := _NAME.fullmatch(row.text.rstrip())):
            is_apart = not rows[place - 1].text.strip() or rows[place - 1].line < row.line - 1
            is_set_off = line["colon"] or (is_apart and not line["name"].endswith("."))
            if is_set_off and _is_a_name(line["name"], own, vocabulary):
                found[place] = line["name"]
    return found


def _stamped(rows: Sequence[Row], vocabulary: Vocabulary) -> dict[int, str]:
    """Finds the names that have a time under them, after the first post has begun."""
    found, is_begun = {}, False
    counted = [(place, row.body) for place, row in enumerate(rows) if row.counts]
    if not any(_STAMP.fullmatch(text) for _, text in counted):
        return {}
    for (place, text), (_, under) in pairwise(counted):
        is_order = any(span.names_a_thing for span in Sentence(text[:300], vocabulary).spans)
        if is_begun and not is_order and _STAMP.fullmatch(under) and _NAME.fullmatch(text):
            found[place] = text
        is_begun = is_begun or is_order or bool(_STAMP.fullmatch(text))
    return found


def _is_a_name(text: str, own: str, vocabulary: Vocabulary) -> bool:
    """Whether it may be an author, as «Лена», «elf_2000» or a rival may, and «Стройка» not."""
    spans = Sentence(text, vocabulary).spans
    if all(span.ids("empire") for span in spans):
        return own not in spans[0].ids("empire")
    words = text.split()
    if any(span.names_a_thing or span.ids("list", "section") for span in spans):
        return False
    is_known = all(span.is_filler or span.ids(*vocabulary.grammar.flags) for span in spans)
    is_person = any(morphology().is_person(spelling(word)) for word in words)
    is_phrase = len(words[0]) == 1 or any(word.islower() for word in words[1:])  # «В Чолуле»
    return is_person and not (is_known or is_phrase)
