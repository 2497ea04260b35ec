"""A campaign at two git revisions, and committing a resolved turn."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal

from turnkeeper.core.differences import Difference
from turnkeeper.core.events import REDO
from turnkeeper.operations.ledger.files import path_of
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import walk
from turnkeeper.store.folder import Folder
from turnkeeper.store.git import Repository
from turnkeeper.store.history.differences import between, digest
from turnkeeper.store.history.records import closed_numbers
from turnkeeper.store.history.turns import setup_steps
from turnkeeper.store.layout import CAMPAIGN, Layout
from turnkeeper.store.transactions import LOCAL

Change = Literal["added", "changed", "removed"]


class Comparison:
    """A campaign at two revisions. Without `new` or `A..B`, the later is the working tree."""

    def __init__(
        self, working: Callable[[], Folder], layout: Layout, root: Path, old: str, new: str | None
    ) -> None:
        repository = Repository.around(root)
        if new is None and ".." in old:
            old, new = (end or "HEAD" for end in old.replace("...", "..").split("..", 1))
        first, second = repository.at(old), repository.at(new) if new else None
        self.layout, self.before = layout, Folder(first, layout)
        self.after = Folder(second, layout) if second else working()
        self._head = None if second else lambda: repository.at("HEAD")
        self._touched = repository.changed_paths(first.commit, second.commit if second else None)

    def withhold(self) -> int:
        """Leave out the open turn's uncommitted inputs, which may be secret. Gives their count."""
        if self._head is None:
            return 0
        head, closed = Folder(self._head(), self.layout), closed_numbers(self.after)
        withheld: dict[str, bytes | None] = {}
        for number in (n for n in self.turns() if n not in closed):
            old, new = head.input_files(number), self.after.input_files(number)
            withheld |= {p: old.get(p) for p in old | new if _differs(p, old.get(p), new.get(p))}
        self.after = self.after.with_files(withheld)
        return len(withheld)

    @property
    def exists(self) -> tuple[bool, bool]:
        return bool(self.before.find(CAMPAIGN)), bool(self.after.find(CAMPAIGN))

    def values(self) -> list[Difference]:
        if not all(self.exists):
            return []
        return between(self.layout, self.before.state_files(), self.after.state_files())

    def resolutions(self) -> Iterator[tuple[int, Change]]:
        was, now = closed_numbers(self.before), closed_numbers(self.after)
        for number in sorted({*was, *now}):
            path = self.layout.record_path(number)
            if number not in was:
                yield number, "added"
            elif number not in now:
                yield number, "removed"
            elif path in self._touched and self.before.json(path) != self.after.json(path):
                yield number, "changed"

    def turns(self) -> list[int]:
        """Returns the turns in whose folders anything differs."""
        numbers = map(self.layout.number_of, self._touched)
        return sorted({number for number in numbers if number is not None})

    def inputs(self, number: int) -> Iterator[tuple[str, Change]]:
        old, new = self.before.input_files(number), self.after.input_files(number)
        for path in sorted({*old, *new}):
            if path not in new:
                yield path, "removed"
            elif path not in old:
                yield path, "added"
            elif digest(path, old[path]) != digest(path, new[path]):
                yield path, "changed"


def _differs(path: str, old: bytes | None, new: bytes | None) -> bool:
    return old is None or new is None or digest(path, old) != digest(path, new)


def logged_dice(folder: Folder, path: str) -> list[Difference] | None:
    """All that a turn's `dice.yaml` holds. None for any other file."""
    if not (path.endswith("/dice.yaml") and path.count("/") == 2):
        return None
    return between(folder.layout, {}, {"dice.yaml": folder.files.read(path) or b""})


class Committer:
    """Commits a turn. Making one checks that git can, so do that before the turn is written."""

    def __init__(self, root: Path) -> None:
        self._repository = Repository.around(root)
        self._repository.check_can_commit()

    def commit(self, changes: Changes, number: int, message: str) -> str:
        """Commits the turn's files and those of any redone before it. Returns the commit's name."""
        folder, directory = changes.folder, changes.folder.layout.directory(number)
        redone = [folder.layout.directory(n) for n in self._redone_before(folder, number)]
        paths = [path for path in changes.with_staged() if not path.startswith(f"{LOCAL}/")]
        paths += [*folder.state_files(), *folder.input_files(number)]
        paths += [path for own in redone for path in walk(folder.files, own)]
        paths += [f"{directory}/setup.json", *filter(folder.files.read, [path_of(number)])]
        # Without what `new` wrote, another clone would not keep the secret out of git.
        paths += self._repository.untracked(".gitignore", ".gitattributes", ".schemas")
        return self._repository.commit(paths, [*folder.layout.state, directory, *redone], message)

    def _redone_before(self, folder: Folder, number: int) -> Iterator[int]:
        """Yields the turns just before this one that a redo has marked."""
        for earlier in reversed(range(1, number)):
            if not any(step.command.startswith(REDO) for step in setup_steps(folder, earlier)):
                return
            yield earlier
