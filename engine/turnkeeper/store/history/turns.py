"""Opening and closing a turn or week: what both games do around their own `resolve`."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from turnkeeper import __version__
from turnkeeper.core.data import picked
from turnkeeper.core.dice import Opening
from turnkeeper.core.differences import Difference
from turnkeeper.core.events import EDIT, FREE_ROLL, MIXED, SETUP
from turnkeeper.core.journal import Event, to_lines
from turnkeeper.core.problems import Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.differences import between, digest
from turnkeeper.store.history.keys import TurnKey, turn_key
from turnkeeper.store.history.records import Record, closed_numbers, read_record, text_digest
from turnkeeper.store.layout import CAMPAIGN, usual_name


class Start(NamedTuple):
    """A turn's number, its key, and the events that head its journal."""

    number: int
    dice: TurnKey
    events: tuple[Event, ...] = ()

    @property
    def opening(self) -> Opening:
        return Opening(self.dice.keys, self.events)


class SetupStep(NamedTuple):
    """What a set-up command changed between two turns."""

    command: str
    note: str
    differences: tuple[Difference, ...]

    @property
    def reseals(self) -> bool:
        return any(map(moves_the_dice, self.differences))

    @property
    def event(self) -> Event:
        if self.reseals:
            return SETUP("", "", command=self.command, note=self.note, reseals=True)
        return SETUP("", "", command=self.command, note=self.note)


def moves_the_dice(change: Difference) -> bool:
    keys = [str(step).lower() for step in change.path]
    return change.file == CAMPAIGN and keys in ([], ["seed"], ["sealed"])


def start(folder: Folder, number: int) -> Start:
    """Returns how the open turn starts. Its key is None if the secret is not at hand."""
    check_number(folder, number)
    dice = turn_key(folder, number)
    return Start(number, dice, tuple(opening_events(folder, number)))


def check_number(folder: Folder, number: int) -> None:
    """Refuse an open turn that is not the one after the last record."""
    layout = folder.layout
    where = folder.where(CAMPAIGN, layout.period)
    if "record.json" in folder.files.names(layout.directory(number)):
        raise refusal("record.exists", where, number=number)
    if "record.json" not in folder.files.names(layout.directory(number - 1)):
        for last in closed_numbers(folder)[-1:]:
            raise refusal("record.skipped", where, number=number, last=last, next=last + 1)


def opening_events(folder: Folder, number: int, edits: list[Event] | None = None) -> list[Event]:
    """Returns what happened since the last turn. `edits` are for one with no record."""
    steps = setup_steps(folder, number)
    events = [*(step.event for step in steps), *(edits or ())]
    if last := read_record(folder, number - 1):
        events += [EDIT("", "", **edit.as_json()) for edit in hand_edits(folder, last.after, steps)]
    log = dice_log(folder, number)
    events += [FREE_ROLL("", "", **roll) for roll in log.get("rolls", ())]
    if "public" in log:
        events.append(MIXED("", "", value=log["public"], **picked(log, "source")))
    return events


def hand_edits(
    folder: Folder, since: Mapping[str, bytes], steps: Iterable[SetupStep]
) -> list[Difference]:
    """How the state differs from an earlier one, beyond what the set-up steps did."""
    explained = [difference for step in steps for difference in step.differences]
    return between(folder.layout, since, folder.state_files(), explained)


def dice_log(folder: Folder, number: int) -> dict[str, Any]:
    path = folder.layout.dice_path(number)
    log = folder.document(path, "common/dice", required=False, report=False)
    if log is None:
        return {}
    log.problems.raise_errors()
    return dict(log.data)


def need_key(folder: Folder, begun: Start) -> None:
    """Refuse to resolve a sealed turn without its secret."""
    if begun.dice.key is None:
        turn_key(folder, begun.number, required=True)


def close(
    changes: Changes,
    begun: Start,
    events: Iterable[Event],
    flags: Mapping[str, Any],
    report: str | None = None,
    figures: Mapping[str, Any] | None = None,
) -> None:
    """Add the record, the journal and the report to `changes`, which hold the new state."""
    folder, dice = changes.folder, begun.dice
    need_key(folder, begun)
    if not dice.public and (source := dice_log(folder, begun.number).get("source")):
        raise refusal("dice.not-mixed", source=source)
    if dice.commitment:
        changes.update(CAMPAIGN, {"sealed": dice.commitment}, {"sealed": dice.next_commitment})
    before, after = folder.state_files(), changes.after().state_files()
    changed = {
        path: after.get(path) for path in before | after if before.get(path) != after.get(path)
    }
    journal, inputs = to_lines(events), folder.input_files(begun.number)
    record = Record(
        begun.number,
        __version__,
        dict(flags),
        dice,
        {path: digest(path, raw) for path, raw in inputs.items()},
        {path: digest(path, raw) for path, raw in changed.items() if raw is not None},
        text_digest(journal),
        text_digest(report),
        dict(figures or {}),
        {path: raw for path, raw in inputs.items() if usual_name(path).endswith(".yaml")},
        before,
        changed,
    )
    directory = folder.layout.directory(begun.number)
    changes.put(f"{directory}/journal.jsonl", journal)
    if report is not None:
        changes.put(f"{directory}/report.md", report)
    changes.put(f"{directory}/record.json", record.to_json(folder.layout))


def log_setup(changes: Changes, command: str, note: str = "") -> None:
    """Note that a set-up command made these changes, so that they are not taken for hand edits."""
    folder = changes.folder
    made = between(folder.layout, folder.state_files(), changes.after().state_files())
    steps = [*setup_steps(folder, folder.open_number), SetupStep(command, note, tuple(made))]
    put_steps(changes, folder.open_number, steps)


def put_steps(changes: Changes, number: int, steps: Iterable[SetupStep]) -> None:
    lines = [
        json.dumps(
            {"command": s.command, "note": s.note, "changes": [list(d) for d in s.differences]},
            ensure_ascii=False,
        )
        for s in steps
    ]
    path = f"{changes.folder.layout.directory(number)}/setup.json"
    changes.put(path, "[\n" + ",\n".join(lines) + "\n]\n")


def setup_steps(folder: Folder, number: int) -> list[SetupStep]:
    path = f"{folder.layout.directory(number)}/setup.json"
    if folder.files.read(path) is None:
        return []
    try:
        return [
            SetupStep(
                str(step["command"]),
                str(step["note"]),
                tuple(Difference(str(f), tuple(p), old, new) for f, p, old, new in step["changes"]),
            )
            for step in folder.json(path)
        ]
    except (LookupError, TypeError, ValueError):
        raise refusal("record.damaged", Where(path)) from None
