"""A closed week once more, for `redo`."""

from functools import partial

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import CampaignError, Where
from turnkeeper.operations.api import reopened
from turnkeeper.operations.redo import RedoneTurn, Reruns
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.history import turns
from turnkeeper.store.history.records import Record
from turnkeeper.store.layout import SKIPPED
from turnkeeper.underhive.model.state import State
from turnkeeper.underhive.operations.closed_weeks import entries_at
from turnkeeper.underhive.operations.corrections import correcting_files
from turnkeeper.underhive.operations.roles import ROLES
from turnkeeper.underhive.operations.weeks import GAME, closing_changes, read_week, resolve


def _again(
    folder: Folder,
    begun: turns.Start,
    records: list[Record],
    journal: list[Event],
    skip_invalid: bool,
) -> RedoneTurn[State]:
    skipped: list[Where] = []
    while True:
        campaign = read_week(folder, start=begun)
        try:
            result = resolve(campaign)
        except CampaignError as error:
            wrong = entries_at(campaign, (p for p in error.problems if p.severity == "error"))
            if not (skip_invalid and wrong):
                raise
            # One at a time: the first may be all that makes the others wrong.
            skipped.append(wrong[0])
            folder = reopened(folder, set_aside(folder, wrong[0]).contents)
        else:
            old = GAME.state(records[0].folder(folder.layout, after=True))
            if told := correcting_files(folder, old, result.state):
                folder = reopened(folder, {path: text.encode() for path, text in told.items()})
                continue
            return RedoneTurn(result.closed, partial(closing_changes, result, again=True), skipped)


def set_aside(folder: Folder, entry: Where) -> Changes:
    """Its file is kept as it was, beside the entries that count."""
    changes, data = Changes(folder), folder.read[entry.file].data
    kept = entry.file.replace("/entries/", f"/{SKIPPED}")
    if folder.files.read(kept) is None:
        changes.put(kept, folder.files.read(entry.file))
    others = [item for n, item in enumerate(data) if (n,) != entry.path] if entry.path else []
    changes.update(entry.file, data, others or None)
    return changes


RERUNS = Reruns(GAME, lambda folder, begun, flags: [], _again, ROLES)
