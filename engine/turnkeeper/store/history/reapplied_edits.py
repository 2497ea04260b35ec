"""Carrying what was changed between two turns onto a new result of the first."""

from collections.abc import Iterable, Mapping
from typing import Any

from turnkeeper.core.differences import Difference
from turnkeeper.core.problems import Problems, Step, Where
from turnkeeper.core.text import key_path, shown
from turnkeeper.store.history.differences import put_at, tree_of
from turnkeeper.store.history.turns import SetupStep
from turnkeeper.store.layout import Layout, by_usual_name, usual_name
from turnkeeper.store.text import decode, encode
from turnkeeper.store.yaml.editor import align, edit
from turnkeeper.store.yaml.grids import Grid, column_name, read_grid, redraw
from turnkeeper.store.yaml.parser import parse

StateFiles = Mapping[str, bytes]


def carried(
    layout: Layout, old: StateFiles, edited: StateFiles, new: StateFiles, problems: Problems
) -> dict[str, bytes]:
    """Returns `new` with the edits that made `edited` out of `old`. In a clash the edit wins."""
    paths = {usual_name(path): path for path in (*new, *edited)}
    sides, files = [by_usual_name(side) for side in (old, edited, new)], {}
    for usual, path in paths.items():
        was, theirs, ours = (side.get(usual) for side in sides)
        if theirs == was:
            raw = ours
        elif ours in (was, theirs):
            raw = theirs
        elif ours is None or theirs is None:
            problems.warn("redo.lost", Where(path), key=path)
            raw = None
        else:
            raw = _merged_file(layout, path, was, theirs, ours, problems)
        if raw is not None:
            files[path] = raw
    return files


def rebased(layout: Layout, steps: Iterable[SetupStep], new: StateFiles) -> list[SetupStep]:
    """Returns the same steps, with the values that they replace in `new` as their old ones."""
    files, found = by_usual_name(new), []
    trees: dict[str, dict[str, Any]] = {}
    for step in steps:
        made = []
        for file, path, _, value in step.differences:
            if file not in trees:
                trees[file] = {"": tree_of(layout, file, files.get(file))}
            made.append(Difference(file, path, put_at(trees[file], ("", *path), value), value))
        found.append(SetupStep(step.command, step.note, tuple(made)))
    return found


def _merged_file(
    layout: Layout, path: str, was: bytes | None, theirs: bytes, ours: bytes, problems: Problems
) -> bytes:
    """Merges one file into the edited text, so that its new comments stay."""
    text = decode(theirs, path)
    sides = [parse(decode(raw or b"", path), path).value for raw in (was, theirs, ours)]
    grids = layout.grids if usual_name(path) == "map.yaml" else ()
    merged = _Merger(path, grids, problems).merged((), *sides)
    return encode(edit(text, merged, path), theirs, path)


class _Merger:
    """A three-way merge: a value `was` so, was edited to `theirs`, and is now `ours`."""

    def __init__(self, file: str, grids: Iterable[str], problems: Problems) -> None:
        self.file, self.grids, self.problems = file, [(key,) for key in grids], problems

    def merged(self, path: tuple[Step, ...], was: Any, theirs: Any, ours: Any) -> Any:
        if theirs == was or ours == theirs:
            return ours
        if ours == was:
            return theirs
        kinds = {type(side) for side in (was, theirs, ours) if side is not None}
        if kinds == {list}:
            return self._items(path, was or [], theirs or [], ours or []) or None
        if kinds == {dict} and (ours is not None or self._has_no_defaults(was, theirs)):
            was, theirs, ours = was or {}, theirs or {}, ours or {}
            keys = theirs | ours
            found = {
                k: self.merged((*path, k), was.get(k), theirs.get(k), ours.get(k)) for k in keys
            }
            return {key: value for key, value in found.items() if value is not None} or None
        if kinds == {dict}:
            self.problems.warn("redo.lost", Where(self.file), key=key_path(path))
            return None
        if path in self.grids and (drawn := self._grid(path, was, theirs, ours)):
            return drawn
        values = {"kept": shown(theirs), "dropped": shown(ours)}
        self.problems.warn("redo.clash", Where(self.file), key=key_path(path), **values)
        return theirs

    @staticmethod
    def _has_no_defaults(was: Any, theirs: Any) -> bool:
        """Whether it maps ids to things, so that being absent only means being empty."""
        values = [*(was or {}).values(), *(theirs or {}).values()]
        return all(isinstance(value, dict) for value in values)

    def _items(
        self, path: tuple[Step, ...], was: list[Any], theirs: list[Any], ours: list[Any]
    ) -> list[Any]:
        pairs = align(was, theirs)
        became = {old: None if now is None else theirs[now] for old, now in pairs}
        items = []
        for old, now in align(was, ours):
            if now is not None and old is None:
                items.append(ours[now])
            elif now is not None and old is not None and became[old] is not None:
                items.append(self.merged((*path, now), was[old], became[old], ours[now]))
        added = [theirs[now] for old, now in pairs if old is None and now is not None]
        return items + [item for item in added if item not in items]

    def _grid(self, path: tuple[Step, ...], *texts: Any) -> str:
        grids = [read_grid(str(text), Where(self.file), Problems()) or [] for text in texts]
        if len({(len(grid), len(grid and grid[0])) for grid in grids}) > 1 or not grids[0]:
            return ""
        rows = [
            [
                self.merged((*path, f"{column_name(column)}{row}"), *cells)
                for column, cells in enumerate(zip(*lines, strict=True))
            ]
            for row, lines in enumerate(zip(*grids, strict=True), 1)
        ]
        return redraw(texts[1], Grid(grids[1]), Grid(rows))
