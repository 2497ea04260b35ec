"""The warnings that `status` has given, so that it gives each only once in a turn."""

from contextlib import suppress
from pathlib import Path

from turnkeeper.core.problems import Problems
from turnkeeper.operations.ledger.records import digest
from turnkeeper.store.folder import Folder
from turnkeeper.store.transactions import LOCAL, replace_local

_SEEN = f"{LOCAL}/seen-warnings"


def drop_seen_warnings(folder: Folder, root: Path) -> bool:
    """Drops those that were shown before. Returns whether this is the turn's first look.

    A warning that names no file is never dropped: it is of open cards, or of what just happened.
    """
    turn = str(folder.open_number)
    seen = (folder.files.read(_SEEN) or b"").decode(errors="replace").split()
    seen = seen if seen[:1] == [turn] else []
    now = [turn, *(digest(str(one)) for one in folder.problems.warnings if one.where.file)]
    folder.problems = Problems(one for one in folder.problems if digest(str(one)) not in seen)
    if now != seen:
        with suppress(OSError):  # a campaign that is read-only can still be looked at
            replace_local(root, _SEEN, " ".join(now).encode())
    return not seen
