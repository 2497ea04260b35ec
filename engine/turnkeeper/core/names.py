"""Matching what a person typed to an id, in either language."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from turnkeeper.core.problems import NOWHERE, CampaignError, Problems, Where

LONGEST_ID = 64
_LOOK_ALIKES = str.maketrans("авеёкмнорстухіјѕ", "abeekmhopctyxijs", "\"'`«»“”„‘’\ufeff\u200b")
_SEPARATORS = re.compile(r"[\s_\-‐‑‒–—−]+")
_ID = re.compile(r"[^\W_][\w-]*")
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_LOOK_ALIKES)
    folded = _SEPARATORS.sub("-", folded.strip()).replace("armor", "armour")
    return folded.rstrip(".") or folded


def closest(text: str, candidates: Iterable[str]) -> list[str]:
    """Returns up to three candidates that the text may be a misspelling or a part of."""
    from difflib import get_close_matches

    by_fold = {fold(candidate): candidate for candidate in candidates}
    typed = fold(text)[: 2 * LONGEST_ID]
    near = get_close_matches(typed, by_fold, 3, 0.65)
    near = near or [folded for folded in by_fold if len(typed) > 2 and typed in folded][:3]
    return [by_fold[folded] for folded in near]


def is_id(text: str) -> bool:
    """Whether the text can be a file name on every system, and a part of a roll's label."""
    fits = len(text) <= LONGEST_ID and _ID.fullmatch(text)
    return bool(fits and not _WINDOWS_DEVICES.fullmatch(text))


def is_file_name(name: str) -> bool:
    """Whether Windows can store it."""
    device = _WINDOWS_DEVICES.fullmatch(name.partition(".")[0].rstrip())
    return not (device or re.search(r'[<>:"\\|?*\x00-\x1f]|[. ]$', name))


def check_id(text: str, where: Where, problems: Problems, taken: Iterable[str] = ()) -> bool:
    """Report an id that is unfit, or that could be mistaken for one already `taken`."""
    if not is_id(text):
        problems.error("name.bad-id", where, text=text, most=LONGEST_ID)
        return False
    twin = next((other for other in taken if fold(other) == fold(text)), None)
    if twin is not None:
        problems.error("name.taken", where, text=text, other=twin)
    return twin is None


def make_id(name: str, taken: Iterable[str] = (), fallback: str = "id") -> str:
    """Returns an id made from a name, numbered if it is `taken`."""
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", unicodedata.normalize("NFC", name)).lower())
    stem = "-".join(words)[: LONGEST_ID // 2].strip("-")
    stem = stem if is_id(stem) else f"{fallback}-{stem}".strip("-")
    used = {fold(other) for other in taken}
    candidate, number = stem, 1
    while fold(candidate) in used:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate


class Names:
    """The things of one `kind` (a key of the `kind` messages), by id and by every name."""

    def __init__(self, kind: str, entries: Iterable[tuple[str, Iterable[str]]] = ()) -> None:
        self.kind = kind
        self._ids: dict[str, list[str]] = {}
        self._spellings: dict[str, str] = {}
        self._known: set[str] = set()
        for id_, names in entries:
            self.add(id_, *names)

    def add(self, id_: str, *names: str) -> None:
        self._known.add(id_)
        for spelling in filter(None, (id_, *names)):
            self._spellings.setdefault(fold(spelling), spelling)
            ids = self._ids.setdefault(fold(spelling), [])
            if id_ not in ids:
                ids.append(id_)

    def matches(self, text: str) -> list[str]:
        # An exact id wins, or a thing whose id is another's name could never be named.
        return [text] if text in self._known else sorted(self._ids.get(fold(text), ()))

    def need(self, text: str, where: Where = NOWHERE) -> str:
        """Returns the one id that `text` means, or raises CampaignError."""
        problems = Problems()
        found = self.find(text, where, problems)
        if found is None:
            raise CampaignError(problems)
        return found

    def find(self, text: str, where: Where, problems: Problems) -> str | None:
        """Returns the one id that `text` means, or None with an error."""
        ids = self.matches(text)
        if len(ids) == 1:
            return ids[0]
        if ids:
            problems.error("name.ambiguous", where, kind=self.kind, text=text, ids=ids)
        else:
            few = sorted(self._known) if len(self._known) <= 8 else []
            near = closest(text, self._spellings.values()) or few
            problems.error("name.unknown", where, suggest=near, kind=self.kind, text=text)
        return None
