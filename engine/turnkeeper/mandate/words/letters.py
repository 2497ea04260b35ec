"""Whose each post of a thread is, and which turn it is for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import Where, refusal
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.words.bits import Bundle
from turnkeeper.mandate.words.glossary import Glossary
from turnkeeper.mandate.words.rows import PostRow, rows_of

MOST_LINES, MOST_CHARACTERS = 2000, 100_000  # in one post
_TOP = 3  # the rows of a post in which a heading may stand
_ADDRESS = re.compile(r"(?:empire|империя) ?: *(?P<name>[^#]+)", re.IGNORECASE)
_REPORT = re.compile(
    "итог|отч[её]т|результат|заверш|закрыт|обсчитан|report|result|resolved|closed", re.IGNORECASE
)
_OPENING = re.compile(r"начина|начал[са]|открыт|открыва|стартует|begins|starts|is open", re.I)


@dataclass
class Letter:
    """One player's post. Its headings may name a `turn` and, by their rows' places, `empires`.

    The GM's may say that it `opens` a turn. One that may be for the last turn `is_doubtful`, and
    one that nothing ties to this turn `is_undated`. At its `bylines` a stranger's post may begin.
    """

    rows: list[PostRow]
    author: str = ""
    sent: datetime | None = None
    files: tuple[str, ...] = ()  # attached, and not read
    turn: int = 0
    turn_place: int = 0
    empires: dict[int, str] = field(default_factory=dict)
    opens: int = 0
    is_doubtful: bool = False
    is_undated: bool = False
    bylines: dict[int, str] = field(default_factory=dict)


@dataclass
class Mailbag:
    """`past` holds each empire's posts for past turns, and `strangers` counts no player's."""

    letters: dict[str, list[Letter]] = field(default_factory=dict)
    past: dict[str, list[Letter]] = field(default_factory=dict)
    strangers: Counter[str] = field(default_factory=Counter)
    unsigned: list[Letter] = field(default_factory=list)


def players(state: State) -> Names:
    """By the names under which they post."""
    names = Names("empire")
    for empire in state.empires.values():
        for name in filter(None, (empire.player, *empire.aliases)):
            names.add(f"/{empire.id}", handle(name))  # an empire's id is nobody's name
    return names


def handle(name: str) -> str:
    """A phone number is the same however it is spaced."""
    name = name.strip().lstrip("@~ ")
    return re.sub(r"\D", "", name) if re.fullmatch(r"[+\d ()\-‑]{9,}", name) else fold(name)


def letter_of(message: Message, glossary: Glossary, where: Where) -> Letter:
    """Raises CampaignError for a post past the limits."""
    texts = [part.text for part in message.body]
    if (
        sum(text.count("\n") for text in texts) > MOST_LINES
        or sum(map(len, texts)) > MOST_CHARACTERS
    ):
        raise refusal(
            "sheet.too-long",
            where.inside(message.line),
            lines=MOST_LINES,
            characters=MOST_CHARACTERS,
        )
    sent = message.edited if isinstance(message.edited, datetime) else message.sent
    rows = rows_of(message.passages, message.line)
    return headed(Letter(rows, message.author, sent, message.attachments), glossary)


def headed(letter: Letter, glossary: Glossary) -> Letter:
    """With what its headings say, found afresh."""
    letter.turn, letter.opens, letter.empires = 0, 0, {}
    counted = [(place, row) for place, row in enumerate(letter.rows) if row.counts]
    for number, (place, row) in enumerate(counted):
        is_address = _ADDRESS.match(row.body)
        if len(row.body) > 200 or not (is_address or number < _TOP or not letter.author):
            continue
        bits = glossary.bits(row.body)[1]
        run = Bundle(bits)
        named = [id_ for bit in bits for id_ in bit.ids("empire") or bit.parts.get("empire", [])]
        framing = (
            "empire",
            "dated",
            "sheet",
            "dash",
            "comma",
            "stop",
            "bracket",
            "on",
            "from",
            "filler",
            "break",
        )
        is_bare = all(bit.is_a(*framing) or "empire" in bit.parts for bit in bits)
        is_call = run.has("stop") and not run.has("dated", "sheet")  # «Орда!»
        is_titled = is_address or not number or run.has("dated", "sheet")
        if len(set(named)) == 1 and is_bare and is_titled and not is_call:
            letter.empires[place] = named[0]
        dated = run.all("dated")
        is_title = not any(bit.text.islower() for bit in run.unknown) and not run.has(
            "verb", "hex", "negation", "intent"
        )
        leads = (
            bool(dated) and dated[0] is bits[0] and len(bits) > 1 and bits[1].is_a("dash", "stop")
        )
        if dated and number < _TOP and not letter.turn and (is_title or (leads and not number)):
            letter.turn, letter.turn_place = int(dated[0].ids("dated")[0]), place
        if dated and number < _TOP and not (letter.opens or run.has("later", "condition")):
            letter.opens = _opened(row.body, int(dated[0].ids("dated")[0]))
    return letter


def _opened(line: str, turn: int) -> int:
    """«Ход 4 обсчитан» and «начинаем пятый ход» both open turn 5."""
    return turn + 1 if _REPORT.search(line) else turn if _OPENING.search(line) else 0


def sort_mail(letters: Sequence[Letter], glossary: Glossary, default: str) -> Mailbag:
    """`default` is the empire of posts that have no author."""
    state, bag = glossary.state, Mailbag()
    known = players(state)
    empires = Names("empire", ((id_, empire.name) for id_, empire in state.empires.items()))
    owners = []
    for letter in letters:
        found = [id_[1:] for id_ in known.matches(handle(letter.author))] or empires.matches(
            letter.author
        )
        found = [id_ for id_ in found if not state.empires[id_].retired] or found
        claimed = [id_ for id_ in found if id_ in letter.empires.values()]
        owners.append((claimed or found) if letter.author else [])
    by_gm = [not ids and bool(letter.author) for letter, ids in zip(letters, owners, strict=True)]
    past, sure = _boundary(letters, by_gm, state.turn)
    is_alone = len({letter.author for letter in letters}) == 1
    for number, (letter, ids) in enumerate(zip(letters, owners, strict=True)):
        letter.is_undated = number < sure and not letter.turn
        letter.is_doubtful = letter.is_undated and 0 <= past < number
        if len(ids) == 1:
            parts = [(ids[0], letter)]
        elif letter.author and not (is_alone and default):
            bag.strangers[letter.author] += 1
            continue
        else:
            parts = [(default, letter)] if default else list(_by_heading(letter, glossary))
        for id_, part in parts:
            if not id_:
                bag.unsigned.append(part)
            elif _is_past(part, number, past, sure, state.turn):
                bag.past.setdefault(id_, []).append(part)
            else:
                bag.letters.setdefault(id_, []).append(part)
    return bag


def _by_heading(letter: Letter, glossary: Glossary) -> Iterator[tuple[str, Letter]]:
    """A paste with no authors holds a set of orders under each empire's name."""
    starts = [0, *list(letter.empires)[1:], len(letter.rows)]
    for start, end, id_ in zip(
        starts, starts[1:], list(letter.empires.values()) or [""], strict=False
    ):
        yield id_, headed(Letter(letter.rows[start:end], sent=letter.sent), glossary)


def _is_past(letter: Letter, number: int, past: int, sure: int, now: int) -> bool:
    """A past turn's number on a post that comes well within this one may be a slip of the pen."""
    return letter.turn < now and number < sure if letter.turn else number < past


def _boundary(letters: Sequence[Letter], by_gm: Sequence[bool], now: int) -> tuple[int, int]:
    """The place of the last post that shows a past turn, or -1, and of the first that shows this.

    The GM's word counts before the players', and its first before a correction or a reminder.
    """
    hosts = [(n, letter) for n, letter in enumerate(letters) if by_gm[n]]
    opened = (
        n
        for n, letter in hosts
        if letter.opens == now or (letter.turn == now - 1 > 0 and len(letter.rows) > 10)
    )
    if (first := next(opened, None)) is not None:
        return first, first
    old = max((n for n, one in hosts if 0 < (one.turn or one.opens) < now), default=-1)
    named = next((n for n, letter in hosts if letter.turn == now and n > old >= 0), None)
    if named is not None:
        return named, named
    marked = next((n for n, letter in enumerate(letters) if letter.turn >= now), len(letters))
    stale = [n for n, letter in enumerate(letters[:marked]) if 0 < letter.turn < now]
    return max([old, *(stale if marked < len(letters) else ())]), marked
