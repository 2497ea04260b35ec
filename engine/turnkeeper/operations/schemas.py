"""The JSON Schemas as editors use them."""

import json
from pathlib import Path

import turnkeeper_schemas
from turnkeeper.core.names import Names
from turnkeeper.store.files import inside
from turnkeeper.store.layout import Layout

SCHEMAS = ".schemas"


def schema_hint(layout: Layout, path: str) -> str:
    """The first line of a new state file, which points editors to its schema."""
    up, name = "../" * path.count("/"), str(layout.schema_of(path)).partition("/")[2]
    return f"# yaml-language-server: $schema={up}{SCHEMAS}/{name}.json\n"


def exported_schemas(game: str, only: str | None = None) -> dict[str, str]:
    """By file name. `only` is one schema's name as a person typed it."""
    names = {f"{name.partition('/')[2]}.json": name for name in turnkeeper_schemas.names(game)}
    if only:
        file = Names("schema", [(file, [file.removesuffix(".json")]) for file in names]).need(only)
        names = {file: names[file]}
    return {
        file: json.dumps(turnkeeper_schemas.bundled(name), ensure_ascii=False, indent=1) + "\n"
        for file, name in names.items()
    }


def schemas_directory(root: Path) -> Path:
    return inside(root, SCHEMAS)
