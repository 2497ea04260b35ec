"""What differs between two sets of state files, comments and key order aside."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from turnkeeper.core.differences import Difference
from turnkeeper.core.problems import CampaignError, Step
from turnkeeper.store.layout import Layout, by_usual_name
from turnkeeper.store.text import decode
from turnkeeper.store.yaml.grids import named_cells
from turnkeeper.store.yaml.parser import parse


def digest(path: str, content: bytes) -> str:
    """Returns a hash of a file's data, which its layout and comments do not change."""
    try:
        text = decode(content)
        data = json.loads(text) if path.lower().endswith(".json") else parse(text).value
    except (CampaignError, ValueError, RecursionError):
        data = content.replace(b"\r\n", b"\n").hex()
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


def between(
    layout: Layout,
    old: Mapping[str, bytes],
    new: Mapping[str, bytes],
    explained: Iterable[Difference] = (),
) -> list[Difference]:
    """Returns the differences that remain once the `explained` ones are applied to `old`."""
    old, new = by_usual_name(old), by_usual_name(new)
    explained = list(explained)
    touched = {step.file for step in explained}
    found: list[Difference] = []
    for file in sorted(old.keys() | new.keys()):
        if old.get(file) == new.get(file) and file not in touched:
            continue
        tree = {"": tree_of(layout, file, old.get(file))}
        for step in (step for step in explained if step.file == file):
            found += compare(file, put_at(tree, ("", *step.path), step.new), step.old, step.path)
        found += compare(file, tree[""], tree_of(layout, file, new.get(file)))
    return found


def compare(file: str, old: Any, new: Any, path: tuple[Step, ...] = ()) -> Iterator[Difference]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from compare(file, old.get(key), new.get(key), (*path, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from compare(file, *pair, (*path, index))
    elif not all(side in (None, [], {}) for side in (old, new)):
        yield Difference(file, path, old, new)


def tree_of(layout: Layout, file: str, content: bytes | None) -> Any:
    """Returns a copy of a file's data, with each grid as a mapping of its cells."""
    tree = json.loads(json.dumps(parse(decode(content or b"", file), file).value))
    if file == "map.yaml" and isinstance(tree, dict):
        for key in layout.grids:
            if isinstance(tree.get(key), str):
                tree[key] = named_cells(tree[key])
    return tree


def put_at(tree: Any, path: tuple[Step, ...], value: Any) -> Any:
    """Put the value at the path, and return what was there."""
    try:
        for step in path[:-1]:
            tree = tree[step]
        was = tree.get(path[-1]) if isinstance(tree, dict) else tree[path[-1]]
        tree[path[-1]] = json.loads(json.dumps(value))
    except (LookupError, TypeError):
        return None
    return was
