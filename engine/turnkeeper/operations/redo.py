"""Resolving a closed turn and every later one again, with the same dice, all or nothing."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from turnkeeper import __version__
from turnkeeper.core.events import LATE, REDO
from turnkeeper.core.problems import CampaignError, Problem, Problems, Where, refusal
from turnkeeper.operations.game import GameState
from turnkeeper.operations.past import ClosedTurn
from turnkeeper.operations.reruns import Reruns
from turnkeeper.operations.undo import note_revealed, report_edited_outputs
from turnkeeper.operations.verify.replays import version_changes_result
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.differences import between
from turnkeeper.store.history.late_inputs import changed_inputs
from turnkeeper.store.history.reapplied_edits import carried, rebased
from turnkeeper.store.history.records import Record, closed_numbers, need_record, read_journal
from turnkeeper.store.layout import OUTPUTS


class LeftOut(NamedTuple):
    """An order or an entry that no longer counts. `excerpt` is for the GM, who has its file."""

    number: int
    excerpt: str
    file: str
    data: Any


class Redone(NamedTuple, Generic[GameState]):
    """The turns resolved anew, if any differ, with the open state as `old` and as `new`.

    `versions` gives, for each other version, its turns that this one resolves differently.
    """

    numbers: list[int]
    corrected: list[str]
    skipped: list[LeftOut]
    old: GameState
    new: GameState
    changes: Changes
    versions: dict[str, list[int]]


def redo(
    reruns: Reruns[GameState],
    folder: Folder,
    first: int,
    report: Callable[[ClosedTurn[GameState]], str | None],
    *,
    skip_invalid: bool,
    late: Sequence[str] = (),
) -> Redone[GameState]:
    """Resolves the turns from `first` again. `late` are the late inputs that caused it, if any."""
    need_record(folder, first)
    records = [need_record(folder, n) for n in closed_numbers(folder) if n >= first]
    _check_can_redo(folder, records)
    old = reruns.game.state(folder)
    corrected = [path for record in records for path in changed_inputs(folder, record)]
    note = ", ".join(path.split("/", 1)[1] for path in late or corrected)
    command = f"{REDO} {first}" + LATE * bool(late)
    run = _Run(reruns, folder, turns.SetupStep(command, note, ()), report)
    for record in records:
        for name in OUTPUTS:
            run.changes.put(f"{folder.layout.directory(record.number)}/{name}", None)
    run.put_state(records[0].before)
    versions: dict[str, list[int]] = {}
    for place, record in enumerate(records, 1):
        if version_changes_result(reruns.game, folder, record):
            versions.setdefault(record.version, []).append(record.number)
        try:
            run.resolve(records[place - 1 :], skip_invalid)
        except CampaignError:
            for theirs, numbers in versions.items():
                folder.problems.warn(
                    "redo.version", theirs=theirs, ours=__version__, numbers=numbers
                )
            raise
        run.carry(record, records[place].before if place < len(records) else folder.state_files())
    final = run.changes.after()
    with final.locating():
        new = reruns.game.state(final)
    if not (corrected or run.differs):
        return Redone([], [], [], old, old, Changes(folder), {})
    numbers = [record.number for record in records]
    return Redone(numbers, corrected, run.skipped, old, new, run.changes, versions)


def _check_can_redo(folder: Folder, records: list[Record]) -> None:
    problems = Problems()
    turns.check_number(folder, folder.open_number)
    for record in records:
        report_edited_outputs(folder, record, problems)
        if turns.dice_log(folder, record.number).get("public", "") != record.dice.public:
            log = Where(folder.layout.dice_path(record.number))
            raise refusal("redo.other-dice", log, value=record.dice.public)
    problems.raise_errors()


class _Run(Generic[GameState]):
    def __init__(
        self,
        reruns: Reruns[GameState],
        folder: Folder,
        mark: turns.SetupStep,
        report: Callable[[ClosedTurn[GameState]], str | None],
    ) -> None:
        self.reruns, self.folder, self.mark, self.report = reruns, folder, mark, report
        self.layout, self.changes = folder.layout, Changes(folder)
        self.skipped: list[LeftOut] = []
        self.differs = False

    def put_state(self, files: Mapping[str, bytes]) -> None:
        for path in self.changes.after().state_files().keys() | files.keys():
            self.changes.put(path, files.get(path))

    def resolve(self, records: list[Record], skip_invalid: bool) -> None:
        record, number = records[0], records[0].number
        journal = read_journal(self.folder, number)
        steps = turns.setup_steps(self.changes.after(), number)
        turns.put_steps(self.changes, number, [*steps, self.mark])
        then = self.folder.with_files(dict(self.changes.contents))
        try:
            with then.locating():
                begun = turns.Start(number, record.dice, tuple(turns.opening_events(then, number)))
                turn, closing, skipped = self.reruns.again(
                    then, begun, records, journal, skip_invalid
                )
                closed = closing(self.report(turn))
        except CampaignError as error:
            code = "redo.stopped" if skip_invalid else "redo.illegal"
            errors = [problem for problem in error.problems if problem.severity == "error"]
            raise CampaignError([*errors, *refusal(code, number=number).problems]) from None
        self.changes.put_all(closed.with_staged())
        self.skipped += [left_out(then, number, where) for where in skipped]
        note_revealed(self.changes, record)

    def carry(self, record: Record, edited: Mapping[str, bytes]) -> None:
        """Reapply the set-up steps and hand edits that followed the turn."""
        now, following = self.changes.after(), record.number + 1
        new = now.state_files()
        self.differs |= bool(between(self.layout, record.after, new))
        if steps := turns.setup_steps(now, following):
            turns.put_steps(self.changes, following, rebased(self.layout, steps, new))
        self.put_state(carried(self.layout, record.after, edited, new, self.folder.problems))


def left_out(folder: Folder, number: int, where: Where) -> LeftOut:
    return LeftOut(number, _excerpt(folder, where), where.file, folder.data_at(where))


def _excerpt(folder: Folder, where: Where) -> str:
    """Returns the file's name and the start of an order or an entry."""
    if where.path:
        (found,) = folder.located([Problem("error", "", where)])
        own = found.excerpt[max(found.column - 1, 0) :].partition("}, {")[0]  # one of several
    else:
        lines = (folder.text(where.file) or "").splitlines()
        own = "; ".join([line for line in lines if ": " in line and line[0].isalpha()][:5])
    return f"{where.file.rpartition('/')[2]}: {own.strip(' -')}"
