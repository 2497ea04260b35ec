"""What an empire's posts came to, tried against the rules. It is pure, so a page can run it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Problem
from turnkeeper.mandate.play.turn import Turn
from turnkeeper.mandate.rules.amounts import NOTHING, Amount, read_amount, summed
from turnkeeper.mandate.words.draft import Draft, blamed
from turnkeeper.mandate.words.entries import file_data, is_among, is_order, missing
from turnkeeper.mandate.words.order_sets import OrderSet, PostLine, order_set
from turnkeeper.mandate.words.posts import Post
from turnkeeper.mandate.words.printer import in_one_line, printed, speaker_for
from turnkeeper.reader.cards import Line, doubts_about, offers
from turnkeeper.reader.readings import Entry, Reading, doubt

KEPT = "kept"  # the pick of `--keep-invalid`
_MOST_OFFERS = 12


class Understood(NamedTuple):
    """One entry as a plain line, with what it takes from the pool, and where it came from."""

    entry: Entry
    line: str
    cost: Amount
    source: PostLine
    is_open: bool  # it is only ticked, and no one has confirmed it


class Question(NamedTuple):
    """A line that a person must see, with why, and what it could be taken for."""

    post: Post
    line: Line
    problems: list[Problem]
    offers: list[tuple[Reading, str]]
    is_refused: bool = False

    @property
    def is_ticked(self) -> bool:
        return self.line.is_ticked and not self.is_refused

    @property
    def is_left_out(self) -> bool:
        """Whether to take the card as it is ticked would lose something that may be an order."""
        return self.line.is_order and not self.is_ticked


class Receipt(NamedTuple):
    """What one empire's posts came to. `understood` are the entries that the rules take.

    `turn` is their rehearsal. `earlier` counts the posts for past turns, which were left out.
    `displaced` are the lines of orders that were filed before, and that this set lacks.
    """

    orders: OrderSet
    posts: Sequence[Post]
    understood: list[Understood]
    left: Amount
    questions: list[Question]
    warnings: list[Problem]
    speaker: Speaker
    turn: Turn
    earlier: int = 0
    displaced: Sequence[str] = ()

    @property
    def draft(self) -> Draft:
        return self.orders.draft

    @property
    def empire(self) -> str:
        return self.draft.empire.id

    @property
    def data(self) -> dict[str, Any]:
        """The orders file, as the cards are ticked."""
        return file_data(one.entry for one in self.understood)

    @property
    def late(self) -> list[Post]:
        due = self.draft.outlook.turn.start.gm.deadline
        times = ((post, post.edited or post.sent) for post in self.orders.ordering)
        return [post for post, time in times if due and time and time.replace(second=0) > due]

    @property
    def talk(self) -> list[Line]:
        """The talk that is no question. What names a thing or addresses the GM comes first."""
        asked = {question.line for question in self.questions}
        lines = (line for _, line in self.orders.lines if line.is_talk and line not in asked)
        return sorted(lines, key=lambda line: not line.is_marked)


def receipt_for(posts: Sequence[Post], empty: Draft, filed: Sequence[Entry] = ()) -> Receipt:
    """Reads an empire's posts, and leaves out with a question what the rules refuse.

    A correction that is refused takes nothing back, so the posts are then read again without it.
    """
    orders = order_set(posts, empty, filed)
    entries, refusals, turn, waiting = _allowed(orders)
    failed: list[tuple[tuple[Entry, ...], list[Problem]]] = []
    while more := [(p.line.entries, errors) for p, errors in refusals.items() if _takes_back(p)]:
        failed += more
        orders = order_set(posts, replace(empty, refused=tuple(own for own, _ in failed)), filed)
        entries, refusals, turn, waiting = _allowed(orders)
    for own, errors in failed:
        refusals |= {pair: errors for pair in orders.lines if pair.line.entries == own}
    draft, sources = orders.draft, orders.sources
    costs, left = _costs(turn, entries), turn.sides[draft.empire.id].purse.pool
    open_lines, unconfirmed = set(orders.open_lines), orders.unconfirmed
    understood = []
    for entry, line in zip(entries, printed(entries, draft), strict=True):
        source = sources[id(entry)]
        understood.append(Understood(entry, line, costs[id(entry)], source, source in unconfirmed))
    sums = dict(_wrong_sums(orders, understood, left))
    questions = [
        _question(pair, pair in open_lines, refusals.get(pair, []), sums.get(pair), draft)
        for pair in orders.lines
        if (pair in open_lines or pair in refusals or pair in sums)
        and pair.post is not orders.by_hand
    ]
    warnings = [
        *(Problem("warning", f"receipt.{caution}") for caution in orders.cautions),
        *(Problem("warning", "receipt.waits", facts={"text": text}) for text in waiting),
        *(
            _for_player(w, draft)
            for w in turn.refusals.problems.warnings
            if w.code != "order.unspent"
        ),
    ]
    return Receipt(orders, posts, understood, left, questions, warnings, speaker_for(draft), turn)


def _allowed(
    orders: OrderSet,
) -> tuple[list[Entry], dict[PostLine, list[Problem]], Turn, list[str]]:
    """Returns the entries that the rules take, the refusals, the rehearsal and what waits."""
    entries, sources, sender = list(orders.entries), orders.sources, orders.draft.sender
    refusals: dict[PostLine, list[Problem]] = defaultdict(list)
    turn, errors, waiting = sender.rehearsed(entries)
    while errors and entries:  # without a refused order, another may be refused
        faulty = [blamed(error, entries) for error in errors]
        for error, entry in zip(errors, faulty, strict=True):
            refusals[sources[id(entry)]].append(error)
        entries = [entry for entry in entries if not is_among(entry, faulty)]
        turn, errors, waiting = sender.rehearsed(entries)
    return entries, refusals, turn, waiting


def _takes_back(pair: PostLine) -> bool:
    """Whether the line puts out an order that stood before it, and is not kept as it is."""
    before = pair.line.context
    if not isinstance(before, Draft) or KEPT in pair.post.decision.picks:
        return False
    return bool(missing(before.entries, before.after(pair.line.entries).entries))


def _costs(turn: Turn, entries: list[Entry]) -> dict[int, Amount]:
    """Returns what each order took from the pool, by its entry's `id()`."""
    numbered, costs = list(filter(is_order, entries)), defaultdict[int, Amount](lambda: NOTHING)
    for event in turn.refusals.journal.events:
        number = event.facts.get("order", {}).get("number", 0)
        points = event.facts.get("paid", "0")  # a miracle's is a number of J
        if number and (paid := read_amount(f"{points}J" if isinstance(points, int) else points)):
            costs[id(numbered[number - 1])] = costs[id(numbered[number - 1])].plus(paid[0])
    return costs


def _wrong_sums(
    orders: OrderSet, understood: list[Understood], left: Amount
) -> Iterator[tuple[PostLine, Problem]]:
    """Yields the player's own totals that differ from the tool's: a sign of a misreading."""
    spent, costs = summed(one.cost for one in understood), defaultdict[Line, list[Amount]](list)
    for one in understood:
        costs[one.source.line].append(one.cost)
    section: list[Amount] = []  # since the last total
    for pair in (pair for pair in orders.lines if [pair.post] == orders.ordering[-1:]):
        section += costs[pair.line]
        for entry in () if pair.line.is_confirmed else pair.line.entries:
            if "total" in entry and entry["total"] not in (str(spent), str(summed(section))):
                yield pair, doubt("total", stated=entry["total"], spent=str(spent))
            elif "left" in entry and entry["left"] != str(left):
                yield pair, doubt("left", stated=entry["left"], left=str(left))
            section = [] if "total" in entry else section


def _question(
    pair: PostLine, is_open: bool, refusals: list[Problem], sum_: Problem | None, draft: Draft
) -> Question:
    line = pair.line
    problems = [*(_doubts(line) if is_open else ()), *refusals, *filter(None, [sum_])]
    readings = offers(line) if is_open else []
    readings = [r for r in readings if not (refusals and r.entries == line.entries)]
    worded = ((r, in_one_line(r.entries, draft)) for r in readings[:_MOST_OFFERS])
    return Question(*pair, problems, [pair for pair in worded if pair[1]], bool(refusals))


def _doubts(line: Line) -> list[Problem]:
    """Why a person must see the line, with the parts of a ticked reading that are assumed."""
    found = doubts_about(line)
    if line.is_ticked and (slots := line.readings[0].assumed):
        return [*(p for p in found if p.code != "doubt.guessed"), doubt("assumed", slots=[*slots])]
    return found


def _for_player(warning: Problem, draft: Draft) -> Problem:
    """Rewords a warning for a player, who reads it before the turn and has no file."""
    event = draft.sender.event
    if warning.code == "order.no-ballot" and event and any(event.fallback):
        return replace(warning, code="receipt.default", facts={"name": event.fallback})
    if warning.code in ("order.no-ballot", "order.stormed"):
        return replace(warning, code=warning.code.replace("order", "receipt"))
    return warning
