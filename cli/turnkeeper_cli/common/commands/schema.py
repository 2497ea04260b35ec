"""`schema`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from turnkeeper_cli.common.options import Campaign, DryRun, Json, Lang
from turnkeeper_cli.common.program import App, command, opened


def add_to(app: App) -> None:
    game = app.program.game

    def schema(
        name: Annotated[str | None, typer.Argument(help="Print just this one.")] = None,
        out: Annotated[
            Path | None, typer.Option(metavar="DIR", help="Default: .schemas in the campaign.")
        ] = None,
        campaign: Campaign = None,
        lang: Lang = None,
        dry_run: DryRun = False,
        as_json: Json = False,
    ) -> None:
        """Export the JSON Schemas, so that editors complete and check the YAML offline."""
        from turnkeeper.operations.locations import shown_path
        from turnkeeper.operations.schemas import exported_schemas, schemas_directory, write_schemas

        with opened(game, campaign, lang, as_json) as run:
            schemas = exported_schemas(game, name)
            if out is None and name:
                run.print("".join(schemas.values()))
            elif out is None and as_json:
                run.json({"ok": True, "schemas": {f: json.loads(t) for f, t in schemas.items()}})
            elif dry_run:
                run.note("session.dry-run", count=len(schemas))
            else:
                out = out or schemas_directory(run.root)
                write_schemas(out, schemas)
                run.say("new.schemas", directory=shown_path(out), files=list(schemas))

    command(app, "schema", schema, f"{game} schema", f"{game} schema campaign")
