"""Whose each post of a thread is, and which turn it is for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise

from turnkeeper.core.names import Names, fold
from turnkeeper.core.problems import Where, refusal
from turnkeeper.inbox.messages import Message
from turnkeeper.mandate.model.state import State
from turnkeeper.mandate.words.vocabulary import Vocabulary
from turnkeeper.reader.decisions import UNDECIDED, Decision
from turnkeeper.reader.rows import Row, rows_of
from turnkeeper.reader.sentences import Sentence, Span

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

    A post of the GM's may say that it `opens` a turn. At its `bylines` a stranger's post may begin.
    `mark` is its name in the ledger. One that `is_apart` was pasted without the earlier ones.
    """

    rows: list[Row]
    author: str = ""
    sent: datetime | None = None
    files: tuple[str, ...] = ()  # attached, and not read
    turn: int = 0
    empires: dict[int, str] = field(default_factory=dict)
    opens: int = 0
    bylines: dict[int, str] = field(default_factory=dict)
    mark: str = ""
    edited: datetime | None = None
    is_apart: bool = False
    is_edit: bool = False
    decision: Decision = UNDECIDED


def players(state: State) -> Names:
    """Returns the empires, as `/id`, by the names under which their players post."""
    names = Names("empire")
    for empire in state.empires.values():
        for name in filter(None, (empire.player, *empire.aliases)):
            names.add(f"/{empire.id}", handle(name))  # an empire's id is nobody's name
    return names


def handle(name: str) -> str:
    """Returns the form in which authors are compared. A phone number keeps only its digits."""
    name = name.strip().lstrip("@~ ")
    return re.sub(r"\D", "", name) if re.fullmatch(r"[+\d ()\-‑]{9,}", name) else fold(name)


def post_of(message: Message, vocabulary: Vocabulary, where: Where) -> Post:
    """Makes a post of a message. Raises CampaignError for one past the limits."""
    check_length(message, where)
    rows = rows_of(message.passages, message.line)
    return headed(Post(rows, message.author, message.sent, message.attachments), vocabulary)


def check_length(message: Message, where: Where) -> None:
    text = "".join(part.text for part in message.body)
    if text.count("\n") > MOST_LINES or len(text) > MOST_CHARACTERS:
        at = where.inside(message.line)
        raise refusal("sheet.too-long", at, lines=MOST_LINES, characters=MOST_CHARACTERS)


def headed(post: Post, vocabulary: Vocabulary) -> Post:
    """Notes on the post the turn and the empires that its headings name, and returns it."""
    counted = [(place, row) for place, row in enumerate(post.rows) if row.counts]
    for number, (place, row) in enumerate(counted):
        is_address = bool(_ADDRESS.match(row.body))
        if len(row.body) <= 200 and (is_address or number < _TOP or not post.author):
            sentence = Sentence(_without_title(row.body, vocabulary.state), vocabulary)
            spans = [span for span in sentence.spans if not span.is_filler or span.ids("turn")]
            others = [span for span in spans if not span.ids("empire", "id", "turn", "list")]
            empires = {id_ for span in spans for id_ in span.ids("empire", "id")}
            is_titled = len(spans) > 1 or not (number or row.body.endswith("!"))  # not «Орда!»
            if len(empires) == 1 and is_titled and len(others) <= is_address:
                post.empires[place] = empires.pop()
            if number < _TOP:
                _note_turn(post, sentence, spans, others, is_first=not number)
    state, top = vocabulary.state, counted[0][1].body if counted else ""
    if 0 < post.turn < state.turn and _without_title(top, state) != top:  # a digest or a report
        post.opens = post.turn + 1
    return post


def _without_title(text: str, state: State) -> str:
    """Takes off the campaign's name, with which the GM's posts begin."""
    return next((text.removeprefix(n) for n in state.name if n and text.startswith(n)), text)


def _note_turn(
    post: Post, sentence: Sentence, spans: list[Span], others: list[Span], *, is_first: bool
) -> None:
    """Notes the turn that a top row names or opens. `others` are no part of a heading."""
    turns = [int(id_) for span in spans for id_ in span.ids("turn")]
    if not turns:
        return
    is_title = not any(s.strong or sentence.said(s.start, s.end).islower() for s in others)
    leads = is_first and spans[0].ids("turn") and sentence.after_break(spans[0].end)
    post.turn = post.turn or (turns[0] if is_title or leads else 0)
    if not (post.opens or any(span.cues for span in others)):
        if _REPORT.search(sentence.text):  # «Ход 4 обсчитан» opens turn 5
            post.opens = turns[0] + 1
        elif _OPENING.search(sentence.text):
            post.opens = turns[0]


def owners(post: Post, state: State) -> list[str]:
    """The empires that its author plays, or else is named after. Its heading may pick one."""
    empires = Names("empire", ((id_, empire.name) for id_, empire in state.empires.items()))
    found = [id_[1:] for id_ in players(state).matches(handle(post.author))]
    found = found or empires.matches(post.author)
    found = [id_ for id_ in found if not state.empires[id_].retired] or found
    return [id_ for id_ in found if id_ in post.empires.values()] or found


def by_heading(post: Post) -> Iterator[tuple[str, list[Row]]]:
    """Cuts a paste with no authors into the rows under each empire's name."""
    starts = [0, *list(post.empires)[1:], len(post.rows)]
    for (start, end), id_ in zip(pairwise(starts), post.empires.values(), strict=False):
        yield id_, post.rows[start:end]


def boundary(posts: Sequence[Post], by_gm: Sequence[bool], now: int) -> tuple[int, int]:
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
