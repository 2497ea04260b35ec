"""All the words and names of one campaign, and a line as bits."""

import re
from collections.abc import Iterable, Iterator, Mapping

from turnkeeper.inbox.cues import add_cues, listed
from turnkeeper.inbox.forms import Dictionary, Forms
from turnkeeper.inbox.scanner import Fit, Lexicon, Span
from turnkeeper.inbox.words import spelling, tokens
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.rules.rulebook import Building, TurnEvent
from turnkeeper.mandate.words import vocabulary
from turnkeeper.mandate.words.bits import ASIDES, NAMES, Bit, linked
from turnkeeper.mandate.words.choices import SYNONYMS
from turnkeeper.mandate.words.registry import TABLES

_STAT = r"(?:атак[аеиу]|защит[аеуы]|attack|atk|defen[cs]e|def)\b"
_SIGNED = r"[+\-−–]?\d{1,3}(?![\w\[])"
_PATTERNS = {
    "code": r"[^\W\d_]{1,2}\d{1,3}\b|(?-i:[A-Z])-\d{1,3}\b(?! ?[\[A-ZБ])",
    "times": r"\d{1,3} ?[xх×*](?!\w)|[×*] ?\d{1,3}|[xх] \d{1,3}",
    "stat": rf"{_STAT} ?[:=]? ?{_SIGNED}(?! ?(?:отряд|гекс|squad|hex))"
    rf"|{_SIGNED} (?:(?:очк\w+|points?) )?(?:(?:к|в|на|to|in|into|on) )?{_STAT}",
    "progress": r"\d{1,3} ?/ ?\d{1,3}|(?:из|of|out of) \d{1,3}(?![\w\[]| [БFPTJ])",
    "stake": r"[xх] ?= ?\d{1,4}",
    "dated": r"(?:ход[аеу]?|turn|round) ?[:№#]? ?\d{1,4}(?![\w\[]| [БFPTJ\[])"
    r"|\d{1,4}(?:-?(?:[ыои]?й|о?м|о?го|о?му|st|nd|rd|th))? (?:ход[аеу]?|turn)\b",
    "later": r"через \d{1,2} ход\w*|in \d{1,2} turns?",
    "ordinal": r"\d{1,2}(?:-(?:[ыои]?й|а?я|о?м|о?го|у?ю|о?е)|st|nd|rd|th)\b|[№#] ?\d{1,2}",
    "numeral": r"\d{1,6}",
    "comma": ",",
    "link": r"https?://\S+|\d{1,2}:\d\d",
}
_QUOTED = re.compile(r"«([^«»]{1,200})»|[\"“„]([^\"“”„]{1,200})[\"”“]|(?<!\w)'([^']{1,80})'(?!\w)")
_GLUED = re.compile(r"(?<=\d[FPTJ])(?=\d+[FPTJ])")
_LEVELS = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
# What players call the things of the rulebook. A campaign's own go by their names alone.
_NICKNAMES = {
    "forge": ("Кузница", "Smithy"),
    "library": ("Библа",),
    "extractor": ("Шахта", "Рудник"),
    "light-1": ("Light Armor I", "Лёгкий доспех I"),
    "heavy-1": ("Heavy Armor I", "Тяжёлый доспех I"),
    "P1": ("Light of Civilization",),
    "centre-of-attraction": ("Center of Attraction",),
}


class Glossary:
    """Build it once for a thread. Cities, designs and kept squads go by `empire/id`."""

    def __init__(self, state: State, event: TurnEvent | None, dictionary: Dictionary) -> None:
        self.state, self.event, self.dictionary = state, event, dictionary
        self.lexicon = lexicon = Lexicon(dictionary)
        add_cues(lexicon)
        for table in (vocabulary.WORDS, *TABLES):
            for key, words in table.items():
                kind, _, id_ = key.partition(":")
                lexicon.add_words(kind, id_, *listed(words))
        for kind, pattern in _PATTERNS.items():
            lexicon.add_pattern(kind, re.compile(pattern, re.IGNORECASE))
        self._add_names()
        if event:
            self._add_event(event)

    def _add_names(self) -> None:
        add = self.lexicon.add_names
        for id_, item in self.state.rules.items.items():
            kind = "building" if isinstance(item, Building) else item.kind
            add(kind, id_, *item.name, *_NICKNAMES.get(id_, ()))
            if not re.fullmatch(_PATTERNS["code"], id_):
                add(kind, id_, id_, parts=False)
        for empire in self.state.empires.values():
            add("empire", empire.id, *empire.name)
            add("empire", empire.id, empire.player, *_derived(empire.name), parts=False)
            add("god", empire.id, *empire.god.name)
            cities = {id_: city.name for id_, city in empire.cities.items()}
            cities |= {p.what: p.name for p in empire.projects if any(p.name)}
            for id_, name in cities.items():
                add("city", empire.ref(id_), *name)
                add("city", empire.ref(id_), id_, *_derived(name), parts=False)
            for id_, design in empire.designs.items():
                add("design", empire.ref(id_), *design.name)
                soldier = re.sub("а$", "ник", design.name.ru)  # «дружинник»
                add("design", empire.ref(id_), id_, soldier, parts=False)
            for id_ in (*empire.kept, *empire.fallen):
                add("veteran", empire.ref(id_), id_, parts=False)
            # An id such as `north` or `free` is an ordinary word too.
            add("empire-id", empire.id, empire.id, parts=False)

    def _add_event(self, event: TurnEvent) -> None:
        self.lexicon.add_names("event", "", *event.name)
        for id_, option in event.options.items():
            names = [name for name in (id_, *option.name) if name and not name.isdecimal()]
            self.lexicon.add_words("option", id_, *names)
            self.lexicon.add_names("option", id_, *names, parts=False)
            words = {t.spelling for name in names for t in tokens(name) if len(t.spelling) > 3}
            akin = [listed(group) for group in SYNONYMS if words & set(listed(group))]
            words -= {"them", "with", "their", "from", "into"}
            self.lexicon.add_words("hint", id_, *words, *(word for own in akin for word in own))

    def bits(self, line: str, coined: Lexicon | None = None) -> tuple[str, list[Bit]]:
        """The line as it was scanned, and its bits. `coined` holds the post's own new names."""
        line = _GLUED.sub(" ", line)
        bits, done = list[Bit](), 0
        for match in _QUOTED.finditer(line):
            bits += self._scanned(line, done, match.start(), coined)
            start, end = match.span(match.lastindex or 0)
            inner, done = self._scanned(line, start, end, coined), match.end()
            whole = len(inner) == 1 and inner[0].is_a(*NAMES, "any", "mission", "hint")
            bit = inner[0] if whole else Bit(line[start:end].strip() or "…", start, end)
            if not whole:
                bit.senses = {"name": [bit.text]}
                bit.parts = inner[0].parts if len(inner) == 1 else {}
            bit.quoted = True
            bits.append(bit)
        bits += self._scanned(line, done, len(line), coined)
        return line, linked(_joined(bits, line))

    def _scanned(self, line: str, start: int, end: int, coined: Lexicon | None) -> list[Bit]:
        text = line[start:end]
        spans = self.lexicon.scan(text)
        for new in coined.scan(text) if coined else ():
            under = [old for old in spans if old.start < new.end and new.start < old.end]
            if new.meanings and _yields(under, new):
                spans = sorted([*(s for s in spans if s not in under), new], key=lambda s: s.start)
        bits = [self._bit(span, start) for span in spans]
        return [bit for bit in bits if bit.senses or bit.text[0].isalnum()]

    def _bit(self, span: Span, offset: int) -> Bit:
        bit = Bit(span.text, span.start + offset, span.end + offset)
        for kind in dict.fromkeys(meaning.kind for meaning in span.meanings):
            own = [meaning for meaning in span.meanings if meaning.kind == kind]
            if own[0].fit == Fit.TYPO and kind not in (*NAMES, "verb", "mission", "topic", "squad"):
                continue
            if kind in ASIDES:
                bit.hints |= {kind}
                continue
            is_part = own[0].fit == Fit.PART or kind == "empire-id"
            (bit.parts if is_part else bit.senses)[kind.removesuffix("-id")] = span.ids(kind)
            if kind in ("verb", "mission") or not bit.grammar:
                bit.grammar = own[0].grammar
        if bit.is_a("compass") and bit.text[0].isupper() and "empire" in bit.parts:
            del bit.senses["compass"]
        if bit.text == "Б":  # «вариант Б» is not «бы»
            bit.senses.pop("unreal", None)
        if bit.is_a("plain"):
            bit.senses = {kind: ids for kind, ids in bit.senses.items() if kind != "plain"}
        for kind in ("times", "ordinal", "stake", "dated"):
            if bit.is_a(kind) and (digits := re.search(r"\d+", bit.text)):
                bit.senses[kind] = [digits[0]]
        if bit.senses.pop("code", None) and not bit.is_a(*NAMES):
            bit.senses = self._coded(spelling(bit.text.replace("-", "")).upper())
        return bit

    def _coded(self, code: str) -> dict[str, list[str]]:
        """`F3` is a hex and a technology, and `x2` a hex and a count. The clause tells which."""
        senses = {"hex": [code]} if self.state.map.geometry.find(code) is not None else {}
        if code in self.state.rules.technologies:
            senses["code"] = [code]
        if re.fullmatch(r"X\d", code):
            senses["by"] = [code[1]]
        return senses or {"stray": [code]}


def known_forms(
    state: State, event: TurnEvent | None, dictionary: Dictionary
) -> dict[tuple[str, bool], Forms]:
    """All that a `FormTable` needs to read this turn's posts."""
    words = Glossary(state, event, dictionary).lexicon.words
    return {word: dictionary.forms(*word) for word in sorted(words) if not word[0].startswith("=")}


def _yields(under: list[Span], new: Span) -> bool:
    """A new name never cuts a known one in two, and only its whole displaces one."""
    inside = all(new.start <= old.start and old.end <= new.end for old in under)
    known = any(meaning.fit == Fit.WHOLE for old in under for meaning in old.meanings)
    return inside and (not known or (new.meanings[0].fit == Fit.WHOLE and new.text[0].isupper()))


def _joined(bits: list[Bit], line: str) -> list[Bit]:
    """Figures and names that take several words: «5 очков Мужества», «дальнее оружие 2»."""
    done = list[Bit]()
    for bit in bits:
        count = 2 if len(done) > 1 and done[-1].is_a("points") else 1
        senses = _together(done[-count], bit, count) if done else None
        if senses is None and len(done) > 1 and done[-1].text == ":":
            count, senses = 2, _labelled(done[-2], bit)
        if senses is None:
            done.append(bit)
            continue
        start = done[-count].start
        done[-count:] = [Bit(line[start : bit.end], start, bit.end, senses)]
    return done


def _together(first: Bit, second: Bit, apart: int) -> dict[str, list[str]] | None:
    if first.is_a("numeral") and second.is_a("force"):
        return {"amount": [f"{first.number}{second.ids('force')[0]}"]}
    if apart > 1:
        return None
    for one, other in ((first, second), (second, first)):
        if one.is_a("ordinal") and other.is_a("turn"):
            return {"dated": one.ids("ordinal")}
    pieces = first.ids("equipment") or first.parts.get("equipment", [])
    level = _LEVELS.get(second.text.lower()) or "".join(
        second.ids("numeral") or second.ids("ordinal")
    )
    more = second.ids("equipment") or second.parts.get("equipment", [])
    fitting = [id_ for id_ in pieces if id_ in more or (level and id_.endswith(f"-{level}"))]
    return {"equipment": fitting} if fitting and not first.is_a("fight") else None


def _labelled(label: Bit, value: Bit) -> dict[str, list[str]] | None:
    """A card cuts a name in two: «Броня: лёгкая»."""
    halves = [bit.parts.get("equipment", []) for bit in (label, value)]
    fitting = [id_ for id_ in halves[0] if id_ in halves[1]]
    return {"equipment": fitting} if fitting else None


def _derived(names: Iterable[str]) -> Iterator[str]:
    """Russian makes «ладожский» of «Ладога», and «ордынский» and «ордынец» of «Орда»."""
    softer: Mapping[str, str] = {"г": "ж", "к": "ч", "х": "ш"}
    for name in names:
        if found := re.search("([а-я]{3,}?)[аяыиьео]?$", spelling(name)):
            stem = found[1]
            soft = stem[:-1] + softer.get(stem[-1], stem[-1])
            yield from (f"{soft}ский", f"{soft}ец")
            if name.endswith("а"):
                yield from (f"{stem}ынский", f"{stem}инский", f"{stem}ынец")
