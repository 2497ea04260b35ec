"""What `new` adds around a game's own files."""

import json
import secrets
import sys
from importlib import metadata
from pathlib import Path

import typer

import turnkeeper_schemas
from turnkeeper import __version__
from turnkeeper.core.names import Names
from turnkeeper.core.problems import NOWHERE, Problems, refusal
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Disk, inside
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.seals import seal
from turnkeeper.store.layout import SECRET
from turnkeeper.store.transactions import LOCAL, recover
from turnkeeper_cli.common.outputs import write_output
from turnkeeper_cli.common.problems import shown_path
from turnkeeper_cli.common.session import Session
from turnkeeper_cli.render.blocks import Code, Paragraph

WORKFLOW = ".github/workflows/campaign.yml"
_IGNORE = f"{LOCAL}/\n{SECRET}\n"
_ATTRIBUTES = "".join(
    f"{name} linguist-generated=true\n" for name in ("record.json", "journal.jsonl", "setup.json")
)


def new_seed() -> str:
    return secrets.token_hex(8)


def schema_hint(path: str, schema: str) -> str:
    """The first line of a new file, which points editors to its schema."""
    up = "../" * path.count("/")
    return f"# yaml-language-server: $schema={up}.schemas/{schema.partition('/')[2]}.json\n"


def exported_schemas(game: str) -> dict[str, str]:
    return {
        f"{name.partition('/')[2]}.json": json.dumps(
            turnkeeper_schemas.bundled(name), ensure_ascii=False, indent=1
        )
        + "\n"
        for name in turnkeeper_schemas.names(game)
    }


def export_schemas(
    run: Session, name: str | None, out: Path | None, dry_run: bool, as_json: bool
) -> None:
    schemas = exported_schemas(run.game.layout.game)
    if name:
        names = Names("schema", [(file, [file.removesuffix(".json")]) for file in schemas])
        found = names.find(name, NOWHERE, problems := Problems())
        problems.raise_errors()
        schemas = {file: text for file, text in schemas.items() if file == found}
    if out is None and name:
        run.print("".join(schemas.values()))
    elif out is None and as_json:
        run.json({"ok": True, "schemas": {f: json.loads(text) for f, text in schemas.items()}})
    elif dry_run:
        run.note("session.dry-run", count=len(schemas))
    else:
        out = out or inside(run.root, ".schemas")
        for file, text in schemas.items():
            write_output(out / file, text)
        run.say("new.schemas", directory=shown_path(out), files=list(schemas))


def begin(run: Session) -> Changes:
    """Changes to a folder that holds no campaign yet. Add the game's files, then call `create`."""
    folder = Folder(Disk(run.root), run.game.layout)
    recover(run.root, folder.problems)
    run.tell(folder.problems)
    taken = [*folder.state_files(), *folder.files.names(f"{folder.layout.period}s")]
    if taken:
        raise refusal("new.taken", directory=str(run.root), file=taken[0])
    return Changes(folder)


def create(run: Session, changes: Changes, *, sealed: bool | None, dry_run: bool) -> None:
    """Add the files for git, editors and GitHub, seal the dice if wanted, and write it all."""
    game, folder = run.game.layout.game, changes.folder
    for path, text in ((".gitignore", _IGNORE), (".gitattributes", _ATTRIBUTES)):
        changes.add_lines(path, text)
    for name, text in exported_schemas(game).items():
        changes.put(f".schemas/{name}", text)
    source = _source()
    if folder.files.read(WORKFLOW) is None:
        template = (Path(__file__).parent / "workflow.yml").read_text(encoding="utf-8")
        for word, value in (("GAME", game), ("VERSION", __version__), ("SOURCE", source)):
            template = template.replace(f"@{word}@", value)
        changes.put(WORKFLOW, template)
    if sealed is None and sys.stdin.isatty() and not dry_run:
        sealed = typer.confirm(run.speaker.say("new.ask-seal"), default=True, err=True)
    if sealed:
        seal(changes)
    run.write(changes, dry_run)
    if dry_run:
        return
    say = run.speaker.say
    notes = [
        say("new.created", directory=shown_path(run.root)),
        say("new.sealed" if sealed else "dice.open", game=game),
        say("new.workflow" if source else "new.workflow-source", path=WORKFLOW),
        say("new.hook"),
    ]
    run.show([*map(Paragraph, notes), Code(f"    #!/bin/sh\n    exec {game} check")])


def _source() -> str:
    """The public repository and commit that this copy was installed from, if there is one."""
    try:
        origin = json.loads(metadata.distribution("turnkeeper").read_text("direct_url.json") or "")
        url, commit = origin["url"], origin["vcs_info"]["commit_id"]
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return ""
    return f"git+{url}@{commit}" if url.startswith("https://") and "@" not in url else ""
