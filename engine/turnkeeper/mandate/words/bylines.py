"""Where another's orders may begin inside a player's post.

In a paste only a known name opens a post, so a stranger's would pass for the last player's.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from turnkeeper.inbox.words import spelling
from turnkeeper.mandate.words.bits import SUBJECTS, Bundle
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.rows import PostRow

_NAME = re.compile(r"@?(?P<name>[\w.\-]+(?: [\w.\-]+){0,2})(?P<colon>:(?P<text> .+)?)?")
# A line that holds only when a post was made: «сегодня в 12:05», «3 янв 2027», "2 hours ago".
_STAMP = re.compile(
    r"(?:[^\W\d]{2,9},? )?(?:(?:\d\d? [^\W\d]{3,9}\.?|\d\d?)(?:,? \d{4})?,? |[\d./-]{8,10},? )?"
    r"(?:в |at )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
    r"|\d\d? [^\W\d]{3,9}\.? \d{4}|\d\d?[./]\d\d[./]\d{2,4}"
    r"|(?:\w+ )?\w+ (?:назад|ago)|только что|just now",
    re.IGNORECASE,
)
_FOR = ("за", "от", "for", "from")


def bylines(rows: Sequence[PostRow], own: str, glossary: Glossary) -> dict[int, str]:
    """The names that may open another author's post, by their rows' places."""
    found = _stamped(rows, glossary)
    for place, row in enumerate(rows):
        if place and row.counts and not row.marker and (line := _NAME.fullmatch(row.text.rstrip())):
            is_apart = not rows[place - 1].text.strip() or rows[place - 1].line < row.line - 1
            is_set_off = line["colon"] or (is_apart and not line["name"].endswith("."))
            if is_set_off and _is_a_name(line["name"], own, glossary):
                found[place] = line["name"]
    return found


def relayed_for(line: str, own: str, glossary: Glossary) -> str:
    """Whose words a line says that it passes on: «за Орду:», «Вася просил передать»."""
    run = Bundle(glossary.bits(line[:300])[1])
    named = run.all("empire")
    rival = next((bit for bit in named if own not in bit.ids("empire")), None)
    if rival is None:  # «от имени князя» is a story, but «переслано» needs no name
        is_forwarded = any("relay" in bit.hints and " " not in bit.text for bit in run.bits)
        return line[:100] if is_forwarded and not named else ""
    is_headed = line.rstrip().endswith(":") and rival.before and rival.before.text.lower() in _FOR
    is_asked = run.has("helper", "verb") and any(
        bit.may_be("INFN") and "give" in bit.ids("verb") and bit.start > rival.start
        for bit in run.bits
    )
    return rival.text if run.hints("relay") or is_headed or (is_asked and not run.unknown) else ""


def _stamped(rows: Sequence[PostRow], glossary: Glossary) -> dict[int, str]:
    """Any name with a time under it opens a post, once the first post has begun."""
    found, is_begun = {}, False
    counted = [(place, row.body) for place, row in enumerate(rows) if row.counts]
    if not any(_STAMP.fullmatch(text) for _, text in counted):
        return {}
    for (place, text), (_, under) in pairwise(counted):
        is_order = Bundle(glossary.bits(text[:300])[1]).has("hex", "code", "amount", *SUBJECTS)
        if is_begun and not is_order and _STAMP.fullmatch(under) and _NAME.fullmatch(text):
            found[place] = text
        is_begun = is_begun or is_order or bool(_STAMP.fullmatch(text))
    return found


def _is_a_name(text: str, own: str, glossary: Glossary) -> bool:
    """«Лена», «elf_2000» and a rival empire are; «Летопись» and «Стройка» are headings."""
    bits = [bit for bit in glossary.bits(text)[1] if not bit.is_a("stop", "dash")]
    if bits and all(bit.is_a("empire") for bit in bits):
        return own not in bits[0].ids("empire")
    words = text.split()
    if not any(not bit.senses for bit in bits) or any(word.islower() for word in words[1:]):
        return False
    forms = [glossary.dictionary.grammar(spelling(word))[:1] for word in words]
    is_plain = all(not bit.senses or bit.is_a("numeral") or len(bit.text) < 3 for bit in bits)
    return is_plain and any(not form or {"anim", "nomn", "sing"} <= form[0] for form in forms)
