"""The JSON Schemas as editors use them."""

import json
from collections.abc import Mapping
from pathlib import Path

import turnkeeper_schemas
from turnkeeper.core.names import Names
from turnkeeper.core.problems import refusal
from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.outputs import refuse_campaign_paths, write_output
from turnkeeper.store.files import inside
from turnkeeper.store.layout import Layout

SCHEMAS = ".schemas"


def schema_hint(layout: Layout, path: str) -> str:
    """The first line of a new state file, which points editors to its schema."""
    up, name = "../" * path.count("/"), str(layout.schema_of(path)).partition("/")[2]
    return f"# yaml-language-server: $schema={up}{SCHEMAS}/{name}.json\n"


def exported_schemas(game: str, only: str | None = None) -> dict[str, str]:
    """Returns a game's schemas by file name, or `only` the one that a person named."""
    names = {f"{name.partition('/')[2]}.json": name for name in turnkeeper_schemas.names(game)}
    if only:
        file = Names("schema", [(file, [file.removesuffix(".json")]) for file in names]).need(only)
        names = {file: names[file]}
    return {
        file: json.dumps(turnkeeper_schemas.bundled(name), ensure_ascii=False, indent=1) + "\n"
        for file, name in names.items()
    }


def write_schemas(out: Path, schemas: Mapping[str, str]) -> None:
    """Writes them. Outside `.schemas`, a file is replaced only if it has the same title."""
    files = {out / name: text for name, text in schemas.items()}
    refuse_campaign_paths(files)
    for path, text in files.items() if out.name != SCHEMAS else ():
        title = json.dumps(json.loads(text)["title"], ensure_ascii=False)
        if path.exists() and f'"title": {title}'.encode() not in path.read_bytes():
            raise refusal("output.foreign", path=shown_path(path))
    for path, text in files.items():
        write_output(path, text)


def schemas_directory(root: Path) -> Path:
    return inside(root, SCHEMAS)
