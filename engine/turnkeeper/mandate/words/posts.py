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
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.readings import Entry
from turnkeeper.reader.rows import Row, rows_of
from turnkeeper.reader.sentences import Sentence

MOST_LINES, MOST_CHARACTERS = 2000, 100_000  # in one post
_TOP = 3  # the rows of a post in which a heading may stand
_ADDRESS = re.compile(r"(?:empire|империя) ?: *(?P<name>[^#]+)", re.IGNORECASE)
_REPORT = re.compile(
    "итог|отч[её]т|результат|заверш|закрыт|обсчитан|report|result|resolved|closed", re.IGNORECASE
)
_OPENING = re.compile(r"начина|начал[са]|открыт|открыва|стартует|begins|starts|is open", re.I)


@dataclass(eq=False)
class Post:
    """One player's post. Its headings may name a `turn` and, by their rows' places, `empires`.

    The GM's may say that it `opens` a turn. One that may be for the last turn `is_doubtful`, and
    one that nothing ties to this turn `is_undated`. At its `bylines` a stranger's post may begin.
    """

    rows: list[Row]
    author: str = ""
    sent: datetime | None = None
    files: tuple[str, ...] = ()  # attached, and not read
    turn: int = 0
    empires: dict[int, str] = field(default_factory=dict)
    opens: int = 0
    is_doubtful: bool = False
    is_undated: bool = False
    bylines: dict[int, str] = field(default_factory=dict)
    answers: dict[tuple[int, str], tuple[Entry, ...]] = field(default_factory=dict)


@dataclass
class SortedPosts:
    """`past` holds each empire's posts for past turns, and `strangers` counts no player's."""

    posts: dict[str, list[Post]] = field(default_factory=dict)
    past: dict[str, list[Post]] = field(default_factory=dict)
    strangers: Counter[str] = field(default_factory=Counter)
    unsigned: list[Post] = field(default_factory=list)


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


def post_of(message: Message, vocabulary: Vocabulary, where: Where) -> Post:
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
    return _headed(Post(rows, message.author, sent, message.attachments), vocabulary)


def _headed(post: Post, vocabulary: Vocabulary) -> Post:
    """With the turn and the empires that its headings name."""
    counted = [(place, row) for place, row in enumerate(post.rows) if row.counts]
    for number, (place, row) in enumerate(counted):
        is_address = _ADDRESS.match(row.body)
        if len(row.body) > 200 or not (is_address or number < _TOP or not post.author):
            continue
        sentence = Sentence(row.body, vocabulary)
        spans = [span for span in sentence.spans if not span.is_filler or span.ids("turn")]
        empires = {id_ for span in spans for id_ in span.ids("empire", "id")}
        turns = [int(id_) for span in spans for id_ in span.ids("turn")]
        others = [span for span in spans if not span.ids("empire", "id", "turn", "list")]
        is_titled = len(spans) > 1 or not (number or row.body.endswith("!"))  # «Орда!» is a call
        if len(empires) == 1 and is_titled and len(others) <= bool(is_address):
            post.empires[place] = empires.pop()
        if turns and number < _TOP:
            words = [sentence.said(span.start, span.end) for span in others]
            is_title = not any(word.islower() for word in words) and not any(
                s.strong for s in others
            )
            leads = not number and spans[0].ids("turn") and sentence.after_break(spans[0].end)
            post.turn = post.turn or (turns[0] if is_title or leads else 0)
            if not (post.opens or any(span.cues for span in others)):
                post.opens = _opened(row.body, turns[0])
    return post


def _opened(line: str, turn: int) -> int:
    """«Ход 4 обсчитан» and «начинаем пятый ход» both open turn 5."""
    return turn + 1 if _REPORT.search(line) else turn if _OPENING.search(line) else 0


def sort_posts(posts: Sequence[Post], vocabulary: Vocabulary, default: str) -> SortedPosts:
    """`default` is the empire of posts that have no author."""
    state, sorted_ = vocabulary.state, SortedPosts()
    known = players(state)
    empires = Names("empire", ((id_, empire.name) for id_, empire in state.empires.items()))
    owners = []
    for post in posts:
        found = [id_[1:] for id_ in known.matches(handle(post.author))] or empires.matches(
            post.author
        )
        found = [id_ for id_ in found if not state.empires[id_].retired] or found
        claimed = [id_ for id_ in found if id_ in post.empires.values()]
        owners.append((claimed or found) if post.author else [])
    by_gm = [not ids and bool(post.author) for post, ids in zip(posts, owners, strict=True)]
    past, sure = _boundary(posts, by_gm, state.turn)
    is_alone = len({post.author for post in posts}) == 1
    for number, (post, ids) in enumerate(zip(posts, owners, strict=True)):
        post.is_undated = number < sure and not post.turn
        post.is_doubtful = post.is_undated and 0 <= past < number
        if len(ids) == 1:
            parts = [(ids[0], post)]
        elif post.author and not (is_alone and default):
            sorted_.strangers[post.author] += 1
            continue
        else:
            parts = [(default, post)] if default else list(_by_heading(post, vocabulary))
        for id_, part in parts:
            if not id_:
                sorted_.unsigned.append(part)
            elif _is_past(part, number, past, sure, state.turn):
                sorted_.past.setdefault(id_, []).append(part)
            else:
                sorted_.posts.setdefault(id_, []).append(part)
    return sorted_


def _by_heading(post: Post, vocabulary: Vocabulary) -> Iterator[tuple[str, Post]]:
    """A paste with no authors holds a set of orders under each empire's name."""
    starts = [0, *list(post.empires)[1:], len(post.rows)]
    for start, end, id_ in zip(
        starts, starts[1:], list(post.empires.values()) or [""], strict=False
    ):
        yield id_, _headed(Post(post.rows[start:end], sent=post.sent), vocabulary)


def _is_past(post: Post, number: int, past: int, sure: int, now: int) -> bool:
    """A past turn's number on a post that comes well within this one may be a slip of the pen."""
    return post.turn < now and number < sure if post.turn else number < past


def _boundary(posts: Sequence[Post], by_gm: Sequence[bool], now: int) -> tuple[int, int]:
    """The place of the last post that shows a past turn, or -1, and of the first that shows this.

    The GM's word counts before the players', and its first before a correction or a reminder.
    """
    hosts = [(n, post) for n, post in enumerate(posts) if by_gm[n]]
    opened = (
        n
        for n, post in hosts
        if post.opens == now or (post.turn == now - 1 > 0 and len(post.rows) > 10)
    )
    if (first := next(opened, None)) is not None:
        return first, first
    old = max((n for n, one in hosts if 0 < (one.turn or one.opens) < now), default=-1)
    named = next((n for n, post in hosts if post.turn == now and n > old >= 0), None)
    if named is not None:
        return named, named
    marked = next((n for n, post in enumerate(posts) if post.turn >= now), len(posts))
    stale = [n for n, post in enumerate(posts[:marked]) if 0 < post.turn < now]
    return max([old, *(stale if marked < len(posts) else ())]), marked
