"""One empire's posts for a turn, made into one set of orders."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import NamedTuple

from turnkeeper.mandate.words.draft import Draft
from turnkeeper.mandate.words.entries import is_among, missing, subject, verb_of
from turnkeeper.mandate.words.post_cards import read_post
from turnkeeper.mandate.words.posts import Post
from turnkeeper.reader.cards import Card, Line, Outcome
from turnkeeper.reader.decisions import SEEN
from turnkeeper.reader.grammar import RETRACTION
from turnkeeper.reader.readings import BLANK, Entry, Reading, doubt
from turnkeeper.reader.rows import Row

JOINS, ADDS, REPLACES = "joins", "also", "anew"  # the pick of how a later post stands
_SHORT = 2  # a later post with no more orders than this adds to the earlier ones
_SOON = timedelta(minutes=10)  # talk so near to a post of orders may be a part of it


class Revision(NamedTuple):
    """What a later post did. `dropped` are the earlier orders that no longer stand.

    `question` is the line that asks whether it replaces them, if it does not say.
    """

    post: Post
    replaces: bool
    dropped: list[Entry]
    question: Line | None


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
    by_hand: Post | None = None  # it stands for the orders that were filed already

    @property
    def is_given(self) -> bool:
        """Whether any post gave orders, or passed."""
        return bool(self.ordering)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.draft.entries

    @property
    def known(self) -> list[Entry]:
        """The entries that stand, and those that a later post took back."""
        return [*self.entries, *(entry for one in self.revisions for entry in one.dropped)]

    @property
    def unconfirmed(self) -> set[PostLine]:
        """The open lines, or all lines if unread words are open: those may bear on any order."""
        has_unread = any(
            x.is_talk and SEEN not in post.decision.picks for post, x in self.open_lines
        )
        return set(self.lines if has_unread else self.open_lines)

    @property
    def sources(self) -> dict[int, PostLine]:
        """The line that gave each entry, by the entry's `id()`."""
        return {id(entry): pair for pair in self.lines for entry in pair.line.entries}


def order_set(posts: Sequence[Post], empty: Draft, filed: Sequence[Entry] = ()) -> OrderSet:
    """Reads an empire's posts in turn. Orders `filed` by hand count as a first post."""
    found = OrderSet(empty)
    talk: list[PostLine] = []  # since the last post of orders
    if filed:
        found.by_hand = Post([Row(0, "")])
        line = Line((0,), BLANK, Outcome.CERTAIN, (Reading(tuple(filed)),), is_ticked=True)
        _enter(found, found.by_hand, Card((line,)), empty.after(filed), empty)
    for post in posts:
        card, draft = read_post(post, found.draft.next_post())
        if _orders_something(card):
            _enter(found, post, card, draft, empty)
            before = (p for p in talk if p.line.may_introduce and _are_close(p.post, post))
            found.open_lines += [pair for pair in before if pair not in found.open_lines]
            talk = []
        else:
            pairs = [PostLine(post, line) for line in card.lines]
            own = [pair for pair in pairs if pair.line.is_talk and not pair.line.is_confirmed]
            if found.is_given:
                is_soon = _are_close(found.ordering[-1], post) and found.ordering != [found.by_hand]
                doubted = (p for p in own if is_soon or _may_change(p.line))
                found.open_lines += [pair for pair in doubted if pair.line.may_retract]
            found.lines += pairs
            talk += [pair for pair in own if pair not in found.open_lines]
    return found


def _may_change(talk: Line) -> bool:
    """Whether the talk bears on orders however long ago they were sent."""
    return talk.is_marked or RETRACTION in talk.cues


def _are_close(first: Post, second: Post) -> bool:
    return not (first.sent and second.sent) or abs(second.sent - first.sent) <= _SOON


def _orders_something(card: Card) -> bool:
    """Whether it has orders, or is an empty list, as a player who passes may send."""
    return card.has_orders or (_says(card, "list") and not card.talk)


def _says(card: Card, *keys: str) -> bool:
    return any(key in entry for entry in card.entries for key in keys)


def _enter(found: OrderSet, post: Post, card: Card, draft: Draft, empty: Draft) -> None:
    """Adds a post of orders to the set. `card` and `draft` are its reading as an addition."""
    earlier, is_later = found.entries, found.is_given
    replaces, question = False, None
    if is_later:
        alone, afresh = read_post(post, empty)
        replaces, question = _replaces(found, post, card, alone)
        dropped = missing(earlier, (afresh if replaces else draft).entries)
        found.revisions.append(Revision(post, replaces, dropped, question))
        if replaces:
            card, draft = alone, afresh
            is_swept = not _says(card, "anew") and 2 * len(dropped) > len(earlier)
            found.cautions = ["swept"] if is_swept else []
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
    """Whether a later post is a full set, and the line that asks so if that is not clear.

    `card` is the post as an addition, and `alone` as a set of its own.
    """
    if JOINS in post.decision.picks:
        return post.decision.picks[JOINS] == REPLACES, None
    earlier = found.entries
    given = [entry for line in alone.lines if line.is_order for entry in line.readings[0].entries]
    repeated = len(earlier) - len(missing(earlier, given))
    is_anew, cancels = _says(alone, "anew", "pass"), any("cancel" in e for e in given)
    if not is_anew and (_says(alone, "also", "rather") or cancels or _says(card, "cancel")):
        return False, None
    is_headed = _says(alone, "list") or (_says(alone, "turn") and len(given) > 1)
    is_whole = is_anew or is_headed or 1 < len(earlier) == repeated
    is_short = not (is_whole or _says(alone, "turn")) and _is_short(found, post, given, repeated)
    is_over_a_file = found.ordering[0] is found.by_hand  # which may hold the GM's own work
    is_whole = is_whole or (is_over_a_file and post.is_edit)
    is_clear = not is_over_a_file if is_whole else is_short
    if is_clear or not earlier:
        return is_whole, None
    replaces = is_whole or repeated > 1 or (repeated > 0 and 2 * len(given) >= len(earlier))
    return replaces, _adds_or_replaces(card, replaces)


def _adds_or_replaces(card: Card, replaces: bool) -> Line:
    """Makes the line that asks how a later post stands, with the likelier answer ticked."""
    likely, other = (REPLACES, ADDS) if replaces else (ADDS, REPLACES)
    ticked = Reading(({likely: True},), problems=(doubt("adds-or-replaces"),), silent=True)
    readings = ticked, Reading(({other: True},), silent=True)
    text = " / ".join(line.text for line in card.lines)
    return Line((0,), text, Outcome.SUGGESTED, readings, is_ticked=True)


def _is_short(found: OrderSet, post: Post, given: list[Entry], repeated: int) -> bool:
    """Whether it plainly adds. One pasted apart does only if it answers a question."""
    asked = {subject(e) for _, line in found.open_lines for r in line.readings for e in r.entries}
    news = {
        repr(subject(entry)) + str(entry.get("at"))
        for entry in given
        if verb_of(entry) != "design" and subject(entry) not in asked
    }
    may_subtract = repeated and any(row.marker.strip() in ("-", "−") for row in post.rows)
    return len(news) <= (0 if post.is_apart else _SHORT) and repeated < 2 and not may_subtract


def _is_settled(pair: PostLine, found: OrderSet, card: Card, earlier: Sequence[Entry]) -> bool:
    """Whether a later post answers an open line, by giving its order again or taking it back."""
    line, standing = pair.line, set(map(id, found.entries))
    if line.is_talk:
        own = [e for post, other in found.lines if post is pair.post for e in other.entries]
        own = [entry for entry in own if is_among(entry, earlier)]
        gone = [id(entry) not in standing for entry in own or earlier]
        return all(gone) if own else any(gone)
    if line.is_ticked and line.is_order:
        undone = [entry["cancel"] for entry in line.entries if "cancel" in entry]
        return not (missing(undone, card.entries) or any(id(e) in standing for e in line.entries))
    asked = {subject(entry) for reading in line.readings for entry in reading.entries}
    verbs = {verb for verb, what in asked if what == BLANK}
    answers = () if _says(card, "also") else card.entries
    return any(subject(entry) in asked or verb_of(entry) in verbs for entry in answers)
