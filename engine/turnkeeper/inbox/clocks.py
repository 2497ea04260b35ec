"""Reads the times of messages. A source's dates are read together, to tell days from months."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import pairwise

from turnkeeper.core.dates import read_date
from turnkeeper.core.problems import NOWHERE, Problems, Where, refusal
from turnkeeper.inbox.days import nearest_date
from turnkeeper.inbox.messages import Source

DAY = r"\d{1,4}[./-] ?\d{1,2}(?:[./-] ?\d{2,4}|[./-] ?\d)?\.?"
_MORNING = r"a\.? ?m\.?|in the morning|midnight|утра|vorm\.|morgens|vormittags"
_LATER = r"p\.? ?m\.?|in the (?:afternoon|evening)|noon|дня|вечера|nachm\.|(?:nach)?mittags|abends"
_NIGHT = "at night|ночи|nachts"
_PERIOD = rf"(?i: ?(?:{_MORNING}|{_LATER}|{_NIGHT})(?!\w))?"
TIME = rf"\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?{_PERIOD}"
_NUMBER = re.compile(r"\d+")
_CLOCK = re.compile(rf"(?<![\d.:])\d{{1,2}}:\d\d(?::\d\d)?{_PERIOD}")
_FIGURES = re.compile(r"\d{1,4}[./-]\d\d?[./-]\d{2,4}")
_WITH_MONTH = re.compile(
    r"(?:\d\d?(?:st|nd|rd|th)? [^\W\d]{3,9}\.?|[^\W\d]{3,9}\.? \d\d?\w{0,2}),? (?:\d{4}|['’]\d\d)"
)


def chat_times(stamps: Sequence[tuple[str, str, int]], source: Source) -> list[datetime]:
    """Reads a chat's stamps, each a day, a time and its line. Refuses one that is no date."""
    places: dict[str, Where] = {}  # where each day is first written
    for day, _, line in stamps:
        if day not in places:
            places[day] = source.where.inside(line)
    days = list(places)
    orders = [[_day(day, day_first, source.today) for day in days] for day_first in (True, False)]
    sound = [[day for day in order if day] for order in orders if all(order)]
    if not sound:
        wrong = days[min(orders, key=lambda order: order.count(None)).index(None)]
        raise refusal("file.bad-date", places[wrong], text=wrong)
    if len(sound) == 2 and sound[0] != sound[1] and not any("." in day for day in days):
        sound.sort(key=lambda order: (_steps_back(order), abs(order[-1] - source.today)))
        if _steps_back(sound[0]) == _steps_back(sound[1]):
            text, taken = next((t, a) for t, a, b in zip(days, *sound, strict=True) if a != b)
            source.problems.warn("inbox.date-order", places[text], text=text, date=str(taken))
    known = dict(zip(days, sound[0], strict=True))
    times = []
    for day, text, line in stamps:
        if (clock := _clock(text)) is None:
            raise refusal("file.bad-date", source.where.inside(line), text=text)
        times.append(datetime.combine(known[day], clock))
    return times


def thread_times(shown: Sequence[tuple[str, int]], source: Source) -> list[datetime | None]:
    """Reads a thread's dates, each with its line: `Mar 25, 2024 2:05 pm`, `25.03.24 14:05`.

    If all could have the day or the month first, takes the order nearer to `today`, and warns.
    """
    where, today, _, problems = source
    orders = [[_shown(text, first, today) for text, _ in shown] for first in (True, False)]
    fewest = min(order.count(None) for order in orders)
    taken, *others = sorted(
        (order for order in orders if order.count(None) == fewest),
        key=lambda order: sum(abs(moment.date() - today).days for moment in order if moment),
    )
    for (text, line), moment, other in zip(shown, taken, (others or [taken])[0], strict=True):
        if moment and moment != other:
            problems.warn(
                "inbox.date-order", where.inside(line), text=text, date=str(moment.date())
            )
            break
    return taken


def has_a_date(text: str) -> bool:
    return any(_shown(text, day_first, date.min) for day_first in (True, False))


def zone_shift(exact: datetime, text: str) -> timedelta | None:
    """Returns how far the time of day in `text` is ahead of `exact`, or None if it shows none."""
    if (clock := _shown_clock(text)) is None:
        return None
    minutes = (clock.hour - exact.hour) * 60 + clock.minute - exact.minute
    return timedelta(minutes=(minutes + 630) % 1440 - 630)  # zones run from -10 to +13


def _shown(text: str, day_first: bool, today: date) -> datetime | None:
    day = None
    if found := _FIGURES.search(text):
        day = _day(found[0], day_first or "." in found[0], today)
    elif found := _WITH_MONTH.search(text):
        day = read_date(re.sub("['’]", "20", found[0]), NOWHERE, Problems())
    clock = _shown_clock(text) if _CLOCK.search(text) else time.min
    return datetime.combine(day, clock) if day and clock else None


def _shown_clock(text: str) -> time | None:
    return _clock(found[0]) if (found := _CLOCK.search(text)) else None


def _steps_back(days: list[date]) -> int:
    """Counts how often the dates go backwards. A chat's opening notice may be dated late."""
    return sum(later < earlier for earlier, later in pairwise(days[1:] if len(days) > 2 else days))


def _day(text: str, day_first: bool, today: date) -> date | None:
    first, second, *rest = map(int, _NUMBER.findall(text))
    if first > 31 and rest:
        return nearest_date(today, rest[0], second, first)
    day, month = (first, second) if day_first else (second, first)
    return nearest_date(today, day, month, *rest)


@lru_cache(maxsize=2048)
def _clock(text: str) -> time | None:
    hour, minute, *second = map(int, _NUMBER.findall(text))
    if period := text.lstrip("0123456789:. ").lower():
        is_late = re.fullmatch(_LATER, period) or (re.fullmatch(_NIGHT, period) and hour % 12 > 5)
        hour = hour % 12 + (12 if is_late else 0)
    try:
        return time(hour, minute, sum(second))
    except ValueError:
        return None
