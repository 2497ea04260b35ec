"""Dates as people write them."""

import re
from datetime import date

from turnkeeper.core.problems import Problems, Where

_ENGLISH = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_RUSSIAN = ("янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек")
_MONTHS = {name: n for names in (_ENGLISH, _RUSSIAN) for n, name in enumerate(names, 1)}
_MONTHS["май"] = 5
_TIME = r"[t ]\d{1,2}:\d\d.*$"


def read_date(text: str, where: Where, problems: Problems) -> date | None:
    """Returns the date, or None with an error.

    Dots put the day first. With slashes or dashes, a date that reads both ways is refused.
    """
    bare = re.sub(_TIME, "", text.strip().lower()[:60])
    bare = re.sub(r"(?<=\d)(st|nd|rd|th| ?года| ?г)\b", "", bare)
    parts = re.findall(r"\d+|[^\W\d]+", bare)
    words = [part for part in parts if not part.isdecimal()]
    numbers = [int(part) for part in parts if part.isdecimal()]
    readings: list[tuple[int, int, int]] = []
    match words, numbers:
        case [word], [first, second] if word[:3] in _MONTHS:
            readings = [(max(first, second), _MONTHS[word[:3]], min(first, second))]
        case [], [year, month, day] if year > 31:
            readings = [(year, month, day)]
        case [], [day, month, year]:
            readings = [(year, month, day)] + ([] if "." in bare else [(year, day, month)])
    dates = sorted({found for reading in readings if (found := _real(*reading))})
    if len(dates) == 1:
        return dates[0]
    if dates:
        problems.error("file.ambiguous-date", where, text=text, suggest=[str(d) for d in dates])
    else:
        problems.error("file.bad-date", where, text=text)
    return None


def _real(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if 1900 <= year < 3000 else None
    except (ValueError, OverflowError):
        return None
