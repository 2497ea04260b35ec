"""The ledger of one campaign: adding an export to it, deciding, and taking a decision back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from turnkeeper.core.problems import refusal
from turnkeeper.operations.ledger import files, local
from turnkeeper.operations.ledger.records import Record, Status, digest, in_order
from turnkeeper.operations.ledger.repeats import Repeats, is_repeat
from turnkeeper.reader.decisions import BESIDE, EDITED, SENDER, UNDECIDED, Change, Decision
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder

_MOST_STEPS, _MOST_STAMPS = 200, 500


class UndoStep(NamedTuple):
    """What one decision replaced: its messages' decisions, and the marks that were filed."""

    decisions: dict[str, Decision]
    filed: list[str]


class Ledger:
    """All of a campaign's messages, as `records` in the order in which they were sent.

    `turn` is the open one, and `new` are the records that this run added. `notes` is where a game
    remembers which of the turn's files it wrote.
    """

    def __init__(self, folder: Folder, turn: int) -> None:
        self.turn, self.turns = turn, files.turns_in(folder)
        self.by_mark: dict[str, Record] = {}
        for line in (one for number in self.turns for one in files.read_turn(folder, number)):
            # A merge may leave a message two lines.
            if line.status is not Status.OPEN or line.mark not in self.by_mark:
                self.by_mark[line.mark] = Record(**vars(line))
        self.records = in_order(self.by_mark.values())
        self.new: set[Record] = set()
        self.in_other_zone: list[tuple[Record, Record]] = []  # see `Repeats.lone`
        try:
            self._load(folder)
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise refusal("review.bad-local", paths=[local.MESSAGES, local.DECISIONS]) from None

    def _load(self, folder: Folder) -> None:
        messages = local.read_local(folder, local.MESSAGES)
        decided = local.read_local(folder, local.DECISIONS)
        for mark, data in messages.get("messages", {}).items():
            if mark in self.by_mark:
                local.load_message(self.by_mark[mark], data)
        for mark, decision in self._decisions(decided.get("decisions", {})).items():
            self.by_mark[mark].decision = decision
        self._stamps: list[str] = list(messages.get("stamps", ()))
        self._accounts: dict[str, list[str]] = dict(messages.get("accounts", {}))
        notes = decided.get("notes", {}).items()
        self._notes = {turn: dict(own) for turn, own in notes if int(turn) >= self.turn - 1}
        self.notes: dict[str, Any] = self._notes.setdefault(str(self.turn), {})
        steps = decided.get("steps", ()) if decided.get("turn") == self.turn else ()
        self.steps = [UndoStep(self._decisions(decisions), filed) for decisions, filed in steps]

    def _decisions(self, data: dict[str, Any]) -> dict[str, Decision]:
        return {m: local.load_decision(one) for m, one in data.items() if m in self.by_mark}

    def identify(self, records: Iterable[Record]) -> None:
        """Gives each known account's records its sides, and doubts a side's second account."""
        vouched = {r.account for r in self.records if "account" in r.decision.picks}
        for record in (record for record in records if record.account):
            service = record.account.partition(":")[0] + ":"
            if record.account in self._accounts:
                record.sides = tuple(self._accounts[record.account])
            elif record.account not in vouched and any(
                account.startswith(service) and not set(sides).isdisjoint(record.sides)
                for account, sides in self._accounts.items()
            ):
                record.doubt = "account"
            elif record.sides:
                self._accounts[record.account] = list(record.sides)

    def introduced(self) -> dict[str, str]:
        """Returns the side that the GM has named for each account or author."""
        named = (record for record in self.records if SENDER in record.decision.picks)
        return {who: r.decision.picks[SENDER] for r in named if (who := r.account or r.author)}

    def add(self, export: Sequence[Record], stamp: str) -> list[Record]:
        """Adds an export's new messages, and returns the ledger's record of each of its messages.

        `stamp` identifies the export's file, to tell whether it was read before.
        """
        repeats = Repeats(self.records, export, self.turn, stamp in self._stamps)
        edits, shift, present = repeats.edits(), repeats.shift, set(repeats.found.values())
        absent = (r for r in self.records if r.turn == self.turn and r not in present)
        earlier = {side for record in absent for side in record.sides}
        before: dict[Record | None, list[Record]] = defaultdict(list)
        waiting = list[Record]()
        self.in_other_zone += repeats.lone
        for record in repeats.doubted:
            record.doubt = record.doubt or "again"
        for record in export:
            record.sent = record.sent and record.sent + shift
            if old := repeats.found.get(record):
                _complete(old, record)
                before[old], waiting = waiting, []
            else:
                self._enter(record, edits.get(record))
                record.is_apart = not (record.sent or earlier.isdisjoint(record.sides))
                waiting.append(record)
        merged = [one for old in self.records for one in (*before[old], old)]
        self.records = in_order([*merged, *waiting])
        self.turns.append(self.turn)  # its file shows that reading has begun
        self._stamps += [stamp] if stamp and stamp not in self._stamps else []
        return [repeats.found.get(record, record) for record in export]

    def receive(self, record: Record) -> bool:
        """Adds a message from the bot, which has set its `sides`. Returns whether it is new.

        Telegram calls a reaction an edit, so an edit counts only if the ledger has other words.
        """
        standing = [old for old in self.records if old.status is not Status.REPLACED]
        same = (old for old in standing if (old.id, old.account) == (record.id, record.account))
        wording = next(same, None)
        if any(is_repeat(old, record) for old in standing) or (record.edited and not wording):
            return False
        record.via_bot, self._accounts[record.account] = True, list(record.sides)
        self._enter(record, wording if record.edited else None)
        self.records = in_order([*self.records, record])
        return True

    def hold(self, record: Record, doubt: str) -> bool:
        """Puts the message in doubt, unless it is so or that is settled. Returns whether it did."""
        if record.open_doubt or record.is_skipped or doubt in record.decision.picks:
            return False
        record.doubt = doubt
        return True

    def _enter(self, record: Record, other_wording: Record | None) -> None:
        """Stores a new record under a free mark. It may be an edit of `other_wording`."""
        stem, count = record.mark, 1
        while record.mark in self.by_mark:  # two players may say the same in one minute
            count += 1
            record.mark = digest(f"{stem}/{count}")
        record.turn = self.turn
        if old := other_wording:
            record.turn, is_later = old.turn, _is_edited_later(record, old)
            if is_later is False:
                record.status = Status.REPLACED
            else:
                record.replaces = old.mark
                is_unfiled = old.status in (Status.OPEN, Status.REFUSED)
                is_plain = old.status is Status.TALK or (is_later and is_unfiled)
                inherited = old.open_doubt if old.open_doubt in (EDITED, BESIDE) else ""
                record.doubt = inherited or (record.doubt if is_plain else EDITED)
        self.by_mark[record.mark] = record
        self.new.add(record)

    def forget(self, records: set[Record]) -> None:
        self.records = [record for record in self.records if record not in records]
        self.by_mark = {record.mark: record for record in self.records}
        self.new -= records

    def missing_from(self, export: Sequence[Record]) -> list[Record]:
        """Returns the turn's filed messages that the export should have but lacks, each once."""
        self.mark_replaced()
        times, present = [record.sent for record in export if record.sent], set(export)
        first, last = min(times, default=datetime.max), max(times, default=datetime.min)
        filed = (r for r in self.records if r.turn == self.turn and r.status is Status.FILED)
        lost = (r for r in filed if r not in present and r.sent and first < r.sent < last)
        found = [r for r in lost if r.has_text and not (r.is_missed or r.via_bot)]
        for record in found:
            record.is_missed = True
        return found

    def has_text(self, marks: Iterable[str]) -> bool:
        """Whether all these messages can be read again on this computer."""
        return all(mark in self.by_mark and self.by_mark[mark].has_text for mark in marks)

    def mark_replaced(self) -> None:
        """Marks each edited message as replaced, unless the GM has called the edit talk."""
        for edit in (record for record in self.records if record.replaces in self.by_mark):
            old = self.by_mark[edit.replaces]
            if edit.doubt == BESIDE and old.doubt != BESIDE:
                continue
            if not edit.is_skipped:
                old.status = Status.REPLACED
            elif old.status is Status.REPLACED:
                old.status = Status.OPEN

    def keep_first_wording(self, edit: Record) -> None:
        """Keeps an edited message filed, so that its edit can only be filed beside it."""
        edit.doubt, self.by_mark[edit.replaces].status = BESIDE, Status.FILED

    def is_changed_by(self, change: Change) -> bool:
        pairs = ((self.by_mark[mark].decision, later) for mark, later in change)
        return any(decision.plus(later) != decision for decision, later in pairs)

    def decide(self, change: Change) -> None:
        """Records decisions as one step that `take_back` can undo."""
        filed = [r.mark for r in self.records if r.turn == self.turn and r.status is Status.FILED]
        self.steps.append(
            UndoStep({mark: self.by_mark[mark].decision for mark, _ in change}, filed)
        )
        self.apply(change)

    def apply(self, change: Change) -> None:
        """Records decisions that cannot be taken back."""
        for mark, decision in change:
            self.by_mark[mark].decision = self.by_mark[mark].decision.plus(decision)

    def take_back(self) -> UndoStep:
        step = self.steps.pop()
        for mark, decision in step.decisions.items():
            self.by_mark[mark].decision = decision
        return step

    def save(self, changes: Changes) -> None:
        """Adds the ledger's files to `changes`."""
        turns = defaultdict[int, list[Record]](list, {number: [] for number in self.turns})
        for record in self.records:
            turns[record.turn].append(record)
        for number, records in turns.items():
            changes.put(files.path_of(number), files.turn_text(records))
        kept = [record for record in self.records if self._is_kept(record)]
        messages = {
            "messages": {record.mark: local.dump_message(record) for record in kept},
            "accounts": self._accounts,
            "stamps": self._stamps[-_MOST_STAMPS:],
        }
        decided = {
            "turn": self.turn,
            "decisions": _dumped({r.mark: r.decision for r in kept if r.decision != UNDECIDED}),
            "steps": [(_dumped(step.decisions), step.filed) for step in self.steps[-_MOST_STEPS:]],
            "notes": self._notes,
        }
        changes.put(local.MESSAGES, local.local_text(messages))
        changes.put(local.DECISIONS, local.local_text(decided))

    def _is_kept(self, record: Record) -> bool:
        """Whether to keep its text: while its card is open, and until the next turn has closed."""
        is_recent = record.turn >= self.turn - 1 and record.status is not Status.EARLIER
        names_someone = not record.decision.picks.keys().isdisjoint((SENDER, "account"))
        return record.has_text and (is_recent or record.status is Status.OPEN or names_someone)


def _is_edited_later(new: Record, old: Record) -> bool | None:
    """Whether `new` is the later wording, or None if their exports do not tell."""
    if isinstance(new.edited, datetime) and isinstance(old.edited, datetime):
        return new.edited > old.edited
    return None if bool(new.edited) == bool(old.edited) else bool(new.edited)


def _dumped(decisions: dict[str, Decision]) -> dict[str, Any]:
    return {mark: local.dump_decision(decision) for mark, decision in decisions.items()}


def _complete(old: Record, new: Record) -> None:
    """Fills in a known record from its repeat. Its text stays if a decision refers to it."""
    if old.decision == UNDECIDED or not old.has_text:
        old.passages = new.passages
    if not old.has_text or old.doubt in ("page", "header"):
        old.doubt = new.doubt and (old.doubt or new.doubt)
    old.sent, old.sides, old.id = old.sent or new.sent, old.sides or new.sides, old.id or new.id
    old.author, old.account = old.author or new.author, old.account or new.account
    if any(new.files.values()) or not any(old.files.values()):
        old.files = new.files or old.files
    old.where = new.where
