"""Taking back the last resolution, from its record alone."""

import json
from typing import NamedTuple

from turnkeeper.core.problems import CampaignError, Problems, Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.differences import between
from turnkeeper.store.history.records import (
    Record,
    closed_numbers,
    need_record,
    revealed_note,
    text_digest,
)
from turnkeeper.store.history.turns import put_steps, setup_steps
from turnkeeper.store.layout import OUTPUTS, SECRET, usual_name
from turnkeeper.store.text import decode, encode
from turnkeeper.store.transactions import kept_copy

_RULES = "rules.yaml"


class Undone(NamedTuple):
    """The turn that was taken back. With `revealed`, the GM now knows its sealed dice."""

    number: int
    revealed: bool
    changes: Changes


def take_back(folder: Folder, force: bool) -> Undone:
    """Restores the files that the last turn wrote. All others stay, edited since or not.

    With `force`, an edited file that it did write is copied aside, and restored too.
    """
    numbers = closed_numbers(folder)
    if not numbers:
        raise refusal("undo.nothing")
    record, changes, problems = need_record(folder, numbers[-1]), Changes(folder), Problems()
    for recorded, written in record.changed.items():
        path = folder.find(recorded) or recorded
        now, was = folder.files.read(path), record.before.get(recorded)
        if now is not None and written is not None and decode(now, path) == decode(written):
            # Git may have changed the line ends on checkout, and then they stay changed.
            was = was if now == written or was is None else encode(decode(was), now, path)
        elif now not in (written, was):
            problems.error("undo.edited", _first_edit(folder, path, written), number=record.number)
        changes.put(path, was)
    report_edited_outputs(folder, record, problems)
    if not force:
        problems.raise_errors()
    for path in (problem.where.file for problem in problems):
        if edited := folder.files.read(path):
            changes.put(kept_copy(path, edited), edited)
            folder.problems.warn("undo.kept", path=path, kept=kept_copy(path, edited))
    _drop_undone_steps(changes, record)
    if _RULES in record.changed and not folder.find(SECRET):  # nothing else has what it revealed
        rules = record.changed[_RULES] or b""
        changes.put(kept_copy(_RULES, rules), rules)
        folder.problems.warn("undo.no-secret", kept=kept_copy(_RULES, rules))
    directory = folder.layout.directory(record.number)
    for name in OUTPUTS:
        changes.put(f"{directory}/{name}", None)
    note_revealed(changes, record)
    return Undone(record.number, bool(record.dice.commitment), changes)


def note_revealed(changes: Changes, record: Record) -> None:
    """Keep the hashes of a sealed turn's inputs as they were when its key was first revealed."""
    if record.dice.commitment and changes.folder.files.read(revealed_note(record)) is None:
        changes.put(revealed_note(record), json.dumps(record.inputs))


def _drop_undone_steps(changes: Changes, record: Record) -> None:
    """Take out of the next turn's log what set-up commands did to the files that are restored."""
    restored, following = set(map(usual_name, record.changed)), record.number + 1
    steps, kept = setup_steps(changes.folder, following), []
    for step in steps:
        left = tuple(d for d in step.differences if usual_name(d.file) not in restored)
        if left or not step.differences:
            kept.append(step._replace(differences=left))
    if kept != steps:
        put_steps(changes, following, kept)


def report_edited_outputs(folder: Folder, record: Record, problems: Problems) -> None:
    for name, digest in (("report.md", record.report), ("journal.jsonl", record.journal)):
        path = f"{folder.layout.directory(record.number)}/{name}"
        if text_digest(folder.text(path)) not in (digest, ""):
            problems.error("undo.edited-output", Where(path))


def _first_edit(folder: Folder, path: str, written: bytes | None) -> Where:
    now = folder.files.read(path) or b""
    try:
        edits = between(folder.layout, {path: written or b""}, {path: now})
    except CampaignError:
        return Where(path)
    return Where(path, edits[0].path if edits else ())
