"""Taking a turn back, and checking that what was resolved follows from the rules."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from turnkeeper.core.languages import LANGUAGES
from turnkeeper.core.messages import Speaker
from turnkeeper.core.problems import Where
from turnkeeper.operations.hazards import check_git
from turnkeeper.operations.locations import language_of
from turnkeeper.operations.past import ClosedTurn, Past
from turnkeeper.operations.redo import Reruns
from turnkeeper.store.changes import Changes
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.replays import Replayer
from turnkeeper.store.history.undo import undo
from turnkeeper.store.history.verification import Verdict, Verification
from turnkeeper.store.layout import SECRET

__all__ = ["Undone", "Verdict", "take_back", "verify_history"]


class Undone(NamedTuple):
    """With `revealed`, its dice were sealed and are now known to the GM."""

    number: int
    revealed: bool
    changes: Changes


def take_back(folder: Folder, force: bool) -> Undone:
    record, changes = undo(folder, force=force)
    return Undone(record.number, bool(record.dice.commitment), changes)


def verify_history(
    reruns: Reruns[Any],
    report: Callable[[ClosedTurn[Any], str], str],
    folder: Folder,
    root: Path,
    base: str | None,
    allow_edits: bool,
) -> Verdict:
    """`report` makes a turn's `report.md` in a language. Problems go to the folder."""

    @lru_cache(maxsize=1)
    def closed(number: int) -> ClosedTurn[Any]:
        return Past(reruns.game, folder, number).turn

    def reports(number: int) -> Iterator[str]:
        turn, usual = closed(number), language_of(folder)
        for language in sorted(LANGUAGES, key=lambda each: each != usual):
            yield (text := report(turn, language))
            # Reports that were stored under this same version number may lack this sentence.
            remark = Speaker(folder.layout.game, language).say("opening.unannounced")
            yield text.replace(f" {remark}", "")

    replayer = Replayer(
        reruns.game.replay,
        reruns.forged,
        reports,
        lambda number: reruns.game.figures(closed(number)),
    )
    check = Verification(folder, replayer, reruns.roles, allow_edits=allow_edits)
    repository = Repository.around(root) if base else Repository.if_any(root)
    if repository and base:
        revision = repository.at(base)
        check.base = Folder(revision, folder.layout)
        check.touched = repository.changed_paths(revision.commit)
    if repository and repository.tracks(secret := folder.find(SECRET) or SECRET):
        folder.problems.error("dice.secret-tracked", Where(), path=secret)
    check_git(folder, root)
    verdict = check.run()
    folder.problems.extend(check.problems)
    if not folder.problems.errors:
        reruns.game.state(folder)  # a key that no schema knows is no value, and so no difference
    return verdict
