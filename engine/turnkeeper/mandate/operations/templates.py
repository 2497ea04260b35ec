"""Handing out sheets to fill in."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from turnkeeper.mandate.model.inputs import Gm, Inputs
from turnkeeper.mandate.model.state import State
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.outputs import refuse_campaign_paths
from turnkeeper.store.folder import Folder


def suggestion(state: State, gm: Gm, empire: str) -> dict[str, Any]:
    """A bot's orders, as an orders file's data."""
    from turnkeeper.mandate.bots import stand_in

    return stand_in(state, Inputs(gm=gm), empire)


def template_files(
    folder: Folder, out: Path, texts: Mapping[str, str], force: bool
) -> dict[Path, bytes]:
    """Returns the files to write. One that differs may be filled in, and needs `force`."""
    files = {out / f"{id_}.txt": text.encode() for id_, text in texts.items()}
    refuse_campaign_paths(files)
    for path, content in files.items():
        if path.exists() and not force and path.read_bytes() != content:
            folder.problems.error("sheet.exists", path=shown_path(path))
    folder.problems.raise_errors()
    return files
