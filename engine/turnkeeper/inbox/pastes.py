"""Cuts a text into messages at the lines that name their authors."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from turnkeeper.inbox.clocks import has_a_date, thread_times
from turnkeeper.inbox.markup import Passage, Role, Stretch, lines_of
from turnkeeper.inbox.messages import IsPlayer, Message, Source

_NEAR_DAY = r"(?:(?:сегодня|вчера|today|yesterday),? (?:в |at )?)?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?"
_BEFORE_DATE = r"@?(?P<name>[^:]+?)(?:,| [-–—]|(?P<mark> [»|·•]))? [(\[]?"
_FORUM, _AUTHOR, _TIMED, _DATED, _BARE, _INLINE = _BYLINES = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?:(?:(?:unread )?post ?)?by|(?:непрочитанное )?сообщение) ?(?P<name>.+?) » (?P<date>.*)",
        r"(?:автор|author|от|from): (?P<name>.+)",
        rf"{_BEFORE_DATE}{_NEAR_DAY}[)\]]?:?",
        _BEFORE_DATE + r"(?P<date>(?:\d|[a-z]{3} \d)[^a-z]*?.{0,20}\d[ apm]*)[)\]]?:?",
        r"@?(?P<name>[^:]+):?",
        r"(?P<name>[^:]+): (?P<text>.+)",
    )
]
# mybb.ru puts a post's number and time on the line above its author.
_NUMBERED = re.compile(
    r"(?:#|поделиться ?)?\d{1,4} ?(?P<date>(?:сегодня|вчера|\d\d[\d.-]{6,8}) \d\d:\d\d:\d\d)", re.I
)
_NAME_ALONE = re.compile(r"^[ *_@]*+([^\n:*]{1,40}?)[*_]*+:?[*_]*+ *+(?=\n)", re.MULTILINE)
_HOSTS = frozenset(("мастер", "гм", "gm", "арбитр", "ведущий", "arbitrator", "game master"))


class _Byline(NamedTuple):
    """Who wrote a post and when. `text` is the start of the post, if it is on the same line.

    A `mark` such as » stands between the name and the date, as it does in no sentence.
    """

    name: str
    date: str = ""
    text: str = ""
    mark: str | None = None


def pasted_messages(body: Sequence[Stretch], source: Source) -> list[Message]:
    """Cuts a paste into posts, each starting at a line that names its author."""
    lines, bylines = _split(body), list(_bylines(body, source.is_player))
    dates = [(byline.date, first + 1) for first, _, byline in bylines]
    messages, head, start = list[Message](), Message("", None, (), 1), 0
    for (first, last, byline), sent in zip(bylines, thread_times(dates, source), strict=True):
        messages += _headed(head, lines[start:first])
        start = last
        if byline.text:
            opening, *rest = lines[start]
            text = re.sub(r"^[^:]*:(?:\[/\w+\]|[*_]+(?= ))? *", "", opening.text)
            lines[start] = [opening._replace(text=text), *rest]
        else:
            start += 1
        head = Message(byline.name, sent, (), start + 1)
    return [*messages, *_headed(head, lines[start:])]


def cut_at_names(chat: Iterable[Message], is_player: IsPlayer) -> list[Message]:
    """Cuts chat messages where a player's name stands alone on a line. The cut is in doubt."""
    is_player, messages = cache(is_player), list[Message]()
    for message in chat:
        text = "".join(part.text for part in message.body)
        if "\n" in text and any(map(is_player, _NAME_ALONE.findall(text))):
            messages += _cut(message, is_player)
        else:
            messages.append(message)
    return messages


def _cut(message: Message, is_player: IsPlayer) -> Iterator[Message]:
    lines, own = _split(message.body), _own_lines(message.body)
    head, start = message, 0
    for number, said in own.items():
        found = _NAME_ALONE.match(said + "\n")
        is_other = found and found[1].casefold() != head.author.casefold()
        if found and is_other and number < len(lines) - 1 and is_player(found[1]):
            yield from _headed(head, lines[start:number])
            start = number + 1
            line = message.line and message.line + start
            head = Message(found[1], message.sent, (), line, doubt="header")
    yield from _headed(head, lines[start:])


def _bylines(body: Sequence[Stretch], is_player: IsPlayer) -> Iterator[tuple[int, int, _Byline]]:
    """Yields each byline, after the numbers of its first and last lines.

    A stranger's post must be opened too, or it would pass for the last player's.
    """
    own = _own_lines(body)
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


def _own_lines(body: Sequence[Stretch]) -> dict[int, str]:
    """The lines that may be bylines, by their numbers and without markup."""
    firsts = {p.line: p for p in reversed(list(lines_of(body)))}
    return {n: p.text for n, p in sorted(firsts.items()) if _may_be_a_byline(p)}


def _may_be_a_byline(passage: Passage) -> bool:
    is_own = passage.role is Role.SAID and not passage.code
    return is_own and bool(passage.text[:1].strip())


def _readings(line: str) -> Iterator[tuple[re.Pattern[str], _Byline]]:
    for pattern in _BYLINES if len(line) < 200 else [_INLINE]:
        found = pattern.fullmatch(line)
        # A byline has nothing but a name and a date: anything more may be an order.
        if found and (pattern is not _DATED or has_a_date(found["date"])):
            yield pattern, _Byline(**found.groupdict())


def _is_a_stranger(pattern: re.Pattern[str], byline: _Byline, stamped: bool) -> bool:
    """Whether the byline names an author who is no player. `stamped` says bylines have times."""
    name = byline.name
    if pattern is _FORUM or (pattern is not _BARE and name.lower() in _HOSTS):
        return True
    words = name.split()
    is_a_name = len(words) == 1 or (len(words) < 4 and all(word.istitle() for word in words))
    return stamped and pattern in (_TIMED, _DATED) and (is_a_name or bool(byline.mark))


def _split(body: Sequence[Stretch]) -> list[list[Stretch]]:
    """The stretches of each line, with its line end."""
    lines: list[list[Stretch]] = [[]]
    for stretch in body:
        for text in re.findall(r".*\n|.+", stretch.text):
            lines[-1].append(stretch._replace(text=text))
            if text.endswith("\n"):
                lines.append([])
    return lines


def _headed(head: Message, lines: list[list[Stretch]]) -> Iterator[Message]:
    """Yields `head` with these lines for its text, unless that leaves it empty."""
    runs = groupby((part for line in lines for part in line), key=lambda part: part[1:])
    body = [Stretch("".join(part.text for part in run), *kind) for kind, run in runs]
    if head.attachments or any(part.text.strip() for part in body):
        last = [part._replace(text=part.text.removesuffix("\n")) for part in body[-1:]]
        yield replace(head, body=(*body[:-1], *last))
