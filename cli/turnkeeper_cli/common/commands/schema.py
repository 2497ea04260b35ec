"""The `schema` command: exporting the JSON Schemas for editors."""

import json
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper.operations.locations import shown_path
from turnkeeper.operations.schemas import exported_schemas, schemas_directory, write_schemas
from turnkeeper_cli.common.command import command
from turnkeeper_cli.common.session import Session


@command("schema", "schema campaign", dry_run=True, json=True)
def schema(
    run: Session,
    name: Annotated[str | None, typer.Argument()] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR")] = None,
) -> None:
    """Export the JSON Schemas, so that editors complete and check the YAML offline."""
    schemas = exported_schemas(run.game_name, name)
    if out is None and name:
        run.print("".join(schemas.values()))
    elif out is None and run.as_json:
        run.json({"ok": True, "schemas": {f: json.loads(t) for f, t in schemas.items()}})
    elif run.dry_run:
        run.note("session.dry-run", count=len(schemas))
    else:
        out = out or schemas_directory(run.root)
        write_schemas(out, schemas)
        run.say("new.schemas", directory=shown_path(out), files=list(schemas))
