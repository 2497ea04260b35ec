"""When a message was sent. A chat's dates are read together, since none says its own order."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import pairwise

from turnkeeper.core.dates import read_date
from turnkeeper.core.problems import NOWHERE, Problems, Where, refusal

DAY = r"\d{1,4}[./-] ?\d{1,2}(?:[./-] ?\d{2,4}|[./-] ?\d)?\.?"
TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_NUMBER = re.compile(r"\d+")
_CLOCK = re.compile(r"(?<![\d.:])\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?", re.IGNORECASE)
_SHOWN_DAY = re.compile(
    r"\d{1,4}[./-]\d\d?[./-]\d{2,4}|\d\d? [^\W\d]{3,9}\.?,? \d{4}|[^\W\d]{3,9}\.? \d\d?\w*,? \d{4}"
)


def moments(
    stamps: Sequence[tuple[str, str, int]], where: Where, today: date, problems: Problems
) -> list[datetime]:
    """Each stamp is a day, a time and its line. `today` gives a year to those that have none."""
    days = list(dict.fromkeys(day for day, _, _ in stamps))
    orders = [[_day(day, day_first, today) for day in days] for day_first in (True, False)]
    sound = [[day for day in order if day] for order in orders if all(order)]
    if not sound:
        wrong = days[min(orders, key=lambda order: order.count(None)).index(None)]
        raise refusal(
            "file.bad-date",
            where.inside(next(n for day, _, n in stamps if day == wrong)),
            text=wrong,
        )
    if len(sound) == 2 and sound[0] != sound[1] and not any("." in day for day in days):
        sound.sort(key=lambda order: (_steps_back(order), abs(order[-1] - today)))
        if _steps_back(sound[0]) == _steps_back(sound[1]):
            doubt = next(n for n, day in enumerate(sound[0]) if day != sound[1][n])
            at = where.inside(next(n for day, _, n in stamps if day == days[doubt]))
            problems.warn("inbox.date-order", at, text=days[doubt], date=str(sound[0][doubt]))
    known = dict(zip(days, sound[0], strict=True))
    return [_at(known[day], time, where, line) for day, time, line in stamps]


def shown_moment(text: str) -> datetime | None:
    """As a forum prints it: `Mon Mar 25, 2024 2:05 pm`, `25 мар 2024, 14:05`."""
    found, clock = _SHOWN_DAY.search(text), _CLOCK.search(text)
    day = found and read_date(found[0], NOWHERE, Problems())
    if not day:
        return None
    hour, minute, second = _clock(clock[0] if clock else "0:00")
    if hour > 23 or max(minute, second) > 59:
        return None
    return datetime(day.year, day.month, day.day, hour, minute, second)


def _steps_back(days: list[date]) -> int:
    """The notice that opens a chat may be dated after all that follows it."""
    return sum(later < earlier for earlier, later in pairwise(days[1:] if len(days) > 2 else days))


def _day(text: str, day_first: bool, today: date) -> date | None:
    first, second, *rest = map(int, _NUMBER.findall(text))
    if first > 31 and rest:
        readings = [(first if first > 99 else first + 2000, second, rest[0])]
    else:
        day, month = (first, second) if day_first else (second, first)
        near = (today.year - 1, today.year, today.year + 1)
        years = [year if year > 99 else year + 2000 for year in rest] or near
        readings = [(year, month, day) for year in years]
    days = []
    for reading in readings:
        try:
            days.append(date(*reading))
        except ValueError:
            continue
    return min(days, key=lambda day: abs(day - today), default=None)


@lru_cache(maxsize=2048)
def _clock(text: str) -> tuple[int, int, int]:
    hour, minute, *second = map(int, _NUMBER.findall(text))
    if text[-1] in "mM.":
        hour = hour % 12 + (12 if "p" in text.lower() else 0)
    return hour, minute, sum(second)


def _at(day: date, time: str, where: Where, line: int) -> datetime:
    try:
        return datetime(day.year, day.month, day.day, *_clock(time))
    except ValueError:
        raise refusal("file.bad-date", where.inside(line), text=time) from None
