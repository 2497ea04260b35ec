"""Any saved or pasted text, as messages."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from typing import NamedTuple

from turnkeeper.core.problems import Problems, Where
from turnkeeper.inbox.chats import chat_messages
from turnkeeper.inbox.clocks import shown_moment
from turnkeeper.inbox.markup import Passage, Role, Stretch, lines_of
from turnkeeper.inbox.messages import Message

IsPlayer = Callable[[str], bool]

_PAGE = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|div|article)", re.IGNORECASE)
_JSON = re.compile(r'\s*\{\s*"(?:about|name|type|id|messages|chats)"\s*:')
_NEAR_DAY = r"(?:(?:сегодня|вчера|today|yesterday),? (?:в |at )?)?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
_FORUM, _AUTHOR, _TIMED, _DATED, _BARE, _INLINE = _BYLINES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:(?:(?:unread )?post ?)?by|(?:непрочитанное )?сообщение) ?(?P<name>.+?) » (?P<date>.*)",
        r"(?:автор|author|от|from): (?P<name>.+)",
        rf"@?(?P<name>[^:]+?)(?:,| [-–—])? [(\[]?{_NEAR_DAY}[)\]]?:?",
        r"@?(?P<name>[^:]+?)(?:,| [-–—])? [(\[]?"
        r"(?P<date>(?:\d|[a-z]{3} \d)[^a-z]*?.{0,20}\d[ apm]*)[)\]]?:?",
        r"@?(?P<name>[^:]+):?",
        r"(?P<name>[^:]+): (?P<text>.+)",
    )
]
# mybb.ru puts a post's number and time on the line above its author.
_NUMBERED = re.compile(
    r"(?:#|поделиться ?)?\d{1,4} ?(?P<date>(?:сегодня|вчера|\d\d[\d.-]{6,8}) \d\d:\d\d:\d\d)", re.I
)
_HOSTS = frozenset(("мастер", "гм", "gm", "арбитр", "ведущий", "arbitrator", "game master"))


class _Byline(NamedTuple):
    """Who wrote a post and when. `text` is the start of the post, if it is on the same line."""

    name: str
    date: str = ""
    text: str = ""


def read_messages(
    text: str, where: Where, today: date, is_player: IsPlayer, problems: Problems
) -> list[Message]:
    """In the source's order. `today` is a day near them, for dates that leave something out."""
    if _JSON.match(text):
        from turnkeeper.inbox.telegram import telegram_messages

        return telegram_messages(text, where)
    if _PAGE.match(text):
        from turnkeeper.inbox.forums import forum_messages

        return forum_messages(text, where)
    chat = chat_messages(text, where, today, problems)
    return list(_pasted(text, is_player)) if chat is None else chat


def _pasted(text: str, is_player: IsPlayer) -> Iterator[Message]:
    """A line that names a player, as a forum or a person heads a post, opens that player's."""
    lines, head = text.split("\n"), Message("", None, (), 1)
    start = 0
    for first, last, byline in _bylines(text, is_player):
        yield from _headed(head, lines[start:first])
        start = last
        if byline.text:
            lines[start] = re.sub(r"^[^:]*:(?:\[/\w+\]|[*_]+(?= ))? *", "", lines[start])
        else:
            start += 1
        head = Message(byline.name, shown_moment(byline.date), (), start + 1)
    yield from _headed(head, lines[start:])


def _bylines(text: str, is_player: IsPlayer) -> Iterator[tuple[int, int, _Byline]]:
    """Yields each byline, after the numbers of its first and last lines.

    A stranger's post must be opened too, or it would pass for the last player's.
    """
    firsts = {p.line: p for p in reversed(list(lines_of([Stretch(text)])))}
    own = {n: p.text for n, p in sorted(firsts.items()) if _may_be_a_byline(p)}
    readings = {line: list(_readings(said)) for line, said in own.items()}
    known = {
        line: next((pair for pair in found if is_player(pair[1].name)), None)
        for line, found in readings.items()
    }
    stamped = any(pair and pair[0] in (_TIMED, _DATED) for pair in known.values())
    taken = -1
    for line, said in own.items():
        if (numbered := _NUMBERED.fullmatch(said)) and own.get(line + 1):
            taken = line + 1
            yield line, taken, _Byline(own[taken][:100], numbered["date"])
        elif line != taken:
            others = (pair for pair in readings[line] if _is_a_stranger(*pair, stamped))
            if pair := known[line] or next(others, None):
                yield line, line, pair[1]


def _may_be_a_byline(passage: Passage) -> bool:
    is_own = passage.role is Role.SAID and not passage.code
    return is_own and bool(passage.text[:1].strip())


def _readings(line: str) -> Iterator[tuple[re.Pattern[str], _Byline]]:
    for pattern in _BYLINES if len(line) < 200 else [_INLINE]:
        found = pattern.fullmatch(line)
        # A byline has nothing but a name and a date: anything more may be an order.
        if found and (pattern is not _DATED or shown_moment(found["date"])):
            yield pattern, _Byline(**found.groupdict())


def _is_a_stranger(pattern: re.Pattern[str], byline: _Byline, stamped: bool) -> bool:
    """Where the players' names have a time after them, so has any other author's."""
    name = byline.name
    if pattern is _FORUM or (pattern is not _BARE and name.lower() in _HOSTS):
        return True
    words = name.split()
    is_a_name = len(words) == 1 or (len(words) < 4 and all(word.istitle() for word in words))
    return stamped and pattern in (_TIMED, _DATED) and is_a_name


def _headed(head: Message, lines: list[str]) -> Iterator[Message]:
    if any(line.strip() for line in lines):
        yield Message(head.author, head.sent, (Stretch("\n".join(lines)),), head.line)
