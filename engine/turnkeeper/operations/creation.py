"""What a new campaign gets besides its game's own files."""

import json
import secrets
from importlib import metadata
from pathlib import Path

from turnkeeper import __version__
from turnkeeper.core.problems import Problems, refusal
from turnkeeper.operations.schemas import SCHEMAS, exported_schemas
from turnkeeper.store.changes import Changes
from turnkeeper.store.files import Disk
from turnkeeper.store.folder import Folder
from turnkeeper.store.history.seals import seal
from turnkeeper.store.layout import SECRET, Layout
from turnkeeper.store.transactions import LOCAL, recover

WORKFLOW = ".github/workflows/campaign.yml"
_IGNORE = f"{LOCAL}/\n{SECRET}\n"
_ATTRIBUTES = "".join(
    f"{name} linguist-generated=true\n" for name in ("record.json", "journal.jsonl", "setup.json")
)


def new_seed() -> str:
    return secrets.token_hex(8)


def install_source() -> str:
    """The public repository and commit that this copy was installed from, if there is one."""
    try:
        origin = json.loads(metadata.distribution("turnkeeper").read_text("direct_url.json") or "")
        url, commit = origin["url"], origin["vcs_info"]["commit_id"]
    except (metadata.PackageNotFoundError, ValueError, KeyError):
        return ""
    return f"git+{url}@{commit}" if url.startswith("https://") and "@" not in url else ""


def begin(root: Path, layout: Layout, problems: Problems) -> Changes:
    """Changes to a folder that holds no campaign yet. Add the game's files, then `furnish` them."""
    folder = Folder(Disk(root), layout)
    recover(root, problems)
    taken = [*folder.state_files(), *folder.files.names(f"{layout.period}s")]
    if taken:
        raise refusal("new.taken", directory=str(root), file=taken[0])
    return Changes(folder)


def furnish(changes: Changes, *, sealed: bool) -> None:
    """Add the files for git, editors and GitHub, and seal the dice if wanted."""
    game = changes.folder.layout.game
    for path, text in ((".gitignore", _IGNORE), (".gitattributes", _ATTRIBUTES)):
        changes.add_lines(path, text)
    for name, text in exported_schemas(game).items():
        changes.put(f"{SCHEMAS}/{name}", text)
    if changes.folder.files.read(WORKFLOW) is None:
        template = (Path(__file__).parent / "workflow.yml").read_text(encoding="utf-8")
        for word, value in (("GAME", game), ("VERSION", __version__), ("SOURCE", install_source())):
            template = template.replace(f"@{word}@", value)
        changes.put(WORKFLOW, template)
    if sealed:
        seal(changes)
