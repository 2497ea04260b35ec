"""Taking a turn back, and checking that what was resolved follows from the rules."""

from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.journal import Event
from turnkeeper.core.problems import Where
from turnkeeper.operations.game import Game
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.undo import undo
from turnkeeper.store.history.verification import Verification
from turnkeeper.store.layout import SECRET


class Undone(NamedTuple):
    """With `revealed`, its dice were sealed and are now known to the GM."""

    number: int
    revealed: bool
    changes: Changes


class Verdict(NamedTuple):
    """`disclosed` are the set-up steps and hand edits that the journals admit."""

    replayed: list[int]
    disclosed: list[Event]


def take_back(folder: Folder) -> Undone:
    record, changes = undo(folder)
    return Undone(record.number, bool(record.dice.commitment), changes)


def verify_history(
    game: Game[Any], folder: Folder, root: Path, base: str | None, allow_edits: bool
) -> Verdict:
    """What is wrong goes to the folder's problems."""
    check = Verification(folder, game.replay, allow_edits=allow_edits)
    repository = Repository.around(root) if base else Repository.if_any(root)
    if repository and base:
        revision = repository.at(base)
        check.base = Folder(revision, folder.layout)
        check.touched = repository.changed_paths(revision.commit)
    if repository and repository.tracks(secret := folder.find(SECRET) or SECRET):
        folder.problems.error("dice.secret-tracked", Where(), path=secret)
    check.run()
    folder.problems.extend(check.problems)
    return Verdict(check.replayed, check.opening)
