"""Carrying a change of state into a file as its author spelled it."""

from collections.abc import Mapping
from typing import Any

from turnkeeper.core.names import fold
from turnkeeper.core.problems import Step
from turnkeeper.store.yaml.editor import align
from turnkeeper.store.yaml.emitter import Stated
from turnkeeper.store.yaml.grids import Grid, redraw

KeyPath = tuple[Step, ...]


def merge(
    written: Any, before: Any, after: Any, spellings: Mapping[KeyPath, str], path: KeyPath = ()
) -> Any:
    """What the file should hold, given dumps of the state `before` and `after`.

    All that the two dumps agree on stays as `written`: defaults left out, names in place of ids.
    """
    if before == after:
        return written
    if isinstance(written, str) and isinstance(before, Grid) and isinstance(after, Grid):
        return redraw(written, before, after)
    if all(isinstance(part, dict) for part in (written, before, after)):
        return _merge_keys(written, before, after, spellings, path)
    lists = all(isinstance(part, list) for part in (written, before, after))
    if lists and len(written) == len(before):
        return [
            pruned(after[now])
            if was is None
            else merge(written[was], before[was], after[now], spellings, (*path, was))
            for was, now in align(before, after)
            if now is not None
        ]
    return pruned(after)


def pruned(value: Any) -> Any:
    """Returns the data without its empty keys. A mapping that had keys stays, even if empty."""
    if isinstance(value, dict):
        return type(value)({k: pruned(v) for k, v in value.items() if not _is_empty(v)})
    if isinstance(value, list) and value:
        return [pruned(item) for item in value]
    return value.text() if isinstance(value, Grid) else value


def stated(value: Any) -> Any:
    """Returns the data marked so that its empty lists are not pruned."""
    if isinstance(value, dict):
        return {key: stated(item) for key, item in value.items()}
    return Stated(map(stated, value)) if isinstance(value, list) else value


def _is_empty(value: Any) -> bool:
    return value in (None, [], {}) and not isinstance(value, Stated)


def _merge_keys(
    written: dict[str, Any],
    before: dict[str, Any],
    after: dict[str, Any],
    spellings: Mapping[KeyPath, str],
    path: KeyPath,
) -> Any:
    folded = {fold(key): key for key in written}
    spelled: dict[str, str] = {}
    for key in before | after:
        own = spellings.get((*path, key), key)
        if own in written or (key in before and fold(own) in folded):
            spelled[key] = own if own in written else folded[fold(own)]
    changed = [key for key in before | after if before.get(key) != after.get(key)]
    lost = any(key not in spelled and not _is_empty(before.get(key)) for key in changed)
    if path and lost and written.keys() - spelled.values():
        return pruned(after)  # the file calls an entry by another of its names
    entries, order = dict(written), list(written)
    place = len(order)
    for key in after | before:
        if key in spelled:
            own = spelled[key]
            place = order.index(own) + 1
            if key in changed and after.get(key) is None:
                del entries[own]
            elif key in changed:
                here = (*path, key)
                entries[own] = merge(written[own], before.get(key), after[key], spellings, here)
        elif key in changed and not _is_empty(after.get(key)):
            entries[key] = pruned(after[key])
            order.insert(place, key)
            place += 1
    return {key: entries[key] for key in order if key in entries}
