"""Reads a past day as people name it: «вчера», «3.11», «в среду», `Nov 3rd`."""

import re
from contextlib import suppress
from datetime import date, timedelta

_AGO = {
    0: "сегодня|седня|сёдня|сегодняшн\\w+|только что|ток что|щас|сейчас|today|tonight|just now"
    "|this (?:morning|afternoon|evening)",
    1: "вчера|вчерась|вчерашн\\w+|yesterday|last night",
    2: "позавчера|позавчерашн\\w+|(?:the )?day before yesterday|(?:два|2) дня назад"
    "|(?:two|2) days ago",
    3: "позапозавчера|(?:три|3) дня назад|(?:three|3) days ago",
    4: "(?:четыре|4) дня назад|(?:four|4) days ago",
}
_WEEKDAYS = (
    "понедельник\\w*|понедельничн\\w+|пн|monday|mon",
    "вторник\\w*|вторничн\\w+|вт|tuesday|tues?",
    "сред[ауые]|ср|wednesday|wed",
    "четверг\\w*|чт|thursday|thu(?:rs?)?",
    "пятниц[ауые]|пятничн\\w+|пт|friday|fri",
    "суббот[ауые]|субботн[ияюе]\\w|сб|saturday|(?<=on )sat",
    "воскресень[еяю]|воскресн\\w+|вс|вск|sunday|(?<=on )sun",
)
_MONTHS = (
    *("янв(?:ар[ья])?|jan(?:uary)?", "фев(?:рал[ья])?|feb(?:ruary)?", "мар(?:та?)?|mar(?:ch)?"),
    *("апр(?:ел[ья])?|apr(?:il)?", "ма[йя]|may", "июн[ья]?|june?", "июл[ья]?|july?"),
    *("авг(?:уста?)?|aug(?:ust)?", "сен(?:т|тябр[ья])?|sep(?:t|tember)?"),
    *("окт(?:ябр[ья])?|oct(?:ober)?", "ноя(?:б|бр[ья])?|nov(?:ember)?"),
    "дек(?:абр[ья])?|dec(?:ember)?",
)
_MONTH, _NTH = "|".join(_MONTHS), r"\d\d?(?:-?го|-?е|st|nd|rd|th)?"
_LAST = r"(?:прошл\w+|last) "
_YEAR = r"(?:,? 20\d\d(?: ?г(?:ода)?)?)?"
LOOSE_DAY = (
    rf"(?:\d{{4}}-\d\d-\d\d|(?<![\d/.])\d\d?(?:\.\d\d|/\d\d?)(?:[./]\d\d(?:\d\d)?)?(?![./]?\d)"
    rf"|{_NTH} (?:of )?(?:{_MONTH}){_YEAR}|(?:{_MONTH}) {_NTH}{_YEAR}"
    rf"|\d\d?(?:-?го(?! (?:ход|раунд))(?: числа)?| числа)|(?<=on the )\d\d?(?:st|nd|rd|th)(?! turn)"
    rf"|{'|'.join(reversed(_AGO.values()))}|(?:{_LAST})?(?:{'|'.join(_WEEKDAYS)}))(?!\w)"
)
_NEAR = timedelta(days=45)


def loose_day(text: str, today: date) -> date | None:
    """Returns the day that the text names, or None. What it leaves out comes from `today`."""
    text = re.sub("^(?:во?|on) ", "", " ".join(text.lower().split()).rstrip("."))
    for days, words in _AGO.items():
        if re.fullmatch(words, text):
            return today - timedelta(days=days)
    for weekday, words in enumerate(_WEEKDAYS):
        if found := re.fullmatch(f"({_LAST})?(?:{words})", text):
            back = (today.weekday() - weekday) % 7
            return today - timedelta(days=7 if found[1] and not back else back)
    if not re.fullmatch(rf"{LOOSE_DAY}|\d\d?\.\d|{_NTH}", text):
        return None
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    for month, words in enumerate(_MONTHS, 1):
        if re.search(rf"\b(?:{words})\b", text):
            numbers.insert(1, month)
    return _numbered(numbers, "/" in text, today)


def _numbered(numbers: list[int], either_order: bool, today: date) -> date | None:
    if numbers[0] > 31:
        numbers.reverse()
    if len(numbers) == 1:
        before = (today - timedelta(days=back) for back in range(31))
        return next((day for day in before if day.day == numbers[0]), None)
    first, second, *year = numbers
    if not either_order:
        return nearest_date(today, first, second, *year)
    # `3/11` is a day only if one of its readings is a recent one.
    both = {nearest_date(today, first, second, *year), nearest_date(today, second, first, *year)}
    recent = [day for day in both if day and today - _NEAR < day <= today]
    return recent[0] if len(recent) == 1 else None


def nearest_date(today: date, day: int, month: int, *given: int) -> date | None:
    """Returns that date in the `given` year, or else in the nearest. None if there is none."""
    years = [year if year > 99 else year + 2000 for year in given]
    found = []
    for year in years or (today.year - 1, today.year, today.year + 1):
        with suppress(ValueError):
            found.append(date(year, month, day))
    return min(found, key=lambda one: abs(one - today), default=None)
