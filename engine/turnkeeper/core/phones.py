"""Phone numbers, told from game figures, dates and hashes by the way that they are written."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache
from operator import is_not
from typing import Any, TypeVar, cast

T = TypeVar("T")

_DASH = r"[\-‐‑–]"
_SPACE = "[ \u00a0\u202f]"
_GAP = rf"(?:{_SPACE}?(?:{_DASH}|[()]){_SPACE}?|{_SPACE}|\.)?"
_LAST_SEVEN = rf"\d{{3}}{_GAP}\d\d{_GAP}\d\d"
_SHAPES = (
    # +7 912 345-67-89, 8 (495) 123 45 67
    rf"(?:\+7{_GAP}\d{{3}}|[78]{_GAP}(?:9\d\d|49[59]|812|800)){_GAP}{_LAST_SEVEN}",
    # +44 7700 900456
    rf"\(?\+{_SPACE}?\d(?:{_GAP}\d){{9,14}}",
    # (202) 555-0123, 8 (4852) 12-34-56
    rf"(?:[178]{_GAP})?\(0?\d{{3,5}}\){_GAP}(?:\d{{3,4}}{_GAP}\d{{4}}|\d{{1,3}}(?:{_DASH}\d\d){{2}})",
    rf"(?:[178]{_GAP})?\(\d{{3}}\){_GAP}{_LAST_SEVEN}",
    # 345-67-89, 8-343-345-67-89
    rf"(?:(?:[78]{_GAP})?\d{{3}}{_GAP})?\d{{3}}{_DASH}\d\d{_DASH}\d\d",
    # 202-555-0123, 202.555.0123
    rf"(?:1[-.])?\d{{3}}(?:{_DASH}\d{{3}}{_DASH}|\.\d{{3}}\.)\d{{4}}",
    # 555-0123, but not a range of round figures such as 900-1100
    rf"(?!\d\d[05].\d{{3}}[05])\d{{3}}{_DASH}\d{{4}}",
    # 07700 900456, 06.12.34.56.78: no figure starts with a zero, except for the 050 of 1 050
    rf"(?:0[1-9]|00[1-9])\d(?<!\b\d{_SPACE}\d{{3}})(?:{_GAP}\d){{6,11}}|0\d(?:\.\d\d){{4}}",
    # 79123456789, as a chat writes it
    r"[2-9]\d{9}|[178]\d{10}|(?:375|380|4[49]\d|99\d)\d{9}",
)
_ASKING = (
    r"(?:\b(?:(?:tele)?phone|tel|mobile|call|ring|whatsapp|viber|тел(?:ефон[ау]?)?|моб|вотсап"
    r"|ватсап|вайбер|(?:по)?звони(?:те)?)(?: (?:me|us|on|at|is|number|мне|по|на))*[.:]* ?"
    r"|wa\.me/|@(?=\d{10}))"
)
_DATE = r"(?<![\d.-])(?:20\d\d-\d\d-\d\d|\d\d?[.-]\d\d[.-](?:20)?\d\d)(?![.-]?\d)"
_DIGIT_RUN = re.compile(r"\d(?:[-‐‑– \u00a0\u202f().]{0,4}\d){5,}")
_ISO_DATE = re.compile(r"20\d\d-(?:0[1-9]|1[0-2])-\d\d")


def without_phones(value: T) -> T:
    """The text with `…` for each phone number; or data of any depth, with all its texts so.

    Nothing is changed in place, and data that holds no number is returned as it is.
    """
    return cast(T, _cleared(value))


def find_phones(text: str) -> Iterator[tuple[int, int]]:
    """Yields where each number starts and ends."""
    if all(map(_ISO_DATE.fullmatch, _DIGIT_RUN.findall(text))):
        return  # so most commands never compile the pattern, which takes 3% of `upkeep`
    for found in _pattern().finditer(text):
        if found.lastgroup and not _is_a_date(found[found.lastgroup]):
            yield found.span(found.lastgroup)


@cache
def _pattern() -> re.Pattern[str]:
    """Matches the shapes of a number, and any six digits after a word such as "call"."""
    alone = r"(?:(?=[+(])|(?=\d)(?<!\w)(?<![a-z\d][-.:]))"  # not the end of an id, hash or time
    return re.compile(
        rf"{alone}(?P<shaped>{'|'.join(_SHAPES)})(?!\w|-\d)"
        rf"|(?i:{_ASKING})(?P<asked>\(?\d(?:{_GAP}\d){{5,14}})(?!\w)"
    )


def _is_a_date(digits: str) -> bool:
    """Whether the digits hold a date, as `+10 (14.11.2026)` does and `12-34-56` does not."""
    found = re.search(_DATE, digits)
    return bool(found and 1 <= int(re.split("[.-]", found[0])[1]) <= 12)


def _cleared(value: Any) -> Any:
    if type(value) is str:
        for start, end in reversed(list(find_phones(value))):
            value = f"{value[:start]}…{value[end:]}"
    elif isinstance(value, dict):
        pairs = list(value.items())
        if (cleared := _cleared(pairs)) is not pairs:
            return dict(cleared)
    elif isinstance(value, list | tuple):
        items = [_cleared(item) for item in value]
        if any(map(is_not, items, value)):
            return getattr(value, "_make", type(value))(items)
    elif is_dataclass(value) and not isinstance(value, type):
        own = {f.name: getattr(value, f.name) for f in fields(value) if f.init and f.name[0] != "_"}
        if (cleared := _cleared(own)) is not own:
            return replace(value, **cleared)
    return value
