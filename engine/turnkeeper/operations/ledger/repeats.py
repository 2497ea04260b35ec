"""Which of an export's messages the ledger has already, in whatever format or time zone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta

from turnkeeper.operations.ledger.records import Record, Status

_ZONE_STEP, _FARTHEST_ZONE = timedelta(minutes=15), timedelta(hours=14)
_MOST_ALIKE = 50  # of the latest messages with the same words, that one may repeat


class Repeats:
    """Matches the `new` records with the `known` ones. `found` maps each repeat to its original.

    The same words of one author are the same message at the same minute. With no date, or in
    another zone, the messages around it must confirm that. One that may repeat another turn's is
    `doubted`, unless the file `is_reread` unchanged.
    """

    def __init__(
        self, known: Sequence[Record], new: Sequence[Record], turn: int, is_reread: bool
    ) -> None:
        self._known, self._new = known, new
        self._places = {record: place for place, record in enumerate(known)}
        self.found: dict[Record, Record] = {}
        self.doubted: list[Record] = []
        self.lone: list[tuple[Record, Record]] = []  # in another zone, and no neighbour confirms it
        self._taken: set[Record] = set()
        self._match_by_minute()
        loose = self._match_by_words(may_shift=not self.found)
        is_all_old = len(self.found) == len(new)
        wrong = []
        for place in () if is_reread else loose:
            record, old = new[place], self.found[new[place]]
            is_confirmed = self._has_neighbour(place, self._places[old])
            if old.turn != turn and not (is_confirmed and (record.sent or not is_all_old)):
                self.doubted.append(record)
            elif not is_confirmed and self._is_said_anew(place):
                wrong.append(record)
            elif not is_confirmed and record.sent and old.sent:
                self.lone.append((record, old))
        for record in (*self.doubted, *wrong):
            self._taken.remove(self.found.pop(record))

    @property
    def shift(self) -> timedelta:
        """What to add to the export's times to get the ledger's, if two messages agree on it."""
        pairs = ((new.minute, old.minute) for new, old in self.found.items())
        shifts = Counter(old - new for new, old in pairs if new and old).most_common(1)
        return shifts[0][0] if shifts and shifts[0][1] > 1 else timedelta()

    def edits(self) -> dict[Record, Record]:
        """Returns the earlier wording of each new message that is an edit."""
        left, found, shift = defaultdict(list), {}, self.shift
        for old in self._known:
            if old not in self._taken and old.status is not Status.REPLACED:
                left[old.minute].append(old)
        for new in (new for new in self._new if new not in self.found):
            olds = left[new.minute and new.minute + shift]
            if same := next((old for old in olds if _is_edit_of(old, new)), None):
                found[new] = same
                olds.remove(same)
        return found

    def _take(self, new: Record, old: Record) -> None:
        self.found[new] = old
        self._taken.add(old)

    def _free(self, olds: Sequence[Record], new: Record) -> list[Record]:
        return [old for old in olds if old not in self._taken and _have_one_author(old, new)]

    def _match_by_minute(self) -> None:
        alike = defaultdict(list)
        for old in self._known:
            alike[old.words, old.minute].append(old)
        for new in (new for new in self._new if new.sent):
            olds = alike[new.words, new.minute]
            if same := next((old for old in olds if _have_one_author(old, new)), None):
                olds.remove(same)
                self._take(new, same)

    def _match_by_words(self, *, may_shift: bool) -> list[int]:
        """Matches the rest by their words, and returns their places in the export.

        Of several originals it takes the latest that has the same neighbour, or else the latest.
        """
        alike, matched = defaultdict(list), []
        for old in self._known:
            alike[old.words].append(old)
        for place, new in enumerate(self._new):
            olds = [] if new in self.found else self._free(alike[new.words][-_MOST_ALIKE:], new)
            olds = [old for old in olds if _may_be_one_time(old, new, may_shift)]
            in_company = [old for old in olds if self._has_neighbour(place, self._places[old])]
            if olds:
                self._take(new, (in_company or olds)[-1])
                matched.append(place)
        return matched

    def _has_neighbour(self, place: int, old_place: int) -> bool:
        """Whether the message before it, or the one after, is the same on both sides."""
        pairs = (
            (self._new[place + step], self._known[old_place + step])
            for step in (-1, 1)
            if 0 <= place + step < len(self._new) and 0 <= old_place + step < len(self._known)
        )
        return any(
            new.words == old.words
            and _have_one_author(old, new)
            and _may_be_one_time(old, new, may_shift=True)
            for new, old in pairs
        )

    def _is_said_anew(self, place: int) -> bool:
        """Whether its author has since given something else, which does not follow it here."""
        new = self._new[place]
        old = self.found[new]
        if new.sent and not old.sent:  # an export brings what was pasted before
            return False
        since = {
            later
            for later in self._known[self._places[old] + 1 :]
            if later.status is not Status.TALK and _have_one_author(later, new)
        }
        return bool(since and since.difference(map(self.found.get, self._new[place + 1 :])))


def is_repeat(old: Record, new: Record) -> bool:
    """Whether `new`, which came to the bot, is a message that the ledger has as `old`."""
    is_same = old.id == new.id or (old.minute == new.minute and not old.via_bot)
    return is_same and old.words == new.words and _have_one_author(old, new)


def _is_edit_of(old: Record, new: Record) -> bool:
    """Whether two messages of one minute share an id, or else one is marked as edited."""
    is_same = old.id == new.id if old.id and new.id else new.sent and (new.edited or old.edited)
    return bool(is_same) and _have_one_author(old, new)


def _have_one_author(old: Record, new: Record) -> bool:
    """Whether they may be one person's. A stranger may be any player under another name."""
    if old.account.partition(":")[0] == new.account.partition(":")[0] != "":
        return old.account == new.account
    if old.sides and new.sides:
        return not set(old.sides).isdisjoint(new.sides)
    return bool(old.sides or new.sides) or old.author in ("", new.author)


def _may_be_one_time(old: Record, new: Record, may_shift: bool) -> bool:
    if not (old.minute and new.minute):
        return True
    gap = abs(old.minute - new.minute)
    return not gap or (may_shift and gap <= _FARTHEST_ZONE and not gap % _ZONE_STEP)
