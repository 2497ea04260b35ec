"""In a paste only a known name opens a post, so a stranger's would pass for the last player's."""

import re
from collections.abc import Sequence

from turnkeeper.inbox.words import spelling
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.rows import PostRow

_NAME = re.compile(r"@?(?P<name>[\w.\-]+(?: [\w.\-]+){0,2})(?P<colon>:(?P<text> .+)?)?")


def bylines(rows: Sequence[PostRow], own: str, glossary: Glossary) -> dict[int, str]:
    """The names that may open another author's post, by their rows' places."""
    found = {}
    for place, row in enumerate(rows):
        if place and row.counts and not row.marker and (line := _NAME.fullmatch(row.text.rstrip())):
            is_apart = not rows[place - 1].text.strip() or rows[place - 1].line < row.line - 1
            is_set_off = line["colon"] or (is_apart and not line["name"].endswith("."))
            if is_set_off and _is_a_name(line["name"], own, glossary):
                found[place] = line["name"]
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
