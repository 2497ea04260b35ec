"""One empire's posts for a turn, made into one set of orders."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import NamedTuple

from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import missing, subject, verb_of
from turnkeeper.mandate.words.post_cards import read_post
from turnkeeper.mandate.words.posts import Post
from turnkeeper.reader.cards import Card, Line, Outcome
from turnkeeper.reader.readings import BLANK, Entry, Reading, doubt
from turnkeeper.reader.rows import Row
from turnkeeper.reader.suggester import RETRACTION

SHORT = 2  # a later post with no more orders than this adds to the earlier ones
_SOON = timedelta(minutes=10)  # talk so near to a post of orders may be a part of it


class Revision(NamedTuple):
    """What a later post did. `dropped` are the earlier orders that no longer stand."""

    post: Post
    replaces: bool
    dropped: list[Entry]


class PostLine(NamedTuple):
    post: Post
    line: Line

    @property
    def rows(self) -> list[Row]:
        return [self.post.rows[place] for place in self.line.rows]


@dataclass
class OrderSet:
    """`draft` holds all that is ticked, and `open_lines` what a person must see before it is filed.

    `cautions` name the messages, to the player and the GM, about orders that may have been lost.
    """

    draft: Draft
    lines: list[PostLine] = field(default_factory=list)
    open_lines: list[PostLine] = field(default_factory=list)
    answered: list[Line] = field(default_factory=list)  # by a later post, with no tick of their own
    revisions: list[Revision] = field(default_factory=list)
    ordering: list[Post] = field(default_factory=list)  # the posts that are more than talk
    cautions: list[str] = field(default_factory=list)

    @property
    def is_given(self) -> bool:
        """It may be with no order, by a player who passes."""
        return bool(self.ordering)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.draft.entries

    @property
    def unconfirmed(self) -> set[PostLine]:
        """The open lines. Unread words may bear on any order, so with them it is every line."""
        has_unread = any(line.is_talk for _, line in self.open_lines)
        return set(self.lines if has_unread else self.open_lines)

    @property
    def sources(self) -> dict[int, PostLine]:
        """The line that gave each entry, by the entry's `id()`."""
        return {id(entry): pair for pair in self.lines for entry in pair.line.entries}


def order_set(posts: Sequence[Post], empty: Draft) -> OrderSet:
    found, talk = OrderSet(empty), list[PostLine]()  # the talk since the last post of orders
    for post in posts:
        card, draft = read_post(post, found.draft.next_post())
        if _orders_something(card):
            _enter(found, post, card, draft, empty)
            before = (pair for pair in talk if _are_close(pair.post, post))
            found.open_lines += [
                p for p in before if p.line.may_introduce and p not in found.open_lines
            ]
            talk = []
        else:
            pairs = [PostLine(post, line) for line in card.lines]
            own = [pair for pair in pairs if pair.line.is_talk and not pair.line.is_confirmed]
            if found.is_given:
                is_soon = _are_close(found.ordering[-1], post)
                doubted = (p for p in own if is_soon or _may_change(p.line))
                found.open_lines += [pair for pair in doubted if pair.line.may_retract]
            found.lines += pairs
            talk += [pair for pair in own if pair not in found.open_lines]
    return found


def _may_change(talk: Line) -> bool:
    """Whether it bears on orders however long ago they were sent."""
    return talk.is_marked or RETRACTION in talk.cues


def _are_close(first: Post, second: Post) -> bool:
    return not (first.sent and second.sent) or abs(second.sent - first.sent) <= _SOON


def _orders_something(card: Card) -> bool:
    """An empty list counts, as a template comes back from a player who passes."""
    return card.has_orders or (_says(card, "list") and not card.talk)


def _says(card: Card, *keys: str) -> bool:
    return any(key in entry for entry in card.entries for key in keys)


def _enter(found: OrderSet, post: Post, card: Card, draft: Draft, empty: Draft) -> None:
    earlier, is_later = found.entries, found.is_given
    replaces, question = False, None
    if is_later:
        alone, afresh = read_post(post, empty)
        replaces, question = _replaces(found, post, card, alone)
        card, draft = (alone, afresh) if replaces else (card, draft)
        dropped = missing(earlier, draft.entries)
        found.revisions.append(Revision(post, replaces, dropped))
        if replaces:
            found.cautions = ["swept"] * (
                not _says(card, "anew") and 2 * len(dropped) > len(earlier)
            )
    elif card.entries[:1] in ([{"also": True}], [{"rather": True}]):
        found.cautions = ["lone"]
    found.draft = draft
    if replaces:
        found.lines = [pair for pair in found.lines if pair.line.is_talk]
        found.open_lines = []
    else:
        settled = [pair for pair in found.open_lines if _is_settled(pair, found, card, earlier)]
        found.open_lines = [pair for pair in found.open_lines if pair not in settled]
        found.answered += [line for _, line in settled if line.is_order and not line.is_ticked]
    unread = [line for line in card.talk if is_later and not line.is_confirmed]
    asked = {*card.open_lines, *unread, question}
    lines = [PostLine(post, line) for line in filter(None, (question, *card.lines))]
    found.lines += lines
    found.open_lines += [pair for pair in lines if pair.line in asked]
    found.ordering.append(post)


def _replaces(found: OrderSet, post: Post, card: Card, alone: Card) -> tuple[bool, Line | None]:
    """Whether a later post is a full set, and the line that asks so if it does not say.

    `card` is the post as an addition, and `alone` as a set of its own.
    """
    earlier = found.entries
    given = [
        e for line in alone.lines if line.is_order for r in line.readings[:1] for e in r.entries
    ]
    if _says(alone, "anew", "pass"):
        return True, None
    if _says(alone, "also", "rather") or any("cancel" in e for e in (*given, *card.entries)):
        return False, None
    is_whole = len(earlier) > 1 and not missing(earlier, given)
    if is_whole or _says(alone, "list") or (_says(alone, "turn") and len(given) > 1):
        return True, None
    asked = {subject(e) for _, line in found.open_lines for r in line.readings for e in r.entries}
    news = {
        repr(subject(e)) + str(e.get("at"))
        for e in given
        if verb_of(e) != "design" and subject(e) not in asked
    }
    repeated = len(earlier) - len(missing(earlier, given))
    may_subtract = repeated and any(row.marker.strip() in ("-", "−") for row in post.rows)
    is_short = len(news) <= SHORT and repeated < 2 and not (may_subtract or _says(alone, "turn"))
    if is_short or not earlier:
        return False, None
    key = (0, " / ".join(line.text for line in card.lines))
    if key in post.answers:
        return post.answers[key] == ({"anew": True},), None
    replaces = repeated > 1 or 2 * len(given) >= len(earlier)
    verbs = ("anew", "also") if replaces else ("also", "anew")
    readings = [Reading(({verb: True},), silent=True) for verb in verbs]
    readings[0] = replace(readings[0], problems=(doubt("adds-or-replaces"),))
    return replaces, Line((0,), key[1], Outcome.SUGGESTED, tuple(readings), is_ticked=True)


def _is_settled(pair: PostLine, found: OrderSet, card: Card, earlier: Sequence[Entry]) -> bool:
    """A player answers by giving the order again, or by taking it back."""
    line, standing = pair.line, set(map(id, found.entries))
    if line.is_talk:
        own = [e for post, other in found.lines if post is pair.post for e in other.entries]
        own = [entry for entry in own if any(entry is old for old in earlier)]
        gone = [id(entry) not in standing for entry in own or earlier]
        return all(gone) if own else any(gone)
    if line.is_ticked and line.is_order:
        undone = [entry["cancel"] for entry in line.entries if "cancel" in entry]
        return not (missing(undone, card.entries) or any(id(e) in standing for e in line.entries))
    asked = {subject(entry) for reading in line.readings for entry in reading.entries}
    verbs = {verb for verb, what in asked if what == BLANK}
    answers = () if _says(card, "also") else card.entries
    return any(subject(entry) in asked or verb_of(entry) in verbs for entry in answers)
