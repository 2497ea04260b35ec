"""Taking back the last resolution, from its record alone."""

import json

from turnkeeper.core.problems import Problems, Where, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.differences import between
from turnkeeper.store.history.records import Record, need_record, resolved_numbers, text_digest
from turnkeeper.store.layout import OUTPUTS
from turnkeeper.store.text import decode, encode
from turnkeeper.store.transactions import LOCAL


def undo(folder: Folder) -> tuple[Record, Changes]:
    """Files that the turn did not write stay as they are, edited since or not."""
    numbers = resolved_numbers(folder)
    if not numbers:
        raise refusal("undo.nothing")
    record, changes, problems = need_record(folder, numbers[-1]), Changes(folder), Problems()
    for path, written in record.changed.items():
        now, was = folder.files.read(path), record.before.get(path)
        if now is not None and written is not None and decode(now, path) == decode(written):
            # Git may have changed the line ends on checkout, and then they stay changed.
            changes.put(path, was if now == written or was is None else encode(decode(was), now))
        elif now in (written, was):
            changes.put(path, was)
        else:
            edits = between(folder.layout, {path: written or b""}, {path: now or b""})
            where = Where(path, edits[0].path if edits else ())
            problems.error("undo.edited", where, number=record.number)
    directory = folder.layout.directory(record.number)
    for name, digest in (("report.md", record.report), ("journal.jsonl", record.journal)):
        if text_digest(folder.text(f"{directory}/{name}")) not in (digest, ""):
            problems.error("undo.edited-output", Where(f"{directory}/{name}"))
    problems.raise_errors()
    for name in OUTPUTS:
        changes.put(f"{directory}/{name}", None)
    note = revealed_note(record)
    if record.dice.commitment and folder.files.read(note) is None:
        changes.put(note, json.dumps(record.inputs))
    return record, changes


def revealed_note(record: Record) -> str:
    """A local file with the inputs' hashes as they were when this key was first revealed."""
    return f"{LOCAL}/revealed/{record.number}-{record.dice.commitment[:16]}.json"
